"""Sample worlds: deals of the unseen cards that fit what one seat has seen of a deal of Dai Fugō.

A player who passes seldom holds a cheap way to follow, and one who plays seldom holds a cheaper one. So each
seat, rank and count gets a weight, and cards are swapped between hands by the Metropolis rule.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.daifugo.model.cards import (
    JOKER_RANK,
    TWO,
    Mask,
    cards_in,
)
from fujiwidgets.games.daifugo.model.moves import LARGEST_SET, Move
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules import events
from fujiwidgets.games.daifugo.rules.tracking import this_deal, track

_UNLIKELY = 0.08
"""The weight of a holding that a seat's moves speak against. It rises each time that they misled."""
_LIKELIER_AFTER_A_BLUFF = 0.2
_SWAPS_AT_FIRST = 400
_SWAPS_BETWEEN = 24

Weights = list[list[float]]
"""For one seat: the weight of holding each count of each rank, indexed by rank and then count."""


class _Denial(NamedTuple):
    """Evidence, from a pass or a play, that a seat did not hold these counts of these ranks."""

    seat: Seat
    ranks: range
    counts: range
    shed: Mask
    """What the seat had played by then in singles and sets."""


def sample_worlds(view: DaifugoView, random: Callable[[], float]) -> Iterator[list[Mask]]:
    """Yield random worlds without end, each a hand for every seat. The viewer's own is left empty."""
    hidden, hands, _ = track(view)
    cards = sorted(cards_in(hidden & ~sum(hands)), key=lambda card: random())
    sizes = [
        0 if seat == view.seat else size - hands[seat].bit_count()
        for seat, size in enumerate(view.hand_sizes)
    ]
    # A set position leaves cards over, and one more hand holds those.
    holders = [seat for seat, size in enumerate((*sizes, len(cards) - sum(sizes))) for _ in range(size)]
    hands.append(0)
    for seat, card in zip(holders, cards, strict=True):
        hands[seat] |= 1 << card
    weights, count, swaps = _weights(view), len(cards), _SWAPS_AT_FIRST
    while True:
        for _ in range(swaps if cards else 0):
            one, other = int(random() * count), int(random() * count)
            giver, taker = holders[one], holders[other]
            if giver == taker:
                continue
            # `rank_of`, and below the count of a rank in a hand, written out since this loop is hot.
            out, back = cards[one] >> 2, cards[other] >> 2
            odds = 1.0
            if out != back:
                for seat, loses, gains in ((giver, out, back), (taker, back, out)):
                    fewer, more = weights[seat][loses], weights[seat][gains]
                    had, has = (
                        (hands[seat] >> 4 * loses & 15).bit_count(),
                        (hands[seat] >> 4 * gains & 15).bit_count(),
                    )
                    odds *= fewer[had - 1] / fewer[had] * more[has + 1] / more[has]
            if odds >= 1 or random() < odds:
                both = 1 << cards[one] | 1 << cards[other]
                hands[giver] ^= both
                hands[taker] ^= both
                cards[one], cards[other] = cards[other], cards[one]
        swaps = _SWAPS_BETWEEN
        yield hands[:-1]


def _weights(view: DaifugoView) -> list[Weights]:
    denials, shed = _denials(view)
    weights = [[[1.0] * (LARGEST_SET + 1) for _ in range(JOKER_RANK + 1)] for _ in range(view.players + 1)]
    for seat in range(view.players):
        # What a seat has played since was in its hand at the time.
        denied = {
            (rank, count - ((shed[seat] ^ denial.shed) >> 4 * rank & 15).bit_count())
            for denial in denials
            if denial.seat == seat
            for rank in denial.ranks
            for count in denial.counts
        }
        bluffs = sum(count == 0 for _, count in denied)
        for rank, count in denied:
            if count > 0 and (rank, 0) not in denied:
                weights[seat][rank][count] = min(1.0, _UNLIKELY + _LIKELIER_AFTER_A_BLUFF * bluffs)
    return weights


def _denials(view: DaifugoView) -> tuple[list[_Denial], list[Mask]]:
    """Return the evidence in this deal's events, and the singles and sets that each seat has played."""
    denials, shed = list[_Denial](), [0] * view.players
    top: Move | None = None
    # Under a reversal or a lock a pass can mean other things, and is left unread.
    reversed_, locked, jacked = False, False, False
    for event in this_deal(view):
        if isinstance(event, events.TrickEnded):
            top, reversed_, locked, jacked = None, reversed_ != jacked, False, False
        elif isinstance(event, events.Reversed):
            reversed_, jacked = event.low_wins, jacked or event.cause == "daifugo.jack_back"
        elif isinstance(event, events.Locked):
            locked = True
        elif isinstance(event, events.Played | events.Passed):
            play = event.move if isinstance(event, events.Played) else None
            if not reversed_ and not locked:
                denials += (_Denial(event.seat, *denied, shed[event.seat]) for denied in _denied(top, play))
            if play:
                top = play
                shed[event.seat] |= 0 if play.kind == "run" else play.mask
    return denials, shed


def _denied(top: Move | None, play: Move | None) -> Iterator[tuple[range, range]]:
    """The ranks and counts that a sensible player would have used instead."""
    any_more = LARGEST_SET + 1
    if top is None and play and play.rank < TWO:
        yield range(play.rank), range(1, any_more)
        if play.kind != "run":
            yield range(play.rank, play.rank + 1), range(len(play.cards) + 1, any_more)
    elif top and top.kind != "run":
        size, cheap = len(top.cards), play is not None and play.rank < TWO
        ranks = range(top.rank + 1, play.rank if play and cheap else TWO)
        yield ranks, range(size, size + 1 if cheap else any_more)
