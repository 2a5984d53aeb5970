"""Convert facts to and from the JSON that a browser's storage, a progress file and a class's file share.

Editions and the answers to lessons stay readable. The rest, which grows without end, is compressed.
"""

import base64
import json
import zlib
from collections.abc import Callable, Collection, Iterable
from dataclasses import MISSING, fields
from typing import Any

from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner import facts as kinds
from fujiwidgets.learner import wording
from fujiwidgets.learner.facts import Answered, Edition, Fact, StepSummary
from fujiwidgets.lessons.files.step_reader import LONGEST_TEXT, MOST_STEPS, STEP_KEYS
from fujiwidgets.lessons.runners import MOST_HINTS

MOST_FACTS = 100_000

_LARGEST_UNPACKED = 400 * MOST_FACTS
# Far above anything that a screen writes, since one fact that is refused takes its whole page with it.
_LONGEST_NAME = 1000
_LONGEST_ANSWER = 100_000
_KINDS: dict[str, type[Fact]] = {
    "edition": Edition,
    "reached": kinds.Reached,
    "helped": kinds.Helped,
    "answered": Answered,
    "judged": kinds.Judged,
    "carried": kinds.Version1Summary,
    "named": kinds.Named,
    "designed": kinds.Designed,
    "tested": kinds.Tested,
    "won": kinds.Won,
}
_ADDED_IN: dict[type[Fact], int] = {kinds.Designed: 3, kinds.Tested: 3, kinds.Won: 4}
_STEPS_ADDED_IN = {"play": 4, "choice": 5, "number": 5}
_KEYS = {"concept": "skill"}
"""The fields whose key in the format is not their name."""
_FIELDS = {key: name for name, key in _KEYS.items()}
_KIND_NAMES = {kind: name for name, kind in _KINDS.items()}
_DEFAULTS = {
    kind: {field.name: field.default for field in fields(kind) if field.compare} for kind in _KIND_NAMES
}


def version_for(facts: Iterable[Fact]) -> int:
    """Return the earliest version of the format that holds these facts, so that more releases read them."""
    return max(map(_version_of, facts), default=2)


def _version_of(fact: Fact) -> int:
    if isinstance(fact, Edition):
        return max((_STEPS_ADDED_IN.get(step.kind, 2) for step in fact.steps), default=2)
    return _ADDED_IN.get(type(fact), 2)


def pack(facts: Iterable[Fact]) -> dict[str, object]:
    """Return the stored form of some facts: the readable ones under "facts", and the rest under "packed"."""
    plain: list[object] = []
    rest: list[object] = []
    for fact in facts:
        is_plain = isinstance(fact, Edition) or (isinstance(fact, Answered) and fact.edition)
        (plain if is_plain else rest).append(to_json(fact))
    packed = zlib.compress(json.dumps(rest, separators=(",", ":")).encode()) if rest else b""
    return {"facts": plain, "packed": base64.b64encode(packed).decode()}


def unpack(data: Json) -> list[Fact]:
    """Return the facts that `pack` stored. Raise InputError if any is invalid, or there are too many."""
    plain, rest = data["facts"], _inflated(data["packed"])
    if not isinstance(plain, list) or not isinstance(rest, list):
        raise InputError(wording.CHANGED)
    if len(plain) + len(rest) > MOST_FACTS:
        raise InputError(wording.TOO_MANY_FACTS.format(limit=MOST_FACTS))
    facts: list[Fact] = []
    try:
        facts.extend(map(from_json, (*plain, *rest)))
    except InputError as error:
        with within(f"fact {len(facts) + 1}"):
            raise error
    return facts


def to_json(fact: Fact) -> dict[str, object]:
    """Return one fact's stored form, which leaves out the fields that have their defaults."""
    filled = ((name, getattr(fact, name), default) for name, default in _DEFAULTS[type(fact)].items())
    return {"fact": _KIND_NAMES[type(fact)]} | {
        _KEYS.get(name, name): value for name, value, default in filled if value != default
    }


def from_json(data: object) -> Fact:
    """Return the fact that `to_json` stored. Raise InputError, naming the key, if it is invalid."""
    if not isinstance(data, dict) or not (kind := _KINDS.get(str(data.get("fact")))):
        raise InputError(f"{quoted(data)} is no kind of fact.")
    readers, read = _READERS_OF[kind], {}
    for key, value in data.items():
        if key in readers:
            name, reader = readers[key]
            try:
                read[name] = reader(value)
            except (TypeError, ValueError):
                raise InputError(f"{key!r} cannot be {quoted(value)}.") from None
        elif key != "fact":
            raise InputError(f"It has an unknown key, {quoted(key)}.")
    try:
        return kind(**read)
    except TypeError:
        known = _DEFAULTS[kind]
        missing = next(name for name, default in known.items() if default is MISSING and name not in read)
        raise InputError(f"The key {_KEYS.get(missing, missing)!r} is missing.") from None


def _inflated(text: object) -> object:
    """Decode the "packed" text, with a limit on the size that it may expand to."""
    if text == "":
        return []
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(str(text), validate=True), _LARGEST_UNPACKED)
        if inflater.eof:
            return json.loads(data)
    except (ValueError, zlib.error, RecursionError):
        raise InputError(wording.CHANGED) from None
    too_many = wording.TOO_MANY_FACTS.format(limit=MOST_FACTS)
    raise InputError(too_many if inflater.unconsumed_tail else wording.CHANGED)


Reader = Callable[[Any], Any]
"""Checks a stored value and returns it as a field's value, or raises TypeError or ValueError."""


def _of_type(kind: type, fits: Callable[[Any], object] | None = None) -> Reader:
    def read(value: object) -> object:
        if type(value) is not kind or (fits and not fits(value)):
            raise ValueError
        return value

    return read


def _text(longest: int) -> Reader:
    # Most values are texts, and every visit reads them all, so this is one call.
    def read(value: object) -> object:
        if type(value) is not str or len(value) > longest:
            raise ValueError
        return value

    return read


def _whole(low: int, high: int) -> Reader:
    return _of_type(int, range(low, high + 1).__contains__)


def _one_of(names: Collection[str]) -> Reader:
    return _of_type(str, names.__contains__)


def _list(read: Reader, most: int = _LONGEST_ANSWER) -> Reader:
    whole = _of_type(list, lambda entries: len(entries) <= most)
    return lambda value: tuple(map(read, whole(value)))


def _tuple_of(*readers: Reader) -> Reader:
    return lambda value: tuple(read(part) for read, part in zip(readers, _of_type(list)(value), strict=True))


def _or_none(read: Reader) -> Reader:
    return lambda value: None if value is None else read(value)


def _number_or_text(value: object) -> object:
    return _NUMBER(value) if isinstance(value, int) else _ANSWER(value)


_NAME, _FLAG, _NUMBER, _ANSWER = (
    _text(_LONGEST_NAME),
    _of_type(bool),
    _whole(0, 2**64),
    _text(_LONGEST_ANSWER),
)
# The lab checks these as it opens them, so that one for a game that is not installed is still kept.
_TABLE = _of_type(dict, lambda table: len(json.dumps(table)) <= _LONGEST_ANSWER)
_STEP_SUMMARY = _tuple_of(_NAME, _NAME, _one_of(STEP_KEYS), _text(LONGEST_TEXT))
_PICKS = _list(_number_or_text)
_READERS: dict[str, Reader] = {
    **dict.fromkeys(("who", "tab", "key", "address", "title", "edition", "game", "learner"), _NAME),
    **dict.fromkeys(("skill", "solves", "beat"), _NAME),
    "design": _or_none(_TABLE),
    "findings": _TABLE,
    **dict.fromkeys(("explored", "is_fresh", "is_open", "is_a_copy"), _FLAG),
    **dict.fromkeys(("number", "series", "guess"), _NUMBER),
    **dict.fromkeys(("lookalikes", "explained_by", "rules_out"), _list(_NAME)),
    "n": _of_type(int),
    "name": _NAME,
    "steps": _list(lambda value: StepSummary(*_STEP_SUMMARY(value)), MOST_STEPS),
    "step": _or_none(_whole(0, MOST_STEPS)),
    "place": _one_of(kinds.PLACES),
    "hints": _whole(0, MOST_HINTS),
    "given": _or_none(lambda value: _PICKS(value) if isinstance(value, list) else _number_or_text(value)),
    "text": _ANSWER,
    "right": _or_none(_FLAG),
    "tries": _whole(1, 10**9),
    "results": _list(_tuple_of(_NUMBER, _FLAG)),
}
_READERS_OF = {
    kind: {key: (name, read) for key, read in _READERS.items() if (name := _FIELDS.get(key, key)) in known}
    for kind, known in _DEFAULTS.items()
}
"""For each kind of fact, the field and the reader of each key that it may have."""
