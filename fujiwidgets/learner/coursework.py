"""Match a record to today's lessons, giving the progress in each and the answers to removed steps."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from heapq import merge

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.editions import Catalogue, LessonMatch, step_summaries
from fujiwidgets.learner.facts import ROOM, Answered, Reached, StepSummary, Work
from fujiwidgets.learner.progress import Mark, Progress, Row, answers_in, mark_of
from fujiwidgets.learner.record import LearnerRecord
from fujiwidgets.lessons import outcomes
from fujiwidgets.lessons.lesson import SURVEY_KINDS, Choice, Lesson, OwnQuestion, Predict, Step
from fujiwidgets.lessons.own_questions import respelled
from fujiwidgets.lessons.runners import OwnQuestionRunner

FactCounts = tuple[tuple[str, int], ...]
"""The keys of a lesson's editions, each with its number of facts. A change means new work."""


class Coursework:
    """A snapshot of a learner's work on all the lessons of a library.

    It is never changed, so any thread may read it. It reuses an `earlier` one's results for the lessons that
    have no new facts.
    """

    def __init__(
        self, record: LearnerRecord, catalogue: Catalogue, earlier: "Coursework | None" = None
    ) -> None:
        self.catalogue = catalogue
        self._editions = dict(record.editions)
        self._latest = record.latest
        if earlier and (earlier.catalogue is not catalogue or earlier._editions != self._editions):
            earlier = None
        self._matches: Mapping[str, LessonMatch | None] = (
            earlier._matches if earlier else {key: catalogue.find(it) for key, it in self._editions.items()}
        )
        self._fact_counts: dict[Lesson | None, FactCounts] = {}
        for key, match in self._matches.items():
            lesson = match.lesson if match else None
            self._fact_counts[lesson] = (
                *self._fact_counts.get(lesson, ()),
                (key, len(record.in_edition.get(key, ()))),
            )
        self._progress: dict[Lesson, Progress] = {}
        self._orphaned_rows: dict[Lesson | None, list[Row]] = {}
        self._removed_but_done: frozenset[str] = earlier._removed_but_done if earlier else frozenset()
        for lesson, counts in self._fact_counts.items():
            if earlier and earlier._fact_counts[lesson] == counts:
                self._orphaned_rows[lesson] = earlier._orphaned_rows[lesson]
                self._progress |= {lesson: earlier._progress[lesson]} if lesson else {}
            else:
                self._replay(lesson, [record.in_edition.get(key, []) for key, _ in counts])

    def progress(self, lesson: Lesson) -> Progress:
        return self._progress.get(lesson) or Progress.fresh(lesson.address, step_summaries(lesson))

    def is_done(self, lesson: Lesson) -> bool:
        return lesson in self._progress and self._progress[lesson].done

    @property
    def lessons_done(self) -> int:
        """The number of lessons finished, including those that have since been removed."""
        return sum(progress.done for progress in self._progress.values()) + len(self._removed_but_done)

    @property
    def latest(self) -> Lesson | None:
        """The lesson that was open last."""
        match = self._matches.get(self._latest.edition) if self._latest else None
        return match.lesson if match else None

    def renamed(self, address: str) -> Lesson | None:
        """Return the lesson that the learner knew at this address, wherever it is now, or None."""
        known = (self._matches[key] for key, edition in self._editions.items() if edition.address == address)
        return next((match.lesson for match in reversed([*known]) if match), None)

    def title_at(self, address: str) -> str:
        """Return the title that the learner last saw at an address, or else the address."""
        titles = (
            edition.title for edition in reversed(self._editions.values()) if edition.address == address
        )
        return next(filter(None, titles), address)

    @cached_property
    def rows(self) -> list[Row]:
        """Every question that has been worked on, in the order of a report."""
        rows = [row for progress in self._progress.values() for row in progress.rows]
        rows += [row for gone in self._orphaned_rows.values() for row in gone]
        return sorted(rows, key=lambda row: (row.address, row.is_gone, row.number, row.asked or 0))

    @property
    def marks(self) -> list[Mark]:
        """A mark for each question, however often it was put to the room."""
        work: dict[tuple[object, ...], list[Work]] = {}
        for row in self.rows:
            place = (row.question.id or row.number,) if row.is_gone else row.number
            work.setdefault((row.question.kind, row.address, place), []).extend(row.work)
        return [
            mark_of(str(kind), sorted(its, key=lambda fact: fact.order)) for (kind, *_), its in work.items()
        ]

    @cached_property
    def diagnosed(self) -> list[Row]:
        """The rows whose first answer showed a misconception."""
        return [row for row in self.rows if row.mark.diagnosis]

    @cached_property
    def reflections(self) -> list[tuple[Row, list[str]]]:
        """The row of each answered reflection, with its different texts, the latest last."""
        rows = (row for row in self.rows if row.question.kind in SURVEY_KINDS and row.mark.attempts)
        texts = ((row, [answer.text for answer in reversed(answers_in(row.work))]) for row in rows)
        return [(row, [*reversed(dict.fromkeys(latest_first))]) for row, latest_first in texts]

    def _replay(self, lesson: Lesson | None, facts: list[list[Reached | Work]]) -> None:
        """Work out a lesson's progress from its editions' facts. None stands for all removed lessons."""
        progress = Progress.fresh(lesson.address, step_summaries(lesson)) if lesson else Progress([])
        gone: dict[tuple[object, ...], Row] = {}
        for fact in merge(*facts, key=lambda fact: fact.order):
            edition, match = self._editions[fact.edition], self._matches[fact.edition]
            number = fact.step if isinstance(fact, Reached) else fact.number
            if match and isinstance(fact, Reached) and not match.stays_done:
                continue
            if match and number is not None and number in match.steps:
                at, question = match.steps[number], edition.steps[number]
                step = match.lesson.steps[at]
                asked_as = None if _has_only_a_new_answer(question, step) else question
                progress.apply(_marked_anew(fact, question, step), at, asked_as)
            elif match and number is None:
                progress.apply(fact, None)
            elif match is None and number is None:
                self._removed_but_done |= {edition.address}
            elif isinstance(fact, Work) and fact.number < len(edition.steps):
                question, address = edition.steps[fact.number], (lesson or edition).address
                asked = fact.series if fact.place == ROOM else None
                row = Row(address, fact.number, question, is_gone=True, asked=asked)
                gone.setdefault((address, question.id or fact.number, asked), row).work.append(fact)
        self._orphaned_rows[lesson] = [*gone.values()]
        if lesson:
            progress.done |= progress.has_nothing_left
            self._progress[lesson] = progress


def _has_only_a_new_answer(asked: StepSummary, step: Step) -> bool:
    """Whether it is an author's own question that asks the same as it did, whatever its answer is now."""
    return isinstance(step, OwnQuestion) and not step.has_board and asked.say == step.say


def _marked_anew(fact: Reached | Work, asked: StepSummary, step: Step) -> Reached | Work:
    """An author may correct their answer or rule. If the question is the same, today's answer counts."""
    if not isinstance(fact, Answered):
        return fact
    has_changed = asked.fingerprint != step.fingerprint
    if isinstance(step, Predict) and step.stage.has_own_rules and has_changed and asked.say == step.say:
        # A corrected rule cannot be told from a new position, so this may earn a mark but not cost one.
        is_right_now = not fact.right and fact.given == outcomes.answer(step)
        return replace(fact, right=True, explained_by=()) if is_right_now else fact
    if not isinstance(step, OwnQuestion):
        return fact
    if isinstance(step, Choice) and (today := respelled(fact.text, step.choices)):
        fact = replace(fact, text=today, given=today)
    if not has_changed or _has_only_a_new_answer(asked, step):
        with suppress(InputError):  # The choice has been reworded.
            (runner := OwnQuestionRunner(step)).answer(fact.text)
            return replace(fact, right=runner.attempts[0].right)
    return fact
