"""The teacher's list of students: managing it, where each one is, and whether they are stuck."""

import time

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.class_state import ASK, PLAY
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.classroom.student.practice import SentPractice, read_misconception
from fujiwidgets.classroom.student.session import StudentSession, StudentSessions, place_of
from fujiwidgets.games import specs
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.progress import Progress, answers_in, hints_in
from fujiwidgets.lessons.lesson import Step, Task
from fujiwidgets.lessons.runners import MOST_HINTS
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.screens.screen import Screen
from fujiwidgets.wire.grid import StudentPlace, StudentRow

STUCK_AFTER_TRIES = 3
STUCK_AFTER_MINUTES = 3


class StudentList(Screen):
    def __init__(self, room: LiveClass) -> None:
        self._room, self._roster = room, room.roster

    def on_rename(self, student: int, nickname: str) -> None:
        self._roster.rename(self._roster.find(student), nickname)
        self._room.changed(None)

    def on_code(self, student: int) -> None:
        """Make a code with which a student can sign in on another device."""
        self._roster.offer_code(self._roster.find(student))

    def on_remove(self, students: list[int]) -> None:
        try:
            for student in self._chosen(students):
                self._room.hand_ins.remove(student)
        finally:
            self._room.changed(None)

    def on_merge(self, student: int, into: int) -> None:
        self._room.hand_ins.merge(self._roster.find(student), self._roster.find(into))
        self._room.records_changed()

    def on_door(self, closed: bool) -> None:
        self._roster.set_door(closed)
        self._room.changed(None)

    def on_seats(self, seats: str) -> None:
        self._roster.set_seats(seats)
        self._room.changed(None)

    def on_give_practice(self, students: list[int], misconception: str) -> None:
        concept = read_misconception(misconception)
        for student in self._chosen(students):
            SentPractice.fresh(concept).keep_for(student)
        self._room.records_changed()

    def _chosen(self, ids: list[int]) -> list[Student]:
        """Another tab may have removed some of them meanwhile."""
        if not (chosen := [student for id, student in self._roster.students.items() if id in ids]):
            raise InputError(wording.NO_STUDENT if ids else wording.NOBODY_CHOSEN)
        return chosen


def student_rows(room: LiveClass, sessions: StudentSessions) -> list[StudentRow]:
    assigned = room.assigned
    return [
        {
            "id": student.id,
            "name": student.name,
            "nickname": student.nickname,
            "here": student.devices > 0,
            "hasSeat": student.has_seat,
            "hasWork": student.learner.has_begun,
            "code": student.live_code,
            "assigned": [*map(student.learner.coursework(room.library).is_done, assigned)],
            **_place(room, student, sessions.open.get(student.id)),
        }
        for student in room.roster.students.values()
    ]


def _place(room: LiveClass, student: Student, session: StudentSession | None) -> StudentPlace:
    state, library, route = room.state, room.library, place_of(student)
    coursework = student.learner.coursework(library)
    if not student.has_seat:
        return {"place": wording.HANDED_IN, "finished": coursework.lessons_done}
    if state.activity == PLAY:
        seat = room.tables.seat_of(student.id)
        return {
            "place": wording.AT_TABLE.format(number=seat[0].number + 1) if seat else wording.WITHOUT_A_SEAT
        }
    if session and session.is_practising:
        return {"place": wording.IN_PRACTICE}
    focus, address = room.focus(state, library), str(route.page)
    lesson = focus.lesson if focus else library.lessons.get(address) or coursework.renamed(address)
    if lesson is None:
        return {"place": _name_of(route) + _challenges_solved(student, route)}
    progress = coursework.progress(lesson)
    at, steps = focus.at if focus else progress.at, [mark.right for mark in progress.marks]
    place: StudentPlace = {"place": lesson.title, "lesson": lesson.address, "at": at, "steps": steps}
    if session and student.devices and at < len(lesson.steps) and not state.paused and state.activity != ASK:
        # While the class is held, it is the teacher who takes the time.
        seconds = 0 if focus else time.monotonic() - max(session.arrived, room.resumed_at)
        if reason := _why_stuck(lesson.steps[at], progress, at, int(seconds) // 60):
            place["stuck"] = reason
    return place


def _why_stuck(step: Step, progress: Progress, at: int, minutes: int) -> str | None:
    """Only the present way through the lesson counts, and a right answer ends it."""
    work = progress.this_round.get(at, ())
    answers = answers_in(work)
    if any(answer.right or not isinstance(step, Task) for answer in answers):
        return None
    if len(answers) >= STUCK_AFTER_TRIES:
        return wording.STUCK_TRIES.format(count=len(answers))
    if hints_in(work) == MOST_HINTS:
        return wording.STUCK_HINTS
    return wording.STUCK_TIME.format(minutes=minutes) if minutes >= STUCK_AFTER_MINUTES else None


def _challenges_solved(student: Student, route: CourseRoute) -> str:
    spec = specs().get(route.name) if route.section == "lab" else None
    if not (spec and spec.studio and (solved := student.learner.work_in_lab(spec.name).solved)):
        return ""
    return wording.CHALLENGES_SOLVED.format(count=len(solved), all=len(spec.studio.challenges))


def _name_of(route: CourseRoute) -> str:
    """Such as "Puzzles: Fuji Flush: 2"."""
    parts = (route.page if route.at_table else route).parts[:3]
    named = (
        specs()[part].title if part in specs() else part.replace("-", " ").capitalize() for part in parts
    )
    return ": ".join(named) or wording.FRONT_PAGE
