"""The scene that the Dai Fugō board draws. Import it only under `TYPE_CHECKING`: see `fujiwidgets.wire`."""

from collections.abc import Sequence
from typing import TypedDict


class Held(TypedDict):
    code: str
    id: int
    """Its number among the things that can be picked or lit."""


class Place(TypedDict):
    holds: int
    title: str | None
    passed: bool
    place: int | None
    disgraced: bool
    score: int
    points: Sequence[int]
    """For each of the latest deals."""


class Gift(TypedDict):
    giver: int
    taker: int
    count: int
    cards: Sequence[str] | None
    """None if hidden, and empty while it is owed."""


class Play(TypedDict):
    seat: int
    cards: Sequence[Held]
    label: str
    ranks: Sequence[str]


class Scene(TypedDict):
    seats: Sequence[Place]
    hand: Sequence[Held]
    trick: Sequence[Play]
    ladder: Sequence[str]
    """The ranks, weakest first."""
    reversed: bool
    lock: str
    gifts: Sequence[Gift]
    giving: bool
    deal: int
    deals: int | None
    scored: int
    """How many deals have been scored."""
    over: bool
