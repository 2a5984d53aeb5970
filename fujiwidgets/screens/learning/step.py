"""What a lesson and practice share: answering, hints, retries, and a free table on the position."""

from contextlib import suppress
from typing import TypeVar

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.progress import answers_in, hints_in
from fujiwidgets.learner.recorders import Recorder
from fujiwidgets.lessons.attempts import StepRunner
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.lesson import Do, Task, Watch
from fujiwidgets.lessons.runners import (
    HINT_GRADES,
    DoRunner,
    PredictRunner,
    ReflectRunner,
    TaskRunner,
    runner_for,
)
from fujiwidgets.screens import wording
from fujiwidgets.screens.learning.step_view import experiment_view, step_view
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.board_view import new_take
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen

R = TypeVar("R", bound=StepRunner)


class StepScreen(Screen):
    """One step, being tried. It opens as the learner left it."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.table: TableScreen | None = None
        self._start()
        if (answer := recorder.to_show) and answer.given is not None:
            with suppress(InputError):  # It came in a file that was changed by hand.
                self.runner.repeat(answer.given)
            self.runner.attempts.clear()
        elif isinstance(self.runner, TaskRunner) and not self._was_answered:
            self.runner.grade = min(hints_in(recorder.work), self.runner.hints_left)

    @property
    def address(self) -> str:
        """What its free table adds to the address."""
        return f"/table{self.table.address}" if self.table else ""

    @property
    def may_go_on(self) -> bool:
        runner = self.runner
        if isinstance(runner, ExperimentRunner) and not runner.is_exact:
            return self._was_answered or runner.right is not None
        return isinstance(runner.step, Watch) or bool(self.recorder.to_show or answers_in(self.recorder.work))

    def follow_edit(self, recorder: Recorder) -> "StepScreen":
        """The screen for this step in an edited lesson. If it asks the same, nothing half done is lost."""
        if recorder.step.fingerprint != self.runner.step.fingerprint:
            return StepScreen(recorder)
        self.recorder, self.runner.step = recorder, recorder.step
        return self

    def handle(self, message: Json) -> Json | None:
        if self.table and message.get("do") != "leave":
            extra = self.table.handle(message)
            self._note_help_at_the_table(message.get("do"))
            return extra
        extra, runner = super().handle(message), self.runner
        while runner.attempts:
            self.recorder.answer(runner.attempts.pop(0))
        if (
            isinstance(runner, ExperimentRunner)
            and not runner.is_exact
            and runner.right
            and runner.guess is not None
        ):
            self.recorder.judge(runner.guess, runner.guess in runner.right)
        return extra

    def _start(self) -> None:
        self.runner = runner_for(self.recorder.step)
        self._take = new_take()
        self._was_answered = bool(answers_in(self.recorder.work))

    def _note_help_at_the_table(self, action: object) -> None:
        """A table shows its sums and lets the bots move, so for a prediction it is help just to open one."""
        step = self.runner.step
        if not isinstance(step, Task) or answers_in(self.recorder.work):
            return
        if action == "hint":
            self.recorder.help(HINT_GRADES if isinstance(step, Do) else 1)
        elif action == "move" or not isinstance(step, Do):
            self.recorder.help(0)

    def on_answer(self, message: Json) -> None:
        runner = self._running(PredictRunner)
        if runner.given is not None:
            raise InputError(wording.ALREADY_ANSWERED)
        runner.answer(message.get("answer"))

    def on_move(self, message: Json) -> None:
        runner = self._running(DoRunner)
        if runner.finished:
            raise InputError(wording.ALREADY_ANSWERED)
        runner.play(values.text(message.get("move"), "The move", 200))

    def on_write(self, message: Json) -> None:
        self._running(ReflectRunner).write(message.get("text"))

    def on_guess(self, message: Json) -> None:
        self._running(ExperimentRunner).make_guess(message.get("choice"))

    def on_setting(self, message: Json) -> None:
        self._running(ExperimentRunner).choose(message.get("setting"))

    def on_sample(self, message: Json) -> None:
        self._running(ExperimentRunner).run(message.get("count"))

    def on_play_on(self, message: Json) -> None:
        self._running(ExperimentRunner).work()

    def on_halt(self, message: Json) -> None:
        self._running(ExperimentRunner).pending = 0

    def on_hint(self, message: Json) -> None:
        runner = self._running(TaskRunner)
        runner.take_hint()
        self.recorder.help(runner.grade)

    def on_retry(self, message: Json) -> None:
        self._start()

    def on_explore(self, message: Json) -> None:
        stage = self.runner.step.stage
        game = stage.game.copy()
        # A script to watch starts from the step's position; any other leads up to it.
        while game.moves and (game.is_over or isinstance(self.runner.step, Watch)):
            game.undo()
        self.table = TableScreen(game, read_seating(stage.spec, game.players, [stage.you]))
        self._note_help_at_the_table("explore")

    def on_leave(self, message: Json) -> None:
        self.table = None

    def view(self) -> Json:
        if self.table:
            return self.table.view() | {"canLeave": True}
        earlier = {"wasAnswered": self._was_answered}
        if isinstance(self.runner, ExperimentRunner):
            return {"experiment": experiment_view(self.runner, self._take) | earlier}
        view = step_view(self.runner, self._take) | earlier
        if isinstance(self.runner, ReflectRunner):
            view["draft"] = written.text if (written := self.recorder.to_show) else ""
        return {"step": view}

    def _running(self, kind: type[R]) -> R:
        if not isinstance(self.runner, kind):
            raise InputError(f"That is not part of a {self.runner.step.kind} step.")
        return self.runner
