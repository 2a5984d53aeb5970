"""The course's front page."""

from collections.abc import Sequence

from fujiwidgets.core.errors import within
from fujiwidgets.core.values import Json
from fujiwidgets.games import kits
from fujiwidgets.lessons import wording as lesson_wording
from fujiwidgets.lessons.lesson import Lesson, Predict
from fujiwidgets.lessons.library import Library
from fujiwidgets.lessons.outcomes import pose
from fujiwidgets.lessons.reader import slug
from fujiwidgets.screens import wording
from fujiwidgets.screens.mastery import mastery_of, weakest
from fujiwidgets.screens.mixed_review import OBJECTIVES, MixedReviewScreen
from fujiwidgets.screens.nicknames import LONGEST_NICKNAME
from fujiwidgets.screens.progress import read_latest, read_progress
from fujiwidgets.screens.progress_file import ProgressFile, read_learner
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.store import Store
from fujiwidgets.screens.uploads import name_of_file, text_of_file

_MINUTES_A_STEP = 0.6


class HomeScreen(Screen):
    address = ""

    def __init__(self, units: Sequence[str], library: Library, store: Store) -> None:
        self._units = units
        self._library = library
        self._store = store
        self._opened = ""

    def on_save(self, message: Json) -> Json:
        file = ProgressFile.of(self._store, str(message.get("name") or "").strip())
        name = "-".join(filter(None, ("fujiwidgets-progress", file.learner.name and slug(file.learner.name))))
        return {"download": {"name": f"{name}.json", "text": file.to_json()}}

    def on_open(self, message: Json) -> None:
        self._opened = ""
        with within(name := name_of_file(message)):
            file = ProgressFile.read(text_of_file(message))
            file.add_to(self._store)
        self._opened = wording.PROGRESS_OPENED.format(name=file.learner.name or name)

    def view(self) -> Json:
        lessons = [lesson for lesson in self._library.lessons.values() if lesson.unit in self._units]
        units = [self._unit(name, [each for each in lessons if each.unit == name]) for name in self._units]
        cards = [card for unit in units for card in unit["lessons"]]
        weak = [lesson.title for lesson in weakest(self._store, lessons)[:OBJECTIVES]]
        latest = read_latest(self._store)
        start = next((place for place, card in enumerate(cards) if card["address"] == latest), 0)
        learner = read_learner(self._store)
        return {
            "screen": "home",
            "travel": {
                "name": learner.name if learner else "",
                "longest": LONGEST_NICKNAME,
                "opened": self._opened,
            },
            "units": units,
            "review": {"address": MixedReviewScreen.HOME, "titles": weak} if weak else None,
            "next": next((card for card in cards[start:] + cards[:start] if not card["done"]), None),
            "begun": any(card["at"] or card["done"] for card in cards),
            "problems": self._library.problems,
        }

    def _unit(self, name: str, lessons: list[Lesson]) -> Json:
        kit = kits().get(name)
        title, blurb = (
            (kit.title, kit.blurb) if kit else (lesson_wording.ACROSS_TITLE, lesson_wording.ACROSS_BLURB)
        )
        return {"name": name, "title": title, "blurb": blurb, "lessons": [*map(self._card, lessons)]}

    def _card(self, lesson: Lesson) -> Json:
        progress = read_progress(self._store, lesson)
        asked = next((step for step in lesson.steps if isinstance(step, Predict)), None)
        stage = (asked or lesson.steps[0]).stage
        return {
            "address": lesson.address,
            "title": lesson.title,
            "objective": lesson.objective,
            "steps": len(lesson.steps),
            "minutes": max(1, round(len(lesson.steps) * _MINUTES_A_STEP)),
            "at": progress.reached if progress else 0,
            "done": bool(progress and progress.done),
            "mastery": mastery_of(self._store, lesson).to_json(),
            "game": stage.kit.name,
            "cover": stage.kit.scene(pose(asked).view if asked else stage.game.view(stage.you)),
        }
