"""The widgets that teach: the course, one lesson, and practice."""

import os
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import traitlets

from fujiwidgets.core.events import View
from fujiwidgets.core.values import Json
from fujiwidgets.games import find_kit
from fujiwidgets.lessons.experiments import ExperimentRun
from fujiwidgets.lessons.library import find_lesson, served_folder
from fujiwidgets.lessons.marks import Mark, Run
from fujiwidgets.lessons.runs import PredictRun
from fujiwidgets.screens.course import CourseScreen
from fujiwidgets.screens.lesson import LessonScreen
from fujiwidgets.screens.practice import PracticeScreen
from fujiwidgets.screens.store import Store
from fujiwidgets.widgets.base import ScreenWidget


class Course(ScreenWidget):
    """The whole course, or one game's part of it. Progress is kept in the browser."""

    address = traitlets.Unicode(read_only=True, help="Where the learner is, such as 'flush/winning'.")

    def __init__(self, game: str | None = None, **traits: Any) -> None:
        store = Store()
        self._screen = CourseScreen(store, game, served_folder())
        self._game = game
        super().__init__(self._screen, store, ("game",), traits)

    def __repr__(self) -> str:
        return "Course()" if self._game is None else f"Course({self._game!r})"

    def _publish(self) -> None:
        self.set_trait("address", self._screen.page.address)

    def _still(self) -> tuple[str, list[str], View | None]:
        lines = [f"{lesson.title}: {lesson.objective}" for lesson in self._screen.lessons]
        return "Learn how games work", lines, None


class Tutorial(ScreenWidget):
    """One lesson, by its address or from a file. It always starts at its first step."""

    answers = traitlets.List[Json](read_only=True, help="A dictionary for each step, to grade from.")
    done = traitlets.Bool(read_only=True, help="Whether the learner has finished.")

    def __init__(self, lesson: str | os.PathLike[str], **traits: Any) -> None:
        store = Store()
        self._screen = LessonScreen(find_lesson(lesson), store)
        super().__init__(self._screen, store, ("lesson",), traits)

    def __repr__(self) -> str:
        return f"Tutorial({self._screen.lesson.address!r})"

    def _publish(self) -> None:
        self.set_trait("answers", _answers(self._screen.progress.marks))
        self.set_trait("done", self._screen.progress.done)

    def _still(self) -> tuple[str, list[str], View | None]:
        lesson, step = self._screen.lesson, self._screen.step
        if step is None:
            return lesson.title, [lesson.objective], None
        return lesson.title, [lesson.objective, step.run.step.say], _position(step.run)


class Practice(ScreenWidget):
    """Endless fresh positions, leaning toward the misconceptions shown in this browser."""

    answers = traitlets.List[Json](read_only=True, help="A dictionary for each position answered.")

    def __init__(self, game: str, seed: int | None = None, **traits: Any) -> None:
        store = Store()
        self._screen = PracticeScreen(find_kit(game), store, seed)
        self._seeded = seed is not None
        super().__init__(self._screen, store, ("game", "seed"), traits)

    def __repr__(self) -> str:
        return f"Practice({self._screen.kit.name!r})"

    def _publish(self) -> None:
        self.set_trait("answers", _answers(self._screen.marks))

    def _still(self) -> tuple[str, list[str], View | None]:
        title, run = f"{self._screen.kit.title}: practice", self._screen.step.run
        # Without a seed the position is new on every run, and a saved notebook would never match.
        return (title, [run.step.say], _position(run)) if self._seeded else (title, [], None)


def _answers(marks: Iterable[Mark]) -> list[Json]:
    return [{"step": number, **asdict(mark)} for number, mark in enumerate(marks, start=1)]


def _position(run: Run) -> View | None:
    if isinstance(run, ExperimentRun):
        return None
    view: View = run.posed.view if isinstance(run, PredictRun) else run.game.view(run.step.stage.you)
    return view
