"""Somebody's whole program in place of phases: a game behind an adapter, or a script.

Neither works on our lists. So after each line we look at the board that the program keeps for
itself, and tell what has changed since the last look.
"""

from __future__ import annotations

import builtins
import contextlib
import gc
import io
import os
import sys
import threading
from types import FrameType, ModuleType
from typing import Any, Callable, List, Mapping

from channel import Channel, Place
from layers import Layer, is_same, items_of
from loading import UserFile, calls_around
from results import unrolled
from values import cell_value

Rows = List[List[Any]]


class BadAdapter(Exception):
    """Its arguments are those of the event."""


class OwnBoard(Layer):
    def __init__(self, channel: Channel, rows: Rows) -> None:
        super().__init__(channel, 0, "board", rows)

    def look(self) -> Rows | None:
        raise NotImplementedError

    def fits(self, rows: Any) -> bool:
        lengths = [len(row) if type(row) is list else -1 for row in rows or ()]
        return lengths == [self.width] * self.height

    def report_writes(self) -> None:
        try:
            rows = self.look()
        except (Exception, SystemExit):
            return  # It is in the middle of a change.
        if rows:
            self.write(rows)


class AdaptedBoard(OwnBoard):
    def __init__(self, channel: Channel, rows: Rows, adapter: ModuleType, file: UserFile) -> None:
        super().__init__(channel, rows)
        named = {name.lower(): value for name, value in vars(adapter).items()}
        self.put_board, self.get_board = named.get("put_board"), named.get("get_board")
        self.hooks = {getattr(hook, "__code__", None) for hook in (self.put_board, self.get_board)}
        lines = (n for n, words in enumerate(file.words, 1) if "get_board" in words[:2])
        self.place: Place = file.number, next(lines, 0)

    def put(self) -> None:
        if not self.put_board or not self.get_board:
            raise BadAdapter(*self.place, -1, None)
        self.put_board(self.grid)
        for index, value in enumerate(cell for row in self.look() for cell in row):
            if not is_same(value, self.known[index // self.width][index % self.width]):
                raise BadAdapter(*self.place, index, cell_value(value))

    def look(self) -> Rows:
        rows = unrolled(self.get_board(), 2) if self.get_board else None
        if type(rows) is not list or not self.fits(rows):
            raise BadAdapter(*self.place, -1, None)
        return [[0 if cell is None else cell for cell in row] for row in rows]


def columns_of(rows: Rows) -> Rows:
    return [list(column) for column in zip(*rows)]


# A script may keep its grid upside down, or as columns.
LAYOUTS: tuple[Callable[[Rows], Rows], ...] = (
    list,
    lambda rows: rows[::-1],
    columns_of,
    lambda rows: columns_of(rows)[::-1],
)


def table_in(value: Any) -> Rows | None:
    """Its rows as lists of text, without the line breaks that were read along with them."""
    rows = items_of(value)
    if not rows or len(rows) > 64:
        return None
    table = [list(row) if isinstance(row, str) else items_of(row) or [] for row in rows]
    return [[str(cell_value(cell)) for cell in row[:64] if cell != "\n"] for row in table]


class ScriptBoard(OwnBoard):
    """Several variables may come to equal the board, such as the lines that were read and the grid
    that is made of them. The script's grid is the first of those that then changes."""

    def __init__(self, channel: Channel, rows: Rows, symbols: list[str], file: UserFile) -> None:
        super().__init__(channel, rows)
        self.file = file
        self.values = {
            **{spelt: n for n in range(len(symbols)) for spelt in (str(n), str(float(n)))},
            **{symbol: n for n, symbol in enumerate(symbols)},
        }
        self.suspects: dict[tuple[FrameType, str], Callable[[Rows], Rows]] = {}
        self.is_found = False

    def read(self, frame: FrameType, name: str, layout: Callable[[Rows], Rows]) -> Rows | None:
        names: Mapping[str, Any] = frame.f_locals
        for part in name.split("."):
            value = names.get(part)
            names = getattr(value, "__dict__", {})
        rows = layout(table_in(value) or [])
        return [[self.values.get(c, c) for c in row] for row in rows] if self.fits(rows) else None

    def find_suspects(self) -> None:
        for frame in calls_around(sys._getframe()):
            if frame.f_code.co_filename == self.file.path:
                for name, value in list(frame.f_locals.items()):
                    is_own = type(value).__module__ == "__main__"
                    fields = getattr(value, "__dict__", ()) if is_own else ()
                    for path in [name, *(f"{name}.{field}" for field in fields)]:
                        self.consider(frame, path)

    def consider(self, frame: FrameType, name: str) -> None:
        if (frame, name) not in self.suspects:
            for layout in LAYOUTS:
                if self.read(frame, name, layout) == self.known:
                    self.suspects[frame, name] = layout
                    return

    def look(self) -> Rows | None:
        for (frame, name), layout in self.suspects.items():
            rows = self.read(frame, name, layout)
            if rows and (self.is_found or rows != self.known):
                self.suspects, self.is_found = {(frame, name): layout}, True
                return rows
        if not self.is_found:
            self.find_suspects()
        return None


def read_line(prompt: object = "") -> str:
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.rstrip("\n")


def run_script(file: UserFile, module: ModuleType, script: dict[str, Any]) -> None:
    """As a judge would. The answer is printed, even if the script writes it to a file."""
    given, answer = script["input file"] or "input.txt", script["output file"]
    with open(given, "w", encoding="utf-8") as board:
        board.write(script["input"])
    if os.path.exists(answer):
        os.remove(answer)
    handle = os.open(given, os.O_RDONLY)
    if handle != 0:  # The last board's script may have closed it.
        os.dup2(handle, 0)
        os.close(handle)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    setattr(builtins, "input", read_line)
    sys.argv, sys.modules["__main__"], console = [file.path], module, sys.stdout
    try:
        exec(file.code, vars(module))
    except SystemExit as end:
        if end.code:
            raise
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    if os.path.exists(answer):
        for thing in gc.get_objects():  # Python would have closed its files at the end.
            if isinstance(thing, io.TextIOWrapper):
                with contextlib.suppress(ValueError):  # It is closed already.
                    thing.flush()
        with open(answer, encoding="utf-8", errors="replace") as written:
            console.write(written.read())
