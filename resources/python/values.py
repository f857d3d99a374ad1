"""Python's values as a cell holds them, and as the list of variables shows them."""

from __future__ import annotations

import enum
import math
import numbers
import types
from collections import deque
from itertools import islice, repeat
from typing import Any, Iterable

MAX_ITEMS = 14
MAX_LINE_LETTERS = 80
MAX_LETTERS = 60  # These four are as in core/trace/user_value.h.
MAX_LIST_ITEMS = 128
MAX_GRID_SIDE = 16
MAX_LEVELS = 3
LARGEST_PLAIN = 999_999_999
MAX_CELL_LETTERS = 32767  # As in Excel.
LARGEST_EXACT = 2**53
PLAIN_TYPES = (bool, float, complex, range, type(None), enum.Enum, numbers.Number)
NAMED_TYPES = (type, types.FunctionType, types.BuiltinFunctionType, types.ModuleType)
BRIEF_TYPES = {bool, type(None)}


def shown(value: Any, levels: int = 2) -> str:
    """Like repr(), but short and quick however large the value is."""
    if type(value) is int:
        return repr(value) if value.bit_length() < 200 else about(value)
    if isinstance(value, (str, bytes)):
        return repr(value[:MAX_LETTERS]) + ("…" if len(value) > MAX_LETTERS else "")
    if isinstance(value, list):
        # A layer's row would take plain iteration for the user's reading.
        return f"[{listed(list.__iter__(value), len(value), levels)}]"
    if isinstance(value, tuple):
        return f"({listed(value, len(value), levels)}{',' if len(value) == 1 else ''})"
    if isinstance(value, (set, frozenset)):
        return f"{{{listed(value, len(value), levels)}}}" if value else "set()"
    if isinstance(value, deque):
        return f"deque([{listed(value, len(value), levels)}])"
    if isinstance(value, dict):
        pairs = (f"{shown(key, 1)}: {shown(item, levels - 1)}" for key, item in value.items())
        return f"{{{joined(pairs, len(value), levels)}}}"
    if isinstance(value, PLAIN_TYPES):
        return repr(value)[:MAX_LETTERS]
    if isinstance(value, NAMED_TYPES):
        return f"<{value.__name__}>"
    # Not its own __repr__: looking at a variable must not run the user's code.
    fields = fields_of(value)
    pairs = (f"{name}={shown(item, levels - 1)}" for name, item in fields.items())
    return f"{type(value).__name__}({joined(pairs, len(fields), levels)})"


def fields_of(value: Any) -> dict[str, Any]:
    fields: dict[str, Any] = vars(value) if type(value).__dictoffset__ else {}
    return fields


class Trees:
    """Makes the trees that ComboSheet keeps of values.

    A small whole number, True, False and None stand for themselves. Anything else is a tuple: its
    kind, its line, whether it is cut short, what it holds, and for a container its length and keys.
    Looking at items takes time, so a phase that has used up its allowance gets only lines.
    """

    def __init__(self) -> None:
        self.allowance = 750_000

    def tree_of(self, value: Any, level: int = 0, is_row: bool = False) -> Any:
        kind = type(value)
        if kind in BRIEF_TYPES or (kind is int and -LARGEST_PLAIN <= value <= LARGEST_PLAIN):
            return value
        line = "" if is_row else shown(value, 1 if level else 2)
        if isinstance(value, str):
            return "text", line, len(value) > MAX_LETTERS, value[:MAX_LETTERS]
        if isinstance(value, numbers.Real) and abs(value) < 1e308:
            return "number", line, bool(float(value) != value), float(value)
        if isinstance(value, (*PLAIN_TYPES, *NAMED_TYPES, bytes)):
            return "name", line, kind is int or len(line) >= MAX_LETTERS
        if level == MAX_LEVELS or self.allowance <= 0:
            return "name", line or "…", True
        return self.tree_of_container(value, level, line)

    def tree_of_container(self, value: Any, level: int, line: str) -> tuple[Any, ...]:
        most = MAX_GRID_SIDE if level else MAX_LIST_ITEMS
        keys: Iterable[Any] = ()
        if isinstance(value, list):
            # A layer's row would take plain iteration for the user's reading.
            kind, items = "list", list.__getitem__(value, slice(most))
        elif isinstance(value, (deque, tuple, set, frozenset)):
            kind = "list" if isinstance(value, deque) else "set"
            kind, items = "tuple" if isinstance(value, tuple) else kind, list(islice(value, most))
        elif isinstance(value, dict) or fields_of(value):
            kind, value = ("pairs", value) if isinstance(value, dict) else ("fields", vars(value))
            keys, items = islice(value, most), list(islice(value.values(), most))
        else:
            return "name", line, True
        rows = items[:MAX_GRID_SIDE]
        if kind == "list" and rows and all(isinstance(row, list) for row in rows):
            kind, items = "grid", rows

        self.allowance -= len(items)
        parts = [
            item
            if type(item) is bool or (type(item) is int and abs(item) <= LARGEST_PLAIN)
            else self.tree_of(item, level + 1, kind == "grid")
            for item in items
        ]
        key_parts = [self.tree_of(key, level + 1) for key in keys]
        return kind, line, len(items) < len(value), parts, len(value), key_parts


def about(huge: int) -> str:
    exponent, fraction = divmod(math.log10(abs(huge)), 1)
    return f"{'-' if huge < 0 else ''}{10**fraction:.3f}e+{exponent:.0f}"


def listed(items: Iterable[Any], count: int, levels: int) -> str:
    return joined(map(shown, items, repeat(levels - 1)), count, levels)


def joined(words: Iterable[str], count: int, levels: int) -> str:
    if levels <= 0:
        return "…" if count else ""
    kept: list[str] = []
    room = MAX_LINE_LETTERS
    for word in islice(words, MAX_ITEMS):
        room -= len(word) + 2
        if room < 0 and kept:
            break
        kept.append(word)
    text = ", ".join(kept)
    return f"{text}, … +{count - len(kept)}" if count > len(kept) else text


def cell_value(value: Any) -> bool | float | str | None:
    if type(value) is int and -LARGEST_EXACT <= value <= LARGEST_EXACT:
        return value
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return value[:MAX_CELL_LETTERS]
    if isinstance(value, numbers.Real) and abs(value) < 1e308:
        return float(value)
    return shown(value)[:MAX_LETTERS]
