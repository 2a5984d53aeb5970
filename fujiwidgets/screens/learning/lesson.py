"""A lesson, from its first step to its closing page."""

from typing import TYPE_CHECKING

from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.editions import catalogue_of
from fujiwidgets.learner.facts import Reached
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress import Progress, mark_of
from fujiwidgets.learner.recorders import LessonRecorder
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.guide import never_told
from fujiwidgets.lessons.lesson import Lesson, Play
from fujiwidgets.lessons.own_rules import qualified
from fujiwidgets.lessons.wording import ACROSS_TITLE
from fujiwidgets.screens import wording
from fujiwidgets.screens.learning.play_step import KeptGame, open_step
from fujiwidgets.screens.learning.step import StepPage, StepScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.routes import CourseRoute, design_route

if TYPE_CHECKING:
    from fujiwidgets.wire.common import LessonLink
    from fujiwidgets.wire.learning import LessonView, Reminder
    from fujiwidgets.wire.replies import ScreenView


class LessonScreen(StepPage):
    """It keeps only which step is open. All else is read from the record, to which other tabs add too."""

    def __init__(
        self, lesson: Lesson, library: Library, learner: Learner, syllabus: Syllabus | None = None
    ) -> None:
        self.lesson, self._library, self._learner = lesson, library, learner
        self._syllabus = syllabus
        """In the course, it tells which lesson comes next."""
        self.at: int = self.progress.at
        self.step: StepScreen | None = None
        self.catch_up()

    @property
    def page_route(self) -> CourseRoute:
        return CourseRoute("lesson", self.lesson.address)

    @property
    def progress(self) -> Progress:
        return self._learner.coursework(self._library).progress(self.lesson)

    def follow(self, library: Library) -> None:
        """Go on in the lesson as it is now, at the same step. If its file is gone or broken, stay in it."""
        match = catalogue_of(library).find(catalogue_of(self._library).edition(self.lesson))
        if match is None:
            return
        self.lesson, self._library = match.lesson, library
        if self.step and self.at in match.steps:
            self.at = match.steps[self.at]
            self.step = open_step(self._recorder(), self.step)
        else:
            self._turn_to(self.progress.at)

    def catch_up(self) -> None:
        """Open the step as the record has it, since it may have been answered elsewhere."""
        self._turn_to(self.at)

    def reopen(self) -> None:
        """Go from the closing page to the first step."""
        if self.step is None:
            self._turn_to(0)

    def on_next(self) -> None:
        if not self.step or not (self.step.may_go_on or self.at < self.progress.reached):
            raise InputError(wording.ANSWER_FIRST)
        self._turn_to(self.progress.after(self.at))

    def on_step(self, step: int) -> None:
        self._turn_to(values.whole(step, "The step", 0, self.progress.reached))

    def view(self) -> "ScreenView":
        lesson, progress = self.lesson, self.progress
        if self.step and (table := self.step.table_view(lesson.title)):
            return table
        view: LessonView = {
            "screen": "lesson",
            "game": lesson.steps[min(self.at, len(lesson.steps) - 1)].stage.spec.name,
            "title": lesson.title,
            "objective": lesson.objective,
            "at": self.at,
            "reached": progress.reached,
            "unanswered": progress.unanswered,
            "marks": [
                {"kind": mark.kind, "right": mark.right, "hints": mark.hints} for mark in progress.marks
            ],
        }
        if lesson.unit != view["game"]:
            view["unit"] = {"address": lesson.unit, "title": ACROSS_TITLE}
        if self._syllabus and (following := self._syllabus.after(lesson)):
            view["following"] = {"address": following.address, "title": following.title}
        if self.step:
            return {**view, **self.step.content()}
        view["challenges"] = self._challenges()
        view["endsHomework"] = bool(self._syllabus and self._syllabus.ends_homework(lesson))
        return {**view, "remember": self._reminders() + self._rules_not_met(), "score": progress.score}

    def _challenges(self) -> "list[LessonLink]":
        return [
            {"address": str(design_route(spec.name, challenge.id)), "title": challenge.name}
            for spec in specs().values()
            for challenge in (spec.studio.challenges if spec.studio else ())
            if challenge.lesson == self.lesson.address
        ]

    def _reminders(self) -> "list[Reminder]":
        """The true rule for each misconception that the learner showed on their last way through."""
        lesson, progress = self.lesson, self.progress
        shown = {
            mark_of(lesson.steps[step].kind, work).diagnosis: lesson.steps[step].stage
            for step, work in sorted(progress.last_answered.items())
        }
        beliefs = (
            (stage, stage.spec.teaching.misconceptions.get(name or "")) for name, stage in shown.items()
        )
        return [
            {
                "game": stage.spec.name,
                "text": qualified(stage, belief.rule, belief.truth),
                "rule": belief.rule,
            }
            for stage, belief in beliefs
            if belief
        ]

    def _rules_not_met(self) -> "list[Reminder]":
        """What a guide had no occasion to explain in the learner's game."""
        return [
            {"game": kept.step.stage.spec.name, "text": note.words.in_general, "rule": note.rules[0]}
            for kept in self._kept_games()
            if (game := kept.open()).is_over
            for note in never_told(kept.step, game)
        ]

    def _kept_games(self) -> list[KeptGame]:
        games = (step for step in self.lesson.steps if isinstance(step, Play))
        return [KeptGame(self._learner.store, self.lesson, step) for step in games]

    def _recorder(self) -> LessonRecorder:
        return LessonRecorder(self._learner, self._library, self.lesson, self.at)

    def _turn_to(self, at: int) -> None:
        if at < len(self.lesson.steps) <= self.at:
            for kept in self._kept_games():
                kept.clear_if_over()
        self.at, is_a_step = at, at < len(self.lesson.steps)
        if self.progress.at != at or self._learner.coursework(self._library).latest is not self.lesson:
            edition = self._learner.edition(self.lesson, self._library)
            self._learner.add(Reached(edition=edition, step=at if is_a_step else None))
        self.step = open_step(self._recorder()) if is_a_step else None
