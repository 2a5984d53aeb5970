"""Confidence intervals for shares, means and differences. They are 95% unless another risk is given."""

from collections.abc import Mapping
from functools import cache
from math import nan, sqrt
from typing import Any, NamedTuple

RISK = 0.05
"""The share of intervals that may miss the truth."""

Tally = Mapping[Any, int]
"""How often each number was seen."""


class Average(NamedTuple):
    """A mean, and the ends of its interval."""

    mean: float
    low: float
    high: float

    def within(self, least: float, most: float) -> "Average":
        """Return it without the part of its interval that is impossible. An unknown end stays NaN."""
        return Average(self.mean, max(self.low, float(least)), min(self.high, float(most)))


def average(tally: Tally, is_share: bool = False) -> Average:
    """Return a mean with the interval that suits it. One value alone gives no spread."""
    games, middle = sum(tally.values()), mean(tally)
    if is_share and tally.keys() <= {0, 1}:
        return Average(middle, *of_a_share(tally.get(1, 0), games))
    return Average(middle, *of_a_mean(tally)) if games > 1 else Average(middle, middle, middle)


def estimate(tally: Tally) -> Average:
    """Return a mean with its interval, and NaN for what too few values cannot tell.

    Values that are all 0 or 1 count as a share, so that what has not happened yet is not called impossible.
    """
    middle, low, high = average(tally, is_share=True)
    if sum(tally.values()) < (1 if tally.keys() <= {0, 1} else 2):
        return Average(middle if tally else nan, nan, nan)
    return Average(middle, min(low, middle), max(high, middle))


def mean(tally: Tally) -> float:
    total: float = sum(value * count for value, count in tally.items())
    return total / max(1, sum(tally.values()))


def of_a_share(wins: float, games: float) -> tuple[float, float]:
    """Return Wilson's interval, which stays accurate for few games and for shares near 0 and 1."""
    if not games:
        return 0.0, 1.0
    z = _normal(RISK)
    middle = (wins + z**2 / 2) / (games + z**2)
    half = z * sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def of_a_share_by_deal(deals: Mapping[tuple[int, int], int]) -> tuple[float, float]:
    """Return the interval of a share whose tries come in deals, and so are not independent.

    `deals` says how many deals had each number of wins and of tries. This is Wilson's interval for as many
    independent tries as would vary as much (Korn and Graubard), with a made-up deal that is one win off.
    """
    count = sum(deals.values())
    if count < 2:
        return 0.0, 1.0
    wins, tries = (sum(deal[part] * times for deal, times in deals.items()) for part in (0, 1))
    squares = 1 + sum((won - tried * wins / tries) ** 2 * times for (won, tried), times in deals.items())
    variance = squares / tries**2 * count / (count - 1)
    share = (wins + 1) / (tries + 2)
    independent = share * (1 - share) / variance * (_normal(RISK) / _student(count - 1)) ** 2
    low, high = of_a_share(independent * wins / tries, independent)
    return min(low, wins / tries), max(high, wins / tries)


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


@cache
def _normal(risk: float) -> float:
    """The point of the normal distribution that leaves `risk` in its tails."""
    from statistics import NormalDist  # A static site starts sooner without it.

    return NormalDist().inv_cdf(1 - risk / 2)


def _student(freedom: int, risk: float = RISK) -> float:
    """The point of Student's t that leaves `risk` in its tails, by its series in powers of 1 / freedom."""
    z = _normal(risk)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
