"""The 53 cards. A card is a number that rises with its rank, and a set of cards is a bit mask."""

from collections.abc import Iterable

Card = int
Mask = int

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2")
# In this order so that, of equal ranks, the exchange takes spades first.
SUITS = "CDHS"
JOKER: Card = 52
JOKER_BIT: Mask = 1 << JOKER
WHOLE_DECK: Mask = (1 << 53) - 1

THREE, EIGHT, JACK, TWO = (RANKS.index(rank) for rank in ("3", "8", "J", "2"))
JOKER_RANK = len(RANKS)

CODES = (*(rank + suit for rank in RANKS for suit in SUITS), "JK")
"""Each card's text, such as "10H"."""
CARD_OF = {code: card for card, code in enumerate(CODES)}


def card_at(rank: int, suit: int) -> Card:
    return 4 * rank + suit


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def mask_of(cards: Iterable[Card]) -> Mask:
    """Return the bit mask of some cards."""
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def mask_of_codes(codes: Iterable[str] | None) -> Mask:
    """Return the bit mask of some cards' codes. Hidden cards, which are None, give an empty mask."""
    return mask_of(map(CARD_OF.__getitem__, codes or ()))


def cards_in(mask: Mask) -> list[Card]:
    """Return the cards of a mask, lowest first."""
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(lowest.bit_length() - 1)
        mask ^= lowest
    return cards


def codes_in(mask: Mask) -> tuple[str, ...]:
    """Return the texts of a mask's cards, lowest first."""
    return tuple(CODES[card] for card in cards_in(mask))
