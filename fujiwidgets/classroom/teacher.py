"""The teacher's screen."""

import time
from dataclasses import asdict

from fujiwidgets.classroom import hand_ins, report, wording
from fujiwidgets.classroom.answers import Belief, answers_of, beliefs, finished, parsed
from fujiwidgets.classroom.desk import PLACE, Desks
from fujiwidgets.classroom.projector import projected
from fujiwidgets.classroom.room import ASK, HOLD, PLAY, PLAYED, SPREAD, Room
from fujiwidgets.classroom.roster import Student, shown_names
from fujiwidgets.core import values
from fujiwidgets.core.errors import InputError
from fujiwidgets.core.game import move_count, waiting
from fujiwidgets.core.values import Json
from fujiwidgets.games import find_kit, kits
from fujiwidgets.lessons import wording as lesson_wording
from fujiwidgets.lessons.lesson import Lesson, Predict
from fujiwidgets.lessons.runs import HINT_GRADES
from fujiwidgets.screens.progress_file import ProgressFile
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.step_view import still_board
from fujiwidgets.screens.uploads import name_of_file, text_of_file

STUCK_AFTER_TRIES = 3
STUCK_AFTER_MINUTES = 3
_TABS = ("join", "class", "lessons", "room", "misconceptions", "reflections", "tables", "data")
_MOST_BELIEFS = 12


class TeacherScreen(Screen):
    """Each page has one of its own, so the laptop and the projector can show different tabs."""

    def __init__(self, room: Room, desks: Desks, invitation: Json) -> None:
        self._handed_in: dict[str, Json] = {}
        self._room, self._desks, self._invitation = room, desks, invitation
        activity = room.orders.activity
        self._tab = (
            "tables"
            if activity == PLAY
            else "room"
            if activity
            else "class"
            if room.roster.students
            else "join"
        )

    def on_tab(self, message: Json) -> None:
        self._tab = values.one_of(message.get("tab"), "tab", _TABS)
        if self._tab == "lessons":
            self._room.reread_lessons()

    def on_assign(self, message: Json) -> None:
        address = self._room.lesson(message.get("lesson")).address
        others = tuple(other for other in self._room.orders.assigned if other != address)
        self._room.order(assigned=(*others, address) if values.flag(message.get("on"), "on") else others)

    def on_pause(self, message: Json) -> None:
        self._room.order(paused=values.flag(message.get("on"), "on"))

    def on_hold(self, message: Json) -> None:
        self._put_on_every_screen(HOLD, message)

    def on_ask(self, message: Json) -> None:
        self._put_on_every_screen(ASK, message)

    def on_stage(self, message: Json) -> None:
        if self._room.orders.activity != ASK:
            raise InputError(wording.NO_QUESTION)
        self._room.order(stage=values.one_of(message.get("stage"), "stage", (SPREAD, PLAYED)))

    def on_release(self, message: Json) -> None:
        self._room.order(activity=None)
        self._tab = "class" if self._tab == "room" else self._tab

    def on_deal(self, message: Json) -> None:
        self._room.tables.deal(find_kit(message.get("game")), message.get("players"), message.get("versions"))
        self._room.order(activity=PLAY)

    def on_rejoin(self, message: Json) -> None:
        self._room.order(activity=PLAY)

    def on_nudge(self, message: Json) -> None:
        tables = self._room.tables.all
        table = tables[values.whole(message.get("table"), "The table", 1, len(tables)) - 1]
        for seat in waiting(table.game):
            self._room.tables.play(table, seat, None)

    def on_rename(self, message: Json) -> None:
        student = self._room.roster.find(message.get("student"))
        self._room.roster.rename(student, message.get("nickname"))
        self._room.changed([student.id])

    def on_code(self, message: Json) -> None:
        self._room.roster.offer_code(self._room.roster.find(message.get("student")))

    def on_remove(self, message: Json) -> None:
        student = self._room.roster.find(message.get("student"))
        self._room.roster.remove(student)
        self._room.unsaved.pop(student.id, None)
        self._room.changed(None)

    def on_report(self, message: Json) -> Json:
        room = self._room
        papers = report.papers(room.name, [*room.roster.students.values()], room.library)
        name = next(
            name
            for name in papers
            if name.endswith(values.one_of(message.get("as"), "form", ("csv", "html")))
        )
        return {"download": {"name": name, "text": papers[name]}}

    def on_hand_in(self, message: Json) -> None:
        """Many come at once, so each one's outcome is listed, where a notice would be wiped by the next."""
        name, roster = name_of_file(message), self._room.roster
        try:
            file = ProgressFile.read(text_of_file(message))
            student = hand_ins.owner(file, roster.students.values())
            student = student or roster.enrol(hand_ins.nickname(file, name))
            self._desks.of(student).add(file)
            self._room.changed([student.id])
            self._handed_in[name] = {"file": name, "student": student.id}
        except InputError as error:
            self._handed_in[name] = {"file": name, "problem": str(error)}

    def on_delete(self, message: Json) -> None:
        self._room.delete()

    def view(self) -> Json:
        room, orders = self._room, self._room.orders
        if room.is_deleted:
            return {"screen": "waiting", "message": wording.DELETED}
        students = [*room.roster.students.values()]
        names = shown_names(students)
        view: Json = {
            "screen": "teacher",
            "name": room.name,
            "tab": self._tab,
            "seats": room.roster.seats,
            "paused": orders.paused,
            "activity": orders.activity,
            "unsaved": next(iter([*room.unsaved.values()]), None),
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
                }
            case "room":
                return {"projected": projected(room, self._desks.open)}
            case "misconceptions":
                return {"beliefs": [*map(_shown, beliefs(students, room.library)[:_MOST_BELIEFS])]}
            case "reflections":
                found = report.reflections(students, room.library).items()
                return {
                    "reflections": [{"question": question, "written": written} for question, written in found]
                }
            case "tables":
                return self._tables()
            case "data":
                return {"file": str(room.database.path), "handedIn": [*self._handed_in.values()]}
        return {}

    def _standing(self, student: Student, name: str) -> Json:
        room, entries = self._room, student.entries
        address = str(parsed(entries.get(PLACE, "{}")).get("address", "")).removesuffix("/table")
        done = finished(entries)
        standing: Json = {
            "id": student.id,
            "name": name,
            "here": student.devices > 0,
            "code": student.live_code,
        }
        standing |= {
            "nickname": student.nickname,
            "assigned": [each in done for each in room.orders.assigned],
        }
        lesson, at = (
            room.library.lessons.get(address),
            parsed(entries.get(f"lesson/{address}", "{}")).get("at", 0),
        )
        if not student.key_hash:
            return standing | {"place": wording.HANDED_IN, "finished": len(done)}
        if room.orders.activity == PLAY and (seat := room.tables.seat_of(student.id)):
            return standing | {"place": wording.AT_TABLE.format(number=seat[0].number + 1)}
        if focus := room.focus(room.orders):
            lesson, at = focus[0], room.orders.step
        if lesson is None:
            return standing | {"place": _place_name(address)}
        marks = {
            each.step: each.mark
            for each in answers_of(entries)
            if (each.address, each.asked) == (lesson.address, None)
        }
        rights = [marks[step].right if step in marks else None for step in range(len(lesson.steps))]
        standing |= {"place": lesson.title, "at": at, "steps": rights}
        if student.devices and at < len(lesson.steps) and not room.orders.paused and not room.orders.activity:
            desk, mark = self._desks.open.get(student.id), marks.get(at)
            minutes = int(time.monotonic() - desk.arrived) // 60 if desk else 0
            if mark and not mark.right and mark.attempts >= STUCK_AFTER_TRIES:
                standing["stuck"] = wording.STUCK_TRIES.format(count=mark.attempts)
            elif mark and not mark.right and mark.hints == HINT_GRADES:
                standing["stuck"] = wording.STUCK_HINTS
            elif minutes >= STUCK_AFTER_MINUTES:
                standing["stuck"] = wording.STUCK_TIME.format(minutes=minutes)
        return standing

    def _listed(self, lesson: Lesson) -> Json:
        unit = kits()[lesson.unit].title if lesson.unit in kits() else lesson_wording.ACROSS_TITLE
        return {
            "address": lesson.address,
            "unit": unit,
            "title": lesson.title,
            "objective": lesson.objective,
            "assigned": lesson.address in self._room.orders.assigned,
            "steps": [{"kind": step.kind, "say": step.say} for step in lesson.steps],
        }

    def _tables(self) -> Json:
        tables = self._room.tables
        setups = {
            kit.name: {"playerCounts": [*kit.player_counts], "settings": [*map(asdict, kit.settings)]}
            for kit in kits().values()
        }
        listed = [
            {
                "number": table.number + 1,
                "version": table.version,
                "seated": table.seated,
                "waiting": waiting(table.game),
                "winners": table.game.winners,
                "moves": move_count(table.game),
            }
            for table in tables.all
        ]
        return {"setups": setups, "tables": listed, "compared": tables.compared()}

    def _put_on_every_screen(self, activity: str, message: Json) -> None:
        lesson = self._room.lesson(message.get("lesson"))
        step = values.whole(message.get("step"), "The step", 0, len(lesson.steps) - 1)
        if activity == ASK and not isinstance(lesson.steps[step], Predict):
            raise InputError(wording.NOT_A_QUESTION)
        self._room.order(activity=activity, address=lesson.address, step=step)
        self._tab = "room"


def _place_name(address: str) -> str:
    parts = address.partition("?")[0].split("/")
    named = (kits()[part].title if part in kits() else part.replace("-", " ").capitalize() for part in parts)
    return ": ".join(named) or wording.FRONT_PAGE


def _shown(belief: Belief) -> Json:
    return {
        "id": str(belief.skill),
        "supposed": belief.supposed,
        "truth": belief.truth,
        "students": belief.students,
        "say": belief.step.say,
        "board": still_board(belief.step),
        "place": belief.place,
    }
