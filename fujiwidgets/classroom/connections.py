"""Which student each page's messages are from, and so which screen gets them."""

import threading
import time

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.classroom.student.join import JoinScreen
from fujiwidgets.classroom.student.session import StudentSessions
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.session import Session, describe_move, game_list, id_of
from fujiwidgets.wire.replies import DescriptionReply, Reply, ScreenView

_REFRESH = {"do": "refresh"}


class Connections:
    """What all the students' pages of one class share."""

    def __init__(self, room: LiveClass) -> None:
        self.room = room
        self.sessions = StudentSessions(room)
        self.lock = threading.Lock()


class StudentPage:
    """One page on a student's device. Without a student's key it reaches only the screen for joining."""

    def __init__(self, connections: Connections, cookie: str | None = None) -> None:
        self._connections, self.room = connections, connections.room
        self._key: object = None
        self._spare_key = cookie
        """For a message with no key: the browser has forgotten it, or it is still on its way there."""
        self._join_screen = JoinScreen(connections.room)
        self._join_session = Session(self._join_screen, Store())
        self.student: Student | None = None

    @property
    def is_known(self) -> bool:
        return self.student is not None

    @property
    def is_deleted(self) -> bool:
        return self.room.is_deleted

    def receive(self, message: Json) -> Reply | DescriptionReply:
        return describe_move(message) if message.get("do") == "describe" else self._carry_out(message)

    def refresh(self) -> Reply:
        return self._carry_out(_REFRESH | {"key": self._key})

    def close(self) -> None:
        self._set_student(None)

    def _carry_out(self, message: Json) -> Reply:
        room, was = self.room, self.student
        if room.is_deleted:
            return bare_reply(message, {"screen": "waiting", "message": wording.DELETED})
        self._key = (
            message.get("key") if room.roster.student_with_key(message.get("key")) else self._spare_key
        )
        self._set_student(room.roster.student_with_key(self._key))
        refresh = _REFRESH | {"id": message.get("id")}
        if self.student is None:
            return {**self._join(refresh), "notice": wording.MOVED} if was else self._join(message)
        # A click that was made while joining, or on another student's screen, is not this student's.
        is_stray = was not in (None, self.student) or message.get("do") in ("join", "use_code")
        if message.get("do") == "sign_out" and not is_stray:
            room.roster.sign_out(str(self._key))
            room.changed([self.student.id])
            self._set_student(None)
            return {**self._join(refresh), "key": ""}
        reply = self._connections.sessions.of(self.student).receive(refresh if is_stray else message)
        if is_stray and was is not self.student and (was is None or message.get("do") != "refresh"):
            reply["notice"] = wording.SIGNED_IN_ELSEWHERE.format(name=self.student.nickname)
        return reply

    def _join(self, message: Json) -> Reply:
        """Give a message to the screen for joining. If it lets the student in, open their own session."""
        reply = self._join_session.carry_out(message | {"storage": None})
        if "key" not in reply:
            return reply
        self._spare_key = reply["key"]
        hello = {"do": "hello", "id": message.get("id"), "address": self._join_screen.address}
        return {**self._carry_out(hello), "key": reply["key"]}

    def _set_student(self, student: Student | None) -> None:
        with self._connections.lock:
            if self.student:
                self.student.devices -= 1
                self.student.left_at = time.monotonic()
            if student:
                student.devices += 1
                student.has_come = True
            self.student = student


def bare_reply(message: Json, view: ScreenView) -> Reply:
    """A reply that no session stands behind."""
    return {"to": id_of(message), "revision": 0, "view": view, "storage": {}, "games": game_list()}
