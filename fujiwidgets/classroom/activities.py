"""A student's screen while the whole class does one thing: a held step, a question, or a shared table."""

from dataclasses import asdict, replace

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.room import ASKING, PLAYED, Orders, Room
from fujiwidgets.classroom.tables import SharedTable, Tables
from fujiwidgets.core import values
from fujiwidgets.core.errors import IllegalMove, InputError
from fujiwidgets.core.game import move_count, movers
from fujiwidgets.core.seats import Seat
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.lesson import Lesson, Predict
from fujiwidgets.lessons.marks import Mark
from fujiwidgets.lessons.runs import PredictRun
from fujiwidgets.screens.progress import Progress, read_progress, write_progress
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.seating import DEFAULT_BOT, Seating
from fujiwidgets.screens.steps import StepScreen
from fujiwidgets.screens.store import Store
from fujiwidgets.screens.table import TableScreen

ASKED = "asked/"
"""How the key of a student's answer to the room's question begins."""


class HeldScreen(Screen):
    """The answer counts in the student's progress, and their own place stays where it was."""

    def __init__(self, lesson: Lesson, at: int, store: Store) -> None:
        self._lesson, self._at, self._store = lesson, at, store
        self.step = StepScreen(lesson.steps[at], self._progress().marks[at], store)

    def inner(self) -> Screen:
        return self.step

    def handle(self, message: Json) -> Json | None:
        extra = super().handle(message)
        progress = self._progress()
        marks = tuple(
            self.step.run.mark if at == self._at else mark for at, mark in enumerate(progress.marks)
        )
        write_progress(self._store, self._lesson, replace(progress, marks=marks))
        return extra

    def on_next(self, message: Json) -> None:
        raise InputError(wording.PACED)

    def view(self) -> Json:
        return _frame(self._lesson, self._at, "held") | self.step.view()

    def _progress(self) -> Progress:
        return read_progress(self._store, self._lesson) or Progress.fresh(self._lesson)


class AskedScreen(Screen):
    """One answer each, and no word of the truth until the teacher plays it out."""

    def __init__(self, room: Room, orders: Orders, lesson: Lesson, store: Store) -> None:
        self._room, self._orders, self._lesson, self._store = room, orders, lesson, store
        step = lesson.steps[orders.step]
        assert isinstance(step, Predict), "only a predict step is asked"
        self._step = StepScreen(replace(step, alone=True), Mark(step.kind), store)
        assert isinstance(self._step.run, PredictRun)
        self._run = self._step.run
        store.read(f"{ASKED}{orders.number}", lambda entry: self._run.answer(entry["given"]))

    def on_answer(self, message: Json) -> None:
        if self._room.orders.stage != ASKING:
            raise InputError(wording.PACED)
        self._step.handle(message)
        place = {"address": self._lesson.address, "step": self._orders.step}
        self._store.write(
            f"{ASKED}{self._orders.number}",
            place | {"given": self._run.given, "mark": asdict(self._run.mark)},
        )

    def view(self) -> Json:
        answered = self._run.given is not None
        if self._room.orders.stage == (PLAYED if answered else ASKING):
            return _frame(self._lesson, self._orders.step, "asked") | self._step.view()
        sent = wording.ANSWER_SENT.format(answer=self._run.mark.first_answer)
        return {"screen": "waiting", "message": sent if answered else wording.PACED}


def _frame(lesson: Lesson, at: int, paced: str) -> Json:
    marks = [{"kind": step.kind, "right": None, "hints": 0} for step in lesson.steps]
    frame = {"screen": "lesson", "game": lesson.steps[at].stage.kit.name, "title": lesson.title}
    return frame | {"at": at, "reached": -1, "marks": marks, "paced": paced}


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
            not self.game.is_over or (action in ("undo", "restart") and not self._review)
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
        if self._review:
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
        latest, known = self._table.game, move_count(self.game)
        if move_count(latest) != known:
            self.game = latest.copy()
            # The others' moves are added to the film that is showing, so that half-made picks are kept.
            if self._seat in movers(latest)[known:]:
                self._live_from = None
                self.show(known, auto=True)
