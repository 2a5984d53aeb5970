"""The text of Fuji's Rules panel, which includes the title and text of each skill, card and injury."""

from collections.abc import Mapping
from dataclasses import replace

from fujiwidgets.games.fuji.model import gear
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.spec.game_spec import RuleText

SKILLS = {
    "manager": RuleText("Equipment manager", "May give a card to any teammate, even with a hurt arm."),
    "gatherer": RuleText(
        "Gatherer",
        "Each unused reroll becomes a power bar, up to three. After the reveal, a bar adds 1 to one "
        "player's own total.",
    ),
    "buddy": RuleText("Buddy", "May set one die aside during rerolls. All see it, and it counts for nobody."),
    "scout": RuleText("Scout", "Has five dice. May travel four steps, but then has no rerolls."),
    "survivalist": RuleText("Survivalist", "Has five dice, and one more reroll each round."),
    "tinkerer": RuleText("Tinkerer", "Has five dice, and uses each card twice."),
}

CARDS = {
    "binoculars": RuleText("Binoculars", "Swap two land tiles that have nothing on them."),
    "torch": RuleText("Torch", "Reroll any of your dice once."),
    "rope": RuleText("Rope", "Step at once to the next land tile, but not into the village."),
    "pocketknife": RuleText("Pocketknife", "Acts as a teammate's card, which is not spent."),
    "wireless": RuleText("Wireless", "Everyone sees your dice until this phase ends."),
    "flare-gun": RuleText("Flare gun", "Add 3 to your total, for your own move only."),
    "shovel": RuleText("Shovel", "Turn one of your dice to any of its faces."),
    "water-flask": RuleText("Water flask", "Take up to two rerolls, or give a teammate one."),
    "first-aid-kit": RuleText("First aid kit", "You lose no stamina this round."),
    "tape": RuleText("Tape", "Turn any of your 1s to 6s."),
    "compass": RuleText("Compass", "Turn any of your 6s to 1s."),
    "machete": RuleText("Machete", "Set one or two of your dice aside, to count for nobody."),
    "fire-lighter": RuleText("Fire lighter", "Ask a teammate to lend you a die for this round."),
    "carabiner": RuleText("Carabiner", "Every player rerolls exactly one die."),
    "map": RuleText("Map", "Lend one of your dice to a teammate for this round."),
}

INJURIES = {
    "arm": RuleText("Hurt arm", "You cannot use equipment."),
    "amnesia": RuleText("Amnesia", "You lose your skill."),
    "eye": RuleText("Hurt eye", "You get no rerolls from distance or from a tile."),
    "leg": RuleText("Hurt leg", "You lose a die of your choice after this round."),
}

_CARD_TIMES: dict[tuple[Phase, ...], str] = {
    (Phase.PLAN,): "Use it while planning.",
    (Phase.EQUIPMENT,): "Use it in the equipment phase.",
    (Phase.PLAN, Phase.EQUIPMENT): "Use it while planning, or in the equipment phase.",
}

RULES = {
    "fuji.win": RuleText(
        "Winning",
        "You are one team. You all win when everyone is in the village. Until then, "
        "players there still roll, and can get hurt.",
    ),
    "fuji.lose": RuleText("Losing", "You all lose the moment that anyone stands in lava or has no stamina."),
    "fuji.setup": RuleText(
        "Setting up",
        "Each player has 25 stamina, a skill, some equipment cards and six dice, or five for some skills. "
        "A die has two blue, two yellow and two pink faces, and there are three kinds.",
    ),
    "fuji.neighbours": RuleText(
        "Neighbours",
        "Your neighbours are the players who sit on either side of you. Where they stand on the map does not "
        "matter. With two players, six neutral dice are the second neighbour. Three of them are shown.",
    ),
    "fuji.plan": RuleText(
        "Planning",
        "All roll in secret. Choose a destination up to three steps away, or stay. Steps go across, up or "
        "down, and never through lava, rubble or a gap.",
    ),
    "fuji.distinct": RuleText(
        "Different destinations",
        "You cannot choose a location that a neighbour has chosen, even to stay on it, unless you have "
        "nowhere else to go.",
    ),
    "fuji.talk": RuleText(
        "Signals",
        "You may say that a tile looks good, fair or poor for your dice. Never say what you rolled. "
        "Nobody talks during rerolls.",
    ),
    "fuji.rerolls": RuleText(
        "Rerolls",
        "Staying gives two rerolls. One or two steps give one, and three steps give none. A tile "
        "with a round arrow gives one more. A reroll is any choice of your dice.",
    ),
    "fuji.equipment": RuleText(
        "Equipment",
        "After the rerolls anyone may use cards, until all are ready. A few cards work while planning. "
        "A used card is discarded.",
    ),
    "fuji.total": RuleText(
        "Totals",
        "Add up the dice that match the tile. Count each die once. With “or”, either side will do. Words "
        "side by side must all be true.",
    ),
    "fuji.compare": RuleText(
        "Comparing",
        "To move, score more than both neighbours. Their dice count on your tile too. A tie fails.",
    ),
    "fuji.order": RuleText(
        "Moving",
        "Players move one at a time, in any order that the team likes. If lava has cut every route to your "
        "destination, your move fails and costs as much as no lead.",
    ),
    "fuji.stamina": RuleText(
        "Stamina",
        "Your lead is how far you beat the best neighbour. A small lead costs stamina, even if you stay. "
        "At level 1, no lead costs 3. A lead of 1 or 2 costs 2, and 3 or 4 costs 1. More is free. Higher "
        "levels cost more.",
    ),
    "fuji.injury": RuleText(
        "Injuries",
        "On reaching 20, 15, 10 and 5 stamina, choose a new injury. Arm: no equipment. Amnesia: no skill. "
        "Eye: no rerolls from distance or tiles. Leg: one die fewer.",
    ),
    "fuji.pickup": RuleText(
        "Equipment tokens",
        "End a move on a backpack to draw a card, which you can use from the next round. Passing over it "
        "gives nothing.",
    ),
    "fuji.marker": RuleText(
        "Eruption markers",
        "Entering or crossing a marker causes one extra eruption. It comes as soon as that player arrives. "
        "Then the marker is gone.",
    ),
    "fuji.lava": RuleText(
        "Lava",
        "Each round ends with an eruption. All lava spreads one step across, up and down. It covers "
        "rubble and the village too, but not gaps.",
    ),
}

BASIC_SETUP = (
    "Each player has 25 stamina and six dice. A die has two blue, two yellow and two pink faces, and there "
    "are three kinds. This basic game has no skills, equipment or injuries."
)
NO_TALK = "Nobody may signal or talk in this game."
NO_REROLLS = "There are no rerolls here."
STAMINA_AT_LEVEL = (
    "Your lead is how far you beat the best neighbour. At level {level}, no lead costs {most} stamina. "
    "You pay even if you stay. A lead of 1 or 2 costs one less, 3 or 4 two less, and so on."
)
IF_TIES_SUCCEED = "To move, score at least as much as both neighbours. Their dice count on your tile too."


def _section(heading: str, entries: Mapping[str, RuleText]) -> dict[str, RuleText]:
    """Return some entries by their rule ids, under a heading."""
    return {f"fuji.{name}": replace(entry, section=heading) for name, entry in entries.items()}


def _with_time(name: str, card: RuleText) -> RuleText:
    return replace(card, text=f"{card.text} {_CARD_TIMES[gear.CARDS[name].phases]}")


RULES_PANEL = (
    RULES
    | _section("Skills", SKILLS)
    | _section("Equipment cards", {name: _with_time(name, card) for name, card in CARDS.items()})
    | _section("Injuries", INJURIES)
)
"""Every entry of the Rules panel, by rule id."""
