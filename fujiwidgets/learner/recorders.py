"""Filing the work on one position in a learner's record, and finding what was done on it before."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar, cast

from fujiwidgets.learner.facts import LESSON, PRACTICE, PUZZLE, ROOM, Answered, Helped, Judged, Work
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress import Progress, answers_in, hints_in
from fujiwidgets.lessons.attempts import Attempt
from fujiwidgets.lessons.diagnosis import exposed_by, exposes, misconceptions_behind
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.files.puzzles import Puzzle
from fujiwidgets.lessons.lesson import Lesson, Predict, Reflect, Step
from fujiwidgets.spec.teaching import Prediction

W = TypeVar("W", bound=Work)


class Recorder:
    def __init__(self, learner: Learner, step: Step, template: Work, concept: str = "") -> None:
        self.step = step
        self._learner, self._template, self._concept = learner, template, concept
        self._recorded: list[Work] = []

    @property
    def work(self) -> Sequence[Work]:
        """What bears on the present try: help that has been had, and answers that have been given."""
        return self._recorded

    @property
    def to_show(self) -> Answered | None:
        """An answer to show again when the position is opened."""
        return None

    def help(self, hints: int) -> None:
        """A hint of this grade, or with 0 a try at the free table."""
        if not any(isinstance(fact, Helped) and fact.hints == hints for fact in self.work):
            self._record(Helped(place="", hints=hints))

    def answer(self, attempt: Attempt) -> None:
        work, is_fresh = self.work, self._is_fresh()
        answer = Answered(
            place="",
            given=attempt.given,
            text=attempt.text,
            right=attempt.right,
            hints=hints_in(work),
            explored=any(isinstance(fact, Helped) and not fact.hints for fact in work),
            is_fresh=is_fresh,
            concept=self._concept,
            explained_by=self._explanations(attempt),
        )
        if isinstance(self.step, Predict) and is_fresh and answer.is_unaided:
            answer = replace(answer, rules_out=self._ruled_out(self.step))
        self._record(answer)

    def judge(self, guess: int, right: bool) -> None:
        if not any(isinstance(fact, Judged) and fact.guess == guess for fact in self.work):
            self._record(Judged(place="", guess=guess, right=right))

    def _is_fresh(self) -> bool:
        return not answers_in(self.work)

    def _explanations(self, attempt: Attempt) -> tuple[str, ...]:
        return (attempt.diagnosis,) if attempt.diagnosis else ()

    def _ruled_out(self, step: Predict) -> tuple[str, ...]:
        return exposed_by(step)

    def _located(self, fact: W) -> W:
        template, game = self._template, self.step.stage.spec.name
        return replace(fact, place=template.place, game=game, number=template.number, series=template.series)

    def _record(self, fact: Work) -> None:
        self._recorded.append(fact)
        self._learner.add(self._located(fact))


class PracticeRecorder(Recorder):
    """A made-up position. It can be made again from its misconception, seed and number."""

    def __init__(self, learner: Learner, step: Predict, seed: int, number: int) -> None:
        super().__init__(learner, step, Work(place=PRACTICE, number=number, series=seed), step.aims[0])

    def _is_fresh(self) -> bool:
        return not self._learner.has_practised(self._concept, self._template.series, self._template.number)

    def _ruled_out(self, step: Predict) -> tuple[str, ...]:
        """Each one costs a play of the position, so only those in doubt are tried."""
        known, concepts = step.stage.spec.teaching.misconceptions, self._learner.concepts
        found = (
            (name, concepts.get((step.stage.spec.name, name))) for name in known if name != self._concept
        )
        in_doubt = (
            name for name, evidence in found if evidence and (evidence.to_clear or evidence.is_suspected)
        )
        return self._concept, *(name for name in in_doubt if exposes(step, name))

    def _record(self, fact: Work) -> None:
        """Its answer alone says what help there was. Years of practice are kept small."""
        self._recorded.append(fact)
        if isinstance(fact, Answered):
            self._learner.add(self._located(replace(fact, text="")))


class PuzzleRecorder(Recorder):
    def __init__(self, learner: Learner, puzzle: Puzzle, counts_again: bool = False) -> None:
        """A review that has run out of new puzzles sets an old one, and that counts as fresh."""
        super().__init__(learner, puzzle.step, Work(place=PUZZLE, number=puzzle.key), puzzle.concept.name)
        self._counts_again = counts_again

    @property
    def work(self) -> Sequence[Work]:
        if self._counts_again:
            return self._recorded
        return self._learner.on_puzzle(self.step.stage.spec.name, self._template.number)


class LessonRecorder(Recorder):
    def __init__(
        self, learner: Learner, library: Library, lesson: Lesson, at: int, asked: int | None = None
    ) -> None:
        """`asked` is the number of the class's activity, if the step has been put to the room."""
        template = Work(place=LESSON if asked is None else ROOM, number=at, series=asked or 0)
        super().__init__(learner, lesson.steps[at], template)
        self._library, self._lesson, self._at, self._asked = library, lesson, at, asked

    @property
    def work(self) -> Sequence[Work]:
        if self._asked is None:
            return self._progress().this_round.get(self._at, ())
        row = self._progress().asked.get((self._at, self._asked))
        return row.work if row else ()

    @property
    def to_show(self) -> Answered | None:
        work = self._progress().steps[self._at].work if isinstance(self.step, Reflect) else self.work
        return next(reversed(answers_in(work)), None)

    def _is_fresh(self) -> bool:
        rows = (row for row in self._progress().rows if row.number == self._at)
        return not any(answers_in(row.work) for row in rows)

    def _explanations(self, attempt: Attempt) -> tuple[str, ...]:
        if isinstance(self.step, Predict) and attempt.diagnosis:
            return tuple(misconceptions_behind(self.step, cast(Prediction, attempt.given)))
        return super()._explanations(attempt)

    def _located(self, fact: W) -> W:
        return replace(super()._located(fact), edition=self._learner.edition(self._lesson, self._library))

    def _progress(self) -> Progress:
        return self._learner.coursework(self._library).progress(self._lesson)
