"""The course's front page."""

from collections.abc import Sequence

from fujiwidgets.core.kit import AnyKit
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.lesson import Lesson, Predict
from fujiwidgets.lessons.library import Library
from fujiwidgets.lessons.outcomes import pose
from fujiwidgets.screens.progress import read_latest, read_progress
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.store import Store

_MINUTES_A_STEP = 0.6


class HomeScreen(Screen):
    address = ""

    def __init__(self, kits: Sequence[AnyKit], library: Library, store: Store) -> None:
        self._kits = kits
        self._library = library
        self._store = store

    def view(self) -> Json:
        games: list[Json] = [
            {
                "name": kit.name,
                "blurb": kit.blurb,
                "lessons": [
                    self._card(lesson) for lesson in self._library.lessons.values() if lesson.kit is kit
                ],
            }
            for kit in self._kits
        ]
        cards = [card for game in games for card in game["lessons"]]
        latest = read_latest(self._store)
        start = next((place for place, card in enumerate(cards) if card["address"] == latest), 0)
        return {
            "screen": "home",
            "games": games,
            "next": next((card for card in cards[start:] + cards[:start] if not card["done"]), None),
            "begun": any(card["at"] or card["done"] for card in cards),
            "problems": self._library.problems,
        }

    def _card(self, lesson: Lesson) -> Json:
        progress = read_progress(self._store, lesson)
        asked = next((step for step in lesson.steps if isinstance(step, Predict)), None)
        stage = lesson.steps[0].stage
        return {
            "address": lesson.address,
            "title": lesson.title,
            "objective": lesson.objective,
            "steps": len(lesson.steps),
            "minutes": max(1, round(len(lesson.steps) * _MINUTES_A_STEP)),
            "at": progress.reached if progress else 0,
            "done": bool(progress and progress.done),
            "cover": lesson.kit.scene(pose(asked).view if asked else stage.game.view(stage.you)),
        }
