"""Whether a learner gets fresh positions right without help, for each lesson's objective."""

from collections.abc import Iterable
from dataclasses import dataclass

from fujiwidgets.core import values
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.lesson import Lesson, Skill, Task
from fujiwidgets.screens.progress import read_progress
from fujiwidgets.screens.store import Store

IN_A_ROW = 3
_KEY = "fresh"


@dataclass(frozen=True, slots=True)
class Mastery:
    latest: tuple[bool, ...]
    needed: int

    @property
    def is_mastered(self) -> bool:
        return sum(self.latest) == self.needed

    def to_json(self) -> Json:
        return {"latest": self.latest, "needed": self.needed, "mastered": self.is_mastered}


def note_result(store: Store, skill: Skill, right: bool) -> None:
    results = [*_results(store), (str(skill), right)]
    own = [place for place, (name, _) in enumerate(results) if name == str(skill)]
    store.write(
        _KEY, {"results": [result for place, result in enumerate(results) if place not in own[:-IN_A_ROW]]}
    )


def mastery_of(store: Store, lesson: Lesson) -> Mastery:
    """The lesson's own steps without hints count first, and then the positions met since in practice."""
    progress, skills = read_progress(store, lesson), {*map(str, lesson.practice)}
    steps = zip(lesson.steps, progress.marks if progress else (), strict=False)
    unaided = [
        mark.right for step, mark in steps if isinstance(step, Task) and step.alone and mark.right is not None
    ]
    results = [*unaided, *(right for name, right in _results(store) if name in skills)]
    needed = IN_A_ROW if skills else 1
    return Mastery(tuple(results[-needed:]), needed)


def weakest(store: Store, lessons: Iterable[Lesson]) -> list[Lesson]:
    """The lessons that are met and not mastered, and can be practised. The most often missed come first."""
    met = {lesson: mastery_of(store, lesson) for lesson in lessons if lesson.practice}
    open_ = [lesson for lesson, mastery in met.items() if mastery.latest and not mastery.is_mastered]
    return sorted(open_, key=lambda lesson: (-met[lesson].latest.count(False), sum(met[lesson].latest)))


def _results(store: Store) -> list[tuple[str, bool]]:
    return store.read(_KEY, parse_results) or []


def parse_results(entry: Json) -> list[tuple[str, bool]]:
    return [(str(name), values.flag(right, "right")) for name, right in entry["results"]]
