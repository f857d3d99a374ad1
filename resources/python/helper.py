"""Answers ComboSheet's requests: first to load the user's files, then to call their phases."""

from __future__ import annotations

import builtins
import importlib
import os
import random
import sys
import threading
from time import sleep
from types import ModuleType
from typing import Any, Callable

from channel import NOWHERE, Channel, Output, Place, end_process
from confinement import confine_to, copy_when_opened
from drafting import draft_adapter
from hints import hint_on_error, hint_on_syntax
from layers import Layer, WatchedLayer, WrongShape
from leash import NoKeyboard, Stopped, refuse_input
from loading import BadSyntax, Procedure, UserFile, UserFiles, run_whole
from own_games import AdaptedBoard, BadAdapter, ScriptBoard, run_script
from results import Result
from slips import Slips
from top_level import GameLoader
from tracing import Counter, Recorder

HEARTBEAT_SECONDS = 0.1
MAX_MESSAGE_LETTERS = 500
NO_RESULT = Result(None)


def limit_memory(size: int) -> None:
    if sys.platform != "win32":
        import resource

        try:
            resource.setrlimit(resource.RLIMIT_AS, (size, size))
        except (ValueError, OSError):
            pass  # The limit is lower already, or the system has none.


def without_folders(text: str) -> str:
    """A message may end up in a web page, a workbook or a table of marks."""
    copies = os.environ.get("TMPDIR", "")  # Where confined code runs from.
    for folder in sorted({*sys.path, os.path.expanduser("~"), copies}, key=len, reverse=True):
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
    def __init__(self, channel: Channel, settings: dict[str, Any], libraries: list[str]) -> None:
        self.channel = channel
        self.limits: dict[str, int] = settings["limits"]
        self.layer_keys: list[str] = settings["layers"]
        self.phases: list[str] = settings["phases"]
        self.numbers: dict[str, int] = settings["numbers"]
        self.kind: str = settings["kind"]  # "phases", "adapter", "script" or "game".
        self.main: int = settings["main"]  # The number of the adapter's file.
        self.folder: str = settings["confined to"] and os.path.realpath(settings["confined to"])
        # Made whole while the working folder is still the user's.
        self.sources = [(os.path.abspath(path), *rest) for path, *rest in settings["files"]]
        self.files = UserFiles(channel, self.folder)
        if self.folder:
            confine_to(self.folder, settings["home"], libraries)
        self.names: dict[int, str] = {}  # Of the modules that we import, by their files' numbers.
        self.modules: dict[int, ModuleType] = {}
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
                sleep(HEARTBEAT_SECONDS)
                with self.channel.lock:
                    place = self.where()
                    if place != NOWHERE:
                        self.channel.send(("at", *place))
        except MemoryError:
            pass  # The user's code is about to meet it too.

    def import_afresh(self, seed: int) -> None:
        forget_log_handlers()
        random.seed(seed)
        self.files.forget_modules()
        if self.kind != "script":
            self.modules = {n: importlib.import_module(name) for n, name in self.names.items()}

    def pass_over(self, place: Place, error: BaseException) -> None:
        if isinstance(error, BadSyntax):
            raise error  # Nothing of that file would be there.
        if not self.files.is_complete:
            kinds = (NoKeyboard, "input"), (Stopped, "endless"), (SystemExit, "exit")
            why = next((word for kind, word in kinds if isinstance(error, kind)), "error")
            self.channel.events.append(("passed", *place, why, words_of(error)))

    def prepare_for_game(self) -> None:
        load_game = GameLoader(self.files, self.pass_over)

        def run(file: UserFile, module: ModuleType) -> None:
            if self.kind == "adapter" and file.number == self.main:
                run_whole(file, module)
            else:
                load_game(file, module)

        self.files.run, self.files.own_path = run, sys.path[:]
        sys.path.insert(0, self.files.folders[0])  # As when it is played.
        sys.argv = [self.sources[self.main][0]]

    def load(self) -> None:
        for number, (path, text, is_imported) in enumerate(self.sources):
            name = self.files.add(path, text, is_imported)
            if name and (self.kind == "phases" or number == self.main):
                self.names[number] = name
        if self.kind in ("adapter", "game"):
            self.prepare_for_game()
        if self.folder and self.kind != "script":
            copy_when_opened(self.folder, self.files.original_of)
        limits = {**self.limits, "steps": self.limits["import"], "calls": 0}
        self.output.start(self.limits["output"], False)
        Counter(self.channel, self.files, limits).start()
        try:
            self.import_afresh(0)
        finally:
            sys.settrace(None)
        if self.kind != "phases":
            self.files.take_in_later_imports()
        self.files.is_complete = True
        slips = Slips(self.files.by_path.values())
        offered = [*self.layer_keys, *self.numbers] if self.kind == "phases" else []
        for procedure in [
            p for m in self.modules.values() for p in self.files.procedures(m, offered)
        ]:
            self.procedures[procedure.file.number, procedure.name] = procedure
            found = list(slips.behind(procedure)) if procedure.name.lower() in self.phases else []
            self.channel.events.append((*procedure.description(), found))

    def call(self, request: dict[str, Any]) -> None:
        if "seed" in request:
            self.output.start(self.limits["output"], request["record"] > 0 or "script" in request)
            if request["afresh"]:
                self.import_afresh(0 if self.kind == "adapter" else request["seed"])
            if self.kind == "adapter":
                random.seed(request["seed"])
        if self.kind == "adapter":
            self.call_game(request)
        elif self.kind == "script":
            self.call_script(request)
        else:
            self.call_phase(request)

    def call_phase(self, request: dict[str, Any]) -> None:
        procedure = self.procedures[request["file"], request["name"]]
        function = getattr(self.modules[request["file"]], procedure.name)
        kind: Any = WatchedLayer if request["record"] else Layer
        layers = [kind(self.channel, n, self.layer_keys[n], rows) for n, rows in request["layers"]]
        given = {**self.numbers, **{layer.key: layer.grid for layer in layers}}
        by_position = [given[name.lower()] for name in procedure.by_position]
        by_name = {name: given[name.lower()] for name in procedure.by_name}
        tracer = self.tracer_for(request, layers)

        def hand_over(result: Result) -> None:
            for layer in layers:
                returned = result if layer.number == request["result"] else NO_RESULT
                self.hand_over(layer, returned, procedure, tracer.place)

        self.follow(tracer, layers, lambda: function(*by_position, **by_name), hand_over)

    def call_game(self, request: dict[str, Any]) -> None:
        """With no name, it only sees whether the adapter gives the board back."""
        adapter, file = self.modules[self.main], self.files.file_of(self.names[self.main])
        board = AdaptedBoard(self.channel, request["layers"][0][1], adapter, file)
        Counter(self.channel, self.files, self.limits).start()
        try:
            board.put()
        finally:
            sys.settrace(None)
        if not request["name"]:
            return
        tracer = self.tracer_for(request, [board])
        if isinstance(tracer, Recorder):
            tracer.unseen = board.hooks

        def conclude(_: Result) -> None:
            if isinstance(tracer, Recorder):
                tracer.end_step()  # So that what the last line wrote is its own.
            board.write(board.look())

        self.follow(tracer, [board], getattr(adapter, request["name"]), conclude)

    def call_script(self, request: dict[str, Any]) -> None:
        file, script = self.files.file_of(self.names[self.main]), request["script"]
        board = ScriptBoard(self.channel, request["layers"][0][1], script["symbols"], file)
        module = ModuleType("__main__")
        module.__file__ = self.files.copy_of(file)
        tracer = self.tracer_for(request, [board])
        self.follow(tracer, [board], lambda: run_script(file, module, script), lambda _: None)

    def tracer_for(self, request: dict[str, Any], layers: list[Layer]) -> Counter:
        if not request["record"]:
            return Counter(self.channel, self.files, self.limits)
        limits = {**self.limits, "recorded": request["record"]}
        return Recorder(self.channel, self.files, limits, layers)

    def follow(
        self,
        tracer: Counter,
        layers: list[Layer],
        work: Callable[[], Any],
        conclude: Callable[[Result], object],
    ) -> None:
        try:
            tracer.start()
            try:
                result = Result(work())
            finally:
                sys.settrace(None)
            conclude(result)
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
        if isinstance(error, BadAdapter):
            return "adapter", *error.args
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
            elif "draft" in request:
                draft_adapter(self.channel, self.files, self.modules[self.main], request["draft"])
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
        helper = Helper(channel, request, users_folders)
        sys.path[:0] = users_folders
        while True:
            helper.answer(request)
            request = channel.receive()
    finally:
        end_process(1)  # Without waiting for the user's threads.
