"""The widgets that teach: the course, one lesson, and practice."""

import os
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

import traitlets

from fujiwidgets.engine.views import View
from fujiwidgets.games import find_spec
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.facts import PRACTICE, Answered
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress import Mark
from fujiwidgets.lessons.attempts import StepRunner
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.files.library import Library, find_lesson, served_folder
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.lessons.runners import PredictRunner
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.learning.practice import PracticeScreen
from fujiwidgets.widgets.base import ScreenWidget


class Course(ScreenWidget):
    """The whole course, or one game's part of it. Progress is kept in the browser."""

    address = traitlets.Unicode(read_only=True, help="Where the learner is, such as 'flush/winning'.")

    def __init__(self, game: str | None = None, **traits: Any) -> None:
        learner = Learner()
        self._screen = CourseScreen(learner, game, served_folder())
        self._game = game
        super().__init__(self._screen, learner.store, ("game",), traits)

    def __repr__(self) -> str:
        return "Course()" if self._game is None else f"Course({self._game!r})"

    def _publish(self) -> None:
        self.set_trait("address", self._screen.page.address)

    def _still(self) -> tuple[str, list[str], View | None]:
        lines = [f"{lesson.title}: {lesson.objective}" for lesson in self._screen.syllabus.lessons]
        return "Learn how games work", lines, None


class _LessonApart(LessonScreen):
    """It has a record of its own. The browser's hears only of misconceptions, for practice to lean toward."""

    def __init__(self, lesson: Lesson, in_browser: Learner) -> None:
        self._in_browser = in_browser
        super().__init__(lesson, Library({lesson.address: lesson}, ()), Learner())

    def handle(self, message: Json) -> Json | None:
        known = self._learner.size
        extra = super().handle(message)
        for fact in self._learner.facts[known:]:
            if isinstance(fact, Answered) and fact.diagnosis:
                shown = Answered(place=PRACTICE, game=fact.game, right=False, explained_by=(fact.diagnosis,))
                self._in_browser.add(shown)
        return extra


class Tutorial(ScreenWidget):
    """One lesson, by its address or from a file. It always starts at its first step."""

    answers = traitlets.List[Json](read_only=True, help="A dictionary for each step, to grade from.")
    done = traitlets.Bool(read_only=True, help="Whether the learner has finished.")

    def __init__(self, lesson: str | os.PathLike[str], **traits: Any) -> None:
        in_browser = Learner()
        self._screen = _LessonApart(find_lesson(lesson), in_browser)
        super().__init__(self._screen, in_browser.store, ("lesson",), traits)

    def __repr__(self) -> str:
        return f"Tutorial({self._screen.lesson.address!r})"

    def _publish(self) -> None:
        self.set_trait("answers", _answers(self._screen.progress.marks))
        self.set_trait("done", self._screen.progress.done)

    def _still(self) -> tuple[str, list[str], View | None]:
        lesson, step = self._screen.lesson, self._screen.step
        if step is None:
            return lesson.title, [lesson.objective], None
        return lesson.title, [lesson.objective, step.runner.step.say], _position(step.runner)


class Practice(ScreenWidget):
    """Endless fresh positions, leaning toward the misconceptions shown in this browser."""

    answers = traitlets.List[Json](read_only=True, help="A dictionary for each position answered.")

    def __init__(self, game: str, seed: int | None = None, **traits: Any) -> None:
        learner = Learner()
        self._screen = PracticeScreen(find_spec(game), learner, seed)
        self._seeded = seed is not None
        super().__init__(self._screen, learner.store, ("game", "seed"), traits)

    def __repr__(self) -> str:
        return f"Practice({self._screen.spec.name!r})"

    def _publish(self) -> None:
        self.set_trait("answers", _answers(self._screen.marks))

    def _still(self) -> tuple[str, list[str], View | None]:
        title, run = f"{self._screen.spec.title}: practice", self._screen.step.runner
        # Without a seed the position is new on every run, and a saved notebook would never match.
        return (title, [run.step.say], _position(run)) if self._seeded else (title, [], None)


def _answers(marks: Iterable[Mark]) -> list[Json]:
    return [{"step": number, **asdict(mark)} for number, mark in enumerate(marks, start=1)]


def _position(run: StepRunner) -> View | None:
    if isinstance(run, ExperimentRunner):
        return None
    view: View = run.posed.view if isinstance(run, PredictRunner) else run.game.view(run.step.stage.you)
    return view
