"""`LiveClass`: a class as it is being taught, and what the teacher has asked of everybody."""

import threading
from collections.abc import Callable, Collection
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Final, NamedTuple

from fujiwidgets.classroom.storage.database import Database, setting_statements
from fujiwidgets.classroom.storage.hand_ins import HandIns
from fujiwidgets.classroom.storage.roster import Roster
from fujiwidgets.classroom.tables import Tables
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.editions import catalogue_of
from fujiwidgets.learner.facts import Edition
from fujiwidgets.learner.storage import packing, version1
from fujiwidgets.lessons.files.library import Library, open_library
from fujiwidgets.lessons.lesson import Lesson, Step
from fujiwidgets.wire.classroom import ClassActivity, QuestionPhase

# The activities.
HOLD: Final = "hold"
ASK: Final = "ask"
PLAY: Final = "play"

# The first and the last phase of a question.
ASKING: Final = "asking"
PLAYED: Final = "played"


@dataclass(frozen=True, slots=True)
class ClassState:
    """What the teacher has asked of the class. Lessons are kept as editions, to be found after any edit."""

    assigned: tuple[Edition, ...] = ()
    paused: bool = False
    activity: ClassActivity | None = None
    """What is on every screen: HOLD, ASK or PLAY. With None, each student goes their own way."""
    number: int = 0
    """Counts the activities."""
    lesson: Edition | None = None
    step: int = 0
    phase: QuestionPhase = ASKING
    """How far a question has got: being asked, its answers shown, or played out."""


class Focus(NamedTuple):
    """The step that is held or asked."""

    lesson: Lesson
    at: int

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.at]


class LiveClass:
    """A class being taught: its state, students, tables and lessons. Variables call it `room`."""

    def __init__(self, database: Database, seats: int, folder: Path | None) -> None:
        self.database, self.folder = database, folder
        self.library = open_library(folder)
        self.changed: Callable[[Collection[int] | None], None] = lambda students: None
        """Told which students' screens are out of date, or None for all. The teacher's always is."""
        self.is_deleted = False
        self._lock = threading.RLock()
        try:
            # Slicing fails on anything but text, and so finds a damaged file here.
            self.name, self.id, self.secret = (database.setting(key)[:] for key in ("name", "id", "secret"))
            self.state = _read_state(database.setting("orders", {}))
            self.roster = Roster(database, seats)
            self.hand_ins = HandIns(database, self.roster)
            self.tables = Tables(database, self.roster, lambda students: self.changed(students))
        except (TypeError, LookupError, AttributeError, ValueError) as error:
            raise error if str(database.path) in str(error) else database.damaged_error(error) from None
        self._follow_lessons()

    def update(self, **changes: Any) -> None:
        """Change the class's state, even if the disk is full: a teacher must be able to pause."""
        with self._lock:
            state = replace(self.state, **changes)
            if "activity" in changes:
                state = replace(state, number=state.number + 1, phase=ASKING, paused=False)
            if state != self.state:
                self.state = state
                self.database.write_or_queue(setting_statements({"orders": _written(state)}))
        self.changed(None)

    def assign(self, address: str, is_on: bool) -> None:
        """An assigned lesson whose file has gone can still be taken off the list."""
        with self._lock:
            if not is_on and any(it.address == address for it in self.state.assigned):
                self.update(assigned=tuple(it for it in self.state.assigned if it.address != address))
                return
            lesson = self.lesson(address)
            others = tuple(it for it in self.state.assigned if it.address != lesson.address)
            self.update(assigned=(*others, self.edition(lesson)) if is_on else others)

    @property
    def assigned(self) -> list[Lesson]:
        lessons = self.library.lessons
        return [lessons[it.address] for it in self.state.assigned if it.address in lessons]

    def focus(self, state: ClassState, library: Library) -> Focus | None:
        """None if there is no such activity, or its step has been edited away."""
        return _located(state, library) if state.activity in (HOLD, ASK) else None

    def lesson(self, address: str) -> Lesson:
        return self.library.find(address[:200])

    def edition(self, lesson: Lesson) -> Edition:
        return catalogue_of(self.library).edition(lesson)

    def reread_lessons(self) -> None:
        library = open_library(self.folder)
        with self._lock:
            if library is self.library:
                return
            self.library = library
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
        self.database.delete()
        self.is_deleted = True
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
        match = catalogue_of(self.library).find(edition)
        lesson = match.lesson if match else self.library.lessons.get(edition.address)
        return self.edition(lesson) if lesson else edition


def _located(state: ClassState, library: Library) -> Focus | None:
    if state.lesson is None:
        return None
    if match := catalogue_of(library).find(state.lesson):
        return Focus(match.lesson, match.steps[state.step]) if state.step in match.steps else None
    # Version 1 knew a teacher's own lesson by its address alone.
    lesson = None if state.lesson.steps else library.lessons.get(state.lesson.address)
    if lesson and state.step < len(lesson.steps):
        is_fit = state.activity != ASK or lesson.steps[state.step].kind == "predict"
        return Focus(lesson, state.step) if is_fit else None
    return None


def _written(state: ClassState) -> dict[str, object]:
    """The state as a class's file has it, under "orders". There its `phase` is called "stage"."""
    saved = {field.name: getattr(state, field.name) for field in fields(state)}
    saved["stage"] = saved.pop("phase")
    return saved | {
        "assigned": [*map(packing.to_json, state.assigned)],
        "lesson": state.lesson and packing.to_json(state.lesson),
    }


def _read_state(saved: Json) -> ClassState:
    saved["phase"] = saved.pop("stage", ASKING)
    lesson = saved.pop("address", None) or saved.get("lesson")
    assigned = tuple(map(_read_edition, saved.get("assigned", ())))
    return replace(ClassState(**saved), assigned=assigned, lesson=_read_edition(lesson) if lesson else None)


def _read_edition(saved: object) -> Edition:
    if isinstance(saved, str):  # Version 1 kept an address.
        return version1.released(saved) or Edition(key="", address=saved)
    if not isinstance(edition := packing.from_json(saved), Edition):
        raise TypeError("the class's state names no lesson")
    return edition
