"""Fuji's skills (the players' characters), equipment cards and injuries, and the phases of a round.

To add a skill, with paths from `games/fuji/`:

1. Add it to `SKILLS` below, with its dice and its cards. The `skills` option then accepts its name.
2. Give it a title and a text in `SKILLS` of `text/rule_text.py`. The Rules panel and the board show those.
3. Put its effect behind `player.has_skill(name)`, which allows for amnesia. For examples, see the
   survivalist's reroll in `rules/rulebook.py`, the scout's range in `model/state.py`, and the gatherer's
   bars in `rules/phases.py`.
4. If it brings a new move, follow the buddy's "aside" through `text/notation.py`, `rules/legal_moves.py`,
   `rules/referee.py`, `rules/turn.py`, `rules/events.py`, `text/wording.py`, `text/refusals.py` and the
   board's controls. The bots make only the moves that `bots/policies.py` values.
5. Say what losing it to amnesia costs a bot, in `_injury` of `bots/policies.py`.
6. Describe it in `docs/fuji.md`, and test it in `tests/games/fuji/rules/test_skills_and_injuries.py`.

A new skill is played only by name, since `DRAWN_SKILLS` cannot change.

A card has an entry in `CARDS` here and in `text/rule_text.py`, its effect in `rules/equipment.py`, and its
value in `bots/card_play.py`. Saved games depend on the shuffle of the cards too.
"""

from enum import StrEnum
from typing import NamedTuple


class Phase(StrEnum):
    """The phases of a round, in order. SETUP comes once, before the first round."""

    SETUP = "setup"
    PLAN = "plan"
    REROLL = "reroll"
    EQUIPMENT = "equipment"
    MOVE = "move"

    __repr__ = str.__repr__


class Skill(NamedTuple):
    """What a player with a skill starts with. What the skill does is in `rules/`."""

    dice: int
    drawn: int
    """How many cards are drawn at the start."""
    kept: int
    """How many of those are kept."""


class Equipment(NamedTuple):
    """When a card can be used, and what the move that uses it must name."""

    phases: tuple[Phase, ...]
    dice: tuple[int, int] = (0, 0)
    """The fewest and the most of one's own dice."""
    places: int = 0
    """How many locations."""
    teammates: tuple[int, int] = (0, 0)
    """The fewest and the most teammates."""
    face: bool = False
    """Whether it names a face to turn a die to."""
    turns: tuple[int, int] | None = None
    """For a card that turns dice: the value that they must show, and the value that they become."""


ANY = 99
"""As the most of something: no limit."""
_PLAN, _EQUIPMENT = (Phase.PLAN,), (Phase.EQUIPMENT,)

# Saved games depend on the number and the order of the skills and of the cards.
SKILLS = {
    "manager": Skill(dice=6, drawn=4, kept=2),
    "gatherer": Skill(dice=6, drawn=1, kept=1),
    "buddy": Skill(dice=6, drawn=1, kept=1),
    "scout": Skill(dice=5, drawn=2, kept=2),
    "survivalist": Skill(dice=5, drawn=1, kept=1),
    "tinkerer": Skill(dice=5, drawn=3, kept=1),
}
DRAWN_SKILLS = ("manager", "gatherer", "buddy", "scout", "survivalist", "tinkerer")
"""Those that are dealt at random. A record holds only the seed, so any change here breaks saved games."""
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
"""What a signal can say of a location."""
FULL_STAMINA = 25
INJURY_THRESHOLDS = (20, 15, 10, 5)
"""A player takes an injury when their stamina falls to each of these."""
MOST_BARS = 3
"""The most power bars that the gatherer can hold."""
FLARE_BONUS = 3
MOST_EXTRA_REROLLS = 9
"""How many rerolls from house rules a player can have in hand."""
