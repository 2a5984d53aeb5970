"""Infer a neighbour's total on one symbol from their signals about others."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from fujiwidgets.games.fuji.bots.evaluation import part_for_grade
from fujiwidgets.odds.counting import Ways, ways
from fujiwidgets.odds.faces import FACES, Kinds
from fujiwidgets.odds.symbols import Symbol

_SCALE = 10_000

Clue = tuple[Symbol, str, float]
"""A tile's symbol, the grade signalled on it, and the chance that this says nothing of the final dice."""


@lru_cache(maxsize=8192)
def total_given_clues(symbol: Symbol, kinds: Kinds, clues: tuple[Clue, ...]) -> Ways:
    """Return the distribution of a total, given some clues that are taken to be independent."""
    prior = ways(symbol, kinds)
    weights = [float(count) for count in prior]
    for clue in clues:
        weights = [weight * fit for weight, fit in zip(weights, _fits(symbol, kinds, clue), strict=True)]
    whole = sum(weights)
    return tuple(round(_SCALE * weight / whole) for weight in weights)


@lru_cache(maxsize=8192)
def _fits(symbol: Symbol, kinds: Kinds, clue: Clue) -> tuple[float, ...]:
    """For each total on a symbol, how likely the clue is."""
    about, said, doubt = clue
    counts = ways(about, kinds)
    likely = [
        part / (3 * count) if count else 0.0
        for part, count in zip(part_for_grade(counts, said), counts, strict=True)
    ]
    prior = ways(symbol, kinds)
    fits = [0.0] * len(prior)
    for (total, theirs), count in _joint_ways(symbol, about, kinds).items():
        fits[total] += count * likely[theirs] / prior[total]
    return tuple((1 - doubt) * fit + doubt / 3 for fit in fits)


@lru_cache(maxsize=4096)
def _joint_ways(one: Symbol, other: Symbol, kinds: Kinds) -> Mapping[tuple[int, int], int]:
    """The ways to roll each pair of totals on two symbols."""
    if not kinds:
        return Counter([(0, 0)])
    found = Counter[tuple[int, int]]()
    faces = Counter((one.worth(die), other.worth(die)) for die in FACES[kinds[0]])
    for (first, second), count in _joint_ways(one, other, kinds[1:]).items():
        for (more, others), alike in faces.items():
            found[first + more, second + others] += count * alike
    return found
