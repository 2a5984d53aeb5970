"""A card game's position as the editor draws it. Import it only under `TYPE_CHECKING`."""

from collections.abc import Sequence
from typing import TypedDict


class SpareCard(TypedDict):
    card: str
    left: int


class CardLayout(TypedDict):
    hands: Sequence[Sequence[str]]
    pile: Sequence[str] | None
    """The draw pile, top first. It is empty if chance orders it, and None in a game that has none."""
    spare: Sequence[SpareCard]
    ranking: Sequence[int] | None
    """The last deal's order, best first. It is empty in a first deal, and None in a game without deals."""
    isDealt: bool
