"""A short mixed review: fresh positions for the objectives that the learner is weakest at."""

import itertools
from typing import TYPE_CHECKING

from fujiwidgets.engine.chance import Chance, Stream, read_seed
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.concepts import NEVER
from fujiwidgets.learner.mastery import Mastery, ReviewItem, mastery_of_one, next_concept
from fujiwidgets.learner.recorders import PracticeRecorder, PuzzleRecorder, Recorder
from fujiwidgets.lessons.files.puzzles import shipped_puzzles
from fujiwidgets.lessons.lesson import Concept
from fujiwidgets.lessons.practice import step_exposing
from fujiwidgets.screens import wording
from fujiwidgets.screens.learning.step import StepPage, StepScreen
from fujiwidgets.screens.learning.syllabus import Syllabus, mastery_view
from fujiwidgets.screens.routes import MIXED_REVIEW, CourseRoute

if TYPE_CHECKING:
    from fujiwidgets.wire.learning import Objective
    from fujiwidgets.wire.replies import ScreenView

OBJECTIVES = 3
POSITIONS = 6


class MixedReviewScreen(StepPage):
    def __init__(self, syllabus: Syllabus, seed: object = None) -> None:
        self._syllabus, self._learner = syllabus, syllabus.learner
        self._seed = read_seed(seed)
        self._drawn = 0
        self._begin()

    @property
    def page_route(self) -> CourseRoute:
        return MIXED_REVIEW

    def on_again(self) -> None:
        self._begin()

    def _begin(self) -> None:
        """With nothing to review it is at its end, which is where a reload finds one that went well."""
        self._items = self._syllabus.review_items()[:OBJECTIVES]
        self._at = 0 if self._items else POSITIONS
        self._draw()

    def on_next(self) -> None:
        if not self.step or not self.step.may_go_on:
            raise InputError(wording.ANSWER_FIRST)
        self._at += 1
        self._draw()

    def view(self) -> "ScreenView":
        if self.step:
            return self.step.table_view() or {
                "screen": "mixed",
                "game": self.step.runner.step.stage.spec.name,
                "at": self._at,
                "of": POSITIONS,
                "step": self.step.step_view(),
            }
        objectives = [*map(self._objective, self._items)]
        return {"screen": "mixed", "objectives": objectives, "canGoOn": bool(self._syllabus.review_items())}

    def _objective(self, item: ReviewItem) -> "Objective":
        return {
            "address": item.lesson.address
            if item.lesson
            else str(CourseRoute("practice", item.practice[0].spec.name)),
            "objective": item.lesson.objective if item.lesson else item.title,
            "mastery": mastery_view(self._mastery(item)),
        }

    def _mastery(self, item: ReviewItem) -> Mastery:
        if item.lesson:
            return self._syllabus.mastery(item.lesson)
        return mastery_of_one(item.practice[0], self._learner.concepts)

    def _draw(self) -> None:
        self.step: StepScreen | None = None
        if self._at < POSITIONS:
            item = self._items[self._at % len(self._items)]
            among = self._mastery(item).doubts or (item.lesson and item.lesson.practice) or item.practice
            self.step = StepScreen(self._fresh(next_concept(among, self._learner.concepts)))

    def _fresh(self, concept: Concept) -> Recorder:
        if concept.name in concept.spec.teaching.misconceptions:
            numbers = itertools.count(self._drawn + 1)
            self._drawn = next(
                it for it in numbers if not self._learner.has_practised(concept.name, self._seed, it)
            )
            step = step_exposing(*concept, Chance(self._seed, Stream.PRACTICE, self._drawn))
            return PracticeRecorder(self._learner, step, self._seed, self._drawn)
        puzzles = (puzzle for puzzle in shipped_puzzles(concept.spec) if puzzle.concept == concept)
        work = {puzzle: self._learner.work_on_puzzle(concept.spec.name, puzzle.key) for puzzle in puzzles}
        longest_ago = min(work, key=lambda puzzle: work[puzzle][-1].order if work[puzzle] else NEVER)
        return PuzzleRecorder(self._learner, longest_ago, counts_again=bool(work[longest_ago]))
