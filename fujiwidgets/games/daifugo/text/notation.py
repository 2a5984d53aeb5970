"""Read cards and moves as people type them. Whether a move may be made now is decided elsewhere."""

import re
import unicodedata
from dataclasses import dataclass

from fujiwidgets.games.daifugo.model.cards import (
    CODES,
    JOKER,
    RANKS,
    SUITS,
    Card,
    card_at,
    mask_of,
    rank_of,
    suit_of,
)
from fujiwidgets.games.daifugo.model.moves import LARGEST_SET, SHORTEST_RUN, Move, of_a_rank, run
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.inputs.errors import IllegalMove, quoted

_LONGEST_TEXT = 1000
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_RANK = r"10|[2-9TJQKA]"
_SUIT = r"\s*(?:OF\s+)?(CLUBS?|DIAMONDS?|HEARTS?|SPADES?|[CDHS])"
_TOKEN = re.compile(
    rf"(?:JOKER|JK)(?:\s*=\s*({_RANK})(?:{_SUIT})?)?|({_RANK}){_SUIT}|(?P<gap>[\s,;|/+&-]+|AND\b)"
)


@dataclass(frozen=True, slots=True)
class Typed:
    """Some cards, and what the joker among them was said to stand for."""

    cards: tuple[Card, ...]
    joker_rank: int | None = None
    joker_suit: int | None = None


def read_cards(text: str) -> Typed:
    plain = unicodedata.normalize("NFKC", text[: _LONGEST_TEXT + 1]).translate(_SYMBOLS).upper()
    cards: list[Card] = []
    joker_rank = joker_suit = None
    place = 0
    while place < len(plain):
        token = _TOKEN.match(plain, place)
        if token is None or len(text) > _LONGEST_TEXT:
            raise IllegalMove(wording.NOT_A_CARD.format(text=quoted(_word_at(plain, place))), "daifugo.deal")
        place = token.end()
        if token["gap"]:
            continue
        if token[3]:
            card = card_at(_rank(token[3]), SUITS.index(token[4][0]))
        else:
            card = JOKER
            joker_rank = _rank(token[1]) if token[1] else None
            joker_suit = SUITS.index(token[2][0]) if token[2] else None
        if card in cards:
            raise IllegalMove(wording.NAMED_TWICE.format(card=wording.card(CODES[card])), "daifugo.deal")
        cards.append(card)
    return Typed(tuple(sorted(cards)), joker_rank, joker_suit)


def readings(typed: Typed) -> list[Move]:
    """The combinations that some cards can be: two where a joker fits either end of a run."""
    real = [card for card in typed.cards if card != JOKER]
    one_rank = len({rank_of(card) for card in real}) <= 1
    found = [_as_set(typed)] if one_rank else _as_runs(typed, real)
    if typed.joker_rank is None:
        return found
    meant = [move for move in found if _stands_as_told(move, typed)]
    if not meant:
        raise IllegalMove(wording.joker_cannot(found), "daifugo.joker")
    return meant


def _as_set(typed: Typed) -> Move:
    if len(typed.cards) > LARGEST_SET:
        raise IllegalMove(wording.FIVE_OF_A_KIND, "daifugo.lead")
    return of_a_rank(mask_of(typed.cards))


def _as_runs(typed: Typed, real: list[Card]) -> list[Move]:
    length, jokers = len(typed.cards), len(typed.cards) - len(real)
    ranks, named = [rank_of(card) for card in real], wording.cards(CODES[card] for card in typed.cards)
    if length < SHORTEST_RUN:
        raise IllegalMove(wording.NOT_A_PAIR.format(cards=named), "daifugo.lead")
    if len(set(ranks)) < len(ranks):
        raise IllegalMove(wording.NO_COMBINATION.format(cards=named), "daifugo.lead")
    if len({suit_of(card) for card in real}) > 1:
        raise IllegalMove(wording.MIXED_SUITS.format(cards=named), "daifugo.run")
    gaps = [rank for rank in range(ranks[0], ranks[-1]) if rank not in ranks]
    if len(gaps) > jokers:
        raise IllegalMove(wording.gap(named, ranks, gaps, SUITS[suit_of(real[0])], jokers), "daifugo.run")
    suit = suit_of(real[0])
    if len(gaps) == jokers:
        return [run(suit, ranks[0], length, gaps[0] if gaps else None)]
    ends = [rank for rank in (ranks[0] - 1, ranks[-1] + 1) if 0 <= rank < len(RANKS)]
    if not ends:
        raise IllegalMove(wording.NO_ROOM_FOR_JOKER, "daifugo.joker")
    return [run(suit, min(end, ranks[0]), length, end) for end in ends]


def _stands_as_told(move: Move, typed: Typed) -> bool:
    assert typed.joker_rank is not None
    rank, suit = RANKS[typed.joker_rank], "" if typed.joker_suit is None else SUITS[typed.joker_suit]
    if move.kind == "set":
        return move.joker_as == rank and rank + suit not in move.cards
    return move.joker_as == rank + (suit or move.suits)


def _rank(text: str) -> int:
    return RANKS.index("10" if text == "T" else text)


def _word_at(text: str, place: int) -> str:
    return re.split(r"[\s,;]", text[:place])[-1] + re.split(r"[\s,;]", text[place:])[0]
