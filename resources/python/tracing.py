"""How a user's Python becomes steps.

The code runs in the user's own Python, in a process apart from ComboSheet. helper.py takes the
requests there and calls the phases. Python's sys.settrace then calls us whenever a function of the
user's begins, starts a line or returns. Lines of libraries are not followed.

Python tells us that a line is about to run, but not what it did. So a step ends when the next line
starts, and we then look for what has changed. layers.py compares each layer with a copy to find the
cells that were written, and variables.py does the same for variables. The changes go to ComboSheet
as events (channel.py), where core/code/python turns them into steps like those of a built-in phase.

Looking after every line is slow, so there are two tracers. Recorder does all of the above, for a
run that somebody will step through. Counter only counts lines, for a check on hundreds of boards.
Both stop code that takes too many steps or goes too deep. Counting, rather than timing, gives an
endless loop the same verdict on a slow computer as on a fast one.
"""

from __future__ import annotations

import sys
from types import CodeType, FrameType
from typing import Any, Callable, Container

from channel import NOWHERE, Channel, Place
from layers import Layer
from loading import UserFiles, calls_around
from values import Trees
from variables import Variables

# Python gives these a frame of their own, but to the user they are part of a line.
COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
# So many steps are sent one by one, so that none is lost if the process dies. Then in batches.
PROMPT_STEPS = 5000
BATCH_EVENTS = 1000
STEPS_BEFORE_CALLS_COUNT = 2000  # So that a phase may begin by importing a large library.

Trace = Callable[[FrameType, str, Any], Any]


class Counter:
    """`check` runs millions of lines through this, so it keeps its numbers in a closure."""

    def __init__(self, channel: Channel, files: UserFiles, limits: dict[str, int]) -> None:
        self.channel = channel
        self.files = files
        self.limits = limits
        self.place: Place = NOWHERE  # Of the last line, once the call is over.
        self.count: Callable[[], int] = lambda: 0
        self.halfway: dict[FrameType, int] = {}  # With the first line that each still runs.

    def start(self) -> None:
        sys.settrace(self.trace_functions()[0])

    def trace_functions(self, steps: int = 0, depth: int = 0) -> tuple[Trace, Trace]:
        first_step, library_calls = steps, 0
        max_steps, max_depth, max_calls = (self.limits[key] for key in ("steps", "depth", "calls"))
        half_steps, half_calls, paths = max_steps // 2, max_calls // 2, self.files.by_path
        last_steps = max_steps - max_steps // 20

        def on_call(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal depth, library_calls
            code = frame.f_code
            if code.co_filename not in paths:
                # A loop around deepcopy() takes few steps, and would wait for the clock.
                if steps > STEPS_BEFORE_CALLS_COUNT:
                    library_calls += 1
                    if library_calls == half_calls:
                        self.note_halfway(frame)
                    elif library_calls == max_calls:
                        self.stop_in_loop(frame)
                return None
            depth += code.co_name not in COMPREHENSIONS
            if depth > max_depth:
                self.stop("depth", self.files.place_of(frame.f_back or frame))
            return on_event

        def on_event(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal steps, depth
            if event == "line":
                steps += 1
                if steps > last_steps:
                    if frame in self.halfway:
                        self.halfway[frame] = min(self.halfway[frame], frame.f_lineno)
                    if steps > max_steps:
                        self.stop_in_loop(frame)
                elif steps == half_steps:
                    self.note_halfway(frame)
            elif event == "return":
                depth -= frame.f_code.co_name not in COMPREHENSIONS
                if depth == 0:
                    self.place = self.files.place_of(frame)
            return on_event

        self.count = lambda: steps - first_step
        return on_call, on_event

    def note_halfway(self, frame: FrameType) -> None:
        self.halfway = dict.fromkeys(calls_around(frame), sys.maxsize)

    def stop_in_loop(self, frame: FrameType) -> None:
        """The endless loop is in the innermost call that was under way halfway to the limit.

        It begins at the first of that call's lines that has run of late.
        """
        call = next((call for call in calls_around(frame) if call in self.halfway), frame)
        file, line = self.files.place_of(call)
        self.stop("steps", (file, min(line, self.halfway.get(call, line))))

    def stop(self, limit: str, place: Place) -> None:
        self.place = place
        self.finish()
        self.channel.stop_at_limit(limit, place, self.limits[limit])

    def finish(self) -> None:
        """Reports the steps that are not yet reported."""
        self.channel.events.append(("count", *self.place, self.count()))


class Call:
    """A frame of the user's, with its variables as they were last reported."""

    def __init__(
        self, frame: FrameType, files: UserFiles, depth: int, variables: Variables
    ) -> None:
        self.frame = frame
        self.file = files.by_path[frame.f_code.co_filename]
        self.depth = depth
        self.line = frame.f_lineno or 0
        self.variables = variables
        self.is_failing = False


class Recorder(Counter):
    """Python tells us when a line starts, so that is when the step before it ends.

    Recording is slow, so after limits["recorded"] steps it only counts.
    """

    def __init__(
        self, channel: Channel, files: UserFiles, limits: dict[str, int], layers: list[Layer]
    ) -> None:
        super().__init__(channel, files, limits)
        self.layers = layers
        self.unseen: Container[CodeType | None] = ()  # These make no steps, nor what they call.
        self.calls: list[Call] = []
        self.trees = Trees()
        self.globals: dict[str, Variables] = {}  # For each file.
        self.current: Call | None = None
        self.is_step_open = False
        self.is_line_new = False  # If not, a call has come back to the rest of its line.
        self.is_return_due = False  # A call that fails stays on show until its error is caught.
        self.steps = 0

    def start(self) -> None:
        sys.settrace(self.on_call)

    def go_on_counting(self) -> Trace:
        on_call, on_event = self.trace_functions(self.steps, self.calls[-1].depth + 1)
        sys.settrace(on_call)
        for call in self.calls:
            call.frame.f_trace = on_event
        for layer in self.layers:
            layer.stop_watching()
        self.current = None
        return on_event

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code.co_filename not in self.files.by_path:
            return None
        if self.unseen and any(call.f_code in self.unseen for call in calls_around(frame)):
            return None
        depth = self.calls[-1].depth if self.calls else -1
        is_inline = code.co_name in COMPREHENSIONS and bool(self.calls)
        if not is_inline and depth + 1 >= self.limits["depth"]:
            self.stop("depth", self.files.place_of(frame.f_back or frame))
        self.report_return()
        if is_inline:
            self.end_step()
            call = Call(frame, self.files, depth, self.calls[-1].variables)
        else:
            if self.calls:
                self.end_step(code.co_name)
            else:  # The phase itself, which somebody else's decorator may call twice.
                self.end_step()
                self.is_return_due = False
                self.channel.events.extend([("return", -1), ("call", code.co_name)])
            call = Call(frame, self.files, depth + 1, self.new_variables("local"))
            self.report_start(call)
        self.calls.append(call)
        self.current = call
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            call = self.calls[-1]
            has_failed, call.is_failing = call.is_failing, False
            if self.is_return_due:
                self.report_return()
            if self.is_step_open:
                self.end_step()
            if not has_failed:
                self.report_test(call, frame.f_lineno)
            if self.steps == self.limits["recorded"]:
                return self.go_on_counting()(frame, event, argument)
            self.steps += 1
            call.line = frame.f_lineno
            self.current, self.is_line_new, self.is_step_open = call, True, True
            if self.steps < PROMPT_STEPS or len(self.channel.events) > BATCH_EVENTS:
                self.channel.send(("at", call.file.number, call.line))
        elif event == "return":
            self.on_return()
        elif event == "exception" and argument[0] not in (StopIteration, GeneratorExit):
            self.calls[-1].is_failing = True
        return self.on_event

    def on_return(self) -> None:
        call = self.calls[-1]
        if not call.is_failing:
            self.report_return()
        self.calls.pop()
        self.place = call.file.number, call.line
        # The phase's last step stays open, for the grid that it may return.
        if self.calls:
            self.end_step()
            self.current, self.is_step_open, self.is_return_due = self.calls[-1], True, True
            if not call.is_failing:
                self.report_test(call, 0)
                self.report_return()

    def report_test(self, call: Call, next_line: int) -> None:
        """Tells of an `if` that has just kept the code from storing something."""
        test = call.file.tests.get(call.line)
        if test and next_line not in test.lines and call.frame.f_code.co_name[0] != "<":
            holds = next_line in test.body
            if test.leaves if holds else test.stores:
                self.channel.events.append(("skip", call.file.number, test.lines[0], holds))

    def report_start(self, call: Call) -> None:
        path = call.file.path
        if path not in self.globals:
            self.globals[path] = self.new_variables("module")
            self.globals[path].report_all(call.frame.f_globals)
        call.variables.report_all(call.frame.f_locals)

    def report_return(self) -> None:
        if self.is_return_due and self.calls:
            self.is_return_due = False
            call = self.calls[-1]
            self.channel.events.append(("return", call.depth))
            # It may have changed our lists, and through `nonlocal` even our numbers.
            call.variables.report_again(call.frame.f_locals)

    def new_variables(self, kind: str) -> Variables:
        return Variables(self.channel, kind, self.trees)

    def report_variables(self, call: Call) -> None:
        """Only what the line names is looked at, so a step costs the same in a large program."""
        own, shared = call.frame.f_locals, call.frame.f_globals
        of_module = self.globals[call.file.path]
        has_changed_inside = False
        for name in call.file.words[call.line - 1]:
            if name in own:
                has_changed_inside |= call.variables.report(name, own[name])
            elif name in shared:
                has_changed_inside |= of_module.report(name, shared[name])
        if has_changed_inside:  # Another name may stand for the same list.
            call.variables.report_again(own)
            of_module.report_again(shared)

    def end_step(self, callee: str = "") -> None:
        if self.current and not self.is_return_due:
            with self.channel.lock:  # So that no events leave while they are being counted.
                self.report_step(self.current, callee)

    def report_step(self, call: Call, callee: str) -> None:
        events = self.channel.events
        before = len(events)
        for layer in self.layers:
            layer.report_reads()
            layer.report_writes()
        if 0 < call.line <= len(call.file.words):
            self.report_variables(call)
        if callee:
            events.append(("call", callee))
        if self.is_line_new or len(events) > before:
            events.append(("step", call.file.number, call.line, call.depth))
        self.is_line_new = self.is_step_open = False

    def finish(self) -> None:
        self.end_step()
        if self.count():
            super().finish()
