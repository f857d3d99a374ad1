"""Finds the function behind anything that can be called, and the parameters that a call needs.

inspect.signature() is not enough. It does not see through a decorator that lacks functools.wraps,
and in Python 3.14 it works out the annotations, which need not run.
"""

from __future__ import annotations

import contextlib
import functools
import inspect
from inspect import Parameter
from types import CodeType, FunctionType, MethodType
from typing import Any, NamedTuple

MOST_WRAPPERS = 8
GATHERING = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


class Signature(NamedTuple):
    code: CodeType
    parameters: list[Parameter]


def parameters_of(function: FunctionType) -> list[Parameter]:
    bare = FunctionType(function.__code__, {}, None, function.__defaults__, function.__closure__)
    bare.__kwdefaults__ = function.__kwdefaults__
    return list(inspect.signature(bare).parameters.values())


def held_by(value: Any) -> list[Any]:
    """What a wrapper may pass its work on to: its attributes, and the variables of its closure."""
    held = list(getattr(value, "__dict__", {}).values())
    for cell in (value.__closure__ or ()) if isinstance(value, FunctionType) else ():
        with contextlib.suppress(ValueError):  # It has no value yet.
            held.append(cell.cell_contents)
    return [item for item in held if callable(item) and item is not value]


def signature_of(value: Any, name: str, offered: list[str], depth: int = 0) -> Signature | None:
    if depth > MOST_WRAPPERS or isinstance(value, type):
        return None
    if isinstance(value, MethodType):
        return bound(signature_of(value.__func__, name, offered, depth + 1), 1, {})
    if isinstance(value, functools.partial):
        inner = signature_of(value.func, name, offered, depth + 1)
        return bound(inner, len(value.args), value.keywords)

    own = None
    if isinstance(value, FunctionType):
        own = Signature(value.__code__, parameters_of(value))
    elif isinstance(type(value).__call__, FunctionType):
        own = bound(signature_of(type(value).__call__, name, offered, depth + 1), 1, {})
    held = (signature_of(item, name, offered, depth + 1) for item in held_by(value))
    within = sorted(filter(None, held), key=lambda found: found.code.co_name != name)
    if own and within:
        return through_wrapper(own, within[0], name, offered)
    return within[0] if within else own


def through_wrapper(own: Signature, inner: Signature, name: str, offered: list[str]) -> Signature:
    kinds = {part.kind for part in own.parameters}
    passes_all_on = Parameter.VAR_POSITIONAL in kinds or kinds == {Parameter.VAR_KEYWORD}
    if not passes_all_on and inner.code.co_name != name:
        return own  # It is no wrapper, but a function with a helper.
    if all(part.name.lower() in offered for part in own.parameters):
        return Signature(inner.code, own.parameters)
    if Parameter.VAR_KEYWORD in kinds and Parameter.VAR_POSITIONAL not in kinds:
        named = [part for part in inner.parameters if part.kind not in GATHERING]
        return Signature(inner.code, [part.replace(kind=part.KEYWORD_ONLY) for part in named])
    return inner


def bound(signature: Signature | None, count: int, named: dict[str, Any]) -> Signature | None:
    """With the first `count` parameters filled already, and the named ones."""
    if not signature:
        return None
    left = [
        part.replace(kind=Parameter.KEYWORD_ONLY, default=None) if part.name in named else part
        for part in signature.parameters[count:]
    ]
    return Signature(signature.code, left)
