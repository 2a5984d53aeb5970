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


class Gear(NamedTuple):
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
_P, _E = (Phase.PLAN,), (Phase.EQUIPMENT,)

# Saved games depend on the order of the skills and of the cards.
SKILLS = {
    "manager": Skill(6, 4, 2),
    "gatherer": Skill(6, 1, 1),
    "buddy": Skill(6, 1, 1),
    "scout": Skill(5, 2, 2),
    "survivalist": Skill(5, 1, 1),
    "tinkerer": Skill(5, 3, 1),
}
NO_SKILL = Skill(6, 0, 0)

CARDS = {
    "binoculars": Gear(_P, places=2),
    "torch": Gear(_P, dice=(1, ANY)),
    "rope": Gear(_P + _E, places=1),
    "pocketknife": Gear(_P + _E),
    "wireless": Gear(_P + _E),
    "flare-gun": Gear(_E),
    "shovel": Gear(_E, dice=(1, 1), face=True),
    "water-flask": Gear(_E, teammates=(0, 1)),
    "first-aid-kit": Gear(_E),
    # These two may turn no die at all, or using one would tell everybody a value.
    "tape": Gear(_E, dice=(0, ANY), turns=(1, 6)),
    "compass": Gear(_E, dice=(0, ANY), turns=(6, 1)),
    "machete": Gear(_E, dice=(1, 2)),
    "fire-lighter": Gear(_E, teammates=(1, 1)),
    "carabiner": Gear(_E),
    "map": Gear(_E, dice=(1, 1), teammates=(1, 1)),
}
KNIFE = "pocketknife"

INJURIES = ("arm", "amnesia", "eye", "leg")
GRADES = ("good", "fair", "poor")
FULL_STAMINA = 25
THRESHOLDS = (20, 15, 10, 5)
MOST_BARS = 3
FLARE = 3
