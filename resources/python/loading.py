"""The user's files: compiled once, imported afresh for each board, and searched for phases."""

from __future__ import annotations

import ast
import importlib
import importlib.abc
import importlib.machinery
import os
import re
import sys
import tokenize
from types import CodeType, FrameType, ModuleType
from typing import Any, Iterator, NamedTuple

from channel import NOWHERE, Place
from signatures import GATHERING, Signature, signature_of

MAX_FILE_BYTES = 256 * 1024  # As in core/model/source.h.


def calls_around(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


class BadSyntax(Exception):
    """Its arguments: the place, Python's error, and the file's text."""


def does_nothing(statement: ast.stmt) -> bool:
    """True of `pass`, `...` and a docstring."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.Pass)


def stores_something(node: ast.AST) -> bool:
    """Whether it may change a list: it stores an item, or makes a call for what that does."""
    if isinstance(node, ast.Subscript):
        return isinstance(node.ctx, ast.Store)
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)


class Test(NamedTuple):
    """An `if`, whose outcome shows in the line that runs next."""

    lines: range
    body: range
    stores: bool  # Its body does, so a store is skipped when it is false.
    leaves: bool  # Its body jumps away, so a store may be skipped when it is true.

    @staticmethod
    def of(node: ast.If) -> Test:
        return Test(
            range(node.lineno, (node.test.end_lineno or 0) + 1),
            range(node.body[0].lineno, (node.body[-1].end_lineno or 0) + 1),
            any(stores_something(part) for line in node.body for part in ast.walk(line)),
            isinstance(node.body[0], (ast.Break, ast.Continue, ast.Return)),
        )


class UserFile:
    def __init__(self, number: int, path: str, text: str, module_name: str) -> None:
        self.number = number
        self.path = path
        self.module_name = module_name
        self.text = text = text.lstrip("\ufeff")
        self.words = [tuple(dict.fromkeys(re.findall(r"\w+", line))) for line in text.split("\n")]
        self.empty_functions: set[int] = set()
        self.tests: dict[int, Test] = {}  # By each of their lines.
        try:
            self.tree = ast.parse(text, path)
            for node in ast.walk(self.tree):
                self.look_at(node)
            self.code: CodeType = compile(self.tree, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise BadSyntax((number, getattr(error, "lineno", 0) or 0), error, text)

    def look_at(self, node: ast.AST) -> None:
        if isinstance(node, ast.FunctionDef) and all(map(does_nothing, node.body)):
            self.empty_functions.add(min(part.lineno for part in [node, *node.decorator_list]))
        elif isinstance(node, ast.If):
            test = Test.of(node)
            if test.body[0] not in test.lines:
                self.tests.update(dict.fromkeys(test.lines, test))
        elif isinstance(node, ast.While) and node.body[0].lineno == node.lineno:
            # `while True: pass` is one jump to itself, of which some Pythons tell no tracer.
            work = ast.copy_location(ast.Expr(ast.Name("__name__", ast.Load())), node.body[0])
            node.body.insert(0, ast.fix_missing_locations(work))


class Procedure:
    """Something of the user's that can be called, and which of its parameters we fill."""

    def __init__(self, file: UserFile, name: str, signature: Signature, offered: list[str]) -> None:
        self.file = file
        self.name = name
        self.code = signature.code
        self.by_position: list[str] = []  # As many as can be, since a wrapper may take only *args.
        self.by_name: list[str] = []
        self.lacking: list[str] = []
        for index, parameter in enumerate(signature.parameters):
            if parameter.kind in GATHERING:
                continue
            if parameter.name.lower() not in offered:
                if parameter.default is parameter.empty:
                    self.lacking.append(parameter.name)
            elif parameter.kind != parameter.KEYWORD_ONLY and index == len(self.by_position):
                self.by_position.append(parameter.name)
            else:
                self.by_name.append(parameter.name)
        self.wanted = [name.lower() for name in self.by_position + self.by_name]

    def description(self) -> tuple[Any, ...]:
        return "procedure", self.file.number, 0, self.name, self.wanted, self.lacking


class UserFiles(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Also an importer, so that the files find each other's text as given, saved or not."""

    def __init__(self) -> None:
        self.by_path: dict[str, UserFile] = {}
        self._by_module: dict[str, UserFile] = {}
        self._folders: set[str] = set()
        self._library_modules = set(sys.modules)
        sys.meta_path.insert(0, self)

    def look_beside(self, path: str) -> None:
        folder = os.path.dirname(path)
        self._folders.add(folder)
        if folder not in sys.path:
            sys.path.append(folder)  # Last, so that it hides nothing of Python's own.

    def add(self, number: int, path: str, text: str) -> None:
        name = os.path.splitext(os.path.basename(path))[0].replace(".", "_")
        while not name or name in sys.modules or name in self._by_module:
            name += "_"
        self.by_path[path] = self._by_module[name] = UserFile(number, path, text, name)

    def find_spec(
        self, name: str, path: Any = None, target: Any = None
    ) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.ModuleSpec(name, self) if name in self._by_module else None

    def exec_module(self, module: ModuleType) -> None:
        file = self._by_module[module.__name__]
        module.__file__ = file.path
        exec(file.code, vars(module))

    def import_afresh(self) -> list[ModuleType]:
        """Modules beside the user's files start afresh too. Libraries are too slow for that."""
        for name in [*self._neighbours(), *self._by_module]:
            sys.modules.pop(name, None)
        return [importlib.import_module(name) for name in self._by_module]

    def _neighbours(self) -> dict[str, str]:
        """The paths of the modules that have been imported from beside the user's files."""
        paths = {}
        for name in sorted(sys.modules.keys() - self._library_modules - self._by_module.keys()):
            path = getattr(sys.modules[name], "__file__", None) or ""
            homes = (os.path.join(folder, name.split(".")[0]) for folder in self._folders)
            if any(path == home + ".py" or path.startswith(home + os.sep) for home in homes):
                paths[name] = path
            else:
                self._library_modules.add(name)
        return paths

    def adopt_neighbours(self) -> Iterator[UserFile]:
        """Makes them the user's files too, whose lines are steps and can be blamed."""
        for name, path in self._neighbours().items():
            if path.endswith(".py") and path not in self.by_path:
                if os.path.getsize(path) <= MAX_FILE_BYTES:
                    with tokenize.open(path) as source:
                        self.by_path[path] = UserFile(len(self.by_path), path, source.read(), name)
                    yield self.by_path[path]

    def procedures(self, modules: list[ModuleType], offered: list[str]) -> Iterator[Procedure]:
        for file, module in zip(self._by_module.values(), modules):
            for name, value in list(vars(module).items()):
                signature = signature_of(value, name, offered) if callable(value) else None
                if signature:
                    home = self.by_path.get(signature.code.co_filename)
                    if home and signature.code.co_firstlineno not in home.empty_functions:
                        yield Procedure(file, name, signature, offered)

    def place_of(self, frame: FrameType | None) -> Place:
        """The user's line that this frame is at, or was called from."""
        for call in calls_around(frame):
            file = self.by_path.get(call.f_code.co_filename)
            if file:
                return file.number, call.f_lineno or 0
        return NOWHERE

    def place_of_error(self, error: BaseException) -> Place:
        place = NOWHERE
        entry = error.__traceback__
        while entry is not None:
            file = self.by_path.get(entry.tb_frame.f_code.co_filename)
            if file:
                place = file.number, entry.tb_lineno or 0
            entry = entry.tb_next
        return place
