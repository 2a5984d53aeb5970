"""`Recipe`: a rule as data, such as {"when": "play", "rank": "5", "then": "skip"}."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, ClassVar, NamedTuple

from fujiwidgets.engine.effects import wording
from fujiwidgets.engine.effects.act import MoveInProgress
from fujiwidgets.engine.effects.state import MOST_COUNT, PLACES, WHO, Effect
from fujiwidgets.engine.events import SeatEvent, shared
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.speech import either
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted, unknown, within
from fujiwidgets.inputs.values import Json

MOST_RECIPES = 20
LONGEST_NAME = 60
ON_THE_TABLE = ("reverse", "cut", "revolution", "erupt")
"""The effects that take no `who`."""
UNCOUNTED = ("reverse", "cut", "revolution")

_MOST_VALUES = 100

_effect = shared(Effect)


class Trigger(NamedTuple):
    """A value of `when`."""

    kind: str
    """The kind of event that it listens for."""
    words: str
    """What the player does, with no condition."""
    words_with: str = ""
    """The same, with a slot for the `cards` that the conditions describe."""


class Condition(NamedTuple):
    """A key that narrows a recipe to some cards."""

    label: str
    choices: Mapping[str, str]
    """The values that a menu offers, with their labels."""
    read: Callable[[object], int | str]
    holds: Callable[[Any, tuple[Any, ...]], bool]
    """Whether the subject of an event fits any of some values."""


class Recipe(Rule):
    """A checked recipe. Each game's subclass lists the words that its recipes can use."""

    triggers: ClassVar[Mapping[str, Trigger]]
    conditions: ClassVar[Mapping[str, Condition]] = {}
    effects: ClassVar[tuple[str, ...]]
    places: ClassVar[Mapping[str, str]]
    """What makes a player first and last, as in "with the fewest cards"."""
    plays_cards: ClassVar[bool] = True
    span: ClassVar[str] = "game"
    """What `once` is once in. The event of this kind, if there is one, starts the count again."""

    def __init__(self, written: object) -> None:
        keys = ("when", *self.conditions, "standing", "once", "then", "count", "who", "name")
        given = _keyed(written, keys, {"when": self.triggers, "then": self.effects})
        self.data: Json = {"when": _choice(given["when"], "when", self.triggers)}
        """The recipe as a record keeps it: spelt properly, and without its defaults."""
        readers = {key: condition.read for key, condition in self.conditions.items()}
        self._wanted = {key: _several(given[key], key, read) for key, read in readers.items() if key in given}
        self._standing = _several(given["standing"], "standing", _place) if "standing" in given else ()
        for key, wanted in (*self._wanted.items(), ("standing", self._standing)):
            if wanted:
                self.data[key] = [*wanted] if wanted[1:] else wanted[0]
        if values.flag(given.get("once", False), "'once'"):
            self.data["once"] = True
        self.data["then"] = self._then = _choice(given["then"], "then", self.effects)
        self._count, self._who = self._read_count(given), self._read_who(given)
        if self._count != 1:
            self.data["count"] = self._count
        if self._who != usual_who(self._then):
            self.data["who"] = self._who
        if given.get("name") not in (None, ""):
            self.data["name"] = values.text(given["name"], "'name'", LONGEST_NAME)
        self.kinds = {self.triggers[self.data["when"]].kind, self.span}
        """The kinds of event that it needs to hear."""
        self._tests = [(self.conditions[key].holds, wanted) for key, wanted in self._wanted.items()]
        self._is_once = "once" in self.data
        self._aim = None if self._then in ON_THE_TABLE else self._who

    def after(self, event: SeatEvent, move: MoveInProgress, id: str) -> Effect | None:
        """Return the effect that an event sets off, if any. `id` is the recipe's own in this game.

        A user's rule asks through an `Act`, which checks each request. A recipe has been checked already.
        """
        if event.kind == self.span:
            move.remember(id, {})
            return None
        for holds, wanted in self._tests:
            if (subject := move.subject(event)) is None or not holds(subject, wanted):
                return None
        seat, count = event.seat, self._count
        if self._is_once and seat in move.memories.get(id, ()):
            return None
        if self._standing and not move.is_placed(seat, self._standing):
            return None
        if self._is_once:
            move.remember(id, {**move.memories.get(id, {}), seat: True})
        if isinstance(count, str):
            count = self._cards_played(move.subject(event))
        return _effect(id, self._then, seat, self._aim, count)

    def __reduce__(self) -> tuple[type["Recipe"], tuple[Json]]:
        return type(self), (self.data,)

    def __str__(self) -> str:
        """The recipe as one sentence."""
        trigger = self.triggers[self.data["when"]]
        standing = either(self.places[str(place)] for place in self._standing) if self._standing else ""
        who = wording.WHO_LABELS.get(self._who) or f"the player {self.places[self._who]}"
        return (wording.ONCE if "once" in self.data else wording.ALWAYS).format(
            span=f" in a {self.span}",
            standing=f" {standing}".rstrip(),
            trigger=trigger.words_with.format(cards=self._cards(self._wanted))
            if self._wanted
            else trigger.words,
            effect=wording.effect(self._then, who, self._count, self._who == "next"),
        )

    @property
    def cards(self) -> str:
        """The cards that its conditions ask for, in words, or "" if it has none."""
        return self._cards(self._wanted) if self._wanted else ""

    @property
    def why_idle(self) -> str:
        """Why the recipe can never do anything, or "" if it may."""
        return ""

    def _cards(self, wanted: Mapping[str, tuple[Any, ...]]) -> str:
        """Describe the cards that fit some conditions, as in "a 5 or a 6"."""
        raise NotImplementedError

    def _cards_played(self, subject: Any) -> int:
        return 1

    def _read_count(self, given: Json) -> int | str:
        typed = given.get("count", 1)
        count = values.as_whole(typed)
        if self._then in UNCOUNTED and count != 1:
            counted = ", ".join(then for then in self.effects if then not in UNCOUNTED)
            raise InputError(
                f"'count' means nothing for {self._then}, so leave it out. It is for: {counted}."
            )
        if self.plays_cards and values.spelled(typed, [wording.EACH]):
            return wording.EACH
        least = -MOST_COUNT if self._then == "stamina" else 1
        if not count or not least <= count <= MOST_COUNT:
            others = " other than 0" * (least < 0) + " or 'each'" * self.plays_cards
            raise InputError(
                f"'count' must be a whole number from {least} to {MOST_COUNT}{others}, not {quoted(typed)}."
            )
        return count

    def _read_who(self, given: Json) -> str:
        usual = usual_who(self._then)
        who = _choice(given.get("who", usual), "who", WHO)
        if self._then in ON_THE_TABLE and who != usual:
            aimed = ", ".join(then for then in self.effects if then not in ON_THE_TABLE)
            raise InputError(f"'who' means nothing for {self._then}, so leave it out. It is for: {aimed}.")
        if who not in whos(self._then):
            receivers = ", ".join(whos(self._then))
            raise InputError(
                f"For give, 'who' is the receiver, and cannot be {who!r}. Choose from: {receivers}."
            )
        return who


def usual_who(then: str) -> str:
    """Return whom an effect is on, if its recipe does not say."""
    return "next" if then in ("skip", "give") else "player"


def whos(then: str) -> tuple[str, ...]:
    """Return the values of `who` that an effect can take."""
    return tuple(who for who in WHO if then != "give" or who not in ("player", "everyone"))


def choose(value: object, known: Collection[str]) -> str:
    """Read one of some names. A refusal always lists them all."""
    if (name := values.spelled(value, known)) is None:
        raise InputError(_with_choices(unknown("value", value, known), known))
    return name


def _choice(value: object, key: str, known: Collection[str]) -> str:
    with within(repr(key)):
        return choose(value, known)


def _with_choices(message: str, known: Collection[str]) -> str:
    choices = f"Choose from: {', '.join(known)}."
    return message if message.endswith(choices) else f"{message} {choices}"


def _keyed(written: object, keys: tuple[str, ...], required: Mapping[str, Collection[str]]) -> Json:
    for key in written if isinstance(written, Mapping) else ():
        if values.spelled(key, keys) is None:
            raise InputError(_with_choices(unknown("key", key, keys), keys))
    given = values.keyed(written, "key", keys)
    for key, known in required.items():
        if key not in given:
            raise InputError(_with_choices(f"The key {key!r} is missing.", known))
    return given


def _place(value: object) -> str:
    return choose(value, PLACES)


def _several(value: object, key: str, read: Callable[[object], int | str]) -> tuple[int | str, ...]:
    with within(repr(key)):
        is_a_list = isinstance(values.unboxed(value), Collection) and not isinstance(value, Mapping)
        listed = values.items(value, "It", _MOST_VALUES) if is_a_list else [value]
        # An empty list is read as it stands, so that its refusal names the values.
        return tuple(dict.fromkeys(map(read, listed or [value])))
