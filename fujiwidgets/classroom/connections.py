"""Who a page's messages are from, and so which screen gets them. It knows nothing of the network."""

import secrets
import threading
import time

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.classroom.student.session import JoinScreen, StudentSessions
from fujiwidgets.classroom.teacher.inbox import Inbox
from fujiwidgets.classroom.teacher.screen import TeacherScreen
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.course.course import ProblemScreen
from fujiwidgets.screens.session import Session, catalogue

REFRESH = {"do": "refresh"}


class Connections:
    def __init__(self, room: LiveClass, invitation: Json) -> None:
        self.room, self.invitation = room, invitation
        self.sessions = StudentSessions(room)
        self.inbox = Inbox(room)
        self.lock = threading.Lock()


class StudentPage:
    """A page must hold a student's key. Without one it reaches only the door."""

    def __init__(self, connections: Connections, cookie: str | None = None) -> None:
        self._connections = connections
        self._key: object = None
        self._spare = cookie
        """For a message with no key: the browser has forgotten it, or it is still on its way there."""
        self._join_session = Session(JoinScreen(connections.room), Store())
        self.student: Student | None = None

    @property
    def is_known(self) -> bool:
        return self.student is not None

    def receive(self, message: Json) -> Json:
        room, was = self._connections.room, self.student
        if room.is_deleted:
            return _only(message, {"screen": "waiting", "message": wording.DELETED})
        self._key = message.get("key") if room.roster.holder(message.get("key")) else self._spare
        self._sit(room.roster.holder(self._key))
        refresh = REFRESH | {"id": message.get("id")}
        if self.student is None:
            return self._knock(refresh) | {"notice": wording.MOVED} if was else self._knock(message)
        # A click that was made at the door, or on another student's screen, is not this student's.
        is_stray = was not in (None, self.student) or message.get("do") == "join" or "code" in message
        if message.get("do") == "sign_out" and not is_stray:
            room.roster.sign_out(str(self._key))
            room.changed([self.student.id])
            self._sit(None)
            return self._knock(refresh) | {"key": ""}
        reply = self._connections.sessions.of(self.student).receive(refresh if is_stray else message)
        if is_stray and was is not self.student and (was is None or message.get("do") != "refresh"):
            reply["notice"] = wording.SIGNED_IN_ELSEWHERE.format(name=self.student.nickname)
        return reply

    def refresh(self) -> Json:
        return self.receive(REFRESH | {"key": self._key})

    def _knock(self, message: Json) -> Json:
        reply = self._join_session.receive(message | {"storage": None})
        if "key" not in reply:
            return reply
        self._spare = reply["key"]
        hello = {"do": "hello", "id": message.get("id"), "address": message.get("address")}
        return self.receive(hello) | {"key": reply["key"]}

    def close(self) -> None:
        self._sit(None)

    def _sit(self, student: Student | None) -> None:
        with self._connections.lock:
            if self.student:
                self.student.devices -= 1
                self.student.left_at = time.monotonic()
            if student:
                student.devices += 1
            self.student = student


class TeacherPage:
    """Every message must carry the teacher's secret, and so must the last one for any news to be sent."""

    student = None

    def __init__(self, connections: Connections) -> None:
        self._room = connections.room
        self._session = Session(
            TeacherScreen(connections.room, connections.sessions, connections.inbox, connections.invitation),
            Store(),
        )
        self.is_known = False

    def receive(self, message: Json) -> Json:
        given = str(message.get("key")).encode(errors="replace")
        self.is_known = secrets.compare_digest(given, self._room.secret.encode())
        return self._session.receive(message | {"storage": None}) if self.is_known else _refusal(message)

    def refresh(self) -> Json:
        return self._session.receive(REFRESH) if self.is_known else _refusal(REFRESH)

    def close(self) -> None:
        """It holds nothing of the room's."""


def _refusal(message: Json) -> Json:
    return _only(message, ProblemScreen("", wording.NOT_THE_TEACHER).view())


def _only(message: Json, view: Json) -> Json:
    return {"to": message.get("id"), "revision": 0, "view": view, "storage": {}, "games": catalogue()}
