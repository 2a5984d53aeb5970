"""`LiveClass`: a class as it is being taught."""

import threading
import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.class_state import ASK, ASKING, HOLD, PLAY, ClassState, read_state, state_settings
from fujiwidgets.classroom.rolls import PooledRolls
from fujiwidgets.classroom.storage.database import Database, setting_statements
from fujiwidgets.classroom.storage.hand_ins import HandIns
from fujiwidgets.classroom.storage.roster import Roster
from fujiwidgets.classroom.tables import Tables
from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.editions import catalogue_of
from fujiwidgets.learner.facts import Edition
from fujiwidgets.lessons.files.library import Library, open_library
from fujiwidgets.lessons.files.step_reader import Header, read_steps
from fujiwidgets.lessons.lesson import Lesson, Poll, Step
from fujiwidgets.wire.classroom import ClassActivity

TYPED_QUESTION = "class/question"
"""The address of the lesson that holds a question typed on the spot, for as long as it is being asked."""


class Focus(NamedTuple):
    """The step that is held or asked."""

    lesson: Lesson
    at: int

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]


class LiveClass:
    """A class being taught: its state, students, tables and lessons. Variables call it `room`."""

    def __init__(self, database: Database, seats: int | None, folder: Path) -> None:
        """`seats` overrides the number that the class's file has. `folder` has the teacher's own lessons."""
        self.database, self.folder = database, folder
        self.changed: Callable[[Collection[int] | None], None] = lambda students: None
        """Told which students' screens are out of date, or None for all. The teacher's always is."""
        self.pause_changed: Callable[[], None] = lambda: None
        self.is_deleted = False
        self.rolls = PooledRolls()
        self._interrupted: tuple[ClassState, PooledRolls] | None = None
        self.begun_at = self.resumed_at = time.monotonic()
        """When the activity began, and when the last pause ended."""
        self._lock, self._files = threading.RLock(), open_library(folder)
        try:
            # Slicing fails on anything but text, and so finds a damaged file here.
            self.name, self.id, self.secret = (database.setting(key)[:] for key in ("name", "id", "secret"))
            self.state = read_state(database)
            self.library = _with_question(self._files, self.state.question)
            self.roster = Roster(database, seats)
            self.hand_ins = HandIns(database, self.roster)
            self.tables = Tables(database, self.roster, lambda students: self.changed(students))
        except (TypeError, LookupError, AttributeError, ValueError) as error:
            raise error if str(database.path) in str(error) else database.damaged_error(error) from None
        database.mark_as_served()
        self._follow_lessons()

    def update(self, **changes: Any) -> None:
        """Change the class's state, even if the disk is full: a teacher must be able to pause."""
        with self._lock:
            before, self.state = self.state, replace(self.state, **changes)
            if self.state.paused != before.paused:
                self.resumed_at = time.monotonic()
                self.pause_changed()
            if self.state != before:
                self.database.write_or_queue(setting_statements(state_settings(self.state)))
        if changes.keys() - {"paused", "hides_names", "projection", "projected", "plan", "plan_at", "begun"}:
            self.changed(None)

    def begin(self, activity: ClassActivity | None, rolls: PooledRolls | None = None, **details: Any) -> None:
        """End what is on every screen, and begin this. A pause goes on until the teacher ends it."""
        with self._lock:
            if details.get("question") != self.state.question:
                self.library = _with_question(self._files, details.get("question"))
            if details.get("question"):
                details |= {"lesson": self.edition(self.library.lessons[TYPED_QUESTION]), "step": 0}
            if activity != ASK:
                self._interrupted = None
            elif self.state.activity in (HOLD, PLAY):
                self._interrupted = self.state, self.rolls
            if (self.state.activity, activity) != (HOLD, HOLD):
                self.rolls = rolls or PooledRolls()
            fresh = {"number": self.state.number + 1, "phase": ASKING, "question": None, "sent_to": ()}
            self.begun_at = time.monotonic()
            self.update(**fresh | details, activity=activity)

    def end_question(self) -> None:
        """Go back to the hold or the games that the question broke into, if there were any."""
        with self._lock:
            if not self._interrupted:
                self.begin(None)
                return
            (before, rolls), begun = self._interrupted, self.state.begun
            # What a plan had begun is still the plan's, under its new number.
            if begun and begun == before.begun and begun[1] == before.number:
                begun = begun[0], self.state.number + 1
            self.begin(before.activity, rolls, lesson=before.lesson, step=before.step, begun=begun)

    def put_on_every_screen(self, activity: ClassActivity, address: str, step: int) -> None:
        lesson = self.lesson(address)
        step = values.whole(step, "The step", 0, len(lesson.steps) - 1)
        if activity == ASK and not isinstance(lesson.steps[step], Poll):
            raise InputError(wording.NOT_A_QUESTION)
        self.begin(activity, lesson=self.edition(lesson), step=step)

    def assign(self, addresses: Iterable[str], is_on: bool) -> None:
        """An assigned lesson whose file has gone can still be taken off the list."""
        with self._lock:
            assigned = {it.address: it for it in self.state.assigned}
            for address in addresses:
                if is_on:
                    assigned.setdefault((lesson := self.lesson(address)).address, self.edition(lesson))
                else:
                    assigned.pop(address if address in assigned else self.lesson(address).address, None)
            self.update(assigned=tuple(assigned.values()))

    @property
    def lessons(self) -> list[Lesson]:
        """Those that have a file."""
        return [*self._files.lessons.values()]

    @property
    def assigned(self) -> list[Lesson]:
        lessons = self.library.lessons
        return [lessons[it.address] for it in self.state.assigned if it.address in lessons]

    def focus(self, state: ClassState, library: Library) -> Focus | None:
        """None if there is no such activity, or its step has been edited away."""
        return _located(state, library) if state.activity in (HOLD, ASK) else None

    def lesson(self, address: str) -> Lesson:
        return self._files.find(address[:200])

    def edition(self, lesson: Lesson) -> Edition:
        return catalogue_of(self.library).edition(lesson)

    def reread_lessons(self) -> None:
        files = open_library(self.folder)
        with self._lock:
            if files is self._files:
                return
            self._files, self.library = files, _with_question(files, self.state.question)
        self._follow_lessons()

    def records_changed(self) -> None:
        """Save whatever was migrated as the records were read, and tell every screen."""
        for student in self.roster.students.values():
            student.learner.coursework(self.library)
            # Whoever holds the lock is about to save.
            if student.save_lock.acquire(blocking=False):
                try:
                    self.roster.save(student)
                finally:
                    student.save_lock.release()
        self.changed(None)

    def delete(self) -> None:
        self.is_deleted = True
        try:
            self.database.delete()
        finally:
            self.changed(None)

    def _follow_lessons(self) -> None:
        """Name each lesson as it is now, so that no run of small edits can carry it out of reach."""
        with self._lock:
            assigned = {it.address: it for it in map(self._as_it_is_now, self.state.assigned)}
            focus = _located(self.state, self.library)
            place = {"lesson": self.edition(focus.lesson), "step": focus.at} if focus else {}
            self.update(assigned=tuple(assigned.values()), **place)
        self.records_changed()

    def _as_it_is_now(self, edition: Edition) -> Edition:
        match = catalogue_of(self._files).find(edition)
        lesson = match.lesson if match else self.library.lessons.get(edition.address)
        return self.edition(lesson) if lesson else edition


def _with_question(files: Library, question: Json | None) -> Library:
    """A question typed on the spot is a lesson of one step, in no unit of the course."""
    if question is None:
        return files
    steps = read_steps([question], Header(tuple(specs().values())[:1]))
    lesson = Lesson(Path(), TYPED_QUESTION, wording.TYPED_QUESTION, "", "", (0, 0), (), (), steps)
    return replace(files, lessons=files.lessons | {TYPED_QUESTION: lesson})


def _located(state: ClassState, library: Library) -> Focus | None:
    if state.lesson is None:
        return None
    if match := catalogue_of(library).find(state.lesson):
        return Focus(match.lesson, match.steps[state.step]) if state.step in match.steps else None
    # Version 1 knew a teacher's own lesson by its address alone.
    lesson = None if state.lesson.steps else library.lessons.get(state.lesson.address)
    if lesson and state.step < len(lesson.steps):
        is_fit = state.activity != ASK or isinstance(lesson.steps[state.step], Poll)
        return Focus(lesson, state.step) if is_fit else None
    return None
