"""The course's front page."""

from typing import TYPE_CHECKING

from fujiwidgets.games import specs
from fujiwidgets.lessons import wording as lesson_wording
from fujiwidgets.lessons.lesson import Lesson, Predict
from fujiwidgets.lessons.outcomes import asked_moment
from fujiwidgets.screens.course.progress_transfer import ProgressTransferScreen
from fujiwidgets.screens.learning.mixed_review import OBJECTIVES
from fujiwidgets.screens.learning.syllabus import Syllabus, mastery_view
from fujiwidgets.screens.routes import HOME, MIXED_REVIEW
from fujiwidgets.screens.screen import Screen

if TYPE_CHECKING:
    from fujiwidgets.wire.course import HomeView, LessonCard, Unit

_MINUTES_A_STEP = 0.6


class HomeScreen(Screen):
    """With no `transfer` it is the static site's preview, which can only be looked at."""

    route = HOME

    def __init__(self, syllabus: Syllabus, transfer: ProgressTransferScreen | None) -> None:
        self._syllabus, self._transfer = syllabus, transfer
        if transfer:
            transfer.reset()

    def inner(self) -> Screen | None:
        return self._transfer

    def view(self) -> "HomeView":
        syllabus, lessons = self._syllabus, self._syllabus.lessons
        units = [self._unit(name, [each for each in lessons if each.unit == name]) for name in syllabus.units]
        cards = {card["address"]: card for unit in units for card in unit["lessons"]}
        set_lessons = syllabus.assigned() if syllabus.assigned else ()
        assigned = [cards[lesson.address] for lesson in set_lessons if lesson.address in cards]
        weak = [*dict.fromkeys(item.title for item in syllabus.review_items()[:OBJECTIVES])]
        # Problems in lesson files are for their author, who in a class has a screen of their own.
        shows_problems = self._transfer is not None and syllabus.assigned is None
        return {
            "screen": "home",
            "transfer": self._transfer.content() if self._transfer else None,
            "units": units,
            "assigned": assigned,
            "review": {"address": str(MIXED_REVIEW), "titles": weak} if weak else None,
            "next": next((card for card in (*assigned, *self._from_latest(cards)) if not card["done"]), None),
            "begun": bool(assigned) or any(card["at"] or card["done"] for card in cards.values()),
            "problems": syllabus.library.problems if shows_problems else [],
        }

    def _from_latest(self, cards: "dict[str, LessonCard]") -> "list[LessonCard]":
        """Every card in order, starting from the lesson that was last opened."""
        latest, ordered = self._syllabus.coursework.latest, [*cards.values()]
        start = [*cards].index(latest.address) if latest and latest.address in cards else 0
        return ordered[start:] + ordered[:start]

    def _unit(self, name: str, lessons: list[Lesson]) -> "Unit":
        spec = specs().get(name)
        title, blurb = (
            (spec.title, spec.blurb) if spec else (lesson_wording.ACROSS_TITLE, lesson_wording.ACROSS_BLURB)
        )
        return {"name": name, "title": title, "blurb": blurb, "lessons": [*map(self._card, lessons)]}

    def _card(self, lesson: Lesson) -> "LessonCard":
        progress = self._syllabus.coursework.progress(lesson)
        asked = next((step for step in lesson.steps if isinstance(step, Predict)), None)
        stage = (asked or lesson.steps[0]).stage
        return {
            "address": lesson.address,
            "title": lesson.title,
            "objective": lesson.objective,
            "steps": len(lesson.steps),
            "minutes": max(1, round(len(lesson.steps) * _MINUTES_A_STEP)),
            "at": progress.reached,
            "done": progress.done,
            "mastery": mastery_view(self._syllabus.mastery(lesson)),
            "game": stage.spec.name,
            "cover": stage.spec.scene(asked_moment(asked).view if asked else stage.game.view(stage.you)),
        }
