"""A class's misconceptions and written reflections, gathered from all its students' records."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.engine.chance import Chance
from fujiwidgets.games import specs
from fujiwidgets.learner.mastery import open_misconceptions
from fujiwidgets.learner.progress import Row, answers_in
from fujiwidgets.lessons.diagnosis import exposed_by
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Concept, Predict
from fujiwidgets.lessons.outcomes import asked_moment
from fujiwidgets.lessons.practice import step_exposing
from fujiwidgets.spec.game_spec import AnySpec


@dataclass(frozen=True, slots=True)
class Belief:
    """A misconception, who has shown it, and a position that exposes it."""

    concept: Concept
    students: tuple[int, ...]
    step: Predict
    place: tuple[str, int] | None
    """The position's lesson and step, if it is in one."""

    @property
    def supposed(self) -> str:
        suppose = self.concept.spec.teaching.misconceptions[self.concept.name].suppose
        return wording.AS_IF.format(supposition=suppose(asked_moment(self.step).view))

    @property
    def truth(self) -> str:
        return self.concept.spec.teaching.misconceptions[self.concept.name].truth


class Written(NamedTuple):
    student: int
    latest: str
    earlier: list[str]


class Reflection(NamedTuple):
    id: str
    question: str
    written: list[Written]


def reflections(students: Iterable[Student], library: Library) -> list[Reflection]:
    found: dict[str, Reflection] = {}
    for student in students:
        for row, (*earlier, latest) in student.learner.coursework(library).reflections:
            if (id := _id_of(row)) not in found:
                found[id] = Reflection(id, row.question.say or row.address, [])
            found[id].written.append(Written(student.id, latest, earlier))
    return [*found.values()]


def latest_reflection(students: Iterable[Student], library: Library) -> str:
    """Return the id of the question that most students wrote on last. Those who are here count first."""
    votes: dict[str, list[bool]] = {}
    for student in students:
        if rows := [row for row, _ in student.learner.coursework(library).reflections]:
            latest = max(rows, key=lambda row: answers_in(row.work)[-1].order)
            votes.setdefault(_id_of(latest), []).append(student.devices > 0)
    return max(votes, key=lambda id: (sum(votes[id]), len(votes[id])), default="")


def _id_of(row: Row) -> str:
    return f"{row.address}/{row.question.id or row.number}"


def beliefs(students: Iterable[Student], library: Library) -> list[Belief]:
    """The class's misconceptions, from lessons, questions and practice. The most widely held is first."""
    holders: dict[Concept, dict[int, None]] = {}
    places: dict[Concept, Counter[tuple[str, int]]] = {}
    for student in students:
        for concept, place in _shown_by(student, library):
            holders.setdefault(concept, {})[student.id] = None
            places.setdefault(concept, Counter()).update([place] if place else [])
    found = []
    for concept, ids in holders.items():
        candidates = [place for place, _ in places[concept].most_common()]
        found.append(Belief(concept, tuple(ids), *_position(concept, candidates, library)))
    return sorted(found, key=lambda belief: -len(belief.students))


def _shown_by(student: Student, library: Library) -> Iterator[tuple[Concept, tuple[str, int] | None]]:
    for row in student.learner.coursework(library).diagnosed:
        name, game = row.mark.diagnosis or "", answers_in(row.work)[0].game
        # Version 1's answers do not name their game.
        for spec in specs().values():
            if game in ("", spec.name) and name in spec.teaching.misconceptions:
                yield Concept(spec, name), None if row.is_gone else (row.address, row.number)
    yield from ((concept, None) for concept in open_misconceptions(student.learner.concepts))


def _position(
    concept: Concept, met: list[tuple[str, int]], library: Library
) -> tuple[Predict, tuple[str, int] | None]:
    """Return a step that exposes a misconception, and its place in a lesson if it has one.

    It is the step where the class showed it most often, or else any lesson's, or else a fresh position.
    """
    aimed = (lesson for lesson in library.lessons.values() if concept.name in lesson.misconceptions)
    for address, at in (*met, *((lesson.address, at) for lesson in aimed for at in range(len(lesson.steps)))):
        step = library.lessons[address].steps[at]
        if isinstance(step, Predict) and concept.name in exposed_by(step):
            return step, (address, at)
    return _fresh(*concept), None


@lru_cache(maxsize=256)
def _fresh(spec: AnySpec, name: str) -> Predict:
    return step_exposing(spec, name, Chance())
