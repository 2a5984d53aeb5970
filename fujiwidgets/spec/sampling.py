"""Trials that can be run over and over, and the sample that they build up beside the exact odds."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from fujiwidgets.engine.chance import Chance
from fujiwidgets.inputs import values
from fujiwidgets.inputs.values import Json

BATCHES = (1, 100, 10_000)


@dataclass(frozen=True, slots=True)
class Trial:
    """One setting of an experiment. Each run of it ends in a whole number, its outcome."""

    label: str
    axis: str
    """What the outcome is."""
    run: Callable[[Chance], tuple[int, Json]]
    """The outcome, and what the game's board draws of this run."""
    exact: Mapping[int, Fraction] = field(default_factory=dict)
    """Empty where only a sample can tell. A run is then drawn as its `story`."""
    hits: Collection[int] | None = None
    """The outcomes whose share is the figure of interest. Without them it is the average."""
    names: Mapping[int, str] = field(default_factory=dict)
    assumes: str = ""
    in_bulk: Callable[[Chance, int], Iterable[int] | None] = lambda chance, runs: None
    """The outcomes of many runs, where there is a faster way to them."""

    def figure(self, weights: Mapping[int, Fraction] | Mapping[int, int]) -> Fraction:
        scored = (weight * (at if self.hits is None else at in self.hits) for at, weight in weights.items())
        return Fraction(sum(scored)) / sum(weights.values())

    def written(self, weights: Mapping[int, Fraction] | Mapping[int, int]) -> str:
        return self.write(float(self.figure(weights)))

    def write(self, figure: float) -> str:
        if self.hits is None:
            return f"{figure:.1f}"
        return f"{100 * figure:.1g}%" if 0 < figure < 0.001 else f"{figure:.1%}"


class Sample:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.counts: Counter[int] = Counter()
        self._last: tuple[int, Json] | None = None

    @property
    def size(self) -> int:
        return self.counts.total()

    def grow(self, runs: object, chance: Chance) -> None:
        for _ in range(values.whole(runs, "The number of rolls", 1, BATCHES[-1])):
            self._last = self.trial.run(chance)
            self.counts[self._last[0]] += 1

    @property
    def story(self) -> str:
        return str(self._last[1]["story"]) if self._last else ""

    def to_json(self) -> Json:
        trial, size = self.trial, self.size
        bars = [
            {
                "name": trial.names.get(outcome, str(outcome)),
                "count": self.counts[outcome],
                "exact": float(trial.exact.get(outcome, 0)),
                "hit": trial.hits is not None and outcome in trial.hits,
                "last": self._last is not None and outcome == self._last[0],
            }
            for outcome in range(min(trial.exact), max(trial.exact) + 1)
        ]
        return {
            "label": trial.label,
            "axis": trial.axis,
            "assumes": trial.assumes,
            "size": size,
            "bars": bars,
            "average": trial.hits is None,
            "seen": trial.written(self.counts) if size else None,
            "exact": trial.written(trial.exact),
            "last": self._last and self._last[1],
            "example": trial.run(Chance())[1],
        }
