"""What a learner's answers show about each concept. A concept is a misconception, or a puzzle's goal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from fujiwidgets.learner.facts import LESSON, Answered, FactId, Version1Summary

IN_A_ROW = 3
"""The fresh positions to get right, to clear a misconception or to master a lesson. Fewer could be luck."""

NEVER: FactId = (-(10**9), "", "")
"""Sorts before every fact's id."""

ConceptKey = tuple[str, str]
"""A game's name, and that of a misconception or a goal."""


class PracticeResult(NamedTuple):
    """Whether a fresh position was answered rightly and without help, and the id of that answer."""

    when: FactId
    right: bool


@dataclass(frozen=True, slots=True)
class Evidence:
    """What a learner's answers so far show about one concept."""

    results: tuple[PracticeResult, ...] = ()
    """The results of the latest IN_A_ROW fresh positions for this concept."""
    to_clear: int = 0
    """The right answers still needed to clear the misconception. Above 0, it is called open."""
    is_suspected: bool = False
    """Whether it too would explain an answer diagnosed as another, and has not been ruled out since."""
    ruled_out: FactId = NEVER
    """The latest right answer that somebody with the misconception would have got wrong."""
    cleared: FactId = NEVER
    """The latest such answer that left `to_clear` at 0."""

    @property
    def last_practised(self) -> FactId:
        return self.results[-1].when if self.results else NEVER


NO_EVIDENCE = Evidence()


def apply_summaries(concepts: dict[ConceptKey, Evidence], summaries: list[Version1Summary]) -> None:
    """Set one concept's evidence from the last of version 1's summaries that is not out of date.

    They come in the record's order, and `storage/version1.py` numbers them so that the best is last.
    """
    stored = {summary.who for summary in summaries if not summary.is_a_copy}
    fact = [summary for summary in summaries if not (summary.is_a_copy and summary.who in stored)][-1]
    results = tuple(
        PracticeResult((-1, f"{place:06}", ""), right) for place, right in fact.results[-IN_A_ROW:]
    )
    concepts[fact.game, fact.concept] = Evidence(results, IN_A_ROW * fact.is_open)


def apply_answer(concepts: dict[ConceptKey, Evidence], answer: Answered) -> None:
    """Update the evidence in `concepts` with an answer. Answers must come in the order of their ids."""

    def each(names: Iterable[str]) -> list[tuple[ConceptKey, Evidence]]:
        return [((answer.game, name), concepts.get((answer.game, name), NO_EVIDENCE)) for name in names]

    if answer.is_migrated:
        return
    for key, was in each([answer.concept] if answer.concept and answer.is_fresh else ()):
        results = (*was.results, PracticeResult(answer.id, answer.is_unaided))[-IN_A_ROW:]
        concepts[key] = replace(
            was, results=results, to_clear=was.to_clear and (was.to_clear if answer.right else IN_A_ROW)
        )
    for key, was in each(answer.explained_by[:1]):
        concepts[key] = replace(was, to_clear=IN_A_ROW)
    for key, was in each(answer.explained_by[1:] if answer.place == LESSON else ()):
        concepts[key] = replace(was, is_suspected=True)
    for key, was in each(answer.rules_out if answer.is_fresh and answer.is_unaided else ()):
        cleared = answer.id if was.to_clear <= 1 else was.cleared
        concepts[key] = Evidence(was.results, max(0, was.to_clear - 1), False, answer.id, cleared)
