"""What a phase gives back, and the grids that can be found in it.

A phase may return its grid in many forms: as any iterable of rows, among other things in a tuple,
or as the last frame that it yields. We only collect them. ComboSheet knows which is right.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from types import CoroutineType, GeneratorType
from typing import Any

from layers import Layer, items_of
from values import cell_value

MOST_ITEMS = 100  # More than any grid has rows. An iterator may have no end.


def unrolled(value: Any, levels: int) -> Any:
    """With plain lists in place of iterables. Those may be lazy, so the user's code may run."""
    if levels == 0 or isinstance(value, (str, set, frozenset)):
        return value
    if isinstance(value, dict) or hasattr(type(value), "__dataclass_fields__"):
        value = (value if isinstance(value, dict) else getattr(value, "__dict__", {})).values()
    items: Any = items_of(value)
    if items is not None and set(map(type, items)) <= {int}:
        return items  # The usual row, and worth a short cut.
    if items is None and isinstance(value, Iterable) and not hasattr(value, "tolist"):
        items = value
    if items is None:
        return value
    return [unrolled(item, levels - 1) for item in islice(items, MOST_ITEMS)]


def has_rows(value: Any) -> bool:
    """False for a count, a list of groups, a list of frames and the like."""
    return (
        type(value) is list
        and bool(value)
        and all(type(row) is list for row in value)
        and not any(row and isinstance(row[0], (list, tuple, set)) for row in value)
    )


class Result:
    def __init__(self, returned: Any) -> None:
        """Runs a generator or a coroutine to its end."""
        self.tables: list[Any] = []  # Each might be the grid.
        if isinstance(returned, CoroutineType):
            import asyncio

            returned = asyncio.run(returned)
        if isinstance(returned, GeneratorType):
            returned = self.run_out(returned)
        self.whole: Any = None if returned is None else self.look_into(returned)

    def look_into(self, value: Any) -> Any:
        value = unrolled(value, 3)
        self.tables += [value, *value] if type(value) is list else []
        return value

    def run_out(self, generator: Any) -> Any:
        """What it yields may be the grid's rows, or frames of which the last one counts."""
        first: list[Any] = []
        last = None
        try:
            while True:
                last = next(generator)
                if len(first) < MOST_ITEMS:
                    last = unrolled(last, 1)  # Now, before the generator changes what it uses.
                    first.append(last)
        except StopIteration as stop:
            self.look_into(last)
            self.tables.append(first)
            return stop.value

    def grids_for(self, layer: Layer) -> list[list[Any]]:
        """Each as its cells in reading order."""
        shape = [layer.width] * layer.height
        grids = [t for t in self.tables if has_rows(t) and list(map(len, t)) == shape]
        return [[cell_value(value) for row in grid for value in row] for grid in grids]

    def misfit(self) -> list[int]:
        """The lengths of its rows, if it looks meant for a grid and not for a list of places."""
        lengths = list(map(len, self.whole)) if has_rows(self.whole) else []
        return [] if set(lengths) == {2} else lengths
