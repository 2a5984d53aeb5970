"""Read cards and moves as people type them. Whether a move may be made now is decided elsewhere."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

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
from fujiwidgets.games.daifugo.model.moves import LARGEST_SET, SHORTEST_RUN, Move, of_a_rank, run, shed
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.games.daifugo.text.card_names import (
    CARD_SIGNS,
    JOKER_NAMES,
    PASS_NAMES,
    RANK_NAMES,
    SUIT_NAMES,
)
from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import TypedText, fold
from fujiwidgets.inputs.errors import IllegalMove, quoted

_LONGEST_TEXT = 1000
_TOO_LONG = "The text is {length} characters long. The limit is {limit}."
_UNCLEAR_MARK = "{mark} is unclear in {text}. Name each card, with spaces between them."


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))


_NAME = _any_of([*RANK_NAMES, *SUIT_NAMES, *JOKER_NAMES, *CARD_SIGNS, "=", "of", "de", "の"])
_TOKEN = re.compile(rf"(?P<gap>[,;|・]|and\b|と)|(?P<mark>[/+&-])|\d+|{_NAME}|\S")
_SHED = re.compile(r"\s*(give|discard)(?![a-z0-9])[\s:]*")
# A token's kind is a letter, so that the grammar of a card is a pattern: a rank and a suit in either order.
_KINDS = (
    dict.fromkeys(RANK_NAMES, "r")
    | dict.fromkeys(SUIT_NAMES, "s")
    | dict.fromkeys(JOKER_NAMES, "j")
    | dict.fromkeys(CARD_SIGNS, "c")
    | dict.fromkeys(("of", "de", "の"), "o")
    | {"=": "="}
)
_CARD = re.compile("ro?s|so?r|c")
_CARD_OR_RANK = re.compile(f"{_CARD.pattern}|r")
_RANK = re.compile("r")
_BEFORE_UNKNOWN = re.compile(r"[rs]o?(?=[rs]*\?)")


@dataclass(frozen=True, slots=True)
class TypedCards:
    """The cards in a text, and what the joker among them was said to stand for."""

    cards: tuple[Card, ...]
    joker_rank: int | None = None
    joker_suit: int | None = None


class _Found(NamedTuple):
    """A card, and the offsets of its name in the folded text."""

    card: Card
    start: int
    end: int


def is_pass(text: str) -> bool:
    return [fold(word) for word in values.entries(text)] in ([name] for name in PASS_NAMES)


def read_shed(text: str) -> Move | None:
    """Read "give 4C 5D" or "discard 4C", or return None if the text begins with neither word."""
    verb = _SHED.match(fold(text))
    return shed(verb[1], _read(text, verb.end()).cards) if verb else None


def read_cards(text: str) -> TypedCards:
    """Read cards that are written with the rank or the suit first, such as "5S", "♠5" or "five of spades"."""
    return _read(text, 0)


# A saved game holds the same few moves over and over.
@lru_cache(maxsize=1024)
def _read(typed: str, start: int) -> TypedCards:
    if len(typed) > _LONGEST_TEXT:
        raise IllegalMove(_TOO_LONG.format(length=len(typed), limit=_LONGEST_TEXT), "daifugo.deal")
    text = TypedText(typed)
    tokens = [*_TOKEN.finditer(text.plain, start)]
    kinds = "".join(" " if token.lastgroup else _KINDS.get(token[0], "?") for token in tokens)
    # In "JK=7 H5 H6" the suits are one short, so the H after the 7 belongs to the 5.
    stand_in = _RANK if kinds.count("s") < kinds.count("r") and "?" not in kinds else _CARD_OR_RANK
    found: list[_Found] = []
    joker_rank = joker_suit = None
    place = 0
    while place < len(tokens):
        if kinds[place] == " ":
            place += 1
            continue
        if kinds[place] == "j":
            card, end = JOKER, place + 1
            if kinds.startswith("=", end):
                named = stand_in.match(kinds, end + 1) or _CARD.match(kinds, end + 1)
                if not named:
                    raise _not_a_card(text, tokens[place])
                (joker_rank, joker_suit), end = _rank_and_suit(tokens[end + 1 : named.end()]), named.end()
        elif (named := _CARD.match(kinds, place)) and not _is_one_word(tokens[place : named.end()]):
            rank, suit = _rank_and_suit(tokens[place : named.end()])
            assert suit is not None, "the pattern requires a suit"
            card, end = card_at(rank, suit), named.end()
        else:
            # In "Herz Kaiser" the suit is right, and the word after it is at fault.
            before_unknown = _BEFORE_UNKNOWN.match(kinds, place)
            raise _not_a_card(text, tokens[before_unknown.end() if before_unknown else place])
        if any(card == earlier.card for earlier in found):
            raise IllegalMove(wording.NAMED_TWICE.format(card=wording.card(CODES[card])), "daifugo.deal")
        found.append(_Found(card, tokens[place].start(), tokens[end - 1].end()))
        place = end
    _check_marks(text, [token for token in tokens if token["mark"]], found)
    return TypedCards(tuple(sorted(each.card for each in found)), joker_rank, joker_suit)


def _is_one_word(tokens: list[re.Match[str]]) -> bool:
    """Whether a rank's name runs into a suit's letter, as in "kings", which is not the king of spades."""
    first, last = tokens[0], tokens[-1]
    is_a_name = len(first[0]) > 1 and first[0].isalpha() and first[0] in RANK_NAMES
    return is_a_name and first.end() == last.start() and last[0] in SUITS.lower()


def _not_a_card(text: TypedText, token: re.Match[str]) -> IllegalMove:
    return IllegalMove(wording.NOT_A_CARD.format(text=quoted(text.word_at(token.start()))), "daifugo.deal")


def _rank_and_suit(tokens: list[re.Match[str]]) -> tuple[int, int | None]:
    names = [token[0] for token in tokens]
    if names[0] in CARD_SIGNS:
        return CARD_SIGNS[names[0]]
    rank = next(RANK_NAMES[name] for name in names if name in RANK_NAMES)
    return rank, next((SUIT_NAMES[name] for name in names if name in SUIT_NAMES), None)


def _check_marks(text: TypedText, marks: list[re.Match[str]], found: list[_Found]) -> None:
    """A mark may join two cards. Refuse one that could mean more, as in "5H+" or the range "3H-7H"."""
    for mark in marks:
        before = next((each for each in reversed(found) if each.end <= mark.start()), None)
        after = next((each for each in found if each.start >= mark.end()), None)
        if before and after:
            left, right = text.plain[before.end : mark.start()], text.plain[mark.end() : after.start]
            is_between = not (left + right).strip() and bool(left) == bool(right)
            is_a_chain = len(marks) == len(found) - 1 > 1
            is_a_range = mark[0] == "-" and not is_a_chain and _has_cards_between(before.card, after.card)
            if mark[0] in "&/" or (is_between and not is_a_range):
                continue
        message = _UNCLEAR_MARK.format(mark=quoted(text.original(*mark.span())), text=quoted(text.typed))
        raise IllegalMove(message, "daifugo.deal")


def _has_cards_between(first: Card, last: Card) -> bool:
    is_one_suit = JOKER not in (first, last) and suit_of(first) == suit_of(last)
    return is_one_suit and abs(rank_of(first) - rank_of(last)) > 1


def readings(typed: TypedCards) -> list[Move]:
    """Return the plays that some cards can make: two where a joker fits either end of a run."""
    real = [card for card in typed.cards if card != JOKER]
    one_rank = len({rank_of(card) for card in real}) <= 1
    found = [_as_set(typed)] if one_rank else _as_runs(typed, real)
    if typed.joker_rank is None:
        return found
    meant = [move for move in found if _joker_matches(move, typed)]
    if not meant:
        raise IllegalMove(wording.joker_cannot(found), "daifugo.joker")
    return meant


def _as_set(typed: TypedCards) -> Move:
    if len(typed.cards) > LARGEST_SET:
        raise IllegalMove(wording.FIVE_OF_A_KIND, "daifugo.lead")
    return of_a_rank(mask_of(typed.cards))


def _as_runs(typed: TypedCards, real: list[Card]) -> list[Move]:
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


def _joker_matches(move: Move, typed: TypedCards) -> bool:
    assert typed.joker_rank is not None
    rank, suit = RANKS[typed.joker_rank], "" if typed.joker_suit is None else SUITS[typed.joker_suit]
    if move.kind == "set":
        return move.joker_as == rank and rank + suit not in move.cards
    return move.joker_as == rank + (suit or move.suits)
