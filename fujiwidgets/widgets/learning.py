"""The widgets that teach: the course, one lesson, and practice."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import traitlets

from fujiwidgets.games import find_spec
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.learner.facts import PRACTICE, Answered
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress import Mark
from fujiwidgets.learner.save_file import Replaced, SaveFile
from fujiwidgets.lessons.files.library import Library, find_lesson, lessons_in, open_library, served_folder
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.resources import PUBLIC_VARIABLE
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.learning.play_step import PlayStepScreen
from fujiwidgets.screens.learning.practice import PracticeScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.screen import Action
from fujiwidgets.widgets import wording
from fujiwidgets.widgets.base import ScreenWidget
from fujiwidgets.widgets.stills import Still, course_still, lesson_still, practice_still

if TYPE_CHECKING:
    from fujiwidgets.wire.replies import DescriptionReply, Extras, Reply

FileName = str | os.PathLike[str]

# Whoever only opens a notebook, as its author or a grader does, must leave no mark in the file.
_ONLY_LOOKING = ("hello", "refresh")


class _LearnersWidget(ScreenWidget):
    """A widget with a learner's record, which is kept in a progress file, or else in the browser."""

    _file: SaveFile | None = None

    def _open_record(self, save: FileName | None) -> Learner:
        # Visitors to a public server would all share the file, with each other and with its author.
        self._file = None if save is None or PUBLIC_VARIABLE in os.environ else SaveFile(save)
        return self._file.learner if self._file else Learner()

    def _reply_to(self, message: object) -> "Reply | DescriptionReply":
        if not self._file or not isinstance(message, dict) or (action := message.get("do")) == "describe":
            return super()._reply_to(message)
        try:
            self._file.catch_up()
        except Replaced as error:
            refresh = {**message, "do": "refresh"} if action != "hello" else message
            return {**self._session.carry_out(refresh), "notice": str(error)}
        except InputError:
            pass  # The write below meets the same fault, and reports it.
        reply = self._session.carry_out(message)
        if action not in _ONLY_LOOKING:
            try:
                self._file.write()
            except InputError as error:
                reply["notice"] = str(error)
        return reply


class _MarkedWidget(_LearnersWidget):
    """A widget with questions, whose answers a notebook can grade."""

    answers: "traitlets.List[dict[str, Any]]" = traitlets.List(
        read_only=True, help="A dictionary for each question."
    )
    points: "traitlets.List[int]" = traitlets.List(
        read_only=True, help="For each question, 1 if it was earned, or else 0."
    )

    def __getattribute__(self, name: str) -> Any:
        # Other widgets, and other kernels, may have added to the file since the last click on this one.
        if name in ("answers", "points", "done") and self._file:
            known = self._file.learner.size
            with suppress(InputError):
                self._file.catch_up()
            if self._file.learner.size != known:
                self._publish()
        return super().__getattribute__(name)

    def _publish_marks(self, marks: Sequence[Mark]) -> None:
        answers = [{"step": number, **asdict(mark)} for number, mark in enumerate(marks, start=1)]
        self.set_trait("points", [int(answer.pop("is_earned")) for answer in answers])
        self.set_trait("answers", answers)


class Course(_LearnersWidget):
    """The whole course, or one game's part of it.

    lessons: a folder of your own lessons, to add to ours.
    save: a progress file to keep the learner's record in, in place of the browser.
    """

    address = traitlets.Unicode(read_only=True, help="Where the learner is, such as 'flush/winning'.")

    def __init__(
        self,
        game: str | None = None,
        *,
        lessons: FileName | None = None,
        save: FileName | None = None,
        **traits: Any,
    ) -> None:
        folder = served_folder() if lessons is None else _read_folder(lessons)
        learner = self._open_record(save)
        self._screen = CourseScreen(Syllabus(learner, lambda: open_library(folder), game))
        self._game = game
        super().__init__(self._screen, learner.store, ("game", "lessons", "save"), traits)

    def __repr__(self) -> str:
        return "Course()" if self._game is None else f"Course({self._game!r})"

    def _publish(self) -> None:
        self.set_trait("address", str(self._screen.page.route))

    def _still(self) -> Still:
        return course_still(self._screen)


def _read_folder(given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise InputError(wording.NOT_A_FOLDER.format(given=quoted(given)))
    lessons_in(folder := Path(given).expanduser())
    return folder.resolve()


class _StandaloneLesson(LessonScreen):
    """A lesson with a fresh record. The browser's record gets only its misconceptions, for practice."""

    def __init__(self, lesson: Lesson, library: Library, in_browser: Learner) -> None:
        self._in_browser = in_browser
        super().__init__(lesson, library, Learner())

    def handle(self, action: Action) -> "Extras | None":
        known = self._learner.size
        extras = super().handle(action)
        for fact in self._learner.facts[known:]:
            if isinstance(fact, Answered) and fact.diagnosis:
                shown = Answered(place=PRACTICE, game=fact.game, right=False, explained_by=(fact.diagnosis,))
                self._in_browser.add(shown)
        return extras


class _SavedLesson(LessonScreen):
    """A lesson whose record is in a file. Its game in progress is in the browser, so comes with the page."""

    def on_hello(self) -> None:
        if isinstance(self.step, PlayStepScreen):
            self.catch_up()


class Tutorial(_MarkedWidget):
    """One lesson: by its address, from a file, or as a dictionary with a file's keys.

    save: a progress file to keep the answers in, and to resume from. Without one it starts afresh.
    """

    done = traitlets.Bool(read_only=True, help="Whether the learner has finished.")

    def __init__(
        self, lesson: FileName | Mapping[str, object], *, save: FileName | None = None, **traits: Any
    ) -> None:
        found, learner = find_lesson(lesson), self._open_record(save)
        library = Library({found.address: found}, (), is_partial=True)
        self._screen = (_SavedLesson if self._file else _StandaloneLesson)(found, library, learner)
        super().__init__(self._screen, learner.store, ("lesson", "save"), traits)

    def __repr__(self) -> str:
        return f"Tutorial({self._screen.lesson.address!r})"

    def _publish(self) -> None:
        progress = self._screen.progress
        self._publish_marks(progress.marks)
        self.set_trait("done", progress.reached == len(progress.steps))

    def _still(self) -> Still:
        return lesson_still(self._screen)


class Practice(_MarkedWidget):
    """Endless fresh positions, leaning toward the misconceptions that the learner has shown.

    save: a progress file to keep the answers in, and to resume from.
    """

    def __init__(
        self, game: str, seed: int | None = None, *, save: FileName | None = None, **traits: Any
    ) -> None:
        spec, learner = find_spec(game), self._open_record(save)
        self._screen = PracticeScreen(spec, learner, seed, resumes=self._file is not None)
        self._seeded = seed is not None
        super().__init__(self._screen, learner.store, ("game", "seed", "save"), traits)

    def __repr__(self) -> str:
        return f"Practice({self._screen.spec.name!r})"

    def _publish(self) -> None:
        self._publish_marks(self._screen.marks)

    def _still(self) -> Still:
        return practice_still(self._screen)

    def _printed_still(self) -> Still:
        return self._still() if self._seeded else Still(self._still().title)
