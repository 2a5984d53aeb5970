"""One step of a lesson, of practice or of a puzzle: answering, hints, retries and its free table."""

from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from fujiwidgets.engine.game import history_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.own_code import rule_failures
from fujiwidgets.learner.progress import answers_in, hints_in
from fujiwidgets.learner.recorders import Recorder
from fujiwidgets.lessons.attempts import StepRunner
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.lesson import Do, Predict, Task, Watch
from fujiwidgets.lessons.outcomes import play_out
from fujiwidgets.lessons.runners import (
    MOST_HINTS,
    DoRunner,
    OwnQuestionRunner,
    PredictRunner,
    ReflectRunner,
    TaskRunner,
    runner_for,
)
from fujiwidgets.screens import wording
from fujiwidgets.screens.learning.step_view import step_content, step_view
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.screens.table.board_view import new_playback_id
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableHost, TableScreen

if TYPE_CHECKING:
    from fujiwidgets.wire.learning import StepContent, StepView
    from fujiwidgets.wire.replies import Extras
    from fujiwidgets.wire.table import ReviewView, TableView

R = TypeVar("R", bound=StepRunner)


class StepScreen(Screen):
    """One step, being tried. It opens as the learner left it, and is shown as a part of some page."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.table: TableScreen | None = None
        self._start()
        if (answer := recorder.earlier_answer) and answer.given is not None:
            if isinstance(self.runner, PredictRunner):
                self.runner.shown = answer.explained_by[:1]
            with suppress(InputError):  # It came in a file that was changed by hand.
                self.runner.repeat(answer.given)
            self.runner.attempts.clear()
        elif isinstance(self.runner, TaskRunner) and not self._was_answered:
            self.runner.hints_taken = min(hints_in(recorder.work), self.runner.hints_left)

    def route_from(self, page: CourseRoute) -> CourseRoute:
        """The route of the page that shows this step, with its free table if that is open."""
        return page._replace(at_table=True, review=self.table.review_route) if self.table else page

    def turn_to(self, route: CourseRoute) -> None:
        """Open the free table or its review, or leave them. The step stays as it was."""
        if not route.at_table:
            self.table = None
        else:
            (self.table or self._open_table()).turn_to(route.review)

    @property
    def may_go_on(self) -> bool:
        runner = self.runner
        if isinstance(runner, ExperimentRunner) and not runner.is_exact:
            return self._was_answered or runner.right is not None
        return isinstance(runner.step, Watch) or bool(
            self.recorder.earlier_answer or answers_in(self.recorder.work)
        )

    def follow_edit(self, recorder: Recorder) -> None:
        """Go on with this step as an edited lesson has it. It must still ask the same."""
        self.recorder, self.runner.step = recorder, recorder.step

    def handle(self, action: Action) -> "Extras | None":
        with rule_failures():
            return self._carry_out(action)

    def _carry_out(self, action: Action) -> "Extras | None":
        if self.table and action.name != "leave":
            extras = self.table.handle(action)
            self._note_help_at_the_table(action.name)
            return extras
        extras, runner = super().handle(action), self.runner
        while runner.attempts:
            self.recorder.answer(runner.attempts.pop(0))
        if (
            isinstance(runner, ExperimentRunner)
            and not runner.is_exact
            and runner.right
            and runner.guess is not None
        ):
            self.recorder.judge(runner.guess, runner.guess in runner.right)
        return extras

    def table_view(self, title: str | None = None) -> "TableView | ReviewView | None":
        """The view of the free table, which takes the place of the whole page while it is open."""
        return self.table.view(TableHost(title, can_leave=True)) if self.table else None

    def content(self) -> "StepContent":
        """This step's part of a page's view, whatever kind of step it is."""
        written = self.recorder.earlier_answer if isinstance(self.runner, ReflectRunner) else None
        draft = written.text if written else ""
        return step_content(self.runner, self._playback_id, self._was_answered, draft)

    def step_view(self) -> "StepView":
        """The same, for a page whose steps are all of the kinds `predict` and `do`."""
        return step_view(self.runner, self._playback_id, self._was_answered)

    def _start(self) -> None:
        self.runner = runner_for(self.recorder.step)
        self._playback_id = new_playback_id()
        self._was_answered = bool(answers_in(self.recorder.work))

    def _note_help_at_the_table(self, action: str) -> None:
        """Record use of the free table as help. For a prediction, just opening it is: it shows the sums."""
        step = self.runner.step
        if not isinstance(step, Task) or answers_in(self.recorder.work):
            return
        if action == "hint":
            self.recorder.help(MOST_HINTS if isinstance(step, Do) else 1)
        elif action == "move" or not isinstance(step, Do):
            self.recorder.help(0)

    def on_answer(self, answer: int | str | list[int]) -> None:
        runner = self.runner if isinstance(self.runner, OwnQuestionRunner) else self._running(PredictRunner)
        if runner.given is not None:
            raise InputError(wording.ALREADY_ANSWERED)
        if isinstance(runner, PredictRunner):
            runner.shown = self.recorder.shown
        runner.answer(answer)

    def on_move(self, move: str) -> None:
        runner = self._running(DoRunner)
        if runner.finished:
            raise InputError(wording.ALREADY_ANSWERED)
        runner.play(values.text(move, "The move", 200))

    def on_write(self, text: str) -> None:
        self._running(ReflectRunner).write(text)

    def on_guess(self, choice: int) -> None:
        self._running(ExperimentRunner).make_guess(choice)

    def on_setting(self, setting: int) -> None:
        self._running(ExperimentRunner).choose(setting)

    def on_sample(self, count: int) -> None:
        self._running(ExperimentRunner).run(count)

    def on_play_on(self) -> None:
        self._running(ExperimentRunner).work()

    def on_halt(self) -> None:
        self._running(ExperimentRunner).pending = 0

    def on_hint(self) -> None:
        runner = self._running(TaskRunner)
        runner.take_hint()
        self.recorder.help(runner.hints_taken)

    def on_retry(self) -> None:
        self._start()

    def on_explore(self) -> None:
        self._open_table()

    def on_leave(self) -> None:
        self.table = None

    def _open_table(self) -> TableScreen:
        step = self.runner.step
        stage, game = step.stage, step.stage.game.copy()
        # A script to watch starts from the step's position; any other leads up to it.
        while game.moves and (game.is_over or isinstance(step, Watch)):
            game.undo()
        if isinstance(step, Predict) and step.move is not None:
            seat, move, _ = history_of(play_out(step)).plies[len(game.moves)]
            # The learner may try another move of their own, but a bot must not contradict the question.
            if seat != stage.you:
                game.play(move, seat)
        self.table = table = TableScreen(game, read_seating(game, [stage.you]))
        self._note_help_at_the_table("explore")
        return table

    def _running(self, kind: type[R]) -> R:
        if not isinstance(self.runner, kind):
            raise InputError(f"That is not part of a {self.runner.step.kind} step.")
        return self.runner


class StepPage(Screen):
    """A page of the course that shows one step at a time, or between steps something of its own."""

    step: StepScreen | None

    @property
    def page_route(self) -> CourseRoute:
        """Its route, without any table."""
        raise NotImplementedError

    @property
    def route(self) -> CourseRoute:
        return self.step.route_from(self.page_route) if self.step else self.page_route

    def inner(self) -> Screen | None:
        return self.step
