"""Runs a piece of a game that may never come back, and takes control again if it does not.

A phase that never ends costs the whole process. Here we want to go on with the next statement or
the next function, so the game is stopped by an exception. Three things raise it: too many lines,
too many frames of a game loop, and a timer for code that is waiting. Windows has no such timer, so
there a wait lasts until ComboSheet ends the process.
"""

from __future__ import annotations

import builtins
import signal
import sys
import threading
from types import FrameType
from typing import Any, Callable, Container, NoReturn

MOST_WAITS = 200
STOP_NAME = "__stopped_by_combosheet__"  # Under which a game's `try` lets it through.


class Stopped(BaseException):
    """The game would have gone on for ever."""


class NoKeyboard(EOFError):
    pass


class WantsInput(Stopped, NoKeyboard):
    pass


setattr(builtins, STOP_NAME, Stopped)


class Leash:
    current: Leash | None = None

    def __init__(self, paths: Container[str], most_steps: int, seconds: float) -> None:
        self.paths, self.most_steps, self.seconds = paths, most_steps, seconds
        self.steps = self.waits = 0

    def run(self, work: Callable[[], Any]) -> Any:
        outer, outer_trace, start_thread = Leash.current, sys.gettrace(), threading.Thread.start
        # A thread of the game's would go on playing while we look at the board.
        setattr(threading.Thread, "start", lambda thread: None)
        Leash.current = self
        try:
            set_timer(self.seconds)
            sys.settrace(self.on_call)
            return work()
        finally:
            Leash.current = outer
            sys.settrace(outer_trace)
            set_timer(outer.seconds if outer else 0)
            setattr(threading.Thread, "start", start_thread)

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        return self.on_line if frame.f_code.co_filename in self.paths else None

    def on_line(self, frame: FrameType, event: str, argument: Any) -> Any:
        self.steps += 1
        if self.steps > self.most_steps:
            raise Stopped()
        return self.on_line


def set_timer(seconds: float) -> None:
    def ring(number: int, frame: FrameType | None) -> None:
        if Leash.current:
            raise Stopped()

    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, seconds, seconds)


def note_wait() -> None:
    if Leash.current:
        Leash.current.waits += 1
        if Leash.current.waits > MOST_WAITS:
            raise Stopped()


def refuse_input(*arguments: object, **options: object) -> NoReturn:
    raise WantsInput() if Leash.current else NoKeyboard()
