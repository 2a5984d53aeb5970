"""`Event`: the base class of everything that can happen in a game."""

from dataclasses import dataclass, fields
from types import ModuleType
from typing import Any, ClassVar, TypeAlias

from fujiwidgets.engine.seats import Seat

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


Events = tuple[Event, ...]


def kinds_in(module: ModuleType) -> tuple[str, ...]:
    """Return the kinds of event that a game's module defines, and last the house rule's kind."""
    classes = (
        value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Event)
    )
    return tuple(dict.fromkeys((*(event.kind for event in classes if hasattr(event, "kind")), HOUSE_RULE)))


def plain_fields(value: Any) -> dict[str, PlainValue]:
    """Return the fields of an event or a view as plain JSON values."""
    return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}


def _plain(value: object) -> PlainValue:
    if isinstance(value, tuple):
        items, names = [_plain(item) for item in value], getattr(value, "_fields", None)
        return dict(zip(names, items, strict=True)) if names else items
    if isinstance(value, Event):
        return value.to_dict()
    return value if value is None or isinstance(value, int) else str(value)
