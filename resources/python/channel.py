"""The line to ComboSheet, kept out of the way of the user's code.

Each way, a message is one line of JSON. Ours is a list of events, and an event is a list that
starts with its kind. core/code/python/python_events.cpp reads them.
"""

from __future__ import annotations

import builtins
import contextlib
import io
import json
import os
import sys
import threading
from typing import Any, NoReturn, Tuple

Place = Tuple[int, int]  # A file's number, and a line from 1.
NOWHERE = (0, 0)
REAL_PRINT = print
end_process = os._exit  # A game gets another under that name.


class Channel:
    def __init__(self) -> None:
        self.events: list[tuple[Any, ...]] = []
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        self.lock = threading.RLock()
        self._encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
        self._decode = json.JSONDecoder().decode
        self._process = os.getpid()
        nothing = os.open(os.devnull, os.O_RDWR)
        for standard_stream in 0, 1, 2:
            os.dup2(nothing, standard_stream)

    def receive(self) -> Any:
        line = self._requests.readline()
        if not line:
            end_process(0)
        return self._decode(line.decode())

    def send(self, *last_events: tuple[Any, ...]) -> None:
        """Sends the events that have gathered, and then these."""
        if os.getpid() != self._process:
            end_process(0)  # A forked copy must not answer too.
        with self.lock:
            # Another thread may add events meanwhile.
            events = self.events[:]
            del self.events[: len(events)]
            try:
                self._replies.write(self._encode([*events, *last_events]).encode() + b"\n")
                self._replies.flush()
            except OSError:
                end_process(1)

    def stop_at_limit(self, limit: str, place: Place, size: int = 0) -> NoReturn:
        """Ends the process, since an exception could be caught by the user's `except:`."""
        self.send(("limit", *place, limit, size))
        end_process(0)


def print_to_files(*values: Any, **options: Any) -> None:
    """For when output is cut off. To spell out a board that nobody sees would slow a loop down."""
    if not isinstance(options.get("file") or sys.stdout, Console):
        REAL_PRINT(*values, **options)


class Output(io.BufferedIOBase):
    """Lies under sys.stdout and sys.stderr. A logger may hold on to it, so there is only one."""

    name = "<stdout>"

    def __init__(self, channel: Channel) -> None:
        self._events = channel.events
        self._room = 0
        self._is_heard = False
        self._unfinished = bytearray()

    def start(self, room: int, is_heard: bool) -> None:
        """Takes the next `room` bytes, and drops the rest."""
        self._room, self._is_heard = room, is_heard
        builtins.print = REAL_PRINT
        buffer: Any = self
        sys.stdout = sys.stderr = Console(buffer, "utf-8", "replace", "\n", write_through=True)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open: later phases may have something to say."""

    def write(self, data: Any) -> int:
        if self._room <= 0:
            builtins.print = print_to_files
        elif not self._is_heard:
            self._room -= len(data)
        else:
            kept = bytes(memoryview(data)[: self._room])
            self._room -= len(kept)
            *lines, rest = kept.split(b"\n")
            for line in lines:
                self._unfinished += line
                self._end_line()
            self._unfinished += rest
        return len(data)

    def finish_line(self) -> None:
        for stream in sys.stdout, sys.stderr:  # The user's own may hold something back.
            if type(stream) is not Console:
                with contextlib.suppress(Exception):
                    stream.flush()
        if self._unfinished:
            self._end_line()

    def _end_line(self) -> None:
        self._events.append(("print", self._unfinished.decode(errors="replace").rstrip("\r")))
        self._unfinished.clear()


class Console(io.TextIOWrapper):
    def reconfigure(self, **settings: object) -> None:
        """People call this to print Japanese, which already works."""
