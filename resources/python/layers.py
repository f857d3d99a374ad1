"""The sheet's layers as lists of lists, and what the user's code does to them.

Writes are found by comparing with a copy, so no way of changing a list is missed. Reads leave no
trace, so while steps are recorded the lists are subclasses that tell of them.
"""

from __future__ import annotations

from collections import deque
from typing import Any, Callable, Iterator, List

from channel import Channel
from values import cell_value

WRAPPED_INDEX = "wrapped index"


class WrongShape(Exception):
    """Its arguments: the layer's number, and each row's length."""


def is_same(one: Any, other: Any) -> bool:
    try:
        return one is other or bool(one == other)
    except Exception:  # A NumPy array, for one, will not say.
        return False


def items_of(sequence: Any) -> list[Any] | None:
    """A plain list of the items, made without counting as a read. None for no sequence."""
    if isinstance(sequence, list):
        return list.copy(sequence)
    if isinstance(sequence, (tuple, deque)):
        return list(sequence)
    if hasattr(sequence, "tolist"):
        items = sequence.tolist()
        return items if isinstance(items, list) else None
    return None


class Layer:
    def __init__(self, channel: Channel, number: int, key: str, rows: list[list[Any]]) -> None:
        self.number = number
        self.key = key
        self.events = channel.events
        self.known = rows  # What the sheet holds.
        self.height, self.width = len(rows), len(rows[0])
        self.grid: list[Any] = [row[:] for row in rows]  # What the user's code holds.

    def report_reads(self) -> None:
        """Only a watched layer knows of any."""

    def stop_watching(self) -> None:
        pass

    def report_writes(self) -> None:
        if not is_same(self.grid, self.known):
            self.write(list.copy(self.grid))

    def write(self, rows: list[Any]) -> bool:
        """Says whether all rows fit. One that does not is in the middle of a change, and waits."""
        changes: list[Any] = []
        fits = len(rows) == self.height
        for number, (row, known) in enumerate(zip(rows, self.known)):
            cells = row if type(row) is list else items_of(row)
            if cells is None or len(cells) != self.width:
                fits = False
                continue
            for column, value in enumerate(cells):
                if value is not known[column] and not is_same(value, known[column]):
                    known[column] = value
                    changes += number * self.width + column, cell_value(value)
        if changes:
            self.events.append(("write", self.number, changes))
        return fits

    def finish(self) -> WrongShape | None:
        if is_same(self.grid, self.known) or self.write(list.copy(self.grid)):
            return None
        rows = map(items_of, list.copy(self.grid))
        return WrongShape(self.number, [-1 if cells is None else len(cells) for cells in rows])


class WatchedLayer(Layer):
    def __init__(self, channel: Channel, number: int, key: str, rows: list[list[Any]]) -> None:
        super().__init__(channel, number, key, rows)
        self.grid = Grid(self, [Row(self, row) for row in rows])
        self.reads: dict[int, None] = {}  # A set that keeps its order.
        self.stores: list[int] = []  # Of what the cell held already, which no comparing finds.
        self.wrapped_row: tuple[Any, int] | None = None
        self.wrapped = ""

    def number_of(self, row: Row) -> int | None:
        """Where the row is now: it may have been swapped, or taken out."""
        for number, other in enumerate(list.__iter__(self.grid)):
            if other is row:
                return number if number < self.height else None
        return None

    def note_reads(self, row: Row, columns: range) -> None:
        number = self.number_of(row)
        if number is not None:
            for column in columns:
                if column < self.width:
                    self.reads[number * self.width + column] = None

    def note_index(self, row: Row, column: int) -> None:
        if self.wrapped_row and self.wrapped_row[0] is row:
            self.wrapped = f"{self.key}[{self.wrapped_row[1]}][{column}]"
            self.wrapped_row = None
        elif column < 0 and self.number_of(row) is not None:
            self.wrapped = f"{self.key}[{self.number_of(row)}][{column}]"

    def note_store(self, row: Row, column: int) -> None:
        number = self.number_of(row)
        if number is not None and column < self.width:
            if is_same(list.__getitem__(row, column), self.known[number][column]):
                self.stores.append(number * self.width + column)

    def stop_watching(self) -> None:
        for part in [self.grid, *list.copy(self.grid)]:
            if isinstance(part, WatchedList):
                part.__class__ = WatchedList

    def report_reads(self) -> None:
        if self.stores:
            self.events.append(("store", self.number, self.stores))
            self.stores = []
        if self.reads:
            self.events.append(("read", self.number, list(self.reads)))
            self.reads.clear()
        if self.wrapped:
            name = ("name", self.wrapped)
            self.events.append(("variable", "wrapped", WRAPPED_INDEX, "whole", name))
            self.wrapped, self.wrapped_row = "", None


class WatchedList(List[Any]):
    __slots__ = ("layer",)

    def __init__(self, layer: WatchedLayer, items: list[Any]) -> None:
        super().__init__(items)
        self.layer = layer

    def __reduce_ex__(self, protocol: Any) -> Any:
        """A copy is the user's own, and no part of the sheet."""
        return list, (self[:],)


class Grid(WatchedList):
    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        row = list.__getitem__(self, index)
        if type(index) is int and index < 0:
            self.layer.wrapped = f"{self.layer.key}[{index}]"
            self.layer.wrapped_row = row, index
        return row


def reading_all(method: Callable[..., Any]) -> Any:
    def watched(row: Row, *arguments: Any) -> Any:
        row.layer.note_reads(row, range(len(row)))
        return method(row, *arguments)

    return watched


class Row(WatchedList):
    __slots__ = ()

    def __getitem__(self, index: Any) -> Any:
        value = list.__getitem__(self, index)
        columns: Any = range(len(self))[index]
        if not isinstance(index, slice):
            self.layer.note_index(self, index)
            columns = range(columns, columns + 1)
        self.layer.note_reads(self, columns)
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        list.__setitem__(self, index, value)
        if not isinstance(index, slice):
            self.layer.note_index(self, index)
            self.layer.note_store(self, range(len(self))[index])

    def __radd__(self, other: Any) -> Any:
        return other + self[:] if type(other) is list else NotImplemented

    def __iter__(self) -> Iterator[Any]:
        for column, value in enumerate(list.__iter__(self)):
            self.layer.note_reads(self, range(column, column + 1))
            yield value

    def __reversed__(self) -> Iterator[Any]:
        for column, value in zip(reversed(range(len(self))), list.__reversed__(self)):
            self.layer.note_reads(self, range(column, column + 1))
            yield value

    __add__ = reading_all(list.__add__)
    __contains__ = reading_all(list.__contains__)
    __mul__ = reading_all(list.__mul__)
    copy = reading_all(list.copy)
    count = reading_all(list.count)
    index = reading_all(list.index)


# Python's own messages name the type, and to the user these are lists.
WatchedList.__name__ = Grid.__name__ = Row.__name__ = "list"
