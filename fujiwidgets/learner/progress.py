"""A learner's marks and place in one lesson, worked out from the facts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import starmap
from operator import attrgetter
from typing import Literal

from fujiwidgets.learner.facts import ROOM, Answered, Helped, Judged, Reached, StepSummary, Work
from fujiwidgets.lessons.lesson import Watch
from fujiwidgets.lessons.runners import MOST_HINTS

PuzzleMark = Literal["seen", "solved", "unaided"]


@dataclass(frozen=True, slots=True)
class Mark:
    """A summary of the work on one question. `right` and `diagnosis` are those of the first answer."""

    kind: str
    first_answer: str | None = None
    right: bool | None = None
    attempts: int = 0
    hints: int = 0
    diagnosis: str | None = None
    is_earned: bool = field(default=False, compare=False)
    """Whether the first answer was right, and neither the last hint nor exploring had given it away."""


def answers_in(work: Iterable[Work]) -> list[Answered]:
    return [fact for fact in work if isinstance(fact, Answered)]


def hints_in(work: Iterable[Work]) -> int:
    """Return the number of hints that were taken."""
    return max((fact.hints for fact in work if isinstance(fact, Helped | Answered)), default=0)


def mark_of(kind: str, work: Sequence[Work]) -> Mark:
    """Return the Mark for the work on a step of this kind."""
    if not (answers := answers_in(work)):
        return Mark(kind, hints=hints_in(work))
    first = answers[0]
    verdicts = (fact.right for fact in work if isinstance(fact, Judged) and fact.guess == first.given)
    # Version 1's copies of one first answer, from an older and a newer file, count the same tries.
    # That version kept an answer only as text, so nothing else can identify it.
    migrated = sorted((answer for answer in answers if answer.is_migrated), key=attrgetter("tries"))
    tries = {answer.text: answer.tries for answer in migrated}
    attempts = sum(tries.values()) + sum(not answer.is_migrated for answer in answers)
    right = next(verdicts, None) if first.right is None else first.right
    is_earned = bool(right) and first.hints < MOST_HINTS and not first.explored
    return Mark(kind, first.text, right, attempts, hints_in(work), first.diagnosis, is_earned)


def puzzle_mark(work: Sequence[Work]) -> PuzzleMark | None:
    """Return "unaided" for a puzzle solved at the first try with no help, else "solved", "seen" or None."""
    if work and isinstance(work[0], Answered) and work[0].is_unaided:
        return "unaided"
    return "solved" if any(answer.right for answer in answers_in(work)) else "seen" if work else None


@dataclass(eq=False)
class Row:
    """The work on one question, whether or not its lesson still has it. It is one row of a class's report."""

    address: str
    """The lesson's address."""
    number: int
    """The step's number today, from 0. If the step is gone, the number that it last had."""
    question: StepSummary
    is_gone: bool = False
    asked: int | None = None
    """The number of the class's activity, for a question that was put to the room."""
    work: list[Work] = field(default_factory=list)
    original_prompt: str = ""
    """The text of the question that was first answered, if the step now asks another."""

    @cached_property
    def mark(self) -> Mark:
        return mark_of(self.question.kind, self.work)


@dataclass(eq=False)
class Progress:
    """A learner's work on each step of one lesson, and where they are in it.

    A round is one pass through the lesson. It ends at the closing page, and the next starts afresh.
    """

    steps: list[Row]
    asked: dict[tuple[int, int], Row] = field(default_factory=dict)
    """The steps that a teacher put to the whole class, by step number and activity number."""
    this_round: dict[int, list[Work]] = field(default_factory=dict)
    last_answered: dict[int, list[Work]] = field(default_factory=dict)
    """For each step, the work of the latest round in which it was answered."""
    at: int = 0
    """The number of the open step. On the closing page, it is the number of steps."""
    reached: int = 0
    """The furthest that `at` has been."""
    done: bool = False
    """Whether they have been to the closing page, or have nothing left to do before it."""
    done_in_version_1: bool = False

    @classmethod
    def fresh(cls, address: str, summaries: Iterable[StepSummary]) -> "Progress":
        """Return the progress in a lesson that has not been started."""
        return cls([Row(address, number, question) for number, question in enumerate(summaries)])

    @property
    def marks(self) -> list[Mark]:
        return [row.mark for row in self.steps]

    @property
    def rows(self) -> list[Row]:
        """The rows that have any work."""
        return [row for row in (*self.steps, *self.asked.values()) if row.work]

    @property
    def score(self) -> list[bool]:
        """For each marked step, whether its latest round's first try was right, and not given away."""
        kept = [(self.steps[step].question.kind, work) for step, work in sorted(self.last_answered.items())]
        return [mark.is_earned for mark in starmap(mark_of, kept) if mark.right is not None]

    @property
    def unanswered(self) -> list[int]:
        """The steps that ask for something, and have never had it."""
        return [row.number for row in self.steps if row.question.kind != Watch.kind and not row.mark.attempts]

    @property
    def has_nothing_left(self) -> bool:
        """Whether they have come to the last step and answered every question. Many then miss its Next."""
        if self.reached + 1 < len(self.steps) or self.unanswered:
            return False
        # Version 1 said for itself which lessons were done.
        return any(not fact.is_migrated for row in self.steps for fact in row.work)

    def work_on(self, step: int) -> Sequence[Work]:
        """Return the work on one step, both alone and when it was put to the room."""
        asked = [fact for (at, _), row in self.asked.items() if at == step for fact in row.work]
        own = self.steps[step].work
        return sorted((*own, *asked), key=attrgetter("order")) if asked else own

    def after(self, step: int) -> int:
        """Return the step that Next leads to. One that an edit left unanswered comes before the end."""
        if step + 1 < len(self.steps) or self.done:
            return step + 1
        return next(iter(self.unanswered), step + 1)

    def apply(self, fact: Reached | Work, step: int | None, asked_as: StepSummary | None = None) -> None:
        """Update the progress with the next fact. `step` is today's number, or None for the closing page.

        `asked_as` is the step as the fact's edition had it. A step that kept its id while its question
        changed is asked afresh, but keeps its marks, which are reported with the original text.
        """
        if step is None:
            self.at = self.reached = len(self.steps)
            self.done, self.this_round = True, {}
            self.done_in_version_1 |= fact.is_migrated
        elif isinstance(fact, Reached):
            self.at, self.reached = step, max(self.reached, step)
        elif fact.place == ROOM:
            own = self.steps[step]
            row = Row(own.address, step, asked_as or own.question, asked=fact.series)
            self.asked.setdefault((step, fact.series), row).work.append(fact)
        else:
            row = self.steps[step]
            has_changed = asked_as is not None and asked_as.fingerprint != row.question.fingerprint
            if asked_as and has_changed and isinstance(fact, Answered) and not answers_in(row.work):
                row.original_prompt = asked_as.say
            row.work.append(fact)
            in_round = [] if has_changed else self.this_round.setdefault(step, [])
            in_round.append(fact)
            if isinstance(fact, Answered):
                self.last_answered[step] = in_round
