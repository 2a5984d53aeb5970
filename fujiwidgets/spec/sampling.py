"""Trials that can be run over and over, and the sample that they build up beside the exact odds."""

import time
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import inf
from typing import NamedTuple

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.speech import percent
from fujiwidgets.heavy_work import do_heavy
from fujiwidgets.inputs import values

BATCHES = (1, 100, 10_000)

_MOST_IN_BULK = 2500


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
    rolls: Hashable = None
    """The same for two settings that roll the same dice, and differ only in what they look for."""
    make: "Callable[[], Trial] | None" = None
    """Makes it again, in the process that does heavy work. Its own functions cannot be sent there."""

    @staticmethod
    def made_by(make: "Callable[[], Trial]") -> "Trial":
        return replace(make(), make=make)

    def __reduce__(self) -> tuple[object, ...]:
        return self.make, ()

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

    def grow(self, runs: object, chance: Chance, seconds: float = inf) -> int:
        """Add up to so many runs, as time allows, and return how many were added."""
        wanted = values.whole(runs, "The number of rolls", 1, BATCHES[-1])
        asked = self.trial, wanted, chance.getstate(), seconds
        is_quick = self.trial.exact and wanted <= BATCHES[1]
        counts, latest, state = _run(*asked) if is_quick else do_heavy(_run, *asked)
        self.counts, self.latest = self.counts + counts, latest
        chance.setstate(state)
        return counts.total()


def _run(
    trial: Trial, runs: int, state: tuple[int, int], seconds: float
) -> tuple[Counter[int], TrialResult, tuple[int, int]]:
    """Return the outcomes of some runs, the last run, and the state of the generator afterwards."""
    chance, until = Chance(), time.perf_counter() + seconds
    chance.setstate(state)
    in_bulk = trial.in_bulk(chance, min(runs - 1, _MOST_IN_BULK)) if runs > BATCHES[1] else None
    counts = Counter(in_bulk or ())
    for _ in range(1 if in_bulk else runs):
        latest = trial.run(chance)
        counts[latest.outcome] += 1
        if time.perf_counter() > until:
            break
    return counts, latest, chance.getstate()
