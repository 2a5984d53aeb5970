"""What a class has answered, read from its students' entries: for the teacher's screen and the report."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.activities import ASKED
from fujiwidgets.classroom.database import Pupil
from fujiwidgets.classroom.roster import Student
from fujiwidgets.core.chance import Chance
from fujiwidgets.core.kit import AnyKit
from fujiwidgets.core.values import Json
from fujiwidgets.games import kits
from fujiwidgets.lessons.diagnosis import exposes
from fujiwidgets.lessons.lesson import Predict, Skill, Step
from fujiwidgets.lessons.library import Library
from fujiwidgets.lessons.marks import Mark
from fujiwidgets.lessons.outcomes import pose
from fujiwidgets.lessons.practice import exposing
from fujiwidgets.screens.progress import parse_mark

_LESSON = "lesson/"


@dataclass(frozen=True, slots=True)
class Answer:
    address: str
    step: int
    mark: Mark
    asked: int | None = None
    """The number of the activity, for a question that was put to the room."""

    def step_in(self, library: Library) -> Step | None:
        lesson = library.lessons.get(self.address)
        steps = lesson.steps[self.step :] if lesson else ()
        return steps[0] if steps and steps[0].kind == self.mark.kind else None


@dataclass(frozen=True, slots=True)
class Belief:
    """A misconception, who has shown it, and a position that exposes it."""

    skill: Skill
    students: tuple[int, ...]
    step: Predict
    place: tuple[str, int] | None
    """The position's lesson and step, if it is in one."""

    @property
    def supposed(self) -> str:
        suppose = self.skill.kit.misconceptions[self.skill.name].suppose
        return wording.AS_IF.format(supposition=suppose(pose(self.step).view))

    @property
    def truth(self) -> str:
        return self.skill.kit.misconceptions[self.skill.name].truth


@lru_cache(maxsize=8192)
def parsed(text: str) -> Json:
    """An entry, or nothing if it is damaged. The student's own screen reports that, and sets it aside."""
    try:
        entry: Any = json.loads(text)
    except ValueError:
        return {}
    return entry if isinstance(entry, dict) else {}


def answers_of(entries: Mapping[str, str]) -> list[Answer]:
    return [answer for key, text in entries.items() for answer in _answers_in(key, text)]


def finished(entries: Mapping[str, str]) -> list[str]:
    lessons = ((key, parsed(text)) for key, text in entries.items() if key.startswith(_LESSON))
    return [
        key.removeprefix(_LESSON)
        for key, entry in lessons
        if entry.get("reached") == len(entry.get("marks", ()))
    ]


@lru_cache(maxsize=8192)
def _answers_in(key: str, text: str) -> tuple[Answer, ...]:
    entry = parsed(text)
    try:
        if key.startswith(ASKED):
            return (
                Answer(
                    entry["address"], entry["step"], parse_mark(entry["mark"]), int(key.removeprefix(ASKED))
                ),
            )
        marks = map(parse_mark, entry["marks"] if key.startswith(_LESSON) else ())
        address = key.removeprefix(_LESSON)
        return tuple(
            Answer(address, step, mark) for step, mark in enumerate(marks) if mark.attempts or mark.hints
        )
    except (ValueError, LookupError, TypeError):
        return ()


def beliefs(pupils: Iterable[Pupil | Student], library: Library) -> list[Belief]:
    """The class's misconceptions, from lessons, questions and practice. The most widely held is first."""
    holders: dict[Skill, dict[int, None]] = {}
    places: dict[Skill, Counter[tuple[str, int]]] = {}
    for pupil in pupils:
        for skill, place in _shown_by(pupil.entries, library):
            holders.setdefault(skill, {})[pupil.id] = None
            places.setdefault(skill, Counter()).update([place] if place else [])
    found = []
    for skill, students in holders.items():
        candidates = [place for place, _ in places[skill].most_common()]
        found.append(Belief(skill, tuple(students), *_position(skill, candidates, library)))
    return sorted(found, key=lambda belief: -len(belief.students))


def _shown_by(entries: Mapping[str, str], library: Library) -> Iterator[tuple[Skill, tuple[str, int] | None]]:
    for answer in answers_of(entries):
        name = answer.mark.diagnosis
        if name and (step := answer.step_in(library)) and name in step.stage.kit.misconceptions:
            yield Skill(step.stage.kit, name), (answer.address, answer.step)
    for kit in kits().values():
        slips = parsed(entries.get(f"slips/{kit.name}", "{}")).get("slips", {})
        yield from ((Skill(kit, name), None) for name in kit.misconceptions if name in slips)


def _position(
    skill: Skill, met: list[tuple[str, int]], library: Library
) -> tuple[Predict, tuple[str, int] | None]:
    """Where the class showed it most often; or else a lesson's question about it; or else a fresh one."""
    aimed = (lesson for lesson in library.lessons.values() if skill.name in lesson.misconceptions)
    for address, at in (*met, *((lesson.address, at) for lesson in aimed for at in range(len(lesson.steps)))):
        step = library.lessons[address].steps[at]
        if isinstance(step, Predict) and exposes(step, skill.name):
            return step, (address, at)
    return _fresh(*skill), None


@lru_cache(maxsize=256)
def _fresh(kit: AnyKit, name: str) -> Predict:
    return exposing(kit, name, Chance())
