"""One student's screen, shared by their devices, and the door by which they come in."""

import threading
import time
from collections.abc import Mapping

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.activities import AskedScreen, HeldScreen, SeatScreen
from fujiwidgets.classroom.database import NotSaved
from fujiwidgets.classroom.room import ASK, HOLD, PLAY, Orders, Room
from fujiwidgets.classroom.roster import Student, shown_names
from fujiwidgets.core.errors import InputError
from fujiwidgets.core.values import Json
from fujiwidgets.screens.course import CourseScreen
from fujiwidgets.screens.lesson import LessonScreen
from fujiwidgets.screens.nicknames import LONGEST_NICKNAME
from fujiwidgets.screens.progress_file import ProgressFile
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.session import Session
from fujiwidgets.screens.store import Store

PLACE = "place"


class Door(Screen):
    """All that a device with no key can reach."""

    def __init__(self, room: Room) -> None:
        self._room = room

    def on_join(self, message: Json) -> Json:
        return {"key": self._room.roster.join(message.get("nickname"))}

    def on_return(self, message: Json) -> Json:
        key = self._room.roster.redeem(message.get("code"))
        self._room.changed(None)
        return {"key": key}

    def on_go(self, message: Json) -> None:
        """An address waits until the student is in."""

    def view(self) -> Json:
        room = self._room
        return {"screen": "join", "name": room.name, "full": room.roster.is_full, "longest": LONGEST_NICKNAME}


class Desk(Screen):
    def __init__(self, room: Room, student: Student) -> None:
        self._room, self._student = room, student
        self._store = Store()
        self._store.receive(dict(student.entries))
        self._course = CourseScreen(self._store, folder=room.folder)
        self._session = Session(self, self._store)
        self._lock = threading.Lock()
        self._unsaved: dict[str, str | None] = {}
        self._followed = -1
        self._place: object = None
        self.activity: Screen | None = None
        self.held: dict[tuple[str, int], HeldScreen] = {}
        """The steps of the current hold, so that going back to an experiment finds its rolls."""
        self.arrived = time.monotonic()
        """When the student came to the step that they are on."""
        self._course.on_hello({"address": self._saved_place()})

    def receive(self, message: Json) -> Json:
        """The reply, which is made only once all that the message changed is on the disk."""
        with self._lock:
            orders = self._room.orders
            if orders.number != self._followed:
                self._follow(orders)
            # The page's own storage has no say here: the class's file takes its place.
            reply = self._session.receive(message | {"storage": None})
            was_behind = bool(self._unsaved)
            if problem := self._save(reply.get("storage", {})):
                reply["notice"] = wording.WILL_RETRY.format(problem=problem)
            elif was_behind:
                reply.setdefault("notice", "")
            return reply | {"storage": {}}

    def add(self, file: ProgressFile) -> None:
        with self._lock:
            file.add_to(self._store)
            # An open lesson or held step would write its own marks over the file's.
            self._followed, self.held = -1, {}
            if problem := self._save(self._store.take_unsent()):
                raise InputError(problem)

    def handle(self, message: Json) -> Json | None:
        action = message.get("do")
        if action == "hello":
            # A plain link to the class opens the place where the student was.
            if message.get("address") and not self.activity and not self._room.orders.paused:
                self._course.handle(message)
            extra = None
        elif self._room.orders.paused:
            raise InputError(wording.PAUSED)
        elif self.activity and action == "go":
            raise InputError(wording.PACED)
        else:
            extra = (self.activity or self._course).handle(message)
        self._note_place()
        return extra

    def view(self) -> Json:
        orders = self._room.orders
        view = (self.activity or self._course).view()
        if view["screen"] == "home":
            cards = {card["address"]: card for unit in view["units"] for card in unit["lessons"]}
            assigned = [cards[address] for address in orders.assigned if address in cards]
            view["next"] = next((card for card in assigned if not card["done"]), view["next"])
            view |= {"assigned": assigned, "begun": view["begun"] or bool(assigned), "problems": []}
        name = shown_names(self._room.roster.students.values()).get(self._student.id, self._student.nickname)
        return view | {
            "student": {"nickname": name, "of": self._room.name},
            "paused": orders.paused,
        }

    def _follow(self, orders: Orders) -> None:
        room, self._followed, self.activity = self._room, orders.number, None
        focus, place = room.focus(orders), (orders.address, orders.step)
        if orders.activity != HOLD:
            self.held = {}
        if focus and orders.activity == ASK:
            self.activity = AskedScreen(room, orders, focus[0], self._store)
        elif focus:
            if place not in self.held or self.held[place].step.run.step is not focus[1]:
                self.held = self.held | {place: HeldScreen(focus[0], orders.step, self._store)}
            self.activity = self.held[place]
        elif orders.activity == PLAY and (seat := room.tables.take_seat(self._student.id)):
            self.activity = SeatScreen(room.tables, *seat)
        elif isinstance(self._course.page, LessonScreen):
            # A held step may have added to this lesson's marks.
            self._course.on_hello({"address": ""})
            self._course.on_hello({"address": self._saved_place()})
        self.arrived = time.monotonic()
        self._session.outdate()

    def _saved_place(self) -> str:
        return self._store.read(PLACE, lambda entry: str(entry["address"])) or ""

    def _note_place(self) -> None:
        page = self._course.page
        self._store.write(PLACE, {"address": page.address})
        place = page.address, page.progress.at if isinstance(page, LessonScreen) else None
        if place != self._place:
            self._place, self.arrived = place, time.monotonic()

    def _save(self, entries: dict[str, str | None]) -> str | None:
        room, student = self._room, self._student
        self._unsaved |= entries
        if not self._unsaved:
            return None
        try:
            room.database.write(student.id, self._unsaved)
        except NotSaved as error:
            room.unsaved[student.id] = str(error)
            return str(error)
        merged = {**student.entries, **self._unsaved}
        student.entries, self._unsaved = {key: text for key, text in merged.items() if text is not None}, {}
        room.unsaved.pop(student.id, None)
        return None


class Desks:
    def __init__(self, room: Room) -> None:
        self._room, self._lock = room, threading.Lock()
        self.open: Mapping[int, Desk] = {}

    def of(self, student: Student) -> Desk:
        with self._lock:
            if student.id not in self.open:
                kept = {id: desk for id, desk in self.open.items() if id in self._room.roster.students}
                self.open = kept | {student.id: Desk(self._room, student)}
            return self.open[student.id]
