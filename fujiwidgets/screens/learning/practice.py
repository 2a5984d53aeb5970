"""Practice: one fresh position after another."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.facts import PRACTICE, Answered
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.mastery import open_misconceptions, topic
from fujiwidgets.learner.progress import Mark, answers_in, mark_of
from fujiwidgets.learner.recorders import PracticeRecorder
from fujiwidgets.lessons.lesson import Concept, Predict
from fujiwidgets.lessons.practice import practice_step
from fujiwidgets.screens import wording
from fujiwidgets.screens.learning.step import StepPage, StepScreen
from fujiwidgets.screens.routes import CourseRoute
from fujiwidgets.spec.game_spec import AnySpec

if TYPE_CHECKING:
    from fujiwidgets.wire.replies import ScreenView


class PracticeScreen(StepPage):
    step: StepScreen

    def __init__(self, spec: AnySpec, learner: Learner, seed: object = None, resumes: bool = False) -> None:
        """If it `resumes`, it goes on after the record's practice with this seed, or if None, with any."""
        self.spec = spec
        self._learner = learner
        self._seed = read_seed(seed)
        self._earlier: list[Mark] = []
        self._earlier_streak = self.number = 0
        self._resumes, self._takes_any_seed = resumes, seed is None
        if resumes:
            self._resume()
        self._draw()

    @property
    def page_route(self) -> CourseRoute:
        return CourseRoute("practice", self.spec.name)

    @property
    def marks(self) -> list[Mark]:
        # A record that is resumed from may be shared with other widgets.
        if self._resumes:
            return self._marks_on_record()
        return [mark for mark in (*self._earlier, self._mark()) if mark.attempts]

    def on_hello(self) -> None:
        # The first position was drawn before this browser's record was known.
        if not self._earlier and not self.step.recorder.work:
            self._draw()

    def on_next(self) -> None:
        if not self.step.may_go_on:
            raise InputError(wording.ANSWER_FIRST)
        self._earlier.append(self._mark())
        self._earlier_streak = self._streak()
        self.number += 1
        self._draw()

    def view(self) -> "ScreenView":
        return self.step.table_view() or {
            "screen": "practice",
            "game": self.spec.name,
            "number": self.number + 1,
            "streak": self._streak(),
            "focus": [*dict.fromkeys(map(topic, self._open()))],
            "step": self.step.step_view(),
        }

    def _mark(self) -> Mark:
        return mark_of(self.step.runner.step.kind, self.step.recorder.work)

    def _streak(self) -> int:
        """How many positions in a row, up to this one, were right at the first try with no help."""
        if answers := answers_in(self.step.recorder.work):
            return self._earlier_streak + 1 if answers[0].is_unaided else 0
        return self._earlier_streak

    def _open(self) -> list[Concept]:
        return open_misconceptions(self._learner.concepts, self.spec)

    def _draw(self) -> None:
        slips = {concept.name: 1 for concept in self._open()}
        step = practice_step(self.spec, self._seed, self.number, slips)
        self.step = StepScreen(PracticeRecorder(self._learner, step, self._seed, self.number))

    def _answers_on_record(self) -> dict[tuple[int, int, str], list[Answered]]:
        """Return the answers to each position that it resumes from, by seed, number and misconception."""
        positions: dict[tuple[int, int, str], list[Answered]] = {}
        for fact in (fact for fact in self._learner.facts if isinstance(fact, Answered)):
            is_its_series = self._takes_any_seed or fact.series == self._seed
            if (fact.place, fact.game) == (PRACTICE, self.spec.name) and is_its_series:
                positions.setdefault((fact.series, fact.number, fact.concept), []).append(fact)
        return positions

    def _marks_on_record(self) -> list[Mark]:
        return [
            mark_of(Predict.kind, [*self._learner.help_in_practice(self.spec.name, seed, number), *answers])
            for (seed, number, _), answers in self._answers_on_record().items()
        ]

    def _resume(self) -> None:
        positions = self._answers_on_record()
        for answers in positions.values():
            self._earlier_streak = self._earlier_streak + 1 if answers[0].is_unaided else 0
        after_the_last = max((at + 1 for _, at, _ in positions), default=0)
        self.number = len(positions) if self._takes_any_seed else after_the_last
