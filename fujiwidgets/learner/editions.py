"""Find a lesson and its steps again, after any edit and under any file name.

An edition is a lesson as it stood when a learner met it (`facts.Edition`). Facts name an edition's steps, and
this module pairs those with the steps of today's lessons.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from fujiwidgets.inputs.documents import digest
from fujiwidgets.learner.facts import Edition, StepSummary
from fujiwidgets.lessons.files.library import Library, open_library
from fujiwidgets.lessons.lesson import SURVEY_KINDS, Lesson

# Tests of whether an old step and a new one are the same step, from the surest to the least sure.
_PAIRING_TESTS: tuple[Callable[[StepSummary, StepSummary], object], ...] = (
    # Nothing has changed.
    lambda old, new: (old.id, old.fingerprint, old.say) == (new.id, new.fingerprint, new.say),
    # It has been reworded, under the id that its author gave it.
    lambda old, new: old.given_id and (old.id, old.fingerprint) == (new.id, new.fingerprint),
    # Only its id has changed.
    lambda old, new: (old.fingerprint, old.say) == (new.fingerprint, new.say),
    # It asks something else, but its author has kept its id.
    lambda old, new: (old.id, old.kind) == (new.id, new.kind) and (old.given_id or new.given_id),
    # It asks the same in other words.
    lambda old, new: old.fingerprint == new.fingerprint,
)


@dataclass(frozen=True, slots=True)
class LessonMatch:
    """The lesson that an edition has become, and how much of it is the same."""

    lesson: Lesson
    steps: Mapping[int, int]
    """For each of the edition's step numbers, today's number, if that step is still there."""
    is_alike: bool
    """Whether it can be taken for the same lesson, whatever its address."""
    stays_done: bool
    """Whether enough of the work is the same for having finished it to count."""
    keeps_a_task: bool
    """Whether a paired step is more than a reflection."""


class Catalogue:
    """Converts between a library's lessons and editions, and caches the results."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._matches: dict[tuple[object, ...], LessonMatch | None] = {}
        self._editions: dict[Lesson, Edition] = {}

    def edition(self, lesson: Lesson) -> Edition:
        """Return the edition that describes a lesson as it is now."""
        if lesson not in self._editions:
            steps = step_summaries(lesson)
            bare = Edition(key="", address=lesson.address, title=lesson.title, steps=steps)
            known = {**_kept_apart_from(lesson), **self.library.lessons}
            others = (other for other in known.values() if other.address != lesson.address)
            lookalikes = tuple(other.address for other in others if _compare(bare, other).is_alike)
            self._editions[lesson] = Edition(
                key=digest(lesson.address, lesson.title, steps, lookalikes),
                address=lesson.address,
                title=lesson.title,
                steps=steps,
                lookalikes=lookalikes,
            )
        return self._editions[lesson]

    def find(self, edition: Edition) -> LessonMatch | None:
        """Return the match with the lesson that an edition has become, or None if there is none."""
        contents = edition.address, edition.title, edition.steps, edition.lookalikes
        if contents not in self._matches:
            self._matches[contents] = self._search(edition)
        return self._matches[contents]

    def _search(self, edition: Edition) -> LessonMatch | None:
        lessons = self.library.lessons
        here = _compare(edition, lessons[edition.address]) if edition.address in lessons else None
        if here and here.is_alike and here.stays_done:
            return here
        others = (
            lesson
            for address, lesson in lessons.items()
            if address not in edition.lookalikes and edition.address not in _kept_apart_from(lesson)
        )
        # However much is rewritten, the lesson is in its place, so one with another title is a spare copy.
        is_in_its_place = here and here.lesson.title == edition.title and here.keeps_a_task
        # A test may repeat a warm-up's questions, and a partial library cannot see that both still exist.
        if is_in_its_place or self.library.is_partial:
            others = (lesson for lesson in others if lesson.title == edition.title)
        if alike := [match for lesson in others if (match := _compare(edition, lesson)).is_alike]:
            return max(
                alike,
                key=lambda match: (
                    match.stays_done,
                    match.lesson.address == edition.address,
                    len(match.steps),
                ),
            )
        return here if here and here.steps else None


catalogue_of = lru_cache(maxsize=16)(Catalogue)


def _kept_apart_from(lesson: Lesson) -> Mapping[str, Lesson]:
    """A lesson from Python is never a shipped one under a new name, however much of it was copied."""
    return open_library().lessons if lesson.is_from_python else {}


@lru_cache(maxsize=1000)
def step_summaries(lesson: Lesson) -> tuple[StepSummary, ...]:
    return tuple(StepSummary(step.given_id, step.fingerprint, step.kind, step.say) for step in lesson.steps)


def _compare(edition: Edition, lesson: Lesson) -> LessonMatch:
    """Pair an edition's steps with a lesson's, one to one, and judge how alike the two are."""
    old, new = edition.steps, step_summaries(lesson)
    pairs: dict[int, int] = {}
    for is_same in _PAIRING_TESTS:
        for was, summary in enumerate(old):
            free = (now for now in range(len(new)) if now not in pairs.values())
            if was not in pairs and (found := [now for now in free if is_same(summary, new[now])]):
                pairs[was] = found[0]
    # An id such as "intro" may stand in many lessons, so alone it says nothing of which lesson this is.
    shared = sum(old[was].fingerprint == new[now].fingerprint for was, now in pairs.items())
    has_its_title = edition.title == lesson.title and bool(pairs)
    shorter = min(len(old), len(new))
    # Next week's quiz may have this week's file, title and closing reflection, and is still new work.
    has_its_tasks = any(old[was].kind not in SURVEY_KINDS for was in pairs) or len(pairs) == len(old)
    stays_done = bool(pairs) and has_its_tasks and 2 * len(pairs) >= shorter
    return LessonMatch(lesson, pairs, has_its_title or 2 * shared > shorter, stays_done, has_its_tasks)
