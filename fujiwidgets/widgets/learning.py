"""The widgets that teach: the course, one lesson, and practice."""

import os
from collections.abc import Iterable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import traitlets

from fujiwidgets.engine.views import View
from fujiwidgets.games import find_spec
from fujiwidgets.learner.facts import PRACTICE, Answered
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress import Mark
from fujiwidgets.lessons.attempts import StepRunner
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.files.library import Library, find_lesson, open_library, served_folder
from fujiwidgets.lessons.lesson import Lesson, OwnQuestion
from fujiwidgets.lessons.runners import PredictRunner
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.learning.practice import PracticeScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.screen import Action
from fujiwidgets.widgets.base import ScreenWidget

if TYPE_CHECKING:
    from fujiwidgets.wire.replies import Extras


class Course(ScreenWidget):
    """The whole course, or one game's part of it. Progress is kept in the browser."""

    address = traitlets.Unicode(read_only=True, help="Where the learner is, such as 'flush/winning'.")

    def __init__(self, game: str | None = None, **traits: Any) -> None:
        learner, folder = Learner(), served_folder()
        self._screen = CourseScreen(Syllabus(learner, lambda: open_library(folder), game))
        self._game = game
        super().__init__(self._screen, learner.store, ("game",), traits)

    def __repr__(self) -> str:
        return "Course()" if self._game is None else f"Course({self._game!r})"

    def _publish(self) -> None:
        self.set_trait("address", str(self._screen.page.route))

    def _still(self) -> tuple[str, list[str], View | None]:
        lines = [f"{lesson.title}: {lesson.objective}" for lesson in self._screen.syllabus.lessons]
        return "Learn how games work", lines, None


class _StandaloneLesson(LessonScreen):
    """A lesson with a fresh record. The browser's record gets only its misconceptions, for practice."""

    def __init__(self, lesson: Lesson, in_browser: Learner) -> None:
        self._in_browser = in_browser
        super().__init__(lesson, Library({lesson.address: lesson}, ()), Learner())

    def handle(self, action: Action) -> "Extras | None":
        known = self._learner.size
        extras = super().handle(action)
        for fact in self._learner.facts[known:]:
            if isinstance(fact, Answered) and fact.diagnosis:
                shown = Answered(place=PRACTICE, game=fact.game, right=False, explained_by=(fact.diagnosis,))
                self._in_browser.add(shown)
        return extras


class Tutorial(ScreenWidget):
    """One lesson, by its address or from a file. It always starts at its first step."""

    answers = traitlets.List[dict[str, Any]](
        read_only=True, help="A dictionary for each step, to grade from."
    )
    done = traitlets.Bool(read_only=True, help="Whether the learner has finished.")

    def __init__(self, lesson: str | os.PathLike[str], **traits: Any) -> None:
        in_browser = Learner()
        self._screen = _StandaloneLesson(find_lesson(lesson), in_browser)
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

    answers = traitlets.List[dict[str, Any]](read_only=True, help="A dictionary for each position answered.")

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
        title, runner = f"{self._screen.spec.title}: practice", self._screen.step.runner
        # Without a seed the position is new on every run, and a saved notebook would never match.
        return (title, [runner.step.say], _position(runner)) if self._seeded else (title, [], None)


def _answers(marks: Iterable[Mark]) -> list[dict[str, Any]]:
    return [{"step": number, **asdict(mark)} for number, mark in enumerate(marks, start=1)]


def _position(runner: StepRunner) -> View | None:
    if isinstance(runner, ExperimentRunner) or (
        isinstance(runner.step, OwnQuestion) and not runner.step.has_board
    ):
        return None
    view: View = (
        runner.asked.view if isinstance(runner, PredictRunner) else runner.game.view(runner.step.stage.you)
    )
    return view
