"""Trials that can be run over and over, and the sample that they build up beside the exact odds."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.speech import percent
from fujiwidgets.inputs import values

BATCHES = (1, 100, 10_000)


class TrialResult(NamedTuple):
    """What came of one run of a trial."""

    outcome: int
    drawing: Mapping[str, object] | None = None
    """What the game's board draws of it, in a trial with exact odds."""
    story: str = ""
    """A sentence about it, in a trial without."""


@dataclass(frozen=True, slots=True)
class Trial:
    """One setting of an experiment. Each run of it ends in a whole number, its outcome."""

    label: str
    axis: str
    """What the outcome is, in words."""
    run: Callable[[Chance], TrialResult]
    exact: Mapping[int, Fraction] = field(default_factory=dict)
    """Empty where only a sample can tell."""
    hits: Collection[int] | None = None
    """The outcomes whose share is the figure of interest. Without them it is the average."""
    names: Mapping[int, str] = field(default_factory=dict)
    assumes: str = ""
    watches: str = ""
    """What a trial of whole games counts, such as "wins". All of an experiment's settings must agree."""
    in_bulk: Callable[[Chance, int], Iterable[int] | None] = lambda chance, runs: None
    """The outcomes of many runs, where there is a faster way to them."""

    def statistic(self, weights: Mapping[int, Fraction] | Mapping[int, int]) -> Fraction:
        """The share of hits, or else the average, of outcomes with these chances or counts."""
        scored = (weight * (at if self.hits is None else at in self.hits) for at, weight in weights.items())
        return Fraction(sum(scored)) / sum(weights.values())

    def format_statistic(self, weights: Mapping[int, Fraction] | Mapping[int, int]) -> str:
        return self.format_value(float(self.statistic(weights)))

    def format_value(self, figure: float) -> str:
        if self.hits is None:
            return f"{figure:.1f}"
        # Rare things can still be told apart, down to one in a million.
        return f"{100 * figure:.1g}%" if 1e-6 <= figure < 0.001 else percent(figure, 1)


class Sample:
    """The outcomes of a trial's runs so far."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.counts: Counter[int] = Counter()
        self.latest: TrialResult | None = None

    @property
    def size(self) -> int:
        return self.counts.total()

    def grow(self, runs: object, chance: Chance) -> None:
        for _ in range(values.whole(runs, "The number of rolls", 1, BATCHES[-1])):
            self.latest = self.trial.run(chance)
            self.counts[self.latest.outcome] += 1
