"""A student's screen while the whole class does one thing: a held step, a question, or a shared table."""

from dataclasses import replace

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.class_state import ASKING, PLAYED
from fujiwidgets.classroom.live_class import Focus, LiveClass
from fujiwidgets.classroom.rolls import PooledRolls
from fujiwidgets.classroom.tables import SharedTable, Tables
from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.recorders import Recorder
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.lesson import Poll
from fujiwidgets.lessons.runners import OwnQuestionRunner
from fujiwidgets.screens.learning.step import StepScreen
from fujiwidgets.screens.play.wins import record_win
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.screens.table.seating import DEFAULT_BOT, Seating
from fujiwidgets.screens.table.table import NO_HOST, TableHost, TableScreen
from fujiwidgets.wire.common import BoardView, Surroundings
from fujiwidgets.wire.learning import LessonView
from fujiwidgets.wire.replies import Extras, ScreenView
from fujiwidgets.wire.table import ReviewView, TableView


class HeldScreen(Screen):
    """A step that the teacher holds everybody on. Its answer counts, and their own place is kept."""

    def __init__(self, focus: Focus, step: StepScreen, rolls: PooledRolls) -> None:
        self._focus, self.step, self._rolls = focus, step, rolls

    def handle(self, action: Action) -> Extras | None:
        if not isinstance(runner := self.step.runner, ExperimentRunner):
            return super().handle(action)
        before = [sample.counts.copy() for sample in runner.samples]
        extras = super().handle(action)
        for setting, (sample, earlier) in enumerate(zip(runner.samples, before, strict=True)):
            self._rolls.add(runner.step, setting, sample.counts - earlier)
        return extras

    def inner(self) -> Screen:
        return self.step

    def on_next(self) -> None:
        raise InputError(wording.PACED)

    def view(self) -> ScreenView:
        return self.step.table_view(self._focus.lesson.title) or _lesson_view(self._focus, self.step)

    def surroundings(self) -> Surroundings:
        return {"paced": "held"}


class AskedScreen(Screen):
    """A question put to the room: one answer each, and no word of the truth until the teacher plays it."""

    def __init__(self, room: LiveClass, focus: Focus, recorder: Recorder) -> None:
        assert isinstance(recorder.step, Poll), "only a step with one answer is asked"
        recorder.step = replace(recorder.step, alone=True)
        self._room, self._focus, self._step = room, focus, StepScreen(recorder)

    def handle(self, action: Action) -> Extras | None:
        if action.name != "answer":
            return super().handle(action)
        if self._room.state.phase != ASKING:
            raise InputError(wording.PACED)
        return self._step.handle(action)

    def view(self) -> ScreenView:
        answer = self._step.recorder.earlier_answer
        # An edit may have taken their choice away, and then there is nothing to play out.
        runner = self._step.runner
        is_gone = answer and isinstance(runner, OwnQuestionRunner) and runner.given is None
        if not is_gone and self._room.state.phase == (PLAYED if answer else ASKING):
            return _lesson_view(self._focus, self._step)
        sent = wording.ANSWER_SENT.format(answer=answer.text) if answer else wording.PACED
        return {"screen": "waiting", "message": sent}

    def surroundings(self) -> Surroundings:
        return {"paced": "asked"}


def _lesson_view(focus: Focus, step: StepScreen) -> LessonView:
    """The step in its lesson's frame, with no other step within reach."""
    view: LessonView = {
        "screen": "lesson",
        "game": focus.step.stage.spec.name,
        "title": focus.lesson.title,
        "objective": focus.lesson.objective,
        "at": focus.at,
        "reached": -1,
        "marks": [{"kind": it.kind, "right": None, "hints": 0} for it in focus.lesson.steps],
    }
    return {**view, **step.content()}


class NoSeatScreen(Screen):
    """For a latecomer, while every seat is taken."""

    def view(self) -> ScreenView:
        return {"screen": "waiting", "message": wording.NO_SEAT}


class SeatScreen(TableScreen):
    """One seat of a shared table. It shows that seat's view, and nothing that gives the rest away."""

    _WHILE_PLAYING = ("move", "hint")

    def __init__(self, tables: Tables, table: SharedTable, seat: Seat, learner: Learner) -> None:
        self._tables, self._table, self._seat, self._learner = tables, table, seat, learner
        self._live_from: int | None = None
        players = table.game.players
        super().__init__(table.game.copy(), Seating((seat,), (None,) * players, DEFAULT_BOT))

    def handle(self, action: Action) -> Extras | None:
        self._catch_up()
        if action.name not in self._WHILE_PLAYING and (
            not self.game.is_over or (action.name in ("undo", "restart") and not self.review)
        ):
            raise InputError(wording.NOT_AT_THIS_TABLE)
        return super().handle(action)

    def view(self, host: TableHost = NO_HOST) -> TableView | ReviewView:
        self._catch_up()
        # A classmate's move may be the last, and then this student is only sent a view.
        record_win(self._learner, self._table.game, (self._seat,))
        return super().view(host)

    def _play(self, seat: Seat, move: str, onward: bool) -> None:
        self._tables.play(self._table, seat, move, onward)

    def _table_view(self, host: TableHost) -> TableView:
        table = self._table
        return {
            **super()._table_view(TableHost(wording.CLASS_GAME)),
            "seed": "",
            "canUndo": False,
            "shared": {
                "number": table.number + 1,
                "version": table.version,
                "players": self._tables.who(table),
            },
        }

    def _board(self) -> BoardView:
        board = super()._board()
        # Where all act at once, a teammate's move must not lock the board while it is shown.
        if self._status() != "playing":
            self._live_from = None
        elif self._live_from is None:
            self._live_from = len(board["frames"]) - 1
        return {**board, "liveFrom": self._live_from}

    def _catch_up(self) -> None:
        latest, known = self._table.game, self._move_count
        if history_of(latest).move_count != known:
            self.game = latest.copy()
            # The others' moves are added to the playback that is showing, so that half-made picks are kept.
            if self._seat in history_of(latest).movers[known:]:
                self._live_from = None
                self.show(known, auto=True)
