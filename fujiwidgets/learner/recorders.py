"""Recorders, which write the work on one question to a learner's record and read back earlier work."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar, cast

from fujiwidgets.learner.facts import LESSON, PRACTICE, PUZZLE, ROOM, Answered, Helped, Judged, Reached, Work
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.mastery import open_misconceptions
from fujiwidgets.learner.progress import Progress, answers_in, hints_in
from fujiwidgets.lessons.attempts import Attempt
from fujiwidgets.lessons.diagnosis import exposed_by, exposes, misconceptions_behind
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.files.puzzles import Puzzle
from fujiwidgets.lessons.lesson import SURVEY_KINDS, Lesson, Predict, Step
from fujiwidgets.spec.teaching import Prediction

W = TypeVar("W", bound=Work)


class Recorder:
    """Turns the hints and attempts of one step into facts. There is a subclass for each source of steps."""

    def __init__(self, learner: Learner, step: Step, template: Work, concept: str = "") -> None:
        """`template` has the place, number and series that each new fact gets."""
        self.step = step
        self._learner, self._template, self._concept = learner, template, concept
        self._recorded: list[Work] = []

    @property
    def work(self) -> Sequence[Work]:
        """The help and answers so far that count towards the present try."""
        return self._recorded

    @property
    def earlier_answer(self) -> Answered | None:
        """The earlier answer to show again when the step is opened, if any."""
        return None

    @property
    def shown(self) -> tuple[str, ...]:
        """The names of the learner's open misconceptions in this step's game."""
        return tuple(it.name for it in open_misconceptions(self._learner.concepts, self.step.stage.spec))

    def help(self, hints: int) -> None:
        """Record that hint number `hints` was taken, or with 0 that the position was explored."""
        if not any(isinstance(fact, Helped) and fact.hints == hints for fact in self.work):
            self._record(Helped(place="", hints=hints))

    def answer(self, attempt: Attempt) -> None:
        """Record an attempt, with the help that came before it and what it shows about misconceptions."""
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
        """Record, once, the verdict of an experiment's runs on a guess."""
        if not any(isinstance(fact, Judged) and fact.guess == guess for fact in self.work):
            self._record(Judged(place="", guess=guess, right=right))

    def _is_fresh(self) -> bool:
        return not answers_in(self.work)

    def _explanations(self, attempt: Attempt) -> tuple[str, ...]:
        return (attempt.diagnosis,) if attempt.diagnosis else ()

    def _ruled_out(self, step: Predict) -> tuple[str, ...]:
        return exposed_by(step)

    def _located(self, fact: W) -> W:
        """Return the fact with the fields filled in that say which question it is about."""
        template, game = self._template, self.step.stage.spec.name
        return replace(fact, place=template.place, game=game, number=template.number, series=template.series)

    def _record(self, fact: Work) -> None:
        self._recorded.append(fact)
        self._learner.add(self._located(fact))


class PracticeRecorder(Recorder):
    """Records a generated position, which can be made again from its misconception, seed and number."""

    def __init__(self, learner: Learner, step: Predict, seed: int, number: int) -> None:
        super().__init__(learner, step, Work(place=PRACTICE, number=number, series=seed), step.aims[0])

    @property
    def work(self) -> Sequence[Work]:
        """Help that is on record counts too, or running a notebook's cell again would wipe it."""
        position = self.step.stage.spec.name, self._template.series, self._template.number
        return [*self._learner.help_in_practice(*position), *self._recorded]

    def _is_fresh(self) -> bool:
        return not self._learner.has_practised(self._concept, self._template.series, self._template.number)

    def _ruled_out(self, step: Predict) -> tuple[str, ...]:
        """Testing a misconception replays the position, so only open and suspected ones are tested."""
        known, concepts = step.stage.spec.teaching.misconceptions, self._learner.concepts
        found = (
            (name, concepts.get((step.stage.spec.name, name))) for name in known if name != self._concept
        )
        in_doubt = (
            name for name, evidence in found if evidence and (evidence.to_clear or evidence.is_suspected)
        )
        return self._concept, *(name for name in in_doubt if exposes(step, name))

    def _record(self, fact: Work) -> None:
        """As a rule store only answers, and without their text, to keep years of practice small."""
        self._recorded.append(fact)
        if self._learner.keeps_all_practice:
            self._learner.add(self._located(fact))
        elif isinstance(fact, Answered):
            self._learner.add(self._located(replace(fact, text="")))


class PuzzleRecorder(Recorder):
    """Records the work on a puzzle."""

    def __init__(self, learner: Learner, puzzle: Puzzle, counts_again: bool = False) -> None:
        """`counts_again` ignores earlier work on it, for a review that has run out of new puzzles."""
        super().__init__(learner, puzzle.step, Work(place=PUZZLE, number=puzzle.key), puzzle.concept.name)
        self._counts_again = counts_again

    @property
    def work(self) -> Sequence[Work]:
        if self._counts_again:
            return self._recorded
        return self._learner.work_on_puzzle(self.step.stage.spec.name, self._template.number)


class LessonRecorder(Recorder):
    """Records the work on step number `at` of a lesson."""

    def __init__(
        self, learner: Learner, library: Library, lesson: Lesson, at: int, asked: int | None = None
    ) -> None:
        """`asked` is the number of the class's activity, if the teacher put the step to the whole class."""
        template = Work(place=LESSON if asked is None else ROOM, number=at, series=asked or 0)
        super().__init__(learner, lesson.steps[at], template)
        self._library, self.lesson, self._at, self._asked = library, lesson, at, asked

    @property
    def work(self) -> Sequence[Work]:
        if self._asked is None:
            return self._progress().this_round.get(self._at, ())
        row = self._progress().asked.get((self._at, self._asked))
        return row.work if row else ()

    @property
    def earlier_answer(self) -> Answered | None:
        work = self._progress().steps[self._at].work if self.step.kind in SURVEY_KINDS else self.work
        return next(reversed(answers_in(work)), None)

    @property
    def learner(self) -> Learner:
        return self._learner

    def finish_lesson(self) -> None:
        """Count the lesson as done if nothing is left after this step. The learner stays on the step."""
        if self._progress().after(self._at) == len(self.lesson.steps):
            edition = self._learner.edition(self.lesson, self._library)
            self._learner.add(Reached(edition=edition), Reached(edition=edition, step=self._at))

    def _is_fresh(self) -> bool:
        rows = (row for row in self._progress().rows if row.number == self._at)
        return not any(answers_in(row.work) for row in rows)

    def _explanations(self, attempt: Attempt) -> tuple[str, ...]:
        if isinstance(self.step, Predict) and attempt.diagnosis:
            fitting = misconceptions_behind(self.step, cast(Prediction, attempt.given))
            return tuple(dict.fromkeys((attempt.diagnosis, *fitting)))
        return super()._explanations(attempt)

    def _located(self, fact: W) -> W:
        return replace(super()._located(fact), edition=self._learner.edition(self.lesson, self._library))

    def _progress(self) -> Progress:
        return self._learner.coursework(self._library).progress(self.lesson)
