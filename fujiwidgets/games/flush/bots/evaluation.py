"""Estimate a seat's chance to win Fuji Flush from the position alone, as its turn begins.

Each player gets a score that is linear in a few features, and the chances are in proportion to the scores'
exponentials. `python -m benchmarks.flush_weights` fits the weights to games between the built-in bots.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from operator import mul

from fujiwidgets.games.flush.model.state import Card, Cards, Counts

# By the number of players: the weights of `own_features`, then of `rival_features`.
_WEIGHTS: dict[int, tuple[float, ...]] = {
    3: (-4.46, 0.26, -0.82, 3.47, -2.97, 0.14, -1.31, -2.54, -0.19, 0.71, 0.09, 0.07),
    4: (-4.36, 0.12, 0.29, 2.31, -1.69, 0.41, -0.66, -2.78, -0.23, 0.66, 0.09, 0.17),
    5: (-5.13, 0.26, 1.26, 1.35, -0.56, 0.41, -0.61, -3.05, -0.18, 0.60, -0.36, 0.44),
    6: (-4.87, 0.23, 1.31, 0.92, -2.23, 0.46, -0.60, -2.98, -0.25, 0.63, -0.20, 0.39),
    7: (-5.24, 0.08, 1.94, 0.84, 1.55, 0.52, -0.80, -2.43, -0.46, 0.83, -0.46, 0.55),
    8: (-5.24, 0.22, 1.62, 0.63, -0.45, 0.51, -0.87, -2.83, -0.35, 0.87, -0.43, 0.57),
}
_OWN_FEATURES = 6


def own_features(hand: Sequence[Card], deck: Counts, players: int) -> tuple[float, ...]:
    """Return the features of a known hand.

    They are its size, how likely its cards are to outrank one card or all the others' cards, how likely they
    are to be joined, and its variety.
    """
    size, root = sum(count for _, count in deck), sqrt(len(hand))
    outranks = [sum(count for other, count in deck if other <= card) / size for card in hand]
    joined = sum(dict(deck)[card] for card in hand) / size
    outranks_all = sum(share ** (players - 1) for share in outranks)
    return root, len(hand), sum(outranks) / root, outranks_all / root, joined / root, len({*hand}) / root


def rival_features(in_hand: int, on_table: bool, is_sensible: bool) -> tuple[float, ...]:
    """Return the features of a rival: how many cards are left, and whether the rival plays sensibly."""
    root = sqrt(in_hand + on_table)
    return 1, root, in_hand + on_table, on_table / root, is_sensible, is_sensible * root


@lru_cache(maxsize=50_000)
def own_odds(hand: Cards, deck: Counts, players: int) -> float:
    """Return the seat's weight. Its chance to win is its share of all the players' weights."""
    return exp(sum(map(mul, _WEIGHTS[players], own_features(hand, deck, players))))


@lru_cache(maxsize=4096)
def rival_odds(in_hand: int, on_table: bool, is_sensible: bool, players: int) -> float:
    """Return a rival's weight, on the same scale as `own_odds`."""
    return exp(
        sum(map(mul, _WEIGHTS[players][_OWN_FEATURES:], rival_features(in_hand, on_table, is_sensible)))
    )
