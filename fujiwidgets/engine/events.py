"""`Event`: the base class of everything that can happen in a game."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import lru_cache
from types import ModuleType
from typing import Any, ClassVar, ParamSpec, TypeAlias, TypeVar, cast

from fujiwidgets.engine import speech
from fujiwidgets.engine.seats import Seat

P = ParamSpec("P")
T = TypeVar("T")

HOUSE_RULE = "rule"
"""The kind of the event that says that a house rule changed a move."""

PlainValue: TypeAlias = "int | str | list[PlainValue] | dict[str, PlainValue] | None"
"""What the fields of events and views become in `to_dict`."""


@dataclass(frozen=True, slots=True, repr=False)
class Event:
    """One thing that happened. It holds facts, and is put into words only when it is read."""

    kind: ClassVar[str]

    seat: Seat | None
    """None for what happens to the whole table."""

    @property
    def rule(self) -> str:
        """The id of the rule behind it."""
        raise NotImplementedError

    @property
    def text(self) -> str:
        """The event as a sentence, with every player called by name."""
        return self.tell(None)

    def tell(self, you: Seat | None) -> str:
        """Return the event as a sentence in which one seat is called "you"."""
        raise NotImplementedError

    def seen_by(self, seat: Seat | None) -> "Event":
        """Return the event without whatever that seat may not know."""
        return self

    def to_dict(self) -> dict[str, PlainValue]:
        """Return the event's kind, rule, text and fields as plain JSON values."""
        return {"kind": self.kind, "rule": self.rule, "text": self.text, **plain_fields(self)}

    def __repr__(self) -> str:
        return f"<{self.kind}: {self.text}>"


@dataclass(frozen=True, slots=True, repr=False)
class SeatEvent(Event):
    """An event that belongs to one seat."""

    seat: Seat


@dataclass(frozen=True, slots=True, repr=False)
class HouseRuleApplied(Event):
    """The event that says that a house rule changed this move."""

    kind = HOUSE_RULE

    name: str
    says: str

    @property
    def rule(self) -> str:
        return self.name

    def tell(self, you: Seat | None) -> str:
        return speech.HOUSE_RULE.format(text=self.says)


Events = tuple[Event, ...]


def shared(make: Callable[P, T]) -> Callable[P, T]:
    """Return a constructor that hands out one object for equal arguments.

    Events are immutable and few are distinct, and looking one up is six times as fast as making it.
    """
    return cast("Callable[P, T]", lru_cache(maxsize=50_000)(make))


def kinds_in(module: ModuleType, *effects: ModuleType) -> tuple[str, ...]:
    """Return the kinds of event in a game's module, then the house rule's kind, then those of effects."""
    later = (kind for other in effects for kind in _kinds(other))
    return tuple(dict.fromkeys((*_kinds(module), HOUSE_RULE, *later)))


def _kinds(module: ModuleType) -> list[str]:
    classes = (
        value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Event)
    )
    return [event.kind for event in classes if hasattr(event, "kind")]


def plain_fields(value: Any) -> dict[str, PlainValue]:
    """Return the public fields of an event or a view as plain JSON values."""
    names = (field.name for field in fields(value) if not field.name.startswith("_"))
    return {name: _plain(getattr(value, name)) for name in names}


def _plain(value: object) -> PlainValue:
    if isinstance(value, tuple):
        items, names = [_plain(item) for item in value], getattr(value, "_fields", None)
        return dict(zip(names, items, strict=True)) if names else items
    if isinstance(value, Event):
        return value.to_dict()
    return value if value is None or isinstance(value, int) else str(value)
