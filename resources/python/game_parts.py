"""The parts of a loaded game that drafting can try, each as the source that an adapter would use.

Whatever is tried is a piece of source text, run in one namespace. So a draft does just what was
seen to work.
"""

from __future__ import annotations

import ast
import contextlib
import enum
import inspect
import itertools
import keyword
import random
import re
import sys
import time
from types import CodeType, FunctionType, ModuleType
from typing import Any, Callable, Iterator, NamedTuple

from channel import Channel
from leash import Leash, Stopped
from loading import UserFiles
from signatures import GATHERING, parameters_of

MOST_STEPS = 150_000
MOST_SECONDS = 0.3
MOST_CONTAINERS = 5000
MOST_GUESSES = 40
FAILED = object()


class OutOfTime(BaseException):
    pass


class Function(NamedTuple):
    source: str  # "game.sink", or "well.fall".
    needs: int  # How many arguments.

    @property
    def name(self) -> str:
        return re.sub(r"^_\w+?(?=__)", "", self.source.split(".")[-1])  # As in its class.


def needs_of(function: Any, skipped: int) -> int:
    parameters = parameters_of(inspect.unwrap(function))[skipped:]
    return sum(part.default is part.empty and part.kind not in GATHERING for part in parameters)


def is_array(value: Any) -> bool:
    return hasattr(type(value), "__array_interface__")


class Game:
    def __init__(
        self, channel: Channel, files: UserFiles, main: ModuleType, seconds: float
    ) -> None:
        self.channel, self.files, self.seconds = channel, files, seconds
        self.percent = 0
        self.deadline = time.monotonic() + seconds
        others = [m for m in list(sys.modules.values()) if m is not main and self.has(m)]
        self.modules = {"game": main}
        self.names: dict[str, Any] = {"game": main, "tkinter": __import__("tkinter")}
        for module in [m for m in others if m.__name__.replace(".", "").isidentifier()]:
            name = self.new_name(module.__name__.split(".")[-1])
            self.modules[name] = self.names[name] = module
        self.steps = 0  # Of the last try.
        self.endless: set[str] = set()
        self._compiled: dict[str, CodeType] = {}
        self._saved: list[tuple[Any, Any]] = []

    def has(self, thing: Any) -> bool:
        """Whether a module, a class or a function is written in the game's files."""
        if isinstance(thing, FunctionType):
            return inspect.unwrap(thing).__code__.co_filename in self.files.by_path
        module = sys.modules.get(thing.__module__) if isinstance(thing, type) else thing
        spec = vars(module).get("__spec__") if isinstance(module, ModuleType) else None
        return getattr(spec, "origin", None) in self.files.by_path

    def attempt(self, work: Callable[[], Any], key: str = "") -> Any:
        """FAILED if it raises anything. What has once had to be stopped is not tried again."""
        spent = 1 - (self.deadline - time.monotonic()) / self.seconds
        if spent > 1:
            raise OutOfTime()
        if int(100 * spent) > self.percent:
            self.percent = int(100 * spent)
            self.channel.send(("progress", 0, 0, self.percent))
        leash = Leash(self.files.by_path, MOST_STEPS, MOST_SECONDS)
        try:
            return FAILED if key in self.endless else leash.run(work)
        except Stopped:
            self.endless.update({key} - {""})
            return FAILED
        except BaseException:
            return FAILED
        finally:
            self.steps = leash.steps

    def run(self, source: str) -> Any:
        """An expression gives its value."""
        if source not in self._compiled:
            try:
                self._compiled[source] = compile(source, "<draft>", "eval")
            except SyntaxError:
                self._compiled[source] = compile(source, "<draft>", "exec")
        return self.attempt(lambda: eval(self._compiled[source], self.names), source)

    def save(self) -> None:
        """Remembers what every list, dictionary and object of the game holds."""
        self._saved, seen = [], set()
        waiting: list[Any] = [v for k, v in self.names.items() if not k.startswith("__")]
        while waiting and len(self._saved) < MOST_CONTAINERS:
            thing = waiting.pop()
            if self.has(type(thing)) or (isinstance(thing, ModuleType) and self.has(thing)):
                thing = getattr(thing, "__dict__", None)
            is_container = isinstance(thing, (list, dict, set)) or is_array(thing)
            if (
                is_container
                and id(thing) not in seen
                and thing is not vars(sys.modules["builtins"])
            ):
                seen.add(id(thing))
                self._saved.append((thing, thing.copy()))
                waiting += thing.values() if isinstance(thing, dict) else ()
                waiting += thing if isinstance(thing, list) else ()

    def restore(self, seed: int = 0) -> None:
        """So that one try cannot spoil the next, as a function that ends the game would."""
        random.seed(seed)
        for thing, contents in self._saved:
            if isinstance(thing, (dict, set)):
                thing.clear()
                thing.update(contents)
            else:
                with contextlib.suppress(ValueError, IndexError):
                    thing[:] = contents

    def values(self) -> Iterator[tuple[str, Any]]:
        """The game's globals, and what its classes hold."""
        for prefix, module in self.modules.items():
            for name, value in list(vars(module).items()):
                if not name.startswith("__"):
                    yield f"{prefix}.{name}", value
                if isinstance(value, type) and self.has(value):
                    members = getattr(value, "__members__", vars(value))
                    for key, member in members.items():
                        if not key.startswith("_") and not hasattr(member, "__get__"):
                            yield f"{prefix}.{name}.{key}", member

    def distinct(self, kind: type) -> dict[Any, str]:
        """Its functions or its classes. One that several files import is named once."""
        found: dict[Any, str] = {}
        for source, value in self.values():
            if isinstance(value, kind) and self.has(value):
                found.setdefault(value, source)
        return found

    def functions(self) -> list[Function]:
        return [
            Function(source, needs_of(f, 0)) for f, source in self.distinct(FunctionType).items()
        ]

    def classes(self) -> dict[type, Function]:
        def needs(kind: Any) -> int:
            return needs_of(kind.__init__, 1) if isinstance(kind.__init__, FunctionType) else 0

        found = self.distinct(type).items()
        return {c: Function(s, needs(c)) for c, s in found if not issubclass(c, enum.Enum)}

    def methods(self, kind: type, owner: str) -> list[Function]:
        found: dict[str, Function] = {}
        for name, value in [item for base in kind.__mro__ for item in vars(base).items()]:
            is_wrapped = isinstance(value, (staticmethod, classmethod))
            function = value.__func__ if is_wrapped else value
            if isinstance(function, FunctionType) and self.has(function) and name[:2] != "__":
                needs = needs_of(function, 0 if isinstance(value, staticmethod) else 1)
                found.setdefault(name, Function(f"{owner}.{name}", needs))
        return list(found.values())

    def nodes(self) -> Iterator[tuple[ast.AST, ModuleType]]:
        for module in self.modules.values():
            tree = self.files.by_path[getattr(module.__spec__, "origin")].tree
            yield from ((node, module) for node in ast.walk(tree))

    def calls_of(self, name: str) -> Iterator[list[Any]]:
        """The arguments with which the game calls it. FAILED for one that only a run would tell."""
        for node, module in self.nodes():
            if isinstance(node, ast.Call):
                if getattr(node.func, "attr", getattr(node.func, "id", "")) == name:
                    arguments = [*node.args, *(named.value for named in node.keywords)]
                    yield [self.value_of(argument, module) for argument in arguments]

    def value_of(self, node: ast.expr, module: ModuleType) -> Any:
        if any(isinstance(part, ast.Call) for part in ast.walk(node)):
            return FAILED
        return self.attempt(lambda: eval(compile(ast.Expression(node), "", "eval"), vars(module)))

    def source_of(self, value: Any) -> str:
        """Empty if an adapter has no way to write this value."""
        value = value.item() if is_array(value) and not value.shape else value
        if type(value) in (int, float, str, bool, tuple, type(None)):
            with contextlib.suppress(ValueError, SyntaxError):
                ast.literal_eval(repr(value))
                return repr(value)
        for source, known in self.values() if value is not FAILED else ():
            items = known if type(known) in (list, tuple) else ()
            places = [(source, known), *((f"{source}[{n}]", v) for n, v in enumerate(items))]
            for path, item in places:
                if item is value:
                    return path
        return ""

    def ways_to_make(self, maker: Function) -> Iterator[str]:
        """With the game's own arguments where we can tell them. Others are guessed."""
        guesses = ["8", "tkinter.Tk()", "[[0] * 8 for _ in range(8)]"]
        known = [list(map(self.source_of, given)) for given in self.calls_of(maker.name)]
        for given in dict.fromkeys(tuple(each) for each in [*known[:3], [""] * maker.needs]):
            choices = [[source] if source else guesses for source in given]
            for arguments in itertools.islice(itertools.product(*choices), MOST_GUESSES):
                yield f"{maker.source}({', '.join(arguments)})"

    def new_name(self, wanted: str) -> str:
        taken = {*self.names, "board", "row", "number", "cell", "found", "before", "group", "grid"}
        name = wanted
        while name in taken or keyword.iskeyword(name) or hasattr(sys.modules["builtins"], name):
            name = f"my_{name}"
        return name

    def imports_for(self, code: str) -> list[str]:
        """Those that it needs besides the game's main file."""
        modules = {name: module.__name__ for name, module in self.modules.items() if name != "game"}
        return [
            f"import {module}" + f" as {name}" * (name != module)
            for name, module in {**modules, "tkinter": "tkinter"}.items()
            if re.search(rf"(?<![\w.]){name}\.", code)
        ]

    def states(self, number: int) -> bool:
        """Whether the game names this number as a least size, and so seems to mean it."""
        for node, module in self.nodes():
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.GtE, ast.Lt)):
                limit = self.value_of(node.comparators[0], module)
                if type(limit) is int and limit == number:
                    return True
        return False
