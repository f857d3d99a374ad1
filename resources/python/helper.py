"""Answers ComboSheet's requests: first to load the user's files, then to call their phases."""

from __future__ import annotations

import builtins
import os
import random
import sys
import threading
import time
from types import ModuleType
from typing import Any, NoReturn

from channel import NOWHERE, Channel, Output, Place
from confinement import confine_to
from hints import hint_on_error, hint_on_syntax
from layers import Layer, WatchedLayer, WrongShape
from loading import BadSyntax, Procedure, UserFiles
from results import Result
from slips import Slips
from tracing import Counter, Recorder

HEARTBEAT_SECONDS = 0.1
MAX_MESSAGE_LETTERS = 500
NO_RESULT = Result(None)


class NoKeyboard(EOFError):
    pass


def refuse_input(*arguments: object, **options: object) -> NoReturn:
    raise NoKeyboard()


def limit_memory(size: int) -> None:
    if sys.platform != "win32":
        import resource

        try:
            resource.setrlimit(resource.RLIMIT_AS, (size, size))
        except (ValueError, OSError):
            pass  # The limit is lower already, or the system has none.


def without_folders(text: str) -> str:
    """A message may end up in a web page, a workbook or a table of marks."""
    for folder in sorted({*sys.path, os.path.expanduser("~")}, key=len, reverse=True):
        if os.path.dirname(folder) != folder:
            text = text.replace(folder + os.sep, "").replace(repr(folder + os.sep)[1:-1], "")
    return text


def forget_log_handlers() -> None:
    """Each import of the user's code adds its own again, and they would pile up."""
    logging = sys.modules.get("logging")
    for logger in [logging.root, *logging.root.manager.loggerDict.values()] if logging else ():
        for handler in list(getattr(logger, "handlers", ())):
            logger.removeHandler(handler)
            handler.close()


def words_of(error: BaseException, has_place: bool = False) -> str:
    try:
        detail = without_folders(str(getattr(error, "msg", error) if has_place else error))
    except Exception:
        detail = ""
    name = type(error).__name__
    return f"{name}: {detail[:MAX_MESSAGE_LETTERS]}" if detail else name


class Helper:
    def __init__(self, channel: Channel, settings: dict[str, Any]) -> None:
        self.channel = channel
        self.limits: dict[str, int] = settings["limits"]
        self.layer_keys: list[str] = settings["layers"]
        self.phases: list[str] = settings["phases"]
        self.numbers: dict[str, int] = settings["numbers"]
        self.folder: str = settings["confined to"]
        # Made whole while the working folder is still the user's.
        self.sources = [(os.path.abspath(path), text) for path, text in settings["files"]]
        if self.folder:
            confine_to(self.folder)
        self.files = UserFiles()
        self.modules: list[ModuleType] = []
        self.procedures: dict[tuple[int, str], Procedure] = {}
        self.output = Output(channel)
        self.thread = threading.get_ident()
        self.spare_memory = bytearray(1 << 22)  # Given up to report that there is no more.
        limit_memory(self.limits["memory"])
        # Our own limit must come first, with room for comprehensions and for the tracer.
        sys.setrecursionlimit(4 * self.limits["depth"])
        setattr(builtins, "input", refuse_input)
        threading.Thread(target=self.beat, daemon=True).start()

    def where(self) -> Place:
        return self.files.place_of(sys._current_frames().get(self.thread))

    def beat(self) -> None:
        """Says where slow code is, for the message if it has to be ended."""
        try:
            while True:
                time.sleep(HEARTBEAT_SECONDS)
                with self.channel.lock:
                    place = self.where()
                    if place != NOWHERE:
                        self.channel.send(("at", *place))
        except MemoryError:
            pass  # The user's code is about to meet it too.

    def import_afresh(self, seed: int, is_heard: bool) -> None:
        forget_log_handlers()
        self.output.start(self.limits["output"], is_heard)
        random.seed(seed)
        self.modules = self.files.import_afresh()

    def load(self) -> None:
        for number, (path, text) in enumerate(self.sources):
            self.files.look_beside(path)
            if self.folder:
                path = os.path.join(os.getcwd(), os.path.basename(path))
                with open(path, "w", encoding="utf-8") as copy:
                    copy.write(text)
                self.files.look_beside(path)
            self.files.add(number, path, text)
        limits = {**self.limits, "steps": self.limits["import"], "calls": 0}
        Counter(self.channel, self.files, limits).start()
        try:
            self.import_afresh(0, False)
        finally:
            sys.settrace(None)
        for file in self.files.adopt_neighbours():
            self.channel.events.append(("file", file.path, file.text))
        slips = Slips(self.files.by_path.values())
        for procedure in self.files.procedures(self.modules, [*self.layer_keys, *self.numbers]):
            self.procedures[procedure.file.number, procedure.name] = procedure
            found = list(slips.behind(procedure)) if procedure.name.lower() in self.phases else []
            self.channel.events.append((*procedure.description(), found))

    def call(self, request: dict[str, Any]) -> None:
        recorded: int = request["record"]
        if "seed" in request:
            self.import_afresh(request["seed"], recorded > 0)
        procedure = self.procedures[request["file"], request["name"]]
        function = getattr(self.modules[request["file"]], procedure.name)
        kind: Any = WatchedLayer if recorded else Layer
        layers = [kind(self.channel, n, self.layer_keys[n], rows) for n, rows in request["layers"]]
        given = {**self.numbers, **{layer.key: layer.grid for layer in layers}}
        by_position = [given[name.lower()] for name in procedure.by_position]
        by_name = {name: given[name.lower()] for name in procedure.by_name}

        tracer: Counter
        if recorded:
            limits = {**self.limits, "recorded": recorded}
            tracer = Recorder(self.channel, self.files, limits, layers)
        else:
            tracer = Counter(self.channel, self.files, self.limits)
        try:
            tracer.start()
            try:
                result = Result(function(*by_position, **by_name))
            finally:
                sys.settrace(None)
            for layer in layers:
                returned = result if layer.number == request["result"] else NO_RESULT
                self.hand_over(layer, returned, procedure, tracer.place)
        except BaseException as error:
            if isinstance(error, MemoryError):
                self.spare_memory = bytearray()
            for layer in layers:
                layer.report_writes()
            raise
        finally:
            self.output.finish_line()
            tracer.finish()

    def hand_over(self, layer: Layer, result: Result, procedure: Procedure, place: Place) -> None:
        """Tells what became of a layer's lists, and what was returned in their place."""
        wrong_shape = layer.finish()
        grids = result.grids_for(layer) if result.tables else []
        if wrong_shape and not grids:
            raise WrongShape(*place, *wrong_shape.args)
        if grids or (result.whole is not None and result.misfit()):
            has_lists = layer.key in procedure.wanted and not wrong_shape
            lengths = [] if grids else result.misfit()
            self.channel.events.append(
                ("returned", *place, layer.number, lengths, has_lists, grids)
            )
            layer.grid = layer.known  # Nothing more is to be found in it.

    def failure(self, error: BaseException) -> tuple[Any, ...]:
        if isinstance(error, MemoryError):
            self.spare_memory = bytearray()
            self.channel.stop_at_limit("memory", self.files.place_of_error(error))
        if isinstance(error, BadSyntax):
            place, cause, text = error.args
            return "error", *place, words_of(cause, True), hint_on_syntax(cause, text)
        if isinstance(error, WrongShape):
            return "shape", *error.args
        place = self.files.place_of_error(error)
        if isinstance(error, SystemExit):
            return "exit", *place
        if isinstance(error, NoKeyboard):
            return "input", *place
        return "error", *place, words_of(error), hint_on_error(error, self.files.by_path)

    def answer(self, request: dict[str, Any]) -> None:
        outcome: tuple[Any, ...] = ("done",)
        try:
            if "files" in request:
                self.load()
            else:
                self.call(request)
        except BaseException as error:
            outcome = self.failure(error)
        self.output.finish_line()
        self.channel.send(outcome)


def serve(users_folders: list[str]) -> None:
    channel = Channel()
    try:
        channel.send(("done",))
        request = channel.receive()
        helper = Helper(channel, request)
        sys.path[:0] = users_folders
        while True:
            helper.answer(request)
            request = channel.receive()
    finally:
        os._exit(1)  # Without waiting for the user's threads.
