"""The `simple` bot's choices for thousands of hands at once. `simple.py` says why it makes them."""

import numpy as np

from fujiwidgets.engine.batch_chance import Indices, U, Words
from fujiwidgets.games.daifugo.bots.batch_moves import (
    CLUBS,
    LEAD,
    REAL,
    RUN,
    WILD,
    LegalPlays,
    Small,
    card_counts,
    nibble_counts,
)
from fujiwidgets.games.daifugo.bots.simple import CLOSE_TO_OUT, COST_OF_A_TURN, ENDGAME_TURNS
from fujiwidgets.games.daifugo.model.cards import RANKS, SUITS, TWO
from fujiwidgets.games.daifugo.model.moves import SHORTEST_RUN

_GOING_OUT, _CLOSING, _MODEST, _SPENDING, _PASSING = range(5)
_NUMBERS = 1 << 16
_SUIT_CARDS = CLUBS << np.arange(len(SUITS), dtype=U)
_FROM_SUIT = _SUIT_CARDS[::-1].cumsum()[::-1]


def _ranks(words: Words) -> Indices:
    return card_counts((words | words >> U(1) | words >> U(2) | words >> U(3)) & CLUBS)


def _saving_runs(words: Words, length: int) -> Words:
    """The first card of each run that holds the only cards of two ranks or more."""
    counts = nibble_counts(words)
    alone = words & (counts & ~(counts >> U(1)) & CLUBS) * U(15)
    starts, once, twice = words, alone, U(0)
    for step in range(1, length):
        further = alone >> U(4 * step)
        starts, once, twice = starts & words >> U(4 * step), once | further, twice | once & further
    return starts & twice


def turns_to_go(hands: Words) -> Indices:
    """Return `simple.turns_to_go` of each hand."""
    rest, count = hands & REAL, np.zeros(len(hands), np.intp)
    with_runs, rows, starts = [], np.arange(len(hands)), rest & rest >> U(4)
    for length in range(SHORTEST_RUN, len(RANKS) + 1):
        starts = starts & starts >> U(4)
        if len(found := np.flatnonzero(starts)):
            rows, starts = rows.take(found), starts.take(found)
            with_runs.append((length, rows))
    for length, rows in reversed(with_runs):
        # The ordinary bot goes through the suits once, so it never returns to one that it has passed.
        open_suits = np.full(len(rows), REAL)
        while len(found := np.flatnonzero(starts := _saving_runs(rest.take(rows), length) & open_suits)):
            rows, starts = rows.take(found), starts.take(found)
            suits = np.argmax(starts[:, None] & _SUIT_CARDS != 0, axis=1)
            starts &= _SUIT_CARDS.take(suits)
            rest[rows] ^= (starts & ~(starts - U(1))) * U(int("1" * length, 16))
            count[rows] += 1
            open_suits = _FROM_SUIT.take(suits)
    return count + np.where(rest, _ranks(rest), (hands != 0) & (count == 0))


def flattened(counts: Indices) -> tuple[Indices, Indices, Indices]:
    """For lists of these lengths laid end to end, return each entry's list and index, and the starts."""
    starts, lists = counts.cumsum() - counts, np.repeat(np.arange(len(counts)), counts)
    return lists, np.arange(len(lists)) - starts[lists], starts


def cost(left: Indices, strength: Indices, cards: Words) -> Indices:
    """Return `simple.cost` of each move, from the turns that it leaves, its strength and its cards."""
    return COST_OF_A_TURN * (left + (cards >= WILD)) + strength


def choose(legal: LegalPlays, rows: Indices, hands: Words, shapes: Small, fewest: Indices) -> Indices:
    """Return each hand's play by its index, or one past the last to pass.

    `fewest` is the size of the smallest rival hand.
    """
    lists, numbers, starts = flattened(legal.count[rows])
    cards, rank, shape = legal.nth(rows[lists], numbers)
    hand, before = hands[lists], turns_to_go(hands)
    left = turns_to_go(hand ^ cards)
    control = (shape < RUN) & (rank >= TWO)
    saving = ((shapes != LEAD) & (before > ENDGAME_TURNS) & (fewest > CLOSE_TO_OUT))[lists]
    modest = ~control & (cards < WILD) & ~(saving & (left > before[lists]))
    tier = np.select(
        [cards == hand, control & (left == 1), modest, ~saving],
        [_GOING_OUT, _CLOSING, _MODEST, _SPENDING],
        _PASSING,
    )
    price = np.select(
        [tier == _GOING_OUT, tier == _CLOSING], [0, rank], cost(left, rank, cards) * RUN - shape % RUN + RUN
    )
    best = np.minimum.reduceat((tier * _NUMBERS + price) * _NUMBERS + numbers, starts)
    return np.where(best // _NUMBERS**2 == _PASSING, legal.count[rows], best % _NUMBERS)
