"""The second and third steps of drafting: which functions let pieces fall, and which clear a match.

The tests here are lenient on purpose. A function with a bug must still be recognised, or the bug
would never be checked.
"""

from __future__ import annotations

from types import GeneratorType
from typing import Iterator, NamedTuple

from game_grids import is_table, is_text_table
from game_parts import Function
from game_view import Bench, Board, Cell, count_of, fallen, is_refill_of
from values import shown

BLOCK = [(y, x) for y in range(3) for x in range(3)]
# What became of a shape, in the order in which we prefer it.
GONE, FALLEN, REFILLED = 1, 2, 3


def line(length: int, down: int, across: int) -> list[Cell]:
    left = (length - 1) * (across < 0)
    return [(n * down, left + n * across) for n in range(length)]


SHAPES = {
    **{("row", n): line(n, 0, 1) for n in range(2, 7)},
    **{("column", n): line(n, 1, 0) for n in range(2, 7)},
    **{("bend", n): [*line(n - 1, 0, 1), (1, 0)] for n in range(3, 7)},
    ("diagonal", 3): line(3, 1, 1),
    ("other diagonal", 3): line(3, 1, -1),
    ("square", 4): [(0, 0), (0, 1), (1, 0), (1, 1)],
}
DIRECTIONS = {"row", "column", "diagonal", "other diagonal"}


class Call(NamedTuple):
    source: str
    name: str


class Recipe(NamedTuple):
    """Calls that look for matches, and then the lines that finish the work, if any are needed."""

    calls: tuple[Call, ...]
    finish: str = ""  # It may use `found`, which is what the calls return.
    finisher: str = ""  # The name of the game's function in that.

    def source(self) -> str:
        sources = [call.source for call in self.calls]
        if "found" in self.finish:
            joined = f"[{', '.join('*' + source for source in sources)}]"
            sources = [f"found = {joined if sources[1:] else sources[0]}"]
        return "\n".join([*sources, self.finish]).strip()

    def names(self) -> list[str]:
        return [call.name for call in self.calls] + [self.finisher] * bool(self.finisher)


class Fall(NamedTuple):
    leaves_gaps: bool  # It may be only a part of the game's real one.
    refills: bool
    repeats: int  # 0 for one call, 1 while it says so, 2 until the board is still.
    steps: int
    source: str
    name: str


def until_still(source: str) -> str:
    body = "".join(f"\n    {part}" for part in source.split("\n"))
    return f"before = None\nwhile get_board() != before:\n    before = get_board(){body}"


def calls_of(bench: Bench, functions: list[Function]) -> Iterator[Call]:
    """With nothing, with the grid or its owner, or with the grid and a number."""
    grid = bench.view.grid
    for function in functions:
        forms = {0: [""], 1: [grid.source, *grid.owners[:1]]}.get(function.needs, [])
        if function.needs == 2:
            given = (n for call in bench.game.calls_of(function.name) for n in call)
            for n in list(dict.fromkeys(n for n in given if type(n) is int))[:1] or [3]:
                forms += [f"{n}, {grid.source}", f"{grid.source}, {n}"]
        if function.needs == 3:
            sizes = len(grid.outer), len(grid.inner)
            forms += [f"{grid.source}, {one}, {other}" for one, other in (sizes, sizes[::-1])]
        for arguments in dict.fromkeys(forms):
            yield Call(f"{function.source}({arguments})", function.name)


def ways_to_keep(bench: Bench, source: str, value: object) -> list[str]:
    """A call may change the grid, or return a new one, alone or among other things."""
    items = enumerate(value[:4]) if isinstance(value, tuple) else ()
    parts = [("", value), *((f"[{n}]", item) for n, item in items)]
    grid = bench.view.grid.source
    ways = [source]
    for index, part in parts:
        if is_table(part) or is_text_table(part):
            ways.append(f"{grid}[:] = {source}{index}")
        elif isinstance(part, (list, tuple)) and all(isinstance(row, tuple) for row in part):
            ways += [f"{grid}[:] = map(list, {source}{index})"] * is_table(list(map(list, part)))
    return ways


def has_sunk(before: Board, after: Board) -> bool:
    """Whether each piece is further down its column, and the other columns are still empty."""
    for was, now in zip(zip(*before), zip(*after)):
        piece = max(was)
        if (piece not in now[was.index(piece) + 1 :]) if piece else any(now):
            return False
    return True


def afloat(bench: Bench, turn: int = 0) -> Board:
    board = bench.blank()
    for n, (y, x) in enumerate(bench.centred([(1, 0), (0, 1), (1, 2)])):
        board[max(0, y - 1)][x] = 1 + (n + turn) % 3
    return board


def try_fall(bench: Bench, source: str, name: str) -> Fall | None:
    start = afloat(bench)
    first = bench.play(source, start)
    last = first
    for count in range(2 * bench.height):
        before, last = last, bench.play(source, None) if last else None
        if not first or not before or not last or first.board == start:
            return None
        if last.board == before.board:
            break
        if count_of(0, before.board) == 0:
            return None  # It deals a new board every time.
    else:
        return None
    repeats, whole = (2, until_still(source)) if count else (0, source)
    if isinstance(first.value, int) and bool(first.value) != bool(last.value):
        repeats, whole = 1, f"while {'' if first.value else 'not '}{source}:\n    pass"
    refills = count_of(0, last.board) == 0
    for turn in range(3):
        start = afloat(bench, turn)
        end = bench.play(whole, start, turn)
        if not end or not (
            is_refill_of(fallen(start), end.board) if refills else has_sunk(start, end.board)
        ):
            return None
    full = bench.quiet(bench.centred(BLOCK))
    unmoved = bench.play(whole, full)
    if not unmoved or unmoved.board != full:
        return None
    for y, x in bench.centred(BLOCK):
        full[y][x] = 0
    piled = bench.play(whole, full)
    leaves_gaps = not piled or piled.board != fallen(piled.board)
    return Fall(leaves_gaps, refills, repeats, first.steps, whole, name)


def find_fall(bench: Bench, calls: list[Call], functions: list[Function]) -> Fall | None:
    """In whichever way down the pieces go: the bench is left with that layout."""
    start, stirring = afloat(bench), []
    spans = {bench.view.grid.outer, bench.view.grid.inner}
    by_column = [
        Call(f"for x in range({span.start}, {span.stop}):\n    {f.source}({given}x)", f.name)
        for f in functions
        for given in {1: [""], 2: [bench.view.grid.source + ", "]}.get(f.needs, [])
        for span in sorted(spans, key=len)
    ]
    for call in calls + by_column:
        outcome = bench.play(call.source, start)
        sources = ways_to_keep(bench, call.source, outcome.value) if outcome else []
        is_still = outcome and outcome.board == start
        stirring += [Call(source, call.name) for source in sources[1 if is_still else 0 :]]
    for view in bench.view.layouts() if stirring else ():
        turned = Bench(bench.game, view)
        loop = "for x in range({0.start}, {0.stop}):".format(view.spans[1])
        fitting = [call for call in stirring if ":\n" not in call.source or loop in call.source]
        falls = [fall for fall in (try_fall(turned, *call) for call in fitting) if fall]
        if falls:
            bench.adopt(view)
            return min(falls, key=lambda fall: (fall.source.startswith("for"), fall))
    return None


def leave_out_border(bench: Bench, fall: Fall) -> None:
    """A bug misses one edge. If pieces keep off the floor and both sides, those are no cells."""
    start, middle = bench.blank(), bench.width // 2
    start[1][0] = start[1][middle] = start[1][-1] = 1
    end = bench.play(fall.source, start)
    if end and end.board[1][0] == end.board[1][-1] == end.board[-2][middle] == 1:
        grid = bench.view.grid
        inside = grid._replace(outer=grid.outer[1:-1], inner=grid.inner[1:-1])
        if not fall.refills:
            bench.adopt(bench.view._replace(grid=inside))


def fate_of(bench: Bench, source: str, cells: list[Cell], least: int = 0) -> int:
    """0 unless the whole shape is cleared, or at least so many of its cells."""
    start = bench.quiet(cells)
    outcome = bench.play(source, start) if cells else None
    if not outcome:
        return 0
    after, least = outcome.board, least or len(cells)
    gaps = [(y, x) for y, x in bench.cells() if after[y][x] == 0]
    if not gaps:
        without = [[0 if cell == 1 else cell for cell in row] for row in start]
        return REFILLED if after != start and is_refill_of(fallen(without), after) else 0
    if count_of(1, after) > len(cells) - least or len(gaps) == len(bench.cells()):
        return 0
    if len(set(gaps) & set(cells)) >= least and after != fallen(after):
        return GONE
    return FALLEN if after == fallen(after) and len(gaps) >= least else 0


def finishes_for(
    bench: Bench, value: object, functions: list[Function]
) -> Iterator[tuple[str, str]]:
    """Ways to use what a call has returned: the game's own, and then the adapter's."""
    grid, empty = bench.view.grid, bench.view.empty
    items = enumerate(value[:3]) if isinstance(value, tuple) else ()
    for found in ["found", *(f"found[{n}]" for n, _ in items)]:
        for function in functions:
            pair = [f"{grid.source}, %s", f"%s, {grid.source}"]
            for form in {1: ["%s"], 2: pair}.get(function.needs, []):
                call = f"{function.source}({form})"
                yield call % found, function.name
                yield f"for group in {found}:\n    {call % 'group'}", function.name
                yield f"{grid.source}[:] = {call % found}", function.name
        clear = grid.store("a", "b", empty)
        for cell in "a, b", "b, a", "a, b, _", "b, a, _":
            yield f"for {cell} in {found}:\n    {clear}", ""
            yield f"for group in {found}:\n    for {cell} in group:\n        {clear}", ""
        yield (
            f"for a, row in enumerate({found}):\n    for b, is_matched in enumerate(row):\n"
            f"        if is_matched:\n            {clear}"
        ), ""


def noticing(
    bench: Bench, calls: list[Call], functions: list[Function]
) -> list[tuple[Call, object]]:
    """The calls that act otherwise when there is a match, each with what it then returns."""
    grid, found = bench.view.grid, []
    loops = " ".join(
        f"for {name} in range({span.start}, {span.stop})"
        for name, span in zip("ab", (grid.outer, grid.inner))
    )
    by_cell = [
        Call(f"[{f.source}({given}{place}) or [] {loops}]", f.name)
        for f in functions
        for given in {2: [""], 3: [grid.source + ", "]}.get(f.needs, [])
        for place in ("a, b", "b, a")
    ]
    boards = bench.quiet(), bench.quiet(bench.centred(BLOCK))
    for call in calls + by_cell:
        calm, stirred = (bench.play(call.source, board) for board in boards)
        if calm and stirred and isinstance(stirred.value, GeneratorType):
            call = Call(f"list({call.source})", call.name)
            calm, stirred = (bench.play(call.source, board) for board in boards)
        if calm and stirred:
            signs = [
                (o.steps, shown(o.value), o.board == b) for o, b in zip((calm, stirred), boards)
            ]
            found += [(call, stirred.value)] if signs[0] != signs[1] else []
    return found


def clearing_recipes(
    bench: Bench, firsts: list[tuple[Call, object]], calls: list[Call], functions: list[Function]
) -> list[Recipe]:
    def clears(recipe: Recipe) -> bool:
        source, row = recipe.source(), bench.centred(SHAPES["row", 3])
        if not fate_of(bench, source, bench.centred(BLOCK), least=3) and not (
            len(recipe.calls) + bool(recipe.finish) == 1 and fate_of(bench, source, row)
        ):
            return False
        calm = bench.play(source, bench.quiet())
        return bool(calm and calm.board == bench.quiet())

    found: list[Recipe] = []
    for call, value in firsts:
        ways = ways_to_keep(bench, call.source, value)
        alone = [r for r in (Recipe((Call(way, call.name),)) for way in ways) if clears(r)]
        finishes = [(other.source, other.name) for other in calls if other.name != call.name]
        if hasattr(value, "__len__"):
            finishes += finishes_for(bench, value, functions)
        found += alone[:1] or filter(clears, (Recipe((call,), *finish) for finish in finishes))
    return found


def shapes_cleared_by(bench: Bench, recipe: Recipe) -> dict[tuple[str, int], int]:
    fates = {key: fate_of(bench, recipe.source(), bench.centred(s)) for key, s in SHAPES.items()}
    return {key: fate for key, fate in fates.items() if fate}


def two_waves(bench: Bench, size: int, is_square: bool) -> Board:
    """Colour 1 goes at once, and colour 2 only after the fall."""
    board, floor = bench.blank(), bench.height - 1
    if is_square:
        cells = [(up, x, 1 if 0 < up < 3 else 2) for up in range(4) for x in (1, 2)]
    else:
        cells = [(up, 1, 1) for up in range(size)] + [(size, 1, 2)]
        cells += [(0, x + 1, 2) for x in range(1, size)]
    for up, x, colour in cells:
        if up <= floor and x < bench.width:
            board[floor - up][x] = colour
    return board
