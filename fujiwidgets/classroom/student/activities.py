"""A student's screen while the whole class does one thing: a held step, a question, or a shared table."""

from dataclasses import replace

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import ASKING, PLAYED, Focus, LiveClass
from fujiwidgets.classroom.tables import SharedTable, Tables
from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.recorders import Recorder
from fujiwidgets.lessons.lesson import Predict
from fujiwidgets.screens.learning.step import StepScreen
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.seating import DEFAULT_BOT, Seating
from fujiwidgets.screens.table.table import TableScreen


class HeldScreen(Screen):
    """The answer counts in the student's progress, and their own place stays where it was."""

    def __init__(self, focus: Focus, step: StepScreen) -> None:
        self._focus, self.step = focus, step

    def inner(self) -> Screen:
        return self.step

    def on_next(self, message: Json) -> None:
        raise InputError(wording.PACED)

    def view(self) -> Json:
        return _frame(self._focus, "held") | self.step.view()


class AskedScreen(Screen):
    """One answer each, and no word of the truth until the teacher plays it out."""

    def __init__(self, room: LiveClass, focus: Focus, recorder: Recorder) -> None:
        assert isinstance(recorder.step, Predict), "only a predict step is asked"
        recorder.step = replace(recorder.step, alone=True)
        self._room, self._focus, self._step = room, focus, StepScreen(recorder)

    def on_answer(self, message: Json) -> None:
        if self._room.state.stage != ASKING:
            raise InputError(wording.PACED)
        self._step.handle(message)

    def view(self) -> Json:
        answer = self._step.recorder.to_show
        if self._room.state.stage == (PLAYED if answer else ASKING):
            return _frame(self._focus, "asked") | self._step.view()
        sent = wording.ANSWER_SENT.format(answer=answer.text) if answer else wording.PACED
        return {"screen": "waiting", "message": sent}


def _frame(focus: Focus, paced: str) -> Json:
    marks = [{"kind": step.kind, "right": None, "hints": 0} for step in focus.lesson.steps]
    frame = {"screen": "lesson", "game": focus.step.stage.spec.name, "title": focus.lesson.title}
    return frame | {"at": focus.at, "reached": -1, "marks": marks, "paced": paced}


class SeatScreen(TableScreen):
    """One seat of a shared table. It shows that seat's view, and nothing that gives the rest away."""

    _WHILE_PLAYING = ("move", "hint")

    def __init__(self, tables: Tables, table: SharedTable, seat: Seat) -> None:
        self._tables, self._table, self._seat = tables, table, seat
        self._live_from: int | None = None
        players = table.game.players
        super().__init__(table.game.copy(), Seating((seat,), (None,) * players, DEFAULT_BOT))

    def handle(self, message: Json) -> Json | None:
        self._catch_up()
        action = message.get("do")
        if action not in self._WHILE_PLAYING and (
            not self.game.is_over or (action in ("undo", "restart") and not self.review)
        ):
            raise InputError(wording.NOT_AT_THIS_TABLE)
        return super().handle(message)

    def on_move(self, message: Json) -> None:
        try:
            self._tables.play(self._table, self._player(), values.text(message.get("move"), "The move", 200))
        except IllegalMove as refusal:
            self._remark = {"tone": "wrong", "headline": str(refusal), "rule": refusal.rule}

    def view(self) -> Json:
        self._catch_up()
        view = super().view()
        if self.review:
            return view
        # Where all act at once, a teammate's move must not lock the board while it is shown.
        if view["status"] != "playing":
            self._live_from = None
        elif self._live_from is None:
            self._live_from = len(view["board"]["frames"]) - 1
        view["board"]["liveFrom"] = self._live_from
        shared = {"version": self._table.version, "players": self._tables.who(self._table)}
        return view | {
            "title": wording.CLASS_GAME,
            "seed": "",
            "canUndo": False,
            "shared": shared | {"number": self._table.number + 1},
        }

    def _catch_up(self) -> None:
        latest, known = self._table.game, history_of(self.game).move_count
        if history_of(latest).move_count != known:
            self.game = latest.copy()
            # The others' moves are added to the film that is showing, so that half-made picks are kept.
            if self._seat in history_of(latest).movers[known:]:
                self._live_from = None
                self.show(known, auto=True)
