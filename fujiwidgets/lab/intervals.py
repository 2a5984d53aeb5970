"""95% confidence intervals for shares, means and paired differences."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)

Tally = Mapping[int, int]
"""How often each value was seen."""


def mean(tally: Tally) -> float:
    return sum(value * count for value, count in tally.items()) / max(1, sum(tally.values()))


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


def of_a_difference(differences: Tally) -> tuple[float, float]:
    """Return Student's interval for paired games, with two made-up games added.

    They are half a game each at -1 and +1, and one at 0. They widen the interval where the runs have rarely
    differed, or not yet at all.
    """
    weights = [*differences.items(), (-1, 0.5), (0, 1), (1, 0.5)]
    games = sum(differences.values())
    middle = sum(value * weight for value, weight in weights) / (games + 2)
    variance = sum((value - middle) ** 2 * weight for value, weight in weights) / (games + 1)
    half = _student(max(1, games - 1)) * sqrt(variance / (games + 2))
    # The added games pull the middle toward 0, which must not push the games' own average out.
    return min(middle, mean(differences)) - half, max(middle, mean(differences)) + half


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by its series in powers of 1 / freedom."""
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return Z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
