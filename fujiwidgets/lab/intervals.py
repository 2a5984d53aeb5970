"""Confidence intervals for shares, means and differences. They are 95% unless another risk is given."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

RISK = 0.05
"""The share of intervals that may miss the truth."""
Z = NormalDist().inv_cdf(1 - RISK / 2)

Tally = Mapping[Any, int]
"""How often each number was seen."""


class Average(NamedTuple):
    """A mean, and the ends of its interval."""

    mean: float
    low: float
    high: float


def average(tally: Tally, is_share: bool = False) -> Average:
    """Return a mean with the interval that suits it. One value alone gives no spread."""
    games, middle = sum(tally.values()), mean(tally)
    if is_share and tally.keys() <= {0, 1}:
        return Average(middle, *of_a_share(tally.get(1, 0), games))
    return Average(middle, *of_a_mean(tally)) if games > 1 else Average(middle, middle, middle)


def mean(tally: Tally) -> float:
    total: float = sum(value * count for value, count in tally.items())
    return total / max(1, sum(tally.values()))


def of_a_share(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's interval, which stays accurate for few games and for shares near 0 and 1."""
    if not games:
        return 0.0, 1.0
    middle = (wins + Z**2 / 2) / (games + Z**2)
    half = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def of_a_mean(tally: Tally) -> tuple[float, float]:
    """Return Student's interval. It needs at least two values."""
    games, middle = sum(tally.values()), mean(tally)
    variance = sum((value - middle) ** 2 * count for value, count in tally.items()) / (games - 1)
    half = _student(games - 1) * sqrt(variance / games)
    return middle - half, middle + half


def of_a_difference(differences: Tally, step: float = 1, risk: float = RISK) -> tuple[float, float]:
    """Return Student's interval for paired games, with two made-up games added.

    They are half a game each at -step and +step, and one at 0. They widen the interval where the runs have
    rarely differed, or not yet at all.
    """
    weights = [*differences.items(), (-step, 0.5), (0, 1), (step, 0.5)]
    games = sum(differences.values())
    middle = sum(value * weight for value, weight in weights) / (games + 2)
    variance = sum((value - middle) ** 2 * weight for value, weight in weights) / (games + 1)
    half = _student(max(1, games - 1), risk) * sqrt(variance / (games + 2))
    # The added games pull the middle toward 0, which must not push the games' own average out.
    return min(middle, mean(differences)) - half, max(middle, mean(differences)) + half


def of_two_means(before: Tally, after: Tally, step: float = 1, risk: float = RISK) -> tuple[float, float]:
    """Return the interval of the change between two independent runs.

    Each has one made-up game added, a step from its mean, so that a rare event does not look certain.
    """
    variance = 0.0
    for tally in (before, after):
        games, middle = sum(tally.values()), mean(tally)
        squares = step**2 + sum((value - middle) ** 2 * count for value, count in tally.items())
        variance += squares / games**2
    fewest = min(sum(before.values()), sum(after.values()))
    change, half = mean(after) - mean(before), _student(max(1, fewest - 1), risk) * sqrt(variance)
    return change - half, change + half


def step_of(*tallies: Tally) -> float:
    """Return the size of a made-up game: 1 for counts, and for fractions a quarter of their range."""
    seen = [value for tally in tallies for value in tally]
    if all(value % 1 == 0 for value in seen):
        return 1
    return float(max(seen) - min(seen) or abs(seen[0])) / 4


def _student(freedom: int, risk: float = RISK) -> float:
    """The point of Student's t that leaves `risk` in its tails, by its series in powers of 1 / freedom."""
    z = NormalDist().inv_cdf(1 - risk / 2)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
