"""The course's front page."""

from fujiwidgets.games import specs
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons import wording as lesson_wording
from fujiwidgets.lessons.lesson import Lesson, Predict
from fujiwidgets.lessons.outcomes import pose
from fujiwidgets.screens.course.progress_transfer import ProgressTransferScreen
from fujiwidgets.screens.learning.mixed_review import OBJECTIVES, MixedReviewScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.screen import Screen

_MINUTES_A_STEP = 0.6


class HomeScreen(Screen):
    address = ""

    def __init__(self, syllabus: Syllabus, transfer: ProgressTransferScreen) -> None:
        self._syllabus, self._transfer = syllabus, transfer
        transfer.reset()

    def inner(self) -> Screen:
        return self._transfer

    def view(self) -> Json:
        syllabus, lessons = self._syllabus, self._syllabus.lessons
        units = [self._unit(name, [each for each in lessons if each.unit == name]) for name in syllabus.units]
        cards = [card for unit in units for card in unit["lessons"]]
        weak = [*dict.fromkeys(need.title for need in syllabus.needs()[:OBJECTIVES])]
        latest = syllabus.coursework.latest
        start = next((at for at, card in enumerate(cards) if latest and card["address"] == latest.address), 0)
        return {
            "screen": "home",
            "travel": self._transfer.view(),
            "units": units,
            "review": {"address": MixedReviewScreen.HOME, "titles": weak} if weak else None,
            "next": next((card for card in cards[start:] + cards[:start] if not card["done"]), None),
            "begun": any(card["at"] or card["done"] for card in cards),
            "problems": syllabus.library.problems,
        }

    def _unit(self, name: str, lessons: list[Lesson]) -> Json:
        spec = specs().get(name)
        title, blurb = (
            (spec.title, spec.blurb) if spec else (lesson_wording.ACROSS_TITLE, lesson_wording.ACROSS_BLURB)
        )
        return {"name": name, "title": title, "blurb": blurb, "lessons": [*map(self._card, lessons)]}

    def _card(self, lesson: Lesson) -> Json:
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
            "mastery": self._syllabus.mastery(lesson).to_json(),
            "game": stage.spec.name,
            "cover": stage.spec.scene(pose(asked).view if asked else stage.game.view(stage.you)),
        }
