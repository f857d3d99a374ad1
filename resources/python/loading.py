"""The user's files: compiled once, imported afresh for each board, and searched for phases."""

from __future__ import annotations

import ast
import importlib
import importlib.abc
import importlib.machinery
import inspect
import os
import re
import sys
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, Iterator

from channel import NOWHERE, Place


class BadSyntax(Exception):
    """Its arguments: the place, and Python's error."""


def does_nothing(statement: ast.stmt) -> bool:
    """True of `pass`, `...` and a docstring."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.Pass)


def signature_of(function: Any) -> inspect.Signature:
    """Of a copy without annotations. Python 3.14 would work them out, and they need not run."""
    plain = inspect.unwrap(function)
    bare = FunctionType(plain.__code__, {}, None, plain.__defaults__, plain.__closure__)
    bare.__kwdefaults__ = plain.__kwdefaults__
    return inspect.signature(bare)


class UserFile:
    def __init__(self, number: int, path: str, text: str, module_name: str) -> None:
        self.number = number
        self.path = path
        self.module_name = module_name
        text = text.lstrip("\ufeff")
        self.words = [tuple(dict.fromkeys(re.findall(r"\w+", line))) for line in text.split("\n")]
        try:
            tree = ast.parse(text, path)
            self.code: CodeType = compile(tree, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise BadSyntax((number, getattr(error, "lineno", 0) or 0), error)
        self.empty_functions = {
            min(part.lineno for part in [node, *node.decorator_list])
            for node in ast.walk(tree)
            if isinstance(node, ast.FunctionDef) and all(map(does_nothing, node.body))
        }


class Procedure:
    """A function of the user's, and which of its parameters we fill."""

    def __init__(self, file: UserFile, name: str, function: Any, offered: list[str]) -> None:
        self.file = file
        self.name = name
        self.line = inspect.unwrap(function).__code__.co_firstlineno
        self.by_position: list[str] = []
        self.by_name: list[str] = []
        self.lacking: list[str] = []
        for parameter in signature_of(function).parameters.values():
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                continue
            if parameter.name.lower() not in offered:
                if parameter.default is parameter.empty:
                    self.lacking.append(parameter.name)
            elif parameter.kind == parameter.POSITIONAL_ONLY:
                self.by_position.append(parameter.name)
            else:
                self.by_name.append(parameter.name)

    def description(self) -> tuple[Any, ...]:
        wanted = [name.lower() for name in self.by_position + self.by_name]
        return "procedure", self.file.number, self.line, self.name, wanted, self.lacking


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
        if len(sys.modules) > len(self._library_modules) + len(self._by_module):
            self._forget_neighbours()
        for name in self._by_module:
            sys.modules.pop(name, None)
        return [importlib.import_module(name) for name in self._by_module]

    def _forget_neighbours(self) -> None:
        """Modules beside the user's files start afresh too. Libraries are too slow for that."""
        for name in set(sys.modules) - self._library_modules - set(self._by_module):
            path = getattr(sys.modules[name], "__file__", None) or ""
            homes = (os.path.join(folder, name.split(".")[0]) for folder in self._folders)
            if any(path == home + ".py" or path.startswith(home + os.sep) for home in homes):
                del sys.modules[name]
            else:
                self._library_modules.add(name)

    def procedures(self, modules: list[ModuleType], offered: list[str]) -> Iterator[Procedure]:
        for file, module in zip(self._by_module.values(), modules):
            for name, value in list(vars(module).items()):
                if not callable(value) or isinstance(value, type):
                    continue
                function = inspect.unwrap(value)
                if inspect.isfunction(function) and function.__code__.co_filename == file.path:
                    if function.__code__.co_firstlineno not in file.empty_functions:
                        yield Procedure(file, name, value, offered)

    def place_of(self, frame: FrameType | None) -> Place:
        """The user's line that this frame is at, or was called from."""
        while frame is not None:
            file = self.by_path.get(frame.f_code.co_filename)
            if file:
                return file.number, frame.f_lineno or 0
            frame = frame.f_back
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
