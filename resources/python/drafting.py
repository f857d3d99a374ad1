"""Drafts an adapter by trying a game's functions. No name in the game is taken to mean anything.

For each grid that might be the board, we put three pieces in mid-air and see which function makes
them fall. That tells the empty value and which way is down. Then we put in a match, and see which
function, or pair of functions, removes it. The shapes that those remove tell the rules.
core/code/languages/drafts.cpp puts what is found into words.
"""

from __future__ import annotations

import contextlib
import random
import re
import textwrap
import time
from types import ModuleType
from typing import Any, Iterator

from channel import Channel
from game_grids import Grid, drawn_colours, functions_for, possible_colours
from game_grids import in_our_order, possible_empties, possible_grids
from game_moves import BLOCK, DIRECTIONS, FALLEN, REFILLED, SHAPES, Fall, Recipe, afloat
from game_moves import calls_of, clearing_recipes, fate_of, find_fall, leave_out_border, noticing
from game_moves import shapes_cleared_by, two_waves, until_still
from game_parts import FAILED, Game, OutOfTime
from game_view import Bench, View, count_of, fallen, is_refill_of
from loading import UserFiles

USUAL_SIZES = {"puyo": 4, "squares": 4, "diagonals": 3, "match3": 3}
PUYO_ROWS, PUYO_COLOURS = 12, 5


class Finding:
    """All that has been learnt about one grid."""

    def __init__(self, game: Game, grid: Grid) -> None:
        self.game, self.grid = game, grid
        self.bench: Bench | None = None
        self.fall: Fall | None = None
        self.clear: Recipe | None = None  # One wave.
        self.cascade: Recipe | None = None  # Every wave.
        self.cascade_repeats = False
        self.left_out: list[str] = []  # These clear and drop too, but for one wave only.
        self.shapes: dict[tuple[str, int], int] = {}
        self.rules: dict[str, Any] = {"rules": "match3"}

    def worth(self) -> int:
        return 2 * bool(self.clear or self.cascade) + bool(self.fall)

    def benches(self, drawn: list[list[str]]) -> Iterator[Bench]:
        for empty in possible_empties(self.game, self.grid):
            for colours in possible_colours(self.grid, empty, drawn):
                bench = Bench(self.game, View(self.grid, empty, tuple(colours[:9])))
                boards = afloat(bench), bench.quiet()
                outcomes = (bench.play("0", board) for board in boards)
                if all(o and o.board == board for o, board in zip(outcomes, boards)):
                    yield bench

    def explore(self, drawn: list[list[str]], needs_fall: bool) -> None:
        game, grid = self.game, self.grid
        if grid.setup and game.run(grid.setup) is FAILED:
            return
        game.save()
        functions = functions_for(game, grid)
        calls, unnoticed, tried = None, set(), set()
        for bench in self.benches(drawn):
            calls = list(calls_of(bench, functions)) if calls is None else calls
            fall = find_fall(bench, calls, functions) if needs_fall else None
            if (needs_fall and not fall) or bench.view.colours in unnoticed:
                continue
            if fall:
                leave_out_border(bench, fall)
            if fall or bench.view.colours not in tried:
                game.endless.clear()  # A wrong guess at the empty value can make a loop endless.
            tried.add(bench.view.colours)
            if fall and fall.refills:
                self.learn_colours_from(bench, fall.source)
            firsts = noticing(bench, calls, functions)
            if fall and not self.fall:
                self.bench, self.fall = bench, fall
            if not firsts:
                unnoticed.add(bench.view.colours)
            for view in [bench.view] if fall else bench.view.layouts():
                bench.adopt(view)
                recipes = clearing_recipes(bench, firsts, calls, functions)
                if self.choose_among(bench, recipes):
                    self.bench, self.fall = bench, fall
                    self.settle_rules(bench, [call.source for call in calls])
                    return

    def learn_colours_from(self, bench: Bench, source: str) -> None:
        """What a refill draws are the game's own colours, whatever we had guessed."""
        drawn: set[str] = set()
        for seed in range(4):
            start = bench.quiet(bench.centred(BLOCK)) if self.clear else bench.blank()
            if bench.play(source, start, seed):
                cell = self.grid.cell + (self.grid.colour and f".{self.grid.colour}")
                places = [(a, b) for a in bench.view.grid.outer for b in bench.view.grid.inner]
                values = self.game.run(f"[{cell.format(a='a', b='b')} for a, b in {places}]")
                drawn.update(map(self.game.source_of, () if values is FAILED else values))
        colours = in_our_order(drawn - {"", bench.view.empty})
        if 2 < len(colours) < 10:
            bench.adopt(bench.view._replace(colours=tuple(colours)))

    def choose_among(self, bench: Bench, recipes: list[Recipe]) -> bool:
        """The one that looks in the most directions, does least besides, and is the game's own."""
        shapes = {recipe: shapes_cleared_by(bench, recipe) for recipe in recipes}

        def directions(recipe: Recipe) -> set[str]:
            return {shape for shape, _ in shapes[recipe]} & DIRECTIONS

        def rank(recipe: Recipe) -> tuple[Any, ...]:
            outcome = bench.play(recipe.source(), bench.quiet(bench.centred(BLOCK)))
            return (
                -len(directions(recipe)),
                recipe.source().count(" for a in "),
                max(shapes[recipe].values()),
                bool(recipe.finish and not recipe.finisher),
                outcome.steps if outcome else 0,
            )

        for recipe in sorted((recipe for recipe in recipes if shapes[recipe]), key=rank):
            waves = self.waves_played_by(bench, recipe, shapes[recipe])
            if waves == 1 and not self.clear:
                self.clear, self.shapes = recipe, shapes[recipe]
            elif waves == 1 and FALLEN in shapes[recipe].values() and not recipe.finish:
                self.left_out += recipe.names()
            elif waves > 1 and not self.cascade:
                self.cascade, self.shapes = recipe, self.shapes or shapes[recipe]
                self.cascade_repeats = not self.ends_cascades(bench, recipe)
            elif waves > 1 and self.cascade_repeats and self.ends_cascades(bench, recipe):
                self.cascade, self.cascade_repeats = recipe, False
        # Rows and columns may have a function each.
        for other in recipes:
            if self.clear and other.finish == self.clear.finish:
                covered = {shape for shape, _ in self.shapes}
                if directions(other) - covered and other.calls[0].name not in self.clear.names():
                    self.clear = self.clear._replace(calls=self.clear.calls + other.calls)
                    self.shapes = shapes_cleared_by(bench, self.clear)
        if self.clear and self.cascade_repeats:
            self.cascade = None  # It is no more than a frame of the game.
        return bool(self.clear or self.cascade)

    def waves_played_by(
        self, bench: Bench, recipe: Recipe, shapes: dict[tuple[str, int], int]
    ) -> int:
        """0 if it refills and then goes on, since nothing could be said of its result."""
        (shape, size), fate = min(shapes.items(), key=lambda item: item[0][::-1])
        start = two_waves(bench, size, is_square=shape == "square")
        if REFILLED in shapes.values():
            return int(not self.ends_cascades(bench, recipe))
        outcome = bench.play(recipe.source(), start)
        return 2 if fate == FALLEN and outcome and count_of(2, outcome.board) == 0 else 1

    def ends_cascades(self, bench: Bench, recipe: Recipe) -> bool:
        """On boards full of matches, only then does a second call always find nothing to do."""
        draw = random.Random(0).randint
        for _ in range(12):
            board = [[draw(1, 3) for _ in range(bench.width)] for _ in range(bench.height)]
            first = bench.play(recipe.source(), board)
            second = first and bench.play(recipe.source(), None)
            if first and second and first.board != second.board:
                return False
        return True

    def settle_rules(self, bench: Bench, sources: list[str]) -> None:
        """An unusual size counts only if the game states it. Otherwise it may be the bug."""
        recipe = self.clear or self.cascade
        source = recipe.source() if recipe else ""
        kinds = {shape for shape, _ in self.shapes}
        shape, size = min(self.shapes, key=lambda key: key[::-1])
        if "bend" in kinds:
            rules = "puyo"
        elif kinds == {"square"}:
            rules = "squares"
        else:
            rules = "diagonals" if kinds & {"diagonal", "other diagonal"} else "match3"
        self.rules = {"rules": rules}
        usual = USUAL_SIZES[rules]
        if size != usual and (size > 2 or rules == "puyo") and self.game.states(size):
            self.rules["min-group"] = size
        refills = REFILLED in self.shapes.values()
        if refills:
            self.learn_colours_from(bench, source)
        elif len(self.grid.seen) < 3 and not (self.fall and self.fall.refills):
            self.drop_false_colours(bench, source, bench.centred(SHAPES[shape, size]))
        if rules == "puyo":
            bench.adopt(bench.view._replace(colours=bench.view.colours[:PUYO_COLOURS]))
            top = bench.play(source, bench.quiet((0, x) for x in range(min(size, bench.width))))
            is_hidden = top and count_of(1, top.board) > 0 and 0 < bench.height - PUYO_ROWS < 3
            self.rules["hidden-rows"] = bench.height - PUYO_ROWS if is_hidden else 0
            self.rules["garbage"] = "off"
        gappy = fallen([[0 if cell == 1 else cell for cell in row] for row in bench.quiet(BLOCK)])
        outcomes = (bench.play(other, gappy) for other in sources)
        if refills or any(o and is_refill_of(gappy, o.board) for o in outcomes):
            self.rules["skyfall"] = "on"

    def drop_false_colours(self, bench: Bench, source: str, cells: list[tuple[int, int]]) -> None:
        """A value that we only guessed may be a marker, or a piece that never matches."""
        view = bench.view

        def is_colour(colour: str) -> bool:
            others = [other for other in view.colours[:4] if other != colour][:3]
            trial = Bench(self.game, view._replace(colours=(colour, *others)))
            lone = trial.play(source, trial.quiet(cells[:1]))
            return bool(lone and count_of(1, lone.board) and fate_of(trial, source, cells))

        bench.adopt(
            view._replace(colours=(*view.colours[:3], *filter(is_colour, view.colours[3:])))
        )

    def description(self, view: View) -> dict[str, Any]:
        def phase(name: str, source: str) -> str:
            return f"def {name}():\n{textwrap.indent(source, '    ')}"

        paragraphs = [self.grid.setup, *view.source()]
        if self.clear:
            paragraphs.append(phase("count_delete", self.clear.source()))
        if self.fall:
            paragraphs.append(phase("drop_combo", self.fall.source))
        if self.cascade:
            source = self.cascade.source()
            paragraphs.append(
                phase("combo_delete", until_still(source) if self.cascade_repeats else source)
            )
        code = "".join("\n" * (1 + p.startswith("def ")) + p + "\n" for p in paragraphs if p)
        code = re.sub(r"\* \((\w)\)", r"* \1", code)
        if self.fall and self.fall.refills:
            self.rules["skyfall"] = "on"
        size = {"size": f"{view.width}x{view.height}", "colors": len(view.colours)}
        settings = {"rules": self.rules["rules"], **size, **self.rules}
        return {
            "settings": " ".join(f"{key}={value}" for key, value in settings.items()),
            "imports": self.game.imports_for(code),
            "code": code,
            "board": name_of(self.grid),
            "empty": view.empty,
            "clear": self.clear.names() if self.clear else [],
            "only finds": bool(self.clear and self.clear.finish and not self.clear.finisher),
            "cascade": self.cascade.names() if self.cascade else [],
            "left out": [] if self.cascade else sorted(set(self.left_out)),
            "fall": self.fall.name if self.fall else "",
            "fall repeats": bool(self.fall and self.fall.repeats),
        }


def name_of(grid: Grid) -> str:
    """As the game has it. Empty if the game only passes it around."""
    owner, _, rest = grid.source.partition(".")
    if grid.setup.startswith(f"{owner} = ") and rest:
        return f"{grid.setup.split('(')[0].split('.')[-1]}.{rest}"
    return rest


def draft_adapter(channel: Channel, files: UserFiles, main: ModuleType, seconds: float) -> None:
    game = Game(channel, files, main, seconds)
    findings: list[Finding] = []
    functions = game.functions()
    functions += [m for kind, c in game.classes().items() for m in game.methods(kind, c.name)]
    with contextlib.suppress(OutOfTime):
        seen: set[tuple[Any, ...]] = set()
        for grid in possible_grids(game):
            key = (grid.cell, grid.outer, grid.inner, grid.colour, grid.is_text)
            if key not in seen:
                seen.add(key)
                findings.append(Finding(game, grid))
        drawn = drawn_colours(game)
        # To find a fall is quick, and saves guessing the rest.
        turns = [(finding, needs_fall) for needs_fall in (True, False) for finding in findings]
        for finding, needs_fall in turns:
            game.restore()
            if not finding.fall:
                finding.explore(drawn, needs_fall)
            if finding.worth() >= 2:
                break
    best = max(findings, key=Finding.worth, default=None)
    facts = best.description(best.bench.view) if best and best.bench else {}
    facts["out of time"] = time.monotonic() > game.deadline
    facts["grids"] = list(dict.fromkeys(filter(None, (name_of(f.grid) for f in findings))))
    facts["functions"] = [f.source.replace("game.", "", 1) for f in functions]
    channel.events.append(("draft", 0, 0, facts))
