"""Moves, and every combination that a hand holds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import combinations, repeat

from fujiwidgets.engine.moves import WrittenMove
from fujiwidgets.games.daifugo.model.cards import (
    CODES,
    JOKER,
    JOKER_BIT,
    RANKS,
    SUITS,
    Card,
    Mask,
    card_at,
    cards_in,
    codes_in,
    mask_of,
    rank_of,
    suit_of,
)

SHORTEST_RUN = 3
LARGEST_SET = 4

CLUBS = mask_of(card_at(rank, 0) for rank in range(len(RANKS)))
"""The mask of every club. Shifted left by a suit's index, it is the mask of that suit."""
_SUIT_MASKS = [(suit, CLUBS << suit) for suit in range(len(SUITS))]
_RANK_MASKS = [0, *(15 << 4 * rank_of(card) for card in range(JOKER))]
"""By the `bit_length` of a card's mask, the mask of its rank."""


@dataclass(frozen=True, slots=True, repr=False, eq=False)
class Move(WrittenMove):
    """A play, a pass, a gift or a discard."""

    kind: str
    """One of single, set, run, pass, give and discard."""
    cards: tuple[str, ...] = ()
    rank: int = -1
    """From 0 for 3s to 12 for 2s, and 13 for the lone joker. A run has its lowest card's."""
    mask: Mask = 0
    suits: str = ""
    """The suits of its real cards."""

    @property
    def has_joker(self) -> bool:
        return self.mask >= JOKER_BIT

    @property
    def joker_as(self) -> str | None:
        """What the joker stands for: a card in a run, and only a rank in a set."""
        if self.kind not in ("set", "run") or not self.has_joker:
            return None
        return (
            RANKS[self.rank] if self.kind == "set" else RANKS[self.rank + self.cards.index("JK")] + self.suits
        )

    def is_of(self, rank: int) -> bool:
        """Whether it is a single or a set of this rank."""
        return self.rank == rank and self.kind != "run"

    def covers(self, rank: int) -> bool:
        """Whether it is a single or a set of this rank, or a run through it."""
        return self.rank <= rank < self.rank + (len(self.cards) if self.kind == "run" else 1)

    @property
    def is_shed(self) -> bool:
        """Whether it is a gift or a discard."""
        return self.kind in ("give", "discard")

    def _write(self) -> str:
        if self.kind == "pass" or self.is_shed:
            return " ".join((self.kind, *self.cards))
        ends_in_joker = self.kind == "run" and "JK" in (self.cards[0], self.cards[-1])
        return " ".join(
            f"JK={self.joker_as}" if ends_in_joker and card == "JK" else card for card in self.cards
        )

    def __repr__(self) -> str:
        return f"<{self}>"


PASS = Move("pass")


class Objection(Enum):
    """Why a play cannot follow the one before it."""

    KIND = auto()
    COUNT = auto()
    TIE = auto()
    WEAK = auto()
    LOCK = auto()
    OVERLAP = auto()


@cache
def of_a_rank(mask: Mask) -> Move:
    """Return the single or the set that these cards make."""
    cards = cards_in(mask)
    suits = "".join(SUITS[suit_of(card)] for card in cards if card != JOKER)
    return Move("single" if len(cards) == 1 else "set", codes_in(mask), rank_of(cards[0]), mask, suits)


@cache
def run(suit: int, low: int, length: int, joker_rank: int | None) -> Move:
    """Return the run that starts at rank `low`, with the joker standing for `joker_rank` if there is one."""
    cards = [JOKER if rank == joker_rank else card_at(rank, suit) for rank in range(low, low + length)]
    return Move("run", tuple(CODES[card] for card in cards), low, mask_of(cards), SUITS[suit])


def shed(verb: str, cards: Iterable[Card]) -> Move:
    """Return the move that gives or discards these cards."""
    return _shed(verb, mask_of(cards))


def sheds(verb: str, hand: Mask, count: int) -> list[Move]:
    """Return every way to give or discard `count` cards from a hand."""
    bits = []
    while hand:
        bits.append(lowest := hand & -hand)
        hand ^= lowest
    return [*map(_shed, repeat(verb), bits if count == 1 else map(sum, combinations(bits, count)))]


@lru_cache(maxsize=30_000)
def _shed(verb: str, mask: Mask) -> Move:
    return Move(verb, codes_in(mask), mask=mask)


def plays_in(hand: Mask) -> list[Move]:
    """Return every play in a hand: singles and sets from the lowest rank up, then runs."""
    return _of_each_rank(hand, None) + runs_in(hand)


def plays_like(top: Move, hand: Mask) -> list[Move]:
    """Return the plays that have the kind and size of `top`."""
    if top.kind == "run":
        return [run for run in runs_in(hand) if len(run.cards) == len(top.cards)]
    return _of_each_rank(hand, len(top.cards))


def plays_beyond(top: Move, hand: Mask, downward: bool) -> list[Move]:
    """Return the plays that might follow `top`, which is much faster than listing them all.

    They have its kind and size. Singles and sets also have a higher rank, or a lower one if `downward`.
    """
    if top.kind == "run":
        return plays_like(top, hand)
    below = (1 << 4 * top.rank) - 1
    return _of_each_rank(hand & (below | JOKER_BIT if downward else ~(below << 4 | 15)), len(top.cards))


def _of_each_rank(hand: Mask, size: int | None) -> list[Move]:
    joker = hand & JOKER_BIT
    rest = hand ^ joker
    plays: list[Move] = []
    while rest:
        lowest_rank = rest & _RANK_MASKS[(rest & -rest).bit_length()]
        plays += _sets_in(lowest_rank | joker, size)
        rest ^= lowest_rank
    if joker and size in (None, 1):
        plays.append(of_a_rank(joker))
    return plays


def runs_in(hand: Mask) -> list[Move]:
    """Return every run in a hand, with each card that the joker could stand for."""
    # Cards that can be in no run are dropped first, so that far fewer holdings need to be remembered.
    if joker := hand >= JOKER_BIT:
        hand ^= JOKER_BIT
        hand &= hand >> 4 | hand >> 8 | hand << 4 | hand << 8
    elif starts := hand & hand >> 4 & hand >> 8:
        hand = starts | starts << 4 | starts << 8
    else:
        return []
    runs: list[Move] = []
    for suit, mask in _SUIT_MASKS:
        if held := hand & mask:
            runs += _runs_of_suit(suit, held, joker)
    return runs


@cache
def _sets_in(mask: Mask, only: int | None) -> tuple[Move, ...]:
    cards = cards_in(mask)
    sizes = range(1, LARGEST_SET + 1) if only is None else [only]
    picks = (pick for size in sizes for pick in combinations(cards, size))
    return tuple(of_a_rank(mask_of(pick)) for pick in picks if pick != (JOKER,))


@lru_cache(maxsize=20_000)
def _runs_of_suit(suit: int, mask: Mask, joker: bool) -> tuple[Move, ...]:
    held = {rank_of(card) for card in cards_in(mask)}
    runs = []
    for low in range(len(RANKS)) if len(held) + joker >= SHORTEST_RUN else ():
        missing: list[int] = []
        for high in range(low, len(RANKS)):
            missing += [high] * (high not in held)
            if len(missing) > joker:
                break
            if (length := high - low + 1) >= SHORTEST_RUN:
                # The joker may also stand for a card that is held.
                stand_ins = missing or [None, *range(low, high + 1)][: length + 1 if joker else 1]
                runs += [run(suit, low, length, rank) for rank in stand_ins]
    return tuple(runs)
