"""The skills, the cards and the injuries."""

from enum import StrEnum
from typing import NamedTuple


class Phase(StrEnum):
    SETUP = "setup"
    PLAN = "plan"
    REROLL = "reroll"
    EQUIPMENT = "equipment"
    MOVE = "move"

    __repr__ = str.__repr__


class Skill(NamedTuple):
    dice: int
    drawn: int
    kept: int


class Equipment(NamedTuple):
    """When a card can be used, and what a use names."""

    phases: tuple[Phase, ...]
    dice: tuple[int, int] = (0, 0)
    """The fewest and the most of one's own dice."""
    places: int = 0
    teammates: tuple[int, int] = (0, 0)
    face: bool = False
    turns: tuple[int, int] | None = None
    """The value that it takes, and the value that it makes of it."""


ANY = 99
_PLAN, _EQUIPMENT = (Phase.PLAN,), (Phase.EQUIPMENT,)

# Saved games depend on the order of the skills and of the cards.
SKILLS = {
    "manager": Skill(6, 4, 2),
    "gatherer": Skill(6, 1, 1),
    "buddy": Skill(6, 1, 1),
    "scout": Skill(5, 2, 2),
    "survivalist": Skill(5, 1, 1),
    "tinkerer": Skill(5, 3, 1),
}
UNSKILLED = Skill(6, 0, 0)

CARDS = {
    "binoculars": Equipment(_PLAN, places=2),
    "torch": Equipment(_PLAN, dice=(1, ANY)),
    "rope": Equipment(_PLAN + _EQUIPMENT, places=1),
    "pocketknife": Equipment(_PLAN + _EQUIPMENT),
    "wireless": Equipment(_PLAN + _EQUIPMENT),
    "flare-gun": Equipment(_EQUIPMENT),
    "shovel": Equipment(_EQUIPMENT, dice=(1, 1), face=True),
    "water-flask": Equipment(_EQUIPMENT, teammates=(0, 1)),
    "first-aid-kit": Equipment(_EQUIPMENT),
    # These two may turn no die at all, or using one would tell everybody a value.
    "tape": Equipment(_EQUIPMENT, dice=(0, ANY), turns=(1, 6)),
    "compass": Equipment(_EQUIPMENT, dice=(0, ANY), turns=(6, 1)),
    "machete": Equipment(_EQUIPMENT, dice=(1, 2)),
    "fire-lighter": Equipment(_EQUIPMENT, teammates=(1, 1)),
    "carabiner": Equipment(_EQUIPMENT),
    "map": Equipment(_EQUIPMENT, dice=(1, 1), teammates=(1, 1)),
}
KNIFE = "pocketknife"

INJURIES = ("arm", "amnesia", "eye", "leg")
GRADES = ("good", "fair", "poor")
FULL_STAMINA = 25
INJURY_THRESHOLDS = (20, 15, 10, 5)
MOST_BARS = 3
FLARE_BONUS = 3
