"""A learner's facts in memory, indexed so that look-ups do not slow down as the record grows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from fujiwidgets.learner.concepts import NEVER, ConceptKey, Evidence, apply_answer, apply_summaries
from fujiwidgets.learner.facts import (
    PRACTICE,
    PUZZLE,
    Answered,
    Designed,
    Edition,
    Fact,
    FactId,
    Helped,
    LabWork,
    Named,
    Order,
    Reached,
    Tested,
    Version1Summary,
    Won,
    Work,
)


@dataclass
class LabRecord:
    """The latest facts about a learner's designs for one game, by their keys."""

    designs: dict[str, Designed] = field(default_factory=dict)
    """The one that was changed last comes last."""
    tests: dict[str, Tested] = field(default_factory=dict)
    solved: set[str] = field(default_factory=set)
    """The challenges. One stays solved when its design is changed or deleted."""

    def note(self, fact: LabWork) -> None:
        if isinstance(fact, Tested):
            self.tests[fact.key] = fact
            self.solved |= {fact.solves} - {""}
        elif isinstance(fact, Designed):
            self.designs.pop(fact.key, None)
            if fact.design is None:
                self.tests.pop(fact.key, None)
            else:
                self.designs[fact.key] = fact

    def copy(self) -> "LabRecord":
        return LabRecord({**self.designs}, {**self.tests}, {*self.solved})


class LearnerRecord:
    """A set of facts.

    Adding is union: the same facts give the same record, in any order and however often.
    """

    def __init__(self) -> None:
        self._clear()

    def _clear(self) -> None:
        self._facts: dict[FactId, Fact] = {}
        self.editions: dict[str, Edition] = {}
        self.in_edition: dict[str, list[Reached | Work]] = {}
        """The facts about each edition, by its key."""
        self.work_on_puzzle: dict[tuple[str, int], list[Work]] = {}
        """The work on each puzzle, by its game and key."""
        self.concepts: dict[ConceptKey, Evidence] = {}
        self._carried: dict[ConceptKey, list[Version1Summary]] = {}
        self.practised: set[tuple[str, int, int]] = set()
        """The concept, seed and number of each practice position that has been answered."""
        self.help_in_practice: dict[tuple[str, int, int], list[Work]] = {}
        self.lab: dict[str, LabRecord] = {}
        """The work in the lab, by game."""
        self.wins: dict[str, dict[str, Won]] = {}
        """The wins in each game, by their keys."""
        self.has_begun = False
        """Whether it holds any answer, design or win."""
        self.names: list[Named] = []
        self.latest: Reached | None = None

    def __len__(self) -> int:
        return len(self._facts)

    def __contains__(self, fact: Fact) -> bool:
        return fact.id in self._facts

    @property
    def facts(self) -> list[Fact]:
        """All the facts, in order."""
        return [*self._facts.values()]

    @property
    def last(self) -> Order:
        """The order of the latest fact."""
        return next(reversed(self._facts.values())).order if self._facts else NEVER

    def add(self, facts: Iterable[Fact]) -> None:
        """Add the facts that are new. If one sorts before a known fact, the indexes are rebuilt."""
        unknown: dict[FactId, Fact] = {}
        for fact in facts:
            if fact not in self:
                unknown.setdefault(fact.id, fact)
        new: Sequence[Fact] = sorted(unknown.values(), key=attrgetter("order"))
        if new and new[0].order < self.last:
            new = sorted((*self._facts.values(), *new), key=attrgetter("order"))
            self._clear()
        for fact in new:
            self._index(fact)

    def _index(self, fact: Fact) -> None:
        self._facts[fact.id] = fact
        self.has_begun |= isinstance(fact, Answered | LabWork | Won)
        if isinstance(fact, Edition):
            if fact.key not in self.editions or not self.editions[fact.key].title:
                self.editions[fact.key] = fact
        elif isinstance(fact, Named):
            self.names.append(fact)
        elif isinstance(fact, Won):
            self.wins.setdefault(fact.game, {}).setdefault(fact.key, fact)
        elif isinstance(fact, LabWork):
            self.lab.setdefault(fact.game, LabRecord()).note(fact)
        elif isinstance(fact, Version1Summary):
            self._carried.setdefault((fact.game, fact.concept), []).append(fact)
            apply_summaries(self.concepts, self._carried[fact.game, fact.concept])
        elif isinstance(fact, Reached):
            self.in_edition.setdefault(fact.edition, []).append(fact)
            self.latest = fact
        elif isinstance(fact, Work):
            if fact.edition:
                self.in_edition.setdefault(fact.edition, []).append(fact)
            elif fact.place == PUZZLE:
                self.work_on_puzzle.setdefault((fact.game, fact.number), []).append(fact)
            elif fact.place == PRACTICE and isinstance(fact, Helped):
                self.help_in_practice.setdefault((fact.game, fact.series, fact.number), []).append(fact)
            if isinstance(fact, Answered):
                apply_answer(self.concepts, fact)
                if fact.place == PRACTICE:
                    self.practised.add((fact.concept, fact.series, fact.number))
