"""What a lesson and practice share: answering, hints, retries, and a free table on the position."""

from typing import TypeVar

from fujiwidgets.core import values
from fujiwidgets.core.errors import InputError
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.experiments import ExperimentRun
from fujiwidgets.lessons.lesson import Skill, Step, Watch
from fujiwidgets.lessons.marks import Mark, Run
from fujiwidgets.lessons.runs import DoRun, PredictRun, ReflectRun, TaskRun, start_run
from fujiwidgets.screens import wording
from fujiwidgets.screens.film import new_take
from fujiwidgets.screens.mastery import note_result
from fujiwidgets.screens.progress import count_slip
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.seating import read_seating
from fujiwidgets.screens.step_view import experiment_view, step_view
from fujiwidgets.screens.store import Store
from fujiwidgets.screens.table import TableScreen

R = TypeVar("R", bound=Run)


class StepScreen(Screen):
    """One step, being tried."""

    def __init__(self, step: Step, mark: Mark, store: Store, skill: Skill | None = None) -> None:
        """With a skill the position is a fresh one, and its first answer counts toward mastery."""
        self._skill = skill
        self.run = start_run(step, mark)
        self.table: TableScreen | None = None
        self._store = store
        self._take = new_take()

    def handle(self, message: Json) -> Json | None:
        if self.table and message.get("do") != "leave":
            return self.table.handle(message)
        first = self.run.mark.attempts == 0
        extra = super().handle(message)
        if first and self.run.mark.attempts:
            self._note(self.run.mark)
        return extra

    def _note(self, mark: Mark) -> None:
        if mark.diagnosis:
            count_slip(self._store, self.run.step.stage.kit, mark.diagnosis, +1)
        if self._skill:
            unaided = bool(mark.right and not mark.hints)
            note_result(self._store, self._skill, unaided)
            if unaided:
                count_slip(self._store, *self._skill, -1)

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
        self._running(TaskRun).take_hint()

    def on_retry(self, message: Json) -> None:
        self.run = start_run(self.run.step, self.run.mark)
        self._take = new_take()

    def on_explore(self, message: Json) -> None:
        stage = self.run.step.stage
        game = stage.game.copy()
        # A script to watch starts from the step's position; any other leads up to it.
        while game.moves and (game.is_over or isinstance(self.run.step, Watch)):
            game.undo()
        self.table = TableScreen(game, read_seating(stage.kit, game.players, [stage.you]))

    def on_leave(self, message: Json) -> None:
        self.table = None

    def view(self) -> Json:
        if self.table:
            return self.table.view() | {"canLeave": True}
        if isinstance(self.run, ExperimentRun):
            return {"experiment": experiment_view(self.run, self._take)}
        return {"step": step_view(self.run, self._take)}

    def _running(self, kind: type[R]) -> R:
        if not isinstance(self.run, kind):
            raise InputError(f"That is not part of a {self.run.step.kind} step.")
        return self.run
