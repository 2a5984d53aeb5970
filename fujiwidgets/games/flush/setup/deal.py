"""The decks, and the start of a game: a seeded deal or a position that someone wrote."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.model.state import HIGHEST_CARD, NO_CARD, Card, Cards, Counts, FlushState
from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import read_json
from fujiwidgets.inputs.errors import InputError, within

PLAYER_COUNTS = range(3, 9)
LARGEST_DECK = 1000
LARGEST_HAND = 100

Deck = Mapping[Card, int]


def _counts_from_two(*counts: int) -> Deck:
    return {card: count for card, count in enumerate(counts, start=2) if count}


DECKS = {
    "gapped": _counts_from_two(16, 12, 10, 9, 7, 7, 6, 5, 0, 5, 4, 0, 3, 3, 2, 0, 0, 0, 1),
    "boxed": _counts_from_two(16, 12, 9, 8, 6, 6, 5, 4, 4, 4, 3, 3, 3, 2, 1, 1, 1, 1, 1),
}


def read_deck(deck: object) -> str | Deck:
    """Read the name of a deck, or a mapping from each value to its count. An address holds that as JSON."""
    if isinstance(deck, str) and deck.startswith("{"):
        with within("deck"):
            deck = read_json(deck)
    if not isinstance(deck, Mapping):
        return values.one_of(deck, "deck", DECKS)
    counts: dict[Card, int] = {}
    with within("deck"):
        for value, count in deck.items():
            card = _read_card(value)
            if card in counts:
                raise InputError(f"The value {card} is given twice.")
            counts[card] = values.whole(count, f"The count of {card}s", 0, LARGEST_DECK)
        if (size := sum(counts.values())) > LARGEST_DECK:
            raise InputError(f"It has {size} cards. The limit is {LARGEST_DECK}.")
    return {card: counts[card] for card in sorted(counts) if counts[card]}


def read_hands(hands: object) -> list[Cards]:
    found = values.hands(hands, PLAYER_COUNTS)
    read = [tuple(sorted(read_cards(hand, f"seat {seat}'s hand"))) for seat, hand in enumerate(found)]
    if () in read:
        raise InputError(f"Seat {read.index(())}'s hand is empty, so that player would have won already.")
    return read


def read_cards(cards: object, what: str) -> Cards:
    found = values.items(cards, what, LARGEST_DECK)
    with within(what):
        return tuple(_read_card(card) for card in found)


def hand_size(players: int) -> int:
    return 6 if players <= 6 else 5


def read_hand_size(hand: object, players: int, is_a_position: bool) -> int:
    """Read how many cards each player is dealt. None is the usual number."""
    if hand is None:
        return hand_size(players)
    if is_a_position:
        raise InputError("hand is how many cards to deal, and hands is a position. Give only one of them.")
    return values.whole(hand, "hand, the number of cards dealt to each,", 1, LARGEST_HAND)


def dealer(deck: str | Deck, players: int, size: int, draw: Cards | None) -> Callable[[int], FlushState]:
    """Return what deals a game from a seed. The cards of the draw pile, if one is given, are not dealt."""
    counts, dealt = tuple(_counts(deck).items()), players * size
    cards = _rest(deck, draw) if draw else _in_order(counts)
    if len(cards) < dealt:
        raise InputError(f"{players} players need {dealt} cards, and the deck has only {len(cards)} to deal.")
    return partial(_deal, counts, cards, players, size, draw)


def arrange(deck: str | Deck, hands: list[Cards], draw: Cards | None, seed: int) -> FlushState:
    """Return the position with these hands, in which seat 0 is first."""
    rest = _shuffled(_rest(deck, tuple(card for hand in hands for card in hand) + (draw or ())), seed)
    return _start(tuple(_counts(deck).items()), [*map(bytes, hands)], rest, draw, 0, seed)


def _deal(deck: Counts, cards: bytes, players: int, size: int, draw: Cards | None, seed: int) -> FlushState:
    cards, dealt = _shuffled(cards, seed), players * size
    hands = [cards[start : start + size] for start in range(0, dealt, size)]
    return _start(deck, hands, cards[dealt:], draw, Chance(seed, Stream.FIRST_PLAYER).below(players), seed)


def _start(
    deck: Counts, hands: list[bytes], rest: bytes, draw: Cards | None, first: Seat, seed: int
) -> FlushState:
    pile, discard = (rest, b"") if draw is None else (bytes(draw), rest)
    return FlushState(tuple(hands), (NO_CARD,) * len(hands), pile, discard, (first,), (), seed, 0, deck)


def _counts(deck: str | Deck) -> Deck:
    return DECKS[deck] if isinstance(deck, str) else deck


def _read_card(card: object) -> Card:
    return values.whole(card, "A card", 1, HIGHEST_CARD)


def _rest(deck: str | Deck, taken: Cards) -> bytes:
    """Return the deck without some of its cards, in order."""
    counts = dict(_counts(deck))
    for card in dict.fromkeys(taken):
        needed = taken.count(card)
        if needed > counts.get(card, 0):
            raise InputError(_shortage(deck, card, needed, counts.get(card, 0)))
        counts[card] -= needed
    return _in_order(tuple(counts.items()))


@lru_cache(maxsize=16)
def _in_order(counts: Counts) -> bytes:
    return b"".join(bytes([card]) * count for card, count in counts)


def _shuffled(cards: bytes, seed: int) -> bytes:
    pile = [*cards]
    Chance(seed, Stream.DEAL).shuffle(pile)
    return bytes(pile)


def _shortage(deck: str | Deck, card: Card, needed: int, held: int) -> str:
    """Return the message for a position that needs more of a card than the deck has."""
    name = f"the {deck} deck" if isinstance(deck, str) else "this deck"
    if held:
        problem = f"The position needs {needed} cards of value {card}, and {name} has only {held}."
    else:
        problem = f"The position has a card of value {card}, and {name} has none."
    others = [other for other, counts in DECKS.items() if counts.get(card, 0) >= needed]
    return f'{problem} The {others[0]} deck has enough: use deck="{others[0]}".' if others else problem
