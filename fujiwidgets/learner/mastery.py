"""Whether a learner has mastered a lesson's ideas, and what they most need to review."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from fujiwidgets.games import specs
from fujiwidgets.learner.concepts import IN_A_ROW, NEVER, NO_EVIDENCE, ConceptKey, Evidence, PracticeResult
from fujiwidgets.learner.progress import Progress, answers_in
from fujiwidgets.lessons.lesson import Concept, Lesson, Task
from fujiwidgets.spec.game_spec import AnySpec

EvidenceByConcept = Mapping[ConceptKey, Evidence]


@dataclass(frozen=True, slots=True)
class Mastery:
    """How near a learner is to mastering a lesson: it takes `needed` right answers, and no `doubts`."""

    latest: tuple[bool, ...]
    """Whether each of the latest answers that count was right, the oldest first."""
    needed: int
    doubts: tuple[Concept, ...] = ()
    """The misconceptions that stand in the way: open, suspected, or never yet put to the test."""
    is_mastered: bool = False


@dataclass(frozen=True, slots=True)
class ReviewItem:
    """Something to review: a lesson not yet mastered, or an open misconception that no such lesson covers."""

    lesson: Lesson | None
    practice: tuple[Concept, ...]

    @property
    def title(self) -> str:
        return self.lesson.title if self.lesson else topic(self.practice[0])


def topic(misconception: Concept) -> str:
    """Return the title of the rule that a misconception gets wrong."""
    spec, name = misconception
    return spec.rules[spec.teaching.misconceptions[name].rule].title


def evidence_for(concepts: EvidenceByConcept, concept: Concept) -> Evidence:
    return concepts.get((concept.spec.name, concept.name), NO_EVIDENCE)


def open_misconceptions(concepts: EvidenceByConcept, game: AnySpec | None = None) -> list[Concept]:
    """Return the misconceptions that the learner has shown and not yet cleared, in one game or in all."""
    games = [game] if game else specs().values()
    known = (Concept(spec, name) for spec in games for name in spec.teaching.misconceptions)
    return [concept for concept in known if evidence_for(concepts, concept).to_clear]


def mastery_of(lesson: Lesson, progress: Progress, concepts: EvidenceByConcept) -> Mastery:
    """Return the mastery of a lesson. An unfinished one has no results, whatever was solved elsewhere."""
    needed = IN_A_ROW if lesson.practice else 1
    if not progress.done:
        return Mastery((), needed)
    latest = (
        _latest_results(lesson, progress, concepts)
        if lesson.practice
        else _last_task_result(lesson, progress)
    )
    doubts = tuple(dict.fromkeys(_doubts(lesson, progress, concepts)))
    return Mastery(latest, needed, doubts, sum(latest) == needed and not doubts)


def mastery_of_one(misconception: Concept, concepts: EvidenceByConcept) -> Mastery:
    """Return the mastery of a single misconception, for a review item that has no lesson."""
    found = evidence_for(concepts, misconception)
    return Mastery((), 0, (misconception,) if found.to_clear else (), not found.to_clear)


def review_items(
    lessons: Iterable[tuple[Lesson, Progress]], games: Collection[str], concepts: EvidenceByConcept
) -> list[ReviewItem]:
    """Return what to review, the most pressing first.

    Open misconceptions come first, the least recently practised leading. Then come the lessons with the most
    wrong answers.
    """
    judged = {lesson: mastery_of(lesson, progress, concepts) for lesson, progress in lessons}
    found = {
        ReviewItem(lesson, mastery.doubts or lesson.practice): mastery
        for lesson, mastery in judged.items()
        if not mastery.is_mastered and (mastery.doubts or lesson.practice)
    }
    covered = {concept for item in found for concept in item.practice}
    for concept in open_misconceptions(concepts):
        if concept not in covered and concept.spec.name in games:
            found[ReviewItem(None, (concept,))] = mastery_of_one(concept, concepts)

    def urgency(item: ReviewItem) -> tuple[object, ...]:
        waited = [
            it.last_practised for concept in item.practice if (it := evidence_for(concepts, concept)).to_clear
        ]
        latest = found[item].latest
        return not waited, min(waited, default=NEVER), -latest.count(False), sum(latest)

    return sorted(found, key=urgency)


def next_concept(among: Iterable[Concept], concepts: EvidenceByConcept) -> Concept:
    """Return the concept that was practised longest ago, so that each gets its turn."""
    return min(
        among,
        key=lambda concept: (
            evidence_for(concepts, concept).last_practised,
            -evidence_for(concepts, concept).to_clear,
        ),
    )


def _latest_results(lesson: Lesson, progress: Progress, concepts: EvidenceByConcept) -> tuple[bool, ...]:
    """Return the latest results from the lesson's `alone` steps, practice, puzzles and reviews."""
    results = [result for concept in lesson.practice for result in evidence_for(concepts, concept).results]
    for step, row in zip(lesson.steps, progress.steps, strict=True):
        if isinstance(step, Task) and step.alone:
            first = answers_in(row.work)[:1]
            results += [
                PracticeResult(answer.order, answer.is_unaided) for answer in first if answer.is_fresh
            ]
    return tuple(result.right for result in sorted(results)[-IN_A_ROW:])


def _last_task_result(lesson: Lesson, progress: Progress) -> tuple[bool, ...]:
    """For a lesson with no practice, return the result of its last task in the latest round.

    A task that is done `alone` is preferred.
    """
    tasks = [(step.alone, number) for number, step in enumerate(lesson.steps) if isinstance(step, Task)]
    if not tasks:
        return (True,)
    return tuple(
        answer.is_unaided for answer in answers_in(progress.last_answered.get(max(tasks)[1], ()))[:1]
    )


def _doubts(lesson: Lesson, progress: Progress, concepts: EvidenceByConcept) -> Iterator[Concept]:
    """Yield the misconceptions that keep a lesson from being mastered, possibly more than once."""
    games = dict.fromkeys(step.stage.spec for step in lesson.steps)
    aims = (Concept(spec, name) for name in lesson.misconceptions for spec in games)
    for concept in (*lesson.practice, *aims):
        if concept.name in concept.spec.teaching.misconceptions:
            found = evidence_for(concepts, concept)
            # Version 1 did not keep what an answer ruled out, and what it called mastered stays so.
            is_untested = found.ruled_out == NEVER and not progress.done_in_version_1
            if found.to_clear or (is_untested and concept in lesson.practice):
                yield concept
    for step, row in zip(lesson.steps, progress.steps, strict=True):
        for answer in answers_in(row.work):
            for place, name in enumerate(answer.explained_by):
                found = evidence_for(concepts, concept := Concept(step.stage.spec, name))
                stands = (
                    found.ruled_out < answer.order
                    if place
                    else found.to_clear and found.cleared < answer.order
                )
                if stands and name in concept.spec.teaching.misconceptions:
                    yield concept
