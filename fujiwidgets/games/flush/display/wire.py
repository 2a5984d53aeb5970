"""The scene that the Fuji Flush board draws. Import it only under `TYPE_CHECKING`: see `fujiwidgets.wire`."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict


class Departure(TypedDict):
    card: int
    how: Literal["flush", "push"]
    by: int | None
    """The seat whose card made it leave."""
    drew: bool


class Place(TypedDict):
    holds: int
    card: int | None
    worth: int
    gone: NotRequired[Departure]
    """A card that left this seat during the current move."""


class Group(TypedDict):
    seats: Sequence[int]
    sum: str


class Cause(TypedDict):
    """The latest event's seat, and for a flush the comparison that caused it."""

    seat: int | None
    label: str | None


class Scene(TypedDict):
    seats: Sequence[Place]
    hand: Sequence[int]
    groups: Sequence[Group]
    draw: int
    cause: Cause | None
