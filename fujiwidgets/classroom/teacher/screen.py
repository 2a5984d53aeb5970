"""The teacher's screen."""

import time
from dataclasses import asdict

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.findings import Belief, beliefs, reflections
from fujiwidgets.classroom.live_class import ASK, HOLD, PLAY, PLAYED, SPREAD, LiveClass
from fujiwidgets.classroom.reports import report
from fujiwidgets.classroom.storage.roster import Student, shown_names
from fujiwidgets.classroom.student.session import StudentSessions, place_of
from fujiwidgets.classroom.teacher.inbox import Inbox
from fujiwidgets.classroom.teacher.projector import projected
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import find_spec, specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons import wording as lesson_wording
from fujiwidgets.lessons.lesson import Lesson, Predict
from fujiwidgets.lessons.runners import HINT_GRADES
from fujiwidgets.screens.course.course import without_table
from fujiwidgets.screens.learning.step_view import still_board
from fujiwidgets.screens.screen import Screen

STUCK_AFTER_TRIES = 3
STUCK_AFTER_MINUTES = 3
_TABS = ("join", "class", "lessons", "room", "misconceptions", "reflections", "tables", "data")
_MOST_BELIEFS = 12


class TeacherScreen(Screen):
    """Each page has one of its own, so the laptop and the projector can show different tabs."""

    def __init__(self, room: LiveClass, sessions: StudentSessions, inbox: Inbox, invitation: Json) -> None:
        self._inbox = inbox
        self._room, self._sessions, self._invitation = room, sessions, invitation
        activity = room.state.activity
        self._tab = (
            "tables"
            if activity == PLAY
            else "room"
            if activity
            else "class"
            if room.roster.students
            else "join"
        )

    def inner(self) -> Screen:
        return self._inbox

    def on_tab(self, message: Json) -> None:
        self._tab = values.one_of(message.get("tab"), "tab", _TABS)
        if self._tab == "lessons":
            self._room.reread_lessons()

    def on_assign(self, message: Json) -> None:
        self._room.assign(message.get("lesson"), values.flag(message.get("on"), "on"))

    def on_pause(self, message: Json) -> None:
        self._room.order(paused=values.flag(message.get("on"), "on"))

    def on_hold(self, message: Json) -> None:
        self._put_on_every_screen(HOLD, message)

    def on_ask(self, message: Json) -> None:
        self._put_on_every_screen(ASK, message)

    def on_stage(self, message: Json) -> None:
        if self._room.state.activity != ASK:
            raise InputError(wording.NO_QUESTION)
        self._room.order(stage=values.one_of(message.get("stage"), "stage", (SPREAD, PLAYED)))

    def on_release(self, message: Json) -> None:
        self._room.order(activity=None)
        self._tab = "class" if self._tab == "room" else self._tab

    def on_deal(self, message: Json) -> None:
        self._room.tables.deal(
            find_spec(message.get("game")), message.get("players"), message.get("versions")
        )
        self._room.order(activity=PLAY)

    def on_rejoin(self, message: Json) -> None:
        self._room.order(activity=PLAY)

    def on_nudge(self, message: Json) -> None:
        tables = self._room.tables.all
        table = tables[values.whole(message.get("table"), "The table", 1, len(tables)) - 1]
        for seat in history_of(table.game).waiting:
            self._room.tables.play(table, seat, None)

    def on_rename(self, message: Json) -> None:
        student = self._room.roster.find(message.get("student"))
        self._room.roster.rename(student, message.get("nickname"))
        self._room.changed([student.id])

    def on_code(self, message: Json) -> None:
        self._room.roster.offer_code(self._room.roster.find(message.get("student")))

    def on_remove(self, message: Json) -> None:
        self._room.hand_ins.remove(self._room.roster.find(message.get("student")))
        self._room.changed(None)

    def on_merge(self, message: Json) -> None:
        student, into = (self._room.roster.find(message.get(key)) for key in ("student", "into"))
        self._room.hand_ins.merge(student, into)
        self._room.records_changed()

    def on_report(self, message: Json) -> Json:
        room = self._room
        papers = report.papers(room.name, [*room.roster.students.values()], room.library)
        name = next(
            name
            for name in papers
            if name.endswith(values.one_of(message.get("as"), "form", ("csv", "html")))
        )
        return {"download": {"name": name, "text": papers[name]}}

    def on_delete(self, message: Json) -> None:
        self._room.delete()

    def view(self) -> Json:
        room, state = self._room, self._room.state
        if room.is_deleted:
            return {"screen": "waiting", "message": wording.DELETED}
        students = [*room.roster.students.values()]
        names = shown_names(students)
        view: Json = {
            "screen": "teacher",
            "name": room.name,
            "tab": self._tab,
            "seats": room.roster.seats,
            "paused": state.paused,
            "activity": state.activity,
            "unsaved": room.database.trouble
            and wording.WAITING_TO_SAVE.format(problem=room.database.trouble),
            "students": [self._standing(student, names[student.id]) for student in students],
        }
        return view | self._contents(students)

    def _contents(self, students: list[Student]) -> Json:
        room = self._room
        match self._tab:
            case "join":
                return {"invitation": self._invitation}
            case "lessons":
                return {
                    "lessons": [*map(self._listed, room.library.lessons.values())],
                    "problems": room.library.problems,
                    "missing": [
                        {"address": it.address, "title": it.title or it.address}
                        for it in room.state.assigned
                        if it.address not in room.library.lessons
                    ],
                }
            case "room":
                return {"projected": projected(room, self._sessions.open)}
            case "misconceptions":
                return {"beliefs": [*map(_shown, beliefs(students, room.library)[:_MOST_BELIEFS])]}
            case "reflections":
                return {"reflections": [it._asdict() for it in reflections(students, room.library)]}
            case "tables":
                return self._tables()
            case "data":
                return {"file": str(room.database.path), "inbox": self._inbox.view()}
        return {}

    def _standing(self, student: Student, name: str) -> Json:
        room, library = self._room, self._room.library
        address = without_table(place_of(student))
        coursework = student.learner.coursework(library)
        standing: Json = {
            "id": student.id,
            "name": name,
            "here": student.devices > 0,
            "code": student.live_code,
            "nickname": student.nickname,
            "assigned": [*map(coursework.is_done, room.assigned)],
        }
        if not student.has_seat:
            return standing | {"place": wording.HANDED_IN, "finished": coursework.lessons_done}
        if room.state.activity == PLAY and (seat := room.tables.seat_of(student.id)):
            return standing | {"place": wording.AT_TABLE.format(number=seat[0].number + 1)}
        focus = room.focus(room.state, library)
        lesson = focus.lesson if focus else library.lessons.get(address) or coursework.renamed(address)
        if lesson is None:
            return standing | {"place": _place_name(address)}
        progress = coursework.progress(lesson)
        at, marks = focus.at if focus else progress.at, progress.marks
        standing |= {"place": lesson.title, "at": at, "steps": [mark.right for mark in marks]}
        if student.devices and at < len(lesson.steps) and not room.state.paused and not room.state.activity:
            session, mark = self._sessions.open.get(student.id), marks[at]
            minutes = int(time.monotonic() - session.arrived) // 60 if session else 0
            if mark.right is False and mark.attempts >= STUCK_AFTER_TRIES:
                standing["stuck"] = wording.STUCK_TRIES.format(count=mark.attempts)
            elif not mark.right and mark.hints == HINT_GRADES:
                standing["stuck"] = wording.STUCK_HINTS
            elif minutes >= STUCK_AFTER_MINUTES:
                standing["stuck"] = wording.STUCK_TIME.format(minutes=minutes)
        return standing

    def _listed(self, lesson: Lesson) -> Json:
        unit = specs()[lesson.unit].title if lesson.unit in specs() else lesson_wording.ACROSS_TITLE
        return {
            "address": lesson.address,
            "unit": unit,
            "title": lesson.title,
            "objective": lesson.objective,
            "assigned": lesson in self._room.assigned,
            "steps": [{"kind": step.kind, "say": step.say} for step in lesson.steps],
        }

    def _tables(self) -> Json:
        tables = self._room.tables
        setups = {
            spec.name: {"playerCounts": [*spec.player_counts], "settings": [*map(asdict, spec.settings)]}
            for spec in specs().values()
        }
        listed = [
            {
                "number": table.number + 1,
                "version": table.version,
                "seated": table.seated,
                "waiting": history_of(table.game).waiting,
                "winners": table.game.winners,
                "moves": history_of(table.game).move_count,
            }
            for table in tables.all
        ]
        return {"setups": setups, "tables": listed, "compared": tables.compared()}

    def _put_on_every_screen(self, activity: str, message: Json) -> None:
        lesson = self._room.lesson(message.get("lesson"))
        step = values.whole(message.get("step"), "The step", 0, len(lesson.steps) - 1)
        if activity == ASK and not isinstance(lesson.steps[step], Predict):
            raise InputError(wording.NOT_A_QUESTION)
        self._room.order(activity=activity, lesson=self._room.edition(lesson), step=step)
        self._tab = "room"


def _place_name(address: str) -> str:
    parts = address.partition("?")[0].split("/")[:3]
    named = (
        specs()[part].title if part in specs() else part.replace("-", " ").capitalize() for part in parts
    )
    return ": ".join(named) or wording.FRONT_PAGE


def _shown(belief: Belief) -> Json:
    return {
        "id": str(belief.concept),
        "supposed": belief.supposed,
        "truth": belief.truth,
        "students": belief.students,
        "say": belief.step.say,
        "board": still_board(belief.step),
        "place": belief.place,
    }
