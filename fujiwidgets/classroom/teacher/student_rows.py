"""The teacher's list of students: where each one is, and whether they are stuck."""

import time

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import PLAY, LiveClass
from fujiwidgets.classroom.storage.roster import Student, shown_names
from fujiwidgets.classroom.student.session import StudentSession, StudentSessions, place_of
from fujiwidgets.games import specs
from fujiwidgets.learner.progress import Mark
from fujiwidgets.lessons.runners import MOST_HINTS
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.wire.classroom import StudentPlace, StudentRow

STUCK_AFTER_TRIES = 3
STUCK_AFTER_MINUTES = 3


def student_rows(room: LiveClass, sessions: StudentSessions) -> list[StudentRow]:
    students = [*room.roster.students.values()]
    names = shown_names(students)
    return [
        {
            "id": student.id,
            "name": names[student.id],
            "nickname": student.nickname,
            "here": student.devices > 0,
            "code": student.live_code,
            "assigned": [*map(student.learner.coursework(room.library).is_done, room.assigned)],
            **_place(room, student, sessions.open.get(student.id)),
        }
        for student in students
    ]


def _place(room: LiveClass, student: Student, session: StudentSession | None) -> StudentPlace:
    state, library, route = room.state, room.library, place_of(student)
    coursework = student.learner.coursework(library)
    if not student.has_seat:
        return {"place": wording.HANDED_IN, "finished": coursework.lessons_done}
    if state.activity == PLAY and (seat := room.tables.seat_of(student.id)):
        return {"place": wording.AT_TABLE.format(number=seat[0].number + 1)}
    focus, address = room.focus(state, library), str(route.page)
    lesson = focus.lesson if focus else library.lessons.get(address) or coursework.renamed(address)
    if lesson is None:
        return {"place": _name_of(route) + _challenges_solved(student, route)}
    progress = coursework.progress(lesson)
    at, marks = focus.at if focus else progress.at, progress.marks
    place: StudentPlace = {"place": lesson.title, "at": at, "steps": [mark.right for mark in marks]}
    is_working = student.devices and at < len(lesson.steps) and not state.paused and not state.activity
    if is_working and (reason := _why_stuck(marks[at], session)):
        place["stuck"] = reason
    return place


def _why_stuck(mark: Mark, session: StudentSession | None) -> str | None:
    if mark.right is False and mark.attempts >= STUCK_AFTER_TRIES:
        return wording.STUCK_TRIES.format(count=mark.attempts)
    if not mark.right and mark.hints == MOST_HINTS:
        return wording.STUCK_HINTS
    minutes = int(time.monotonic() - session.arrived) // 60 if session else 0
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
