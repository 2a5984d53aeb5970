"""Read a move as people type it. Whether it may be made now is decided elsewhere."""

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.games.fuji.model.gear import ANY, CARDS, GRADES, INJURIES, KNIFE
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.terrain import LOCATION, in_order
from fujiwidgets.games.fuji.text import wording
from fujiwidgets.inputs.characters import TypedText
from fujiwidgets.inputs.errors import InputError, quoted, unknown
from fujiwidgets.odds.faces import FACES

LONGEST = 200

_SEATS = {name.lower(): seat for seat, name in enumerate(NAMES)}
_KINDS = tuple(kind.lower() for kind in FACES)
_FILLERS = {"to", "via", "as", "for", "from", "the", "and", "with", "on", "die", "dice", "set", "seat"}
_MARKS = {":", "/", "+", "-", ">"}
_ARROWS = ("->", "=>", "→")
_TOWARDS = {"to", ">"}
# Names of several words, by their letters alone.
_LONG_NAMES = {name.replace("-", ""): name for name in (*CARDS, "reroll")}
_SPLIT_NAMES = (*(name for name in CARDS if "-" in name), "pocket-knife", "re-roll")
_LONG_NAME = "|".join(name.replace("-", r"[\s_-]*") for name in _SPLIT_NAMES)
_TOKEN = re.compile(rf"(?P<name>{_LONG_NAME})(?![^\W_])|[-=]>|[:/+>→-]|[^\s,;|_:/+>→-]+")
_UNCLEAR = "{part} is unclear in {text}. {example}"

_NONE, _ONE = (0, 0), (1, 1)
# For each verb: the words that it takes, and how few and how many words, places, dice and seats.
_SHAPES: dict[str, tuple[tuple[str, ...], tuple[tuple[int, int], ...]]] = {
    "ready": ((), (_NONE, _NONE, _NONE, _NONE)),
    "stay": ((), (_NONE, _NONE, _NONE, _NONE)),
    "go": ((), (_NONE, (1, ANY), _NONE, _NONE)),
    "signal": (GRADES, (_ONE, _ONE, _NONE, _NONE)),
    "reroll": ((), (_NONE, _NONE, (1, ANY), _NONE)),
    "aside": ((), (_NONE, _NONE, _ONE, _NONE)),
    "use": (tuple(CARDS), ()),
    "give": (tuple(CARDS), (_ONE, _NONE, _NONE, _ONE)),
    "lend": ((), (_NONE, _NONE, _ONE, _NONE)),
    "refuse": ((), (_NONE, _NONE, _NONE, _NONE)),
    "bar": ((), (_NONE, _NONE, _NONE, _ONE)),
    "order": ((), (_NONE, _NONE, _NONE, (1, ANY))),
    "injury": ((*INJURIES, *_KINDS), ((1, 2), _NONE, _NONE, _NONE)),
    "keep": (tuple(CARDS), ((1, ANY), _NONE, _NONE, _NONE)),
    "leave": (_KINDS, (_ONE, _NONE, _NONE, _NONE)),
}


class _Token(NamedTuple):
    """A word or a mark in its standard spelling, with its offsets in the folded text."""

    word: str
    start: int
    end: int


def parse(typed: object) -> Move:
    """Read a move, or raise InputError for text that is no move in any position."""
    if not isinstance(typed, str | Move) or len(str(typed)) > LONGEST:
        raise InputError(wording.NOT_A_MOVE.format(text=quoted(typed)))
    text = TypedText(str(typed))
    tokens = [_Token(_spelling(match), *match.span()) for match in _TOKEN.finditer(text.plain)]
    named = [token for token in tokens if token.word not in _FILLERS and token.word not in _MARKS]
    verb = next((token.word for token in named if token.word in _SHAPES), None) or _implied_verb(named, text)
    known, counts = _SHAPES[verb]
    move = _sorted_into_parts(verb, [token for token in named if token.word != verb], known, text)
    if verb == "use":
        move, counts = _use(move)
    example = wording.malformed(move.card if verb == "use" else verb)
    if len(named) < len(tokens) and (unclear := _unclear_token(move, tokens)):
        part = quoted(text.original(unclear.start, unclear.end))
        raise InputError(_UNCLEAR.format(part=part, text=quoted(typed), example=example))
    parts = (move.words, move.places, move.dice, move.seats)
    if not all(low <= len(part) <= high for part, (low, high) in zip(parts, counts, strict=True)):
        raise InputError(example)
    if any(len({*part}) < len(part) for part in parts):
        raise InputError(wording.NAMED_TWICE.format(text=quoted(typed)))
    return _in_usual_order(move)


def _spelling(match: re.Match[str]) -> str:
    if match["name"]:
        return _LONG_NAMES[re.sub(r"[\s_-]", "", match[0])]
    return ">" if match[0] in _ARROWS else match[0]


def _implied_verb(named: list[_Token], text: TypedText) -> str:
    """Return the verb of a move that begins with a card, an injury or a location instead."""
    if not named:
        raise InputError(wording.NOT_A_MOVE.format(text=quoted(text.typed)))
    first = named[0]
    if first.word in CARDS or first.word in INJURIES:
        return "use" if first.word in CARDS else "injury"
    if LOCATION.fullmatch(first.word):
        return "go"
    raise InputError(unknown("move", text.original(first.start, first.end), _SHAPES))


def _sorted_into_parts(verb: str, named: list[_Token], known: tuple[str, ...], text: TypedText) -> Move:
    words, places, numbers, seats = [], [], [], []
    for word, start, end in named:
        if word in known:
            words.append(word.upper() if word in _KINDS else word)
        elif word in _SEATS:
            seats.append(_SEATS[word])
        elif LOCATION.fullmatch(word):
            places.append(word)
        elif word.isdecimal():
            numbers.append(int(word))
        elif known:
            raise InputError(unknown("word", text.original(start, end), known))
        else:
            part = quoted(text.original(start, end))
            raise InputError(
                _UNCLEAR.format(part=part, text=quoted(text.typed), example=wording.malformed(verb))
            )
    # A number is a seat wherever it cannot be a die.
    if verb in ("give", "bar", "order") or {"water-flask", "fire-lighter"} & {*words}:
        seats, numbers = seats + numbers, []
    elif "map" in words and not seats:
        seats, numbers = numbers[1:], numbers[:1]
    return Move(verb, tuple(words), tuple(places), tuple(numbers), tuple(seats))


def _unclear_token(move: Move, tokens: list[_Token]) -> _Token | None:
    """Return a mark or a small word that could give the text another meaning than `move`, if there is one."""
    if tokens[-1].word in _MARKS:
        return tokens[-1]
    if tokens[0].word in _MARKS and not (tokens[0].word == ">" and move.verb == "go"):
        return tokens[0]
    for left, mark, right in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_lopsided = (left.end < mark.start) != (mark.end < right.start)
        if mark.word in _MARKS and (right.word in _MARKS or (mark.word in "+-" and is_lopsided)):
            return mark
    roles = _roles(move, tokens)
    named = [place for place, role in enumerate(roles) if role]
    is_a_chain = len(move.dice) > 2 and sum(token.word == "-" for token in tokens) >= len(move.dice) - 1
    for first, second in pairwise([-1, *named]):
        before = roles[first] if first >= 0 else ""
        for link, following in pairwise(tokens[first + 1 : second + 1]):
            if (link.word, following.word) == ("to", "set"):
                continue
            if before == roles[second] == "die" and link.word in ("-", ":", *_TOWARDS):
                # "1-3" may be a range, but "1-2" and "1-3-4" have one meaning each.
                is_consecutive = int(tokens[second].word) - int(tokens[first].word) == 1
                is_clear = is_consecutive or (link.word == "-" and is_a_chain)
            else:
                is_clear = _can_link(link.word, before, roles[second], move)
            if not is_clear:
                return link
    # "reroll 3 dice" gives a count, where a die's position is wanted.
    return next(
        (last for last in tokens[named[-1] + 1 :] if last.word in ("dice", "die") and move.dice), None
    )


def _roles(move: Move, tokens: list[_Token]) -> list[str]:
    """Return the part that each token plays in a move, which is "" for a mark or a small word."""
    numbers = iter(["die"] * len(move.dice) + ["face"] * bool(move.face))
    places = iter(["destination"] if move.verb == "go" else [])

    def role(word: str) -> str:
        if word.isdecimal():
            return next(numbers, "seat")
        if LOCATION.fullmatch(word):
            return next(places, "place")
        return "" if word in _FILLERS or word in _MARKS else "seat" if word in _SEATS else "word"

    return [role(token.word) for token in tokens]


def _can_link(link: str, before: str, after: str, move: Move) -> bool:
    """Return whether a mark or a small word agrees with the roles of the words on each side of it."""
    if link in ("die", "dice"):
        return after == "die" or (after == "word" and before != "die")
    if link == "on" and after == "face":
        return False
    if link == "seat":
        return after == "seat"
    if link == "from":
        return after not in ("destination", "face") and (after != "seat" or "fire-lighter" in move.words)
    if after == "destination":
        return link != "via"
    if before == "destination" and after == "place":
        return link not in ("-", "/", *_TOWARDS)
    if link in ("+", "/"):
        return before == after or after in ("word", "place")
    if link in _TOWARDS and after == "die":
        return link == "to" and not (move.face or move.seats)
    return True


def _use(move: Move) -> tuple[Move, tuple[tuple[int, int], ...]]:
    """Complete the use of a card. Return it with how few and how many of each part that card takes."""
    words = tuple(sorted(move.words, key=lambda word: word != KNIFE))
    if not words or len(words) != 1 + (words[0] == KNIFE) or words[-1] == KNIFE:
        raise InputError(wording.malformed(KNIFE if KNIFE in words else "use"))
    gear, move = CARDS[words[-1]], replace(move, words=words)
    if gear.face:
        if len(move.dice) != 2 or not 1 <= move.dice[1] <= 6:
            raise InputError(wording.malformed(move.card))
        move = replace(move, dice=move.dice[:1], face=move.dice[1])
    return move, ((1, 2), (gear.places, gear.places), gear.dice, gear.teammates)


def _in_usual_order(move: Move) -> Move:
    words = move.words
    if move.verb == "keep":
        words = tuple(sorted(words))
    elif move.verb == "injury":
        words = tuple(sorted(words, key=len, reverse=True))
        if words[0] not in INJURIES or (words[1:] and (words[0] != "leg" or words[1] not in FACES)):
            raise InputError(wording.malformed("injury"))
    places = move.places if move.verb == "go" else in_order(move.places)
    return replace(move, words=words, places=places, dice=tuple(sorted(move.dice)))
