"""What a learner's answers show about each concept. A concept is a misconception, or a puzzle's goal."""

from typing import NamedTuple

from fujiwidgets.learner.facts import LESSON, Answered, Order, Version1Summary

IN_A_ROW = 3
"""The fresh positions to get right, to clear a misconception or to master a lesson. Fewer could be luck."""

NEVER: Order = (-(10**9), 0, "", "")
"""Sorts before every fact's order."""

ConceptKey = tuple[str, str]
"""A game's name, and that of a misconception or a goal."""


class PracticeResult(NamedTuple):
    """Whether a fresh position was answered rightly and without help, and when."""

    when: Order
    right: bool


class Evidence(NamedTuple):
    """What a learner's answers so far show about one concept."""

    results: tuple[PracticeResult, ...] = ()
    """The results of the latest IN_A_ROW fresh positions for this concept."""
    to_clear: int = 0
    """The right answers still needed to clear the misconception. Above 0, it is called open."""
    is_suspected: bool = False
    """Whether it too would explain an answer diagnosed as another, and has not been ruled out since."""
    ruled_out: Order = NEVER
    """The latest right answer that somebody with the misconception would have got wrong."""
    cleared: Order = NEVER
    """The latest such answer that left `to_clear` at 0."""

    @property
    def last_practised(self) -> Order:
        return self.results[-1].when if self.results else NEVER


NO_EVIDENCE = Evidence()


def apply_summaries(concepts: dict[ConceptKey, Evidence], summaries: list[Version1Summary]) -> None:
    """Set one concept's evidence from the last of version 1's summaries that is not out of date.

    They come in the record's order, and `storage/version1.py` numbers them so that the best is last.
    """
    stored = {summary.who for summary in summaries if not summary.is_a_copy}
    fact = [summary for summary in summaries if not (summary.is_a_copy and summary.who in stored)][-1]
    results = tuple(
        PracticeResult((-1, -1, f"{place:06}", ""), right) for place, right in fact.results[-IN_A_ROW:]
    )
    concepts[fact.game, fact.concept] = Evidence(results, IN_A_ROW * fact.is_open)


def apply_answer(concepts: dict[ConceptKey, Evidence], answer: Answered) -> None:
    """Update the evidence in `concepts` with an answer. Answers must come in order."""
    if answer.is_migrated:
        return
    # Every visit replays years of answers, so the commonest changes avoid `_replace`, which is slow.
    game, when, is_unaided = answer.game, answer.order, answer.is_unaided
    if answer.concept and answer.is_fresh:
        was = concepts.get(key := (game, answer.concept), NO_EVIDENCE)
        results = (*was.results, PracticeResult(when, is_unaided))[-IN_A_ROW:]
        to_clear = was.to_clear and (was.to_clear if answer.right else IN_A_ROW)
        concepts[key] = Evidence(results, to_clear, was.is_suspected, was.ruled_out, was.cleared)
    for name in answer.explained_by[:1]:
        was = concepts.get((game, name), NO_EVIDENCE)
        concepts[game, name] = Evidence(was.results, IN_A_ROW, was.is_suspected, was.ruled_out, was.cleared)
    for name in answer.explained_by[1:] if answer.place == LESSON else ():
        concepts[game, name] = concepts.get((game, name), NO_EVIDENCE)._replace(is_suspected=True)
    for name in answer.rules_out if answer.is_fresh and is_unaided else ():
        was = concepts.get((game, name), NO_EVIDENCE)
        cleared = when if was.to_clear <= 1 else was.cleared
        concepts[game, name] = Evidence(was.results, max(0, was.to_clear - 1), False, when, cleared)
