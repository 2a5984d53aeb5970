"""What a lesson and practice share: answering, hints, retries, and a free table on the position."""

from contextlib import suppress
from typing import TypeVar

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.progress import answers_in, hints_in
from fujiwidgets.learner.recorders import Filing
from fujiwidgets.lessons.attempts import Run
from fujiwidgets.lessons.experiments import ExperimentRun
from fujiwidgets.lessons.lesson import Do, Task, Watch
from fujiwidgets.lessons.runners import HINT_GRADES, DoRun, PredictRun, ReflectRun, TaskRun, start_run
from fujiwidgets.screens import wording
from fujiwidgets.screens.learning.step_view import experiment_view, step_view
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.board_view import new_take
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen

R = TypeVar("R", bound=Run)


class StepScreen(Screen):
    """One step, being tried. It opens as the learner left it."""

    def __init__(self, filing: Filing) -> None:
        self.filing = filing
        self.table: TableScreen | None = None
        self._start()
        if (answer := filing.to_show) and answer.given is not None:
            with suppress(InputError):  # It came in a file that was changed by hand.
                self.run.repeat(answer.given)
            self.run.attempts.clear()
        elif isinstance(self.run, TaskRun) and not self._was_answered:
            self.run.grade = min(hints_in(filing.work), self.run.hints_left)

    @property
    def address(self) -> str:
        """What its free table adds to the address."""
        return f"/table{self.table.address}" if self.table else ""

    @property
    def may_go_on(self) -> bool:
        run = self.run
        if isinstance(run, ExperimentRun) and not run.is_exact:
            return self._was_answered or run.right is not None
        return isinstance(run.step, Watch) or bool(self.filing.to_show or answers_in(self.filing.work))

    def refile(self, filing: Filing) -> "StepScreen":
        """The screen for this step in an edited lesson. If it asks the same, nothing half done is lost."""
        if filing.step.fingerprint != self.run.step.fingerprint:
            return StepScreen(filing)
        self.filing, self.run.step = filing, filing.step
        return self

    def handle(self, message: Json) -> Json | None:
        if self.table and message.get("do") != "leave":
            extra = self.table.handle(message)
            self._note_help_at_the_table(message.get("do"))
            return extra
        extra, run = super().handle(message), self.run
        while run.attempts:
            self.filing.answer(run.attempts.pop(0))
        if isinstance(run, ExperimentRun) and not run.is_exact and run.right and run.guess is not None:
            self.filing.judge(run.guess, run.guess in run.right)
        return extra

    def _start(self) -> None:
        self.run = start_run(self.filing.step)
        self._take = new_take()
        self._was_answered = bool(answers_in(self.filing.work))

    def _note_help_at_the_table(self, action: object) -> None:
        """A table shows its sums and lets the bots move, so for a prediction it is help just to open one."""
        step = self.run.step
        if not isinstance(step, Task) or answers_in(self.filing.work):
            return
        if action == "hint":
            self.filing.help(HINT_GRADES if isinstance(step, Do) else 1)
        elif action == "move" or not isinstance(step, Do):
            self.filing.help(0)

    def on_answer(self, message: Json) -> None:
        run = self._running(PredictRun)
        if run.given is not None:
            raise InputError(wording.ALREADY_ANSWERED)
        run.answer(message.get("answer"))

    def on_move(self, message: Json) -> None:
        run = self._running(DoRun)
        if run.finished:
            raise InputError(wording.ALREADY_ANSWERED)
        run.play(values.text(message.get("move"), "The move", 200))

    def on_write(self, message: Json) -> None:
        self._running(ReflectRun).write(message.get("text"))

    def on_guess(self, message: Json) -> None:
        self._running(ExperimentRun).make_guess(message.get("choice"))

    def on_setting(self, message: Json) -> None:
        self._running(ExperimentRun).choose(message.get("setting"))

    def on_sample(self, message: Json) -> None:
        self._running(ExperimentRun).run(message.get("count"))

    def on_play_on(self, message: Json) -> None:
        self._running(ExperimentRun).work()

    def on_halt(self, message: Json) -> None:
        self._running(ExperimentRun).pending = 0

    def on_hint(self, message: Json) -> None:
        run = self._running(TaskRun)
        run.take_hint()
        self.filing.help(run.grade)

    def on_retry(self, message: Json) -> None:
        self._start()

    def on_explore(self, message: Json) -> None:
        stage = self.run.step.stage
        game = stage.game.copy()
        # A script to watch starts from the step's position; any other leads up to it.
        while game.moves and (game.is_over or isinstance(self.run.step, Watch)):
            game.undo()
        self.table = TableScreen(game, read_seating(stage.kit, game.players, [stage.you]))
        self._note_help_at_the_table("explore")

    def on_leave(self, message: Json) -> None:
        self.table = None

    def view(self) -> Json:
        if self.table:
            return self.table.view() | {"canLeave": True}
        earlier = {"wasAnswered": self._was_answered}
        if isinstance(self.run, ExperimentRun):
            return {"experiment": experiment_view(self.run, self._take) | earlier}
        view = step_view(self.run, self._take) | earlier
        if isinstance(self.run, ReflectRun):
            view["draft"] = written.text if (written := self.filing.to_show) else ""
        return {"step": view}

    def _running(self, kind: type[R]) -> R:
        if not isinstance(self.run, kind):
            raise InputError(f"That is not part of a {self.run.step.kind} step.")
        return self.run
