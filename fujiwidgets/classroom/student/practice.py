"""Practice that a teacher sends to chosen students: fresh positions on one misconception."""

from dataclasses import dataclass, replace
from itertools import takewhile

from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.engine.chance import Chance, Stream, read_seed
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.concepts import IN_A_ROW
from fujiwidgets.learner.mastery import topic
from fujiwidgets.learner.progress import answers_in
from fujiwidgets.learner.recorders import PracticeRecorder
from fujiwidgets.lessons.lesson import Concept
from fujiwidgets.lessons.practice import step_exposing
from fujiwidgets.screens import wording
from fujiwidgets.screens.learning.step import StepScreen
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.wire.learning import SentPracticeView
from fujiwidgets.wire.replies import Extras, ScreenView

MOST_POSITIONS = 8
"""Whoever still has it wrong after so many needs the teacher, and not more positions."""

_ENTRY = "sent-practice"


def read_misconception(id: str) -> Concept:
    """Read an id such as "fuji/count-dice"."""
    game, _, name = id.partition("/")
    spec = find_spec(game)
    known = spec.teaching.misconceptions if spec.teaching.has_practice else ()
    return Concept(spec, values.one_of(name, "misconception", known))


@dataclass(frozen=True, slots=True)
class SentPractice:
    concept: Concept
    seed: int
    results: tuple[bool, ...] = ()
    """For each position so far, whether its first answer was right without help."""

    @classmethod
    def fresh(cls, concept: Concept) -> "SentPractice":
        return cls(concept, read_seed(None))

    @classmethod
    def of(cls, student: Student) -> "SentPractice | None":
        """Return the latest that a student was sent."""

        def read(entry: Json) -> "SentPractice":
            results = tuple(map(bool, entry["results"]))
            return cls(read_misconception(entry["misconception"]), read_seed(entry["seed"]), results)

        return student.learner.store.read(_ENTRY, read)

    def keep_for(self, student: Student) -> None:
        entry = {"misconception": str(self.concept), "seed": self.seed, "results": self.results}
        student.learner.store.write(_ENTRY, entry)

    @property
    def streak(self) -> int:
        return len([*takewhile(bool, reversed(self.results))])

    @property
    def is_passed(self) -> bool:
        return self.streak >= IN_A_ROW

    @property
    def is_over(self) -> bool:
        # A streak that is under way may be finished.
        return self.is_passed or (len(self.results) >= MOST_POSITIONS and not self.streak)


class SentPracticeScreen(Screen):
    def __init__(self, student: Student, practice: SentPractice) -> None:
        self._student, self.practice = student, practice
        self._draw()

    def inner(self) -> Screen | None:
        return self._step

    def handle(self, action: Action) -> Extras | None:
        extras, results = super().handle(action), self.practice.results
        if self._step and len(results) == self._number and (answers := answers_in(self._step.recorder.work)):
            self.practice = replace(self.practice, results=(*results, answers[0].is_unaided))
            self.practice.keep_for(self._student)
        return extras

    def on_next(self) -> None:
        if not self._step or not self._step.may_go_on:
            raise InputError(wording.ANSWER_FIRST)
        self._draw()

    def view(self) -> ScreenView:
        spec, name = concept = self.practice.concept
        view: SentPracticeView = {
            "screen": "sent-practice",
            "game": spec.name,
            "topic": topic(concept),
            "truth": spec.teaching.misconceptions[name].truth,
            "number": self._number + 1,
            "streak": self.practice.streak,
            "needed": IN_A_ROW,
        }
        return (self._step.table_view() or {**view, "step": self._step.step_view()}) if self._step else view

    def _draw(self) -> None:
        practice, self._number = self.practice, len(self.practice.results)
        self._step: StepScreen | None = None
        if not practice.is_over:
            step = step_exposing(*practice.concept, Chance(practice.seed, Stream.PRACTICE, self._number))
            recorder = PracticeRecorder(self._student.learner, step, practice.seed, self._number)
            self._step = StepScreen(recorder)
