"""Loads a game that was written to be played: one statement at a time, passing over any that
waits, never ends or fails."""

from __future__ import annotations
import __future__

import ast
import builtins
import functools
import io
import os
import sys
from types import CodeType, ModuleType
from typing import Any, Callable, NoReturn

from channel import Place
from leash import STOP_NAME, Leash, refuse_input
from loading import UserFile, UserFiles
from stand_ins import LIBRARIES, install_stand_ins, stand_in_for

MOST_STEPS = 1_000_000
MOST_SECONDS = 1.5


class NoInput(io.StringIO):
    read = readline = readlines = __next__ = refuse_input


def exit_politely(code: int = 0) -> NoReturn:
    raise SystemExit(code)


def let_stop_through(tree: ast.Module) -> None:
    """Or a game loop with a bare `except:` could never be stopped."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Try) and node.handlers:
            handler = ast.ExceptHandler(ast.Name(STOP_NAME, ast.Load()), None, [ast.Raise()])
            ast.fix_missing_locations(ast.copy_location(handler, node.handlers[0]))
            node.handlers.insert(0, handler)


@functools.lru_cache(maxsize=None)
def statements_of(file: UserFile) -> list[tuple[ast.stmt, CodeType]]:
    let_stop_through(file.tree)
    flags = file.code.co_flags & __future__.annotations.compiler_flag
    return [
        (node, compile(ast.Module([node], []), file.path, "exec", flags, dont_inherit=True))
        for node in file.tree.body
    ]


def names_never_given(file: UserFile) -> set[str]:
    """What `from tkinter import *` must have been meant to bring."""
    names = [node for node in ast.walk(file.tree) if isinstance(node, ast.Name)]
    given = {name.id for name in names if not isinstance(name.ctx, ast.Load)}
    return {name.id for name in names if name.id[:2] != "__"} - given - vars(builtins).keys()


def takes_all_of_a_stand_in(node: ast.stmt) -> bool:
    return (
        isinstance(node, ast.ImportFrom)
        and (node.module or "").split(".")[0] in LIBRARIES
        and node.names[0].name == "*"
    )


class GameLoader:
    def __init__(self, files: UserFiles, pass_over: Callable[[Place, BaseException], None]) -> None:
        self.files, self.pass_over = files, pass_over
        install_stand_ins()
        sys.stdin = NoInput()
        setattr(os, "_exit", exit_politely)
        setattr(os, "abort", exit_politely)

    def __call__(self, file: UserFile, module: ModuleType) -> None:
        names: dict[str, Any] = vars(module)
        for node, code in statements_of(file):
            if takes_all_of_a_stand_in(node):
                names.update({n: stand_in_for(n) for n in names_never_given(file) - names.keys()})
                continue
            # A large library takes its time, and does come back.
            seconds = 0 if isinstance(node, (ast.Import, ast.ImportFrom)) else MOST_SECONDS
            try:
                Leash(self.files.by_path, MOST_STEPS, seconds).run(lambda: exec(code, names))
            except BaseException as error:
                self.pass_over((file.number, node.lineno), error)
