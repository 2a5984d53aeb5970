"""Turn typed text into a move. Whether it is legal comes later."""

import re
import unicodedata
from dataclasses import replace

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.games.fuji.model.gear import ANY, CARDS, GRADES, INJURIES, KNIFE
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.terrain import LOCATION, in_order
from fujiwidgets.games.fuji.text import wording
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted, unknown
from fujiwidgets.odds.faces import FACES

LONGEST = 200

_SEATS = {name.lower(): seat for seat, name in enumerate(NAMES)}
_KINDS = tuple(kind.lower() for kind in FACES)
_FILLERS = {"to", "via", "as", "for", "from", "the", "and", "with", "on", "die", "dice", "set", "seat"}
_LONG_NAMES = {re.compile(name.replace("-", r"[\s_-]*")): name for name in CARDS if "-" in name}
_LONG_NAMES |= {re.compile(r"pocket[\s_-]+knife"): KNIFE, re.compile(r"re[\s-]roll"): "reroll"}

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


def parse(typed: object) -> Move:
    """Raises InputError for text that is no move in any position."""
    if not isinstance(typed, str | Move) or len(text := str(typed)) > LONGEST:
        raise InputError(wording.NOT_A_MOVE.format(text=quoted(typed)))
    text = unicodedata.normalize("NFKC", text).lower()
    for pattern, name in _LONG_NAMES.items():
        text = pattern.sub(name, text)
    text = re.sub(r"(?<![a-z])-|-(?![a-z])|-(?=[a-z]{1,2}\d)|[:/+>→_]", " ", text)
    tokens = [token for token in values.words(text) if token not in _FILLERS]
    verb = next((token for token in tokens if token in _SHAPES), None) or _implied_verb(tokens, typed)
    rest = [token for token in tokens if token != verb]
    known, counts = _SHAPES[verb]
    move = _gathered(verb, rest, known)
    if verb == "use":
        move, counts = _use(move)
    parts = (move.words, move.places, move.dice, move.seats)
    if not all(low <= len(part) <= high for part, (low, high) in zip(parts, counts, strict=True)):
        raise InputError(wording.malformed(move.card if verb == "use" else verb))
    if any(len({*part}) < len(part) for part in parts):
        raise InputError(wording.NAMED_TWICE.format(text=quoted(typed)))
    return _in_usual_order(move)


def _implied_verb(tokens: list[str], typed: object) -> str:
    first = tokens[0] if tokens else ""
    if first in CARDS or first in INJURIES:
        return "use" if first in CARDS else "injury"
    if LOCATION.fullmatch(first):
        return "go"
    raise InputError(
        unknown("move", first, _SHAPES) if first else wording.NOT_A_MOVE.format(text=quoted(typed))
    )


def _gathered(verb: str, tokens: list[str], known: tuple[str, ...]) -> Move:
    words, places, numbers, seats = [], [], [], []
    for token in tokens:
        if token in known:
            words.append(token.upper() if token in _KINDS else token)
        elif token in _SEATS:
            seats.append(_SEATS[token])
        elif LOCATION.fullmatch(token):
            places.append(token)
        elif token.isdecimal():
            numbers.append(int(token))
        else:
            raise InputError(unknown("word", token, known) if known else wording.malformed(verb))
    # A number is a seat wherever it cannot be a die.
    if verb in ("give", "bar", "order") or {"water-flask", "fire-lighter"} & {*words}:
        seats, numbers = seats + numbers, []
    elif "map" in words and not seats:
        seats, numbers = numbers[1:], numbers[:1]
    return Move(verb, tuple(words), tuple(places), tuple(numbers), tuple(seats))


def _use(move: Move) -> tuple[Move, tuple[tuple[int, int], ...]]:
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
