"""Stand-ins for the libraries that open a window or make a sound, so that a game loads without."""

from __future__ import annotations

import importlib.abc
import importlib.machinery
import sys
import time
from types import ModuleType
from typing import Any, Iterator

from leash import note_wait

LIBRARIES = {"tkinter", "pygame", "pyxel", "turtle", "curses", "winsound"}
WAITS_FOR_PLAYER = {"flip", "getch", "getkey", "poll", "tick", "wait"}
ARITHMETIC = "add sub mul truediv floordiv mod pow and or xor lshift rshift".split()


def stand_in_for(name: str) -> Any:
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (Exception,), {}) if name.lower().endswith("error") else StandIn(name)


class Inherited:
    """What a game's own class gets when it is derived from a stand-in, as a sprite is."""

    def __init__(self, *arguments: object, **options: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = stand_in_for(name)
        return found


class StandIn(Inherited):
    """Accepts anything, and keeps the attributes that it is given. As a number, it is 0."""

    def __init__(self, name: str = "", is_true: bool = False) -> None:
        self._name, self._is_true = name, is_true

    def __call__(self, *arguments: object, **options: object) -> Any:
        if self._name in WAITS_FOR_PLAYER:
            note_wait()
        if self._name == "Color":  # A board may hold these, so equal ones must be equal.
            return arguments
        # What a class makes exists. Any other answer is no: no key is down, and nothing collides.
        return StandIn(is_true=self._name[:1].isupper())

    def __mro_entries__(self, bases: tuple[Any, ...]) -> tuple[type, ...]:
        return (Inherited,) if self is next(b for b in bases if isinstance(b, StandIn)) else ()

    def __bool__(self) -> bool:
        return self._is_true

    def __iter__(self) -> Iterator[StandIn]:
        """Two items, since what is unpacked is nearly always a position or a size."""
        return iter((StandIn(), StandIn()))

    def __format__(self, style: str) -> str:
        return "0"


def teach(names: str, answer: Any) -> None:
    for name in names.split():
        setattr(StandIn, f"__{name}__", lambda self, *others: answer())


teach(" ".join(f"{name} r{name}" for name in ARITHMETIC), StandIn)
teach("neg pos abs invert getitem enter", StandIn)
teach("lt le gt ge contains instancecheck setitem delitem exit", bool)
teach("int index len round trunc", int)
teach("float", float)
teach("str", str)


class StandInModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = stand_in_for(name)
        return found


class StandInImporter(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def find_spec(
        self, name: str, path: Any = None, target: Any = None
    ) -> importlib.machinery.ModuleSpec | None:
        is_ours = name.split(".")[0] in LIBRARIES
        return importlib.machinery.ModuleSpec(name, self, is_package=True) if is_ours else None

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> ModuleType:
        return StandInModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


def install_stand_ins() -> None:
    sys.meta_path.insert(0, StandInImporter())
    setattr(time, "sleep", lambda seconds: note_wait())
