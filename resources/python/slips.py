"""Lines that Python accepts, but that cannot be what their author meant.

They are found by reading the code, and told only if the phase that reaches them goes wrong. A slip
is its kind, its place, and a name. core/code/python/python_hints.cpp has the sentences.
"""

from __future__ import annotations

import ast
from typing import Any, Iterable, Iterator, Tuple

from loading import Procedure, UserFile

Slip = Tuple[Any, ...]
NESTED = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
CALCULATIONS = (ast.Compare, ast.BinOp, ast.UnaryOp)
# Where a statement keeps the expression whose value it needs.
NEEDED_PARTS: dict[type, str] = {
    ast.If: "test",
    ast.While: "test",
    ast.For: "iter",
    ast.Assign: "value",
    ast.AugAssign: "value",
}


def parts_of(node: ast.AST) -> Iterator[ast.AST]:
    """Like ast.walk(), but it stays out of the functions within."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, NESTED):
            yield from parts_of(child)


def gives_a_value(function: ast.FunctionDef) -> bool:
    """Or might: a decorator can do anything."""
    return bool(function.decorator_list) or any(
        isinstance(part, (ast.Yield, ast.YieldFrom)) or isinstance(part, ast.Return) and part.value
        for part in parts_of(function)
    )


def last_lines(body: list[ast.stmt]) -> list[ast.stmt]:
    """One for each way through a closing `if`."""
    last = body[-1] if body else ast.Pass()
    return last_lines(last.body) + last_lines(last.orelse) if isinstance(last, ast.If) else [last]


def may_give_none(body: list[ast.stmt]) -> bool:
    """Whether these lines can come to their end, or to a bare `return`."""
    if any(isinstance(p, ast.Return) and not p.value for line in body for p in parts_of(line)):
        return True
    open_ends = (ast.Pass, ast.Expr, ast.Assign, ast.AugAssign, ast.For)
    return any(isinstance(last, open_ends) for last in last_lines(body))


def lost_value(line: ast.AST) -> ast.expr | None:
    """What a line such as `n + 1` neither stores nor returns. None for a call or a docstring."""
    value = line.value if isinstance(line, ast.Expr) else None
    while isinstance(value, ast.BoolOp):  # `found and mark()` is there for its call.
        value = value.values[-1]
    is_number = isinstance(value, ast.Constant) and isinstance(value.value, int)
    is_lookup = isinstance(value, (ast.Name, ast.Subscript))
    return value if is_number or is_lookup or isinstance(value, CALCULATIONS) else None


def called_name(node: ast.AST) -> str:
    """Of `name(...)` or `self.name(...)`. Any other method may be a list's."""
    callee = node.func if isinstance(node, ast.Call) else None
    if isinstance(callee, ast.Attribute) and getattr(callee.value, "id", "") == "self":
        return callee.attr
    return callee.id if isinstance(callee, ast.Name) else ""


class Slips:
    def __init__(self, files: Iterable[UserFile]) -> None:
        self.functions: dict[str, list[tuple[UserFile, ast.FunctionDef]]] = {}
        for file in files:
            for node in ast.walk(file.tree):
                if isinstance(node, ast.FunctionDef):
                    self.functions.setdefault(node.name, []).append((file, node))

    def behind(self, procedure: Procedure) -> Iterator[Slip]:
        reached = [procedure.code.co_name]
        for name in reached:  # It grows as we go.
            for file, function in self.functions.get(name, []):
                for node in parts_of(function):
                    yield from self.in_statement(node, file)
                    if called_name(node) in self.functions and called_name(node) not in reached:
                        reached.append(called_name(node))
        for file, function in self.functions.get(reached[0], [])[-1:]:
            if not gives_a_value(function):
                yield from self.lost_results(function, file)

    def in_statement(self, node: ast.AST, file: UserFile) -> Iterator[Slip]:
        # Only a calculation: `row[c]` alone may be trying an index, and `scan` may lack its ().
        if isinstance(node, ast.Expr) and isinstance(lost_value(node), CALCULATIONS):
            compares = isinstance(node.value, ast.Compare) and isinstance(node.value.ops[0], ast.Eq)
            yield "compares" if compares else "loses", file.number, node.lineno, ""
        needed = getattr(node, NEEDED_PARTS.get(type(node), ""), None)
        for part in parts_of(needed) if needed and not isinstance(needed, NESTED) else ():
            helpers = [helper for _, helper in self.functions.get(called_name(part), [])]
            place = file.number, getattr(part, "lineno", 0)
            if helpers and not any(map(gives_a_value, helpers)):
                yield ("no return", *place, called_name(part))
            elif helpers and all(may_give_none(helper.body) for helper in helpers):
                yield from self.forgotten_returns(called_name(part))
                yield ("may give none", *place, called_name(part))

    def forgotten_returns(self, name: str) -> Iterator[Slip]:
        for file, helper in self.functions[name]:
            for line in filter(lost_value, last_lines(helper.body)):
                yield "forgets return", file.number, line.lineno, name

    @staticmethod
    def lost_results(phase: ast.FunctionDef, file: UserFile) -> Iterator[Slip]:
        """For a phase that returns nothing. These matter only for the layer that it writes."""
        for node in parts_of(phase):
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                yield "rebinds", file.number, node.lineno, node.targets[0].id
        yield "keeps", file.number, phase.lineno, ""
