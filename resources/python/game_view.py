"""One guess at how a game's grid is our board, and a way to try source text under that guess."""

from __future__ import annotations

from typing import Any, Iterable, List, NamedTuple, Tuple

from game_grids import Grid
from game_parts import FAILED, Game

Board = List[List[int]]
Cell = Tuple[int, int]


def index_in(span: range, name: str, is_reversed: bool = False) -> str:
    if is_reversed:
        return f"{span[-1]} - {name}"
    return f"{name} + {span[0]}" if span[0] else name


class View(NamedTuple):
    grid: Grid
    empty: str
    colours: tuple[str, ...]
    is_by_column: bool = False
    is_upside_down: bool = False

    @property
    def spans(self) -> tuple[range, range]:
        """Of the rows, and of the columns."""
        outer, inner = self.grid.outer, self.grid.inner
        return (inner, outer) if self.is_by_column else (outer, inner)

    @property
    def height(self) -> int:
        return len(self.spans[0])

    @property
    def width(self) -> int:
        return len(self.spans[1])

    def layouts(self) -> list[View]:
        ways = (False, False), (True, False), (True, True), (False, True)
        return [self._replace(is_by_column=one, is_upside_down=other) for one, other in ways]

    def source(self) -> list[str]:
        """The adapter's put_board and get_board, as paragraphs."""
        y, x = index_in(self.spans[0], "y", self.is_upside_down), index_in(self.spans[1], "x")
        a, b = (x, y) if self.is_by_column else (y, x)
        pieces = [self.empty, *self.colours]
        cell, piece, colour = self.grid.cell.format(a=a, b=b), "PIECES[number]", self.grid.colour
        number, helpers = f"number_of({cell})", [f"PIECES = [{', '.join(pieces)}]"]
        if colour:
            piece = f"{self.grid.make.format(a=a, b=b, piece=piece)} if number else PIECES[0]"
        if not colour and pieces == [str(n) for n in range(len(pieces))]:
            piece, number, helpers = "number", cell, []
        else:
            unwrap = f'    cell = getattr(cell, "{colour}", cell)\n' if colour else ""
            helpers.append(
                f"def number_of(cell):\n{unwrap}"
                "    return PIECES.index(cell) if cell in PIECES else str(cell)"
            )
        return [
            *helpers,
            "def put_board(board):\n"
            "    for y, row in enumerate(board):\n"
            "        for x, number in enumerate(row):\n"
            f"            {self.grid.store(a, b, piece)}",
            "def get_board():\n"
            f"    return [[{number} for x in range({self.width})] for y in range({self.height})]",
        ]


class Outcome(NamedTuple):
    board: Board
    value: Any
    steps: int


class Bench:
    def __init__(self, game: Game, view: View) -> None:
        self.game = game
        self.adopt(view)

    def adopt(self, view: View) -> None:
        self.view = view
        self.height, self.width = view.height, view.width
        self.hooks = "\n".join(view.source())

    def play(self, source: str, board: Board | None, seed: int = 0) -> Outcome | None:
        """With no board, it goes on from the last try. None if anything fails."""
        names = self.game.names
        if board:
            self.game.restore(seed)
            if names.get("__hooks__") != self.hooks:
                self.game.run(self.hooks)
                names["__hooks__"] = self.hooks
            if self.game.attempt(lambda: names["put_board"](board)) is FAILED:
                return None
        value = self.game.run(source)
        steps = self.game.steps
        after = FAILED if value is FAILED else self.game.attempt(names["get_board"])
        return None if after is FAILED else Outcome(after, value, steps)

    def cells(self) -> list[Cell]:
        return [(y, x) for y in range(self.height) for x in range(self.width)]

    def blank(self) -> Board:
        return [[0] * self.width for _ in range(self.height)]

    def quiet(self, shape: Iterable[Cell] = ()) -> Board:
        """A full board on which nothing matches, with a shape of colour 1 on it."""
        board = self.blank()
        for y, x in self.cells():
            has_four = len(self.view.colours) > 3
            board[y][x] = 2 + ((x + y % 2) % 3 if has_four else (y + x // 2) % 2)
        for y, x in shape:
            board[y][x] = 1
        return board

    def centred(self, shape: list[Cell]) -> list[Cell]:
        """Away from the edges, where games have their bugs. Empty if it does not fit."""
        top = (self.height - max(y for y, _ in shape)) // 2
        left = (self.width - 1 - max(x for _, x in shape)) // 2
        cells = [(top + y, left + x) for y, x in shape]
        return cells if set(cells) <= set(self.cells()) else []


def count_of(value: int, board: Board) -> int:
    return sum(row.count(value) for row in board)


def fallen(board: Board) -> Board:
    columns = [sorted(column, key=bool) for column in zip(*board)]
    return [list(row) for row in zip(*columns)]


def is_refill_of(gappy: Board, board: Board) -> bool:
    pairs = zip(sum(gappy, []), sum(board, []))
    return all(after != 0 and before in (0, after) for before, after in pairs)
