"""Distributions of totals. They are counted in whole numbers, and divided last."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, pairwise
from math import prod

from fujiwidgets.odds.faces import FACES, Kinds
from fujiwidgets.odds.symbols import Symbol

Ways = tuple[int, ...]
"""The number of equally likely rolls that give each total, from 0 up."""


@lru_cache(maxsize=4096)
def ways(symbol: Symbol, kinds: Kinds) -> Ways:
    """Return the distribution of the total when dice of these kinds are rolled once."""
    # The counts stand side by side in one long integer, so that one multiplication adds a die.
    width = 3 * len(kinds) + 1
    packed = prod(
        sum(1 << width * symbol.worth(face) for face in faces) ** kinds.count(kind)
        for kind, faces in FACES.items()
    )
    mask = (1 << width) - 1
    return tuple([packed >> shift & mask for shift in range(0, packed.bit_length(), width)])


def shifted(counts: Ways, by: int) -> Ways:
    """Return the distribution with a constant added to every total."""
    return (0,) * by + counts


def highest(*totals: Ways) -> Ways:
    """The distribution of the highest of some independent totals."""
    size = max(map(len, totals))
    at_most = (accumulate(counts + (0,) * (size - len(counts))) for counts in totals)
    return tuple(high - low for low, high in pairwise([0, *map(prod, zip(*at_most, strict=True))]))


def chances(counts: Ways) -> dict[int, Fraction]:
    """Return the probability of each total that can occur."""
    rolls = sum(counts)
    return {total: Fraction(count, rolls) for total, count in enumerate(counts) if count}
