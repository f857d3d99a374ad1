"""The first step of drafting: the grids that might be a game's board, and what they might hold."""

from __future__ import annotations

import ast
import copy
import enum
import itertools
import math
import re
from collections import Counter
from typing import Any, Iterable, Iterator, List, NamedTuple

from game_parts import FAILED, Function, Game, is_array

SIDES = range(3, 33)
USUAL_EMPTIES = ["0", "None", "-1", "' '", "'.'", "''"]
Rows = List[List[Any]]


class Grid(NamedTuple):
    setup: str  # The line that makes it or its owner, if the game does not.
    source: str  # "game.field"
    owners: tuple[str, ...]  # The objects whose methods may work on it.
    cell: str = ""  # "game.field[{a}][{b}]"
    outer: range = range(0)  # The values of a, and of b. Walls are left out.
    inner: range = range(0)
    seen: tuple[str, ...] = ()  # What its cells held, the commonest first.
    wall: str = ""
    make: str = ""  # If a piece is an object: "game.Tile({a}, {b}, {piece})"
    colour: str = ""  # And its attribute.
    is_text: bool = False  # Each row is a string.

    def store(self, a: str, b: str, piece: str) -> str:
        if self.is_text:
            row = f"{self.source}[{a}]"
            return f"{row} = {row}[:{b}] + {piece} + {row}[{b} + 1:]"
        return f"{self.cell.format(a=a, b=b)} = {piece}"


def is_text_table(value: Any) -> bool:
    is_text = isinstance(value, list) and all(isinstance(row, str) for row in value)
    return is_text and is_table([list(row) for row in value])


def is_table(value: Any) -> bool:
    if is_array(value):
        return len(value.shape) == 2 and all(side in SIDES for side in value.shape)
    return (
        isinstance(value, list)
        and len(value) in SIDES
        and all(isinstance(row, list) and len(row) == len(value[0]) in SIDES for row in value)
    )


def tables_in(game: Game, value: Any) -> Iterator[tuple[str, Rows]]:
    """The ways to see a value as rows, each with the brackets that then reach a cell."""
    if is_table(value) or is_text_table(value):
        yield "[{a}][{b}]", [list(row) for row in value]
    elif isinstance(value, dict) and (0, 0) in value:
        height, width = (sum((n, 0)[::way] in value for n in SIDES) + 3 for way in (1, -1))
        if len(value) == height * width:
            yield "[{a}, {b}]", [[value.get((a, b)) for b in range(width)] for a in range(height)]
    elif isinstance(value, list) and len(value) >= 16:
        numbers = [number for _, number in game.values() if type(number) is int]
        for width in dict.fromkeys([*numbers, math.isqrt(len(value))]):
            if width in SIDES and len(value) % width == 0 and len(value) // width in SIDES:
                rows = [value[start : start + width] for start in range(0, len(value), width)]
                yield f"[{width} * ({{a}}) + {{b}}]", rows


def filled(game: Game, grid: Grid, rows: Rows) -> Iterator[Grid]:
    """The grid with its size and its values. A wall is a value that lies only along edges."""
    sources = {key: game.source_of(v) for key, v in {id(v): v for r in rows for v in r}.items()}
    cells = [[sources[id(value)] for value in row] for row in rows]
    corner = cells[-1][-1] if cells[-1][-1] == cells[-1][0] else cells[0][-1]
    outer = [a for a, row in enumerate(cells) if set(row) != {corner}]
    inner = [b for b, column in enumerate(zip(*cells)) if set(column) != {corner}]
    inside = [cells[a][b] for a in outer for b in inner]
    is_walled = len(outer) > 3 and len(inner) > 3 and corner not in inside
    if not is_walled:
        outer, inner, inside = [0, len(rows) - 1], [0, len(rows[0]) - 1], sum(cells, [])
    seen = tuple(source for source, _ in Counter(inside).most_common())
    if all(seen) and len(seen) <= 10 and max(outer[-1] - outer[0], inner[-1] - inner[0]) < 30:
        spans = range(outer[0], outer[-1] + 1), range(inner[0], inner[-1] + 1)
        yield grid._replace(outer=spans[0], inner=spans[1], seen=seen, wall=corner * is_walled)


def maker_of(game: Game, rows: Rows, colour: str) -> str:
    """The arguments, of a place and a colour, that make the pieces most like the game's own."""
    pieces = [(a, b, p) for a, row in enumerate(rows) for b, p in enumerate(row) if p is not None]
    maker = game.classes().get(type(pieces[0][2]))

    def likeness(call: str) -> int:
        count = 0
        for a, b, piece in pieces[1::7][:5]:
            made = game.run(call.format(a=a, b=b, piece=game.source_of(vars(piece).get(colour))))
            if made is FAILED or vars(made).get(colour) != vars(piece).get(colour):
                return 0
            count += sum(vars(made).get(name) == value for name, value in vars(piece).items())
        return count

    if not maker or maker.needs > 3:
        return ""
    parts = "{piece}", "{a}", "{b}"
    orders = [order for count in (1, 2, 3) for order in itertools.product(parts, repeat=count)]
    best = max((f"{maker.source}({', '.join(order)})" for order in orders), key=likeness)
    return best if likeness(best) else ""


def is_position(values: Rows) -> bool:
    """As a tile's row or x is: the same all along each line, and not the same everywhere."""
    in_rows, in_columns = (
        all(repr(value) == repr(line[0]) for line in lines for value in line)
        for lines in (values, [list(column) for column in zip(*values)])
    )
    return in_rows != in_columns


def grids_of(game: Game, found: Grid, value: Any) -> Iterator[Grid]:
    for brackets, rows in tables_in(game, value):
        grid = found._replace(cell=found.source + brackets, is_text=is_text_table(value))
        yield from filled(game, grid, rows)
        piece = next((cell for row in rows for cell in row if cell is not None), None)
        fields = getattr(piece, "__dict__", {}) if game.has(type(piece)) else {}
        for name in [name for name in fields if not game.source_of(piece)]:
            values = [[getattr(cell, name, None) for cell in row] for row in rows]
            for held in filled(game, grid, values) if not is_position(values) else ():
                make = maker_of(game, rows, name) if len(held.seen) > 2 else ""
                yield from [held._replace(make=make, colour=name)] if make else ()
                yield held._replace(cell=f"{grid.cell}.{name}")


def grids_in(game: Game, thing: Any, setup: str, owners: tuple[str, ...]) -> Iterator[Grid]:
    for name, value in list(getattr(thing, "__dict__", {}).items()):
        source = f"{owners[-1]}.{name}"
        yield from grids_of(game, Grid(setup, source, owners), value)
        if game.has(type(value)) and len(owners) < 2:
            yield from grids_in(game, value, setup, (*owners, source))


def size_that_functions_use(game: Game) -> tuple[int, int]:
    """Hands them a grid that is too large, and sees how far they reach. Some take any size."""
    reached = [0, 0]

    class Ruler(List[Any]):
        def __getitem__(self, index: Any) -> Any:
            item = super().__getitem__(index)
            if type(index) is int:
                axis = 0 if isinstance(item, list) else 1
                reached[axis] = max(reached[axis], index + 1)
            return item

    sizes = []
    for function in [function for function in game.functions() if function.needs == 1]:
        reached[:] = 0, 0
        rows = [Ruler(1 + (b + a % 2) % 3 for b in range(34)) for a in range(34)]
        game.names["grid"] = Ruler(rows)
        game.run(f"{function.source}(grid)")
        game.restore()
        sizes.append(reached[:])
    outer, inner = ([size[n] for size in sizes if 3 < size[n] < 31] for n in (0, 1))
    return max(outer, default=8), max(inner, default=8)


def possible_grids(game: Game) -> Iterator[Grid]:
    """In a global, in an object, or else in the parameter of a function."""
    game.save()
    known = {source: copy.copy(v) for source, v in game.values() if isinstance(v, list)}
    for source, value in list(game.values()):
        yield from grids_of(game, Grid("", source, ()), value)
        if game.has(type(value)):
            yield from grids_in(game, value, "", (source,))
    for maker in game.classes().values():
        name = game.new_name(re.sub("(?<=[a-z])(?=[A-Z])", "_", maker.name).lower())
        for call in game.ways_to_make(maker):
            game.restore()
            yield from list(grids_in(game, game.run(call), f"{name} = {call}", (name,)))
    for call in [f"{function.source}()" for function in game.functions() if function.needs == 0]:
        game.restore()
        yield from grids_of(game, Grid(f"grid = {call}", "grid", ()), game.run(call))
        # Or it may have made the board in a global.
        for source, value in list(game.values()):
            if not is_table(known.get(source)):
                yield from grids_of(game, Grid(call, source, ()), value)
    game.restore()
    outer, inner = size_that_functions_use(game)
    for blank in f"[[0] * {inner} for _ in range({outer})]", f"['.' * {inner}] * {outer}":
        yield from grids_of(game, Grid(f"grid = {blank}", "grid", ()), game.run(blank))


def functions_for(game: Game, grid: Grid) -> list[Function]:
    """Also the methods of helpers that are made from the grid, or from its owner."""
    found = game.functions()
    for owner in grid.owners:
        found += game.methods(type(game.run(owner)), owner)
    for kind, maker in game.classes().items():
        for given in (*grid.owners, grid.source) if maker.needs == 1 else ():
            found += game.methods(kind, f"{maker.source}({given})")
    return found


def possible_empties(game: Game, grid: Grid) -> list[str]:
    constants = (node.value for node, _ in game.nodes() if isinstance(node, ast.Constant))
    signs = [repr(c) for c in constants if isinstance(c, str) and len(c) == 1]
    named = [game.source_of(v) for _, v in game.values() if type(v) is str or game.has(type(v))]
    known = [*grid.seen[: len(grid.seen) < 3], *USUAL_EMPTIES, *grid.seen, *signs[:8], *named[:12]]
    return [source for source in dict.fromkeys(known) if source and source != grid.wall]


def drawn_colours(game: Game) -> list[list[str]]:
    """What the game draws at random, such as randint(1, 6), and its enums. Some are no colours."""
    choices: list[Any] = [given[0] for given in game.calls_of("choice") if given]
    for name, extra in ("randint", 1), ("randrange", 0):
        for given in game.calls_of(name):
            if 0 < len(given) < 3 and all(type(number) is int for number in given):
                choices.append(range(given[0] if given[1:] else 0, given[-1] + extra))
    choices += [list(kind) for kind in game.distinct(enum.EnumMeta)]
    lists = [c for c in choices if isinstance(c, (list, tuple, str, range)) and 2 < len(c) < 8]
    return [list(dict.fromkeys(map(game.source_of, choice))) for choice in lists]


def in_our_order(colours: Iterable[str]) -> list[str]:
    """So that a game's 'red' or 'R' is drawn red. Nothing but the picture depends on this."""
    return sorted(
        colours, key=lambda source: ("RBGYPOWCM".find(source[1:2].upper() or "?") % 10, source)
    )


def possible_colours(grid: Grid, empty: str, drawn: list[list[str]]) -> list[list[str]]:
    """Those of a dealt board are the game's own. Any others are a guess."""
    guesses = [list("12345"), [repr(letter) for letter in "RGBY"]]
    lists = [list(grid.seen), *drawn[:3], *guesses[:: -1 if empty[0] == "'" else 1]]
    lists = [[s for s in sources if s not in ("", empty, grid.wall)] for sources in lists]
    lists[-2:] = [guess[:4] for guess in lists[-2:]]
    lists = [in_our_order(sources) for sources in lists]
    return lists[:1] if len(lists[0]) > 2 else [sources for sources in lists if len(sources) > 2]
