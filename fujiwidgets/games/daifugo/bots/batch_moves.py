"""The legal plays of thousands of hands at once, in the order that the ordinary engine lists them.

A byte of a hand holds two ranks, and tables give the singles and sets in it. Other tables give the runs in a
suit. The plays are counted first, so that any one can be found without listing the rest.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fujiwidgets.engine.batch_chance import Indices, U, Words, signed
from fujiwidgets.games.daifugo.model.cards import JOKER, JOKER_BIT, JOKER_RANK, RANKS, SUITS
from fujiwidgets.games.daifugo.model.moves import LARGEST_SET, SHORTEST_RUN

LEAD, RUN = 0, 16
"""A play's shape is its size, plus RUN for a run. A follower needs the same shape."""

WILD = U(JOKER_BIT)
REAL = U(JOKER_BIT - 1)
CLUBS = U(int("1" * len(RANKS), 16))
_BYTES = U(0x0101010101010101)
_SUITS = np.arange(len(SUITS), dtype=U)[:, None]
_MASKS = 1 << len(RANKS)
_MOST_IN_A_BYTE = 64
_FROM_RANK = np.array([(JOKER_BIT - 1) >> 4 * rank << 4 * rank for rank in range(JOKER_RANK + 2)], U)

Small = NDArray[np.uint8]
Flags = NDArray[np.bool_]


class Plays(NamedTuple):
    """One play for each of some hands."""

    cards: Words
    rank: Indices
    shape: Indices


def nibble_counts(words: Words) -> Words:
    """Replace each four bits, which are one rank, by how many of them are set."""
    pairs = words - (words >> U(1) & U(0x5555555555555555))
    counts: Words = (pairs & U(0x3333333333333333)) + (pairs >> U(2) & U(0x3333333333333333))
    return counts


def _byte_counts(words: Words) -> Words:
    nibbles = nibble_counts(words)
    return (nibbles + (nibbles >> U(4))) & U(0x0F0F0F0F0F0F0F0F)


def card_counts(words: Words) -> Indices:
    """Return the number of cards in each hand."""
    return signed(_byte_counts(words) * _BYTES >> U(56))


@cache
def _set_tables() -> tuple[NDArray[np.uint8], NDArray[np.uint16]]:
    """By shape, joker and byte: how many plays there are, and each as its cards, joker, rank and size."""
    plays = np.zeros((LARGEST_SET + 1, 2, 256, _MOST_IN_A_BYTE), np.uint16)
    for joker in (0, 1):
        in_a_rank = [
            [
                (sum(1 << card for card in pick if card < 4), 4 in pick, size)
                for size in range(1, LARGEST_SET + 1)
                for pick in combinations(
                    [card for card in range(5) if (nibble | joker << 4) >> card & 1], size
                )
                if pick != (4,)
            ]
            for nibble in range(16)
        ]
        for byte in range(256):
            found = [
                cards << 4 * half | wild << 8 | half << 9 | size << 10
                for half in (0, 1)
                for cards, wild, size in in_a_rank[byte >> 4 * half & 15]
            ]
            for shape in range(LARGEST_SET + 1):
                fitting = [play for play in found if shape in (LEAD, play >> 10)]
                plays[shape, joker, byte, : len(fitting)] = fitting
    return (plays != 0).sum(axis=-1, dtype=np.uint8).ravel(), plays.ravel()


@cache
def _run_tables() -> tuple[NDArray[np.int32], NDArray[np.int16], Plays]:
    """By length (0 for any), joker and a suit's ranks: where its runs start in a list of patterns."""
    low, length, wild = np.array(
        [
            (low, high - low + 1, stand_in)
            for low in range(len(RANKS))
            for high in range(low + SHORTEST_RUN - 1, len(RANKS))
            for stand_in in (-1, *range(low, high + 1))
        ]
    ).T
    real = (((1 << length) - 1 << low) & ~((wild >= 0) << wild.clip(0))).astype(np.uint16)
    ranks, patterns = np.nonzero(np.arange(_MASKS, dtype=np.uint16)[:, None] & real == real)
    counts, listed = [], []
    for wanted in range(len(RANKS) + 1):
        for joker in (False, True):
            fits = (((length == wanted) | (wanted == 0)) & ((wild < 0) | joker))[patterns]
            counts.append(np.bincount(ranks[fits], minlength=_MASKS))
            listed.append(patterns[fits].astype(np.int16))
    clubs = sum((real >> rank & 1).astype(U) << U(4 * rank) for rank in range(len(RANKS))) | WILD * (
        wild >= 0
    )
    starts = np.concatenate([[0], *counts]).cumsum(dtype=np.int32)
    return starts, np.concatenate(listed), Plays(clubs, low, RUN + length)


def _suit_ranks(words: Words) -> Indices:
    """For each suit, a bit for each rank that is held."""
    bits = words >> _SUITS & CLUBS
    bits = (bits | bits >> U(3)) & U(0x0303030303030303)
    bits = (bits | bits >> U(6)) & U(0x000F000F000F000F)
    return signed(bits * U(0x0001001001001000) >> U(48))


class LegalPlays:
    """The plays of a given shape that each hand holds, at a rank from `floors` up. `count` has how many."""

    def __init__(self, hands: Words, floors: Small, shapes: Small) -> None:
        self._cards = cards = hands & _FROM_RANK.take(floors)
        self._joker, self._shapes = hands >= WILD, shapes
        counts = _byte_counts(cards)
        counts *= shapes == 1
        rows = np.flatnonzero((shapes != 1) & (cards != 0))
        others = cards.take(rows), shapes.take(rows), self._joker.take(rows)
        self._count_sets(rows, *others, counts)
        self._count_runs(rows, *others, floors)
        # Each byte of this product counts the singles and sets up to and in that byte.
        self._running = counts * _BYTES
        self._sets = signed(self._running >> U(56))
        self.count = self._sets + (self._joker & (shapes <= 1))
        self._before_runs = self.count.take(self._run_rows)
        self.count[self._run_rows] = self._before_runs + self._run_ends[-1]

    def _count_sets(self, rows: Indices, cards: Words, shapes: Small, joker: Flags, counts: Words) -> None:
        # This carries into the top bit of each rank that has enough cards. A leader always has.
        padded = nibble_counts(cards) + (8 - shapes.clip(1, 7) + joker) * CLUBS
        enough = np.flatnonzero((padded & CLUBS << U(3) != 0) & (shapes < RUN))
        keys = (shapes.take(enough) * 2 + joker.take(enough)).astype(np.intp) << 8
        in_bytes = cards.take(enough).astype("<u8", copy=False).view(np.uint8).reshape(-1, 8) + keys[:, None]
        counts[rows.take(enough)] = _set_tables()[0].take(in_bytes).view("<u8").ravel()

    def _count_runs(self, rows: Indices, cards: Words, shapes: Small, joker: Flags, floors: Small) -> None:
        one_up, two_up = cards >> U(4), cards >> U(8)
        in_a_row = (cards & one_up & two_up != 0) | (joker & (cards & (one_up | two_up) != 0))
        maybe = np.flatnonzero(in_a_row & ((shapes == LEAD) | (shapes >= RUN)))
        self._run_rows = rows.take(maybe)
        ranks, joker = _suit_ranks(cards.take(maybe)), joker.take(maybe)
        length, floor = (shapes.take(maybe) % RUN).astype(np.intp), floors.take(self._run_rows)
        keys = ranks + (length * 2 + joker) * _MASKS
        # The tables let the joker stand just under the floor. That run is then the first of its suit.
        rest = ((1 << length) - 1) >> 1
        too_low = (ranks >> floor & rest == rest) & joker & (length > 0)
        starts = _run_tables()[0]
        self._run_starts = starts.take(keys) + too_low
        self._run_ends = starts.take(keys + 1) - self._run_starts
        for suit in range(1, len(SUITS)):
            self._run_ends[suit] += self._run_ends[suit - 1]

    def nth(self, rows: Indices, numbers: Indices) -> Plays:
        """Return the play with this index, for each of the hands in `rows`."""
        running = self._running.take(rows)
        passed = (np.minimum(numbers, 127).astype(U) * _BYTES | _BYTES << U(7)) - running & _BYTES << U(7)
        shift = (passed >> U(7)) * _BYTES >> U(53) & U(56)
        shapes = self._shapes.take(rows) % RUN
        keys = (shapes.clip(0, LARGEST_SET) * 2 + self._joker.take(rows)).astype(np.intp) << 8
        keys |= signed(self._cards.take(rows) >> shift & U(255))
        within = numbers - signed(running << U(8) >> shift & U(255))
        found = _set_tables()[1].take(keys * _MOST_IN_A_BYTE + within, mode="clip").astype(U)
        plays = Plays(
            (found & U(255)) << shift | (found & U(256)) << U(JOKER - 8),
            signed(shift >> U(2) | found >> U(9) & U(1)),
            signed(found >> U(10)),
        )
        later = np.flatnonzero(numbers >= self._sets.take(rows))
        for part, value in zip(plays, self._joker_or_run(rows.take(later), numbers.take(later)), strict=True):
            part[later] = value
        return plays

    def _joker_or_run(self, rows: Indices, numbers: Indices) -> Plays:
        lone = (numbers == self._sets.take(rows)) & self._joker.take(rows) & (self._shapes.take(rows) <= 1)
        plays = Plays(np.full(len(rows), WILD), np.full(len(rows), JOKER_RANK), np.ones(len(rows), np.intp))
        runs = np.flatnonzero(~lone)
        columns = self._run_rows.searchsorted(rows.take(runs))
        numbers, ends = numbers.take(runs) - self._before_runs.take(columns), self._run_ends[:, columns]
        suits = (ends <= numbers).sum(axis=0)
        numbers -= (ends * (ends <= numbers)).max(axis=0)
        _, listed, patterns = _run_tables()
        pattern = listed.take(self._run_starts[suits, columns] + numbers)
        clubs = patterns.cards.take(pattern)
        plays.cards[runs] = (clubs & REAL) << suits.astype(U) | clubs & WILD
        plays.rank[runs], plays.shape[runs] = patterns.rank.take(pattern), patterns.shape.take(pattern)
        return plays
