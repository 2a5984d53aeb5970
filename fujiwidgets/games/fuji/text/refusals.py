"""The sentences with which a move of Fuji is refused."""

from fujiwidgets.games.fuji.model.gear import Phase

_WHEN = {
    "keep": "Cards are chosen only before the first round.",
    "leave": "A die is left behind only before the first round.",
    "go": "A destination is chosen only while planning, and is locked after that.",
    "stay": "A destination is chosen only while planning, and is locked after that.",
    "signal": "Signals are given while planning and in the equipment phase.",
    "reroll": "Dice are rerolled in the reroll phase, or later with a water flask.",
    "aside": "The buddy sets a die aside only during rerolls.",
    "use": "Cards are used while planning and in the equipment phase.",
    "give": "Cards are given while planning and in the equipment phase.",
    "lend": "A die is lent like that only when a teammate's fire lighter asks for one.",
    "refuse": "There is something to refuse only when a teammate's fire lighter asks for a die.",
    "bar": "Power bars are spent only after the dice are revealed.",
    "order": "The order is chosen only after the dice are revealed.",
    "injury": "An injury is chosen only on reaching 20, 15, 10 or 5 stamina.",
}
_NOW = {
    Phase.SETUP: "The team is still setting up, until every player has said 'ready'.",
    Phase.PLAN: "The team is planning now.",
    Phase.REROLL: "The team is rerolling now.",
    Phase.EQUIPMENT: "This is the equipment phase.",
    Phase.MOVE: "This is the move phase.",
}


def out_of_phase(verb: str, phase: Phase) -> str:
    """Return the refusal of a verb that does not belong to this phase."""
    return f"{_WHEN[verb]} {_NOW[phase]}"


BASIC = "The basic game has no skills, equipment or injuries."
READY_ALREADY = "You are ready already. The team is waiting for {names}."
WAITING_FOR = {
    "injury": "The team is waiting for {names} to choose an injury.",
    "lend": "The team is waiting for {names} to lend a die or refuse.",
    "reroll": "The team is waiting for {names} to reroll one die for the carabiner.",
}
ANSWER_FIRST = {
    "injury": "You must choose an injury first, and for the leg a kind of die to lose: {moves}.",
    "lend": "You must answer the fire lighter first: {moves}.",
    "reroll": "The carabiner has you reroll exactly one die: {moves}.",
}
HURT_ALREADY = "You already have that injury ({injury}). Choose another."

CANNOT_STAY = (
    "That would mean staying, but your neighbour {name} has chosen {at}. Choose another destination."
)
HELD = "Your neighbour {name} has chosen {at}, and neighbours need different destinations."
IMPASSABLE = {
    "lava": "There is lava on {at}.",
    "rubble": "Nobody can walk on the rubble at {at}.",
    "gap": "There is no location at {at}.",
}
NOT_A_STEP = "From {start} to {end} is not one step. A step goes across, up or down."
LOOP = "A route cannot come back to a location that it has left."
CUT_OFF = "No route leads from here to {at}."
TOO_FAR = "That way to {at} takes {steps} steps, and you can go {most}."

NO_SUCH_DIE = "There is no die {position}: you have {count}, counted from 1."
NO_SUCH_PLAYER = "The players are {names}."
NOT_YOURSELF = "That must be a teammate, and not yourself."
NEEDS_SKILL = "Only the {skill} can do that."

NOTHING_TO_KEEP = "You have no cards to choose from."
KEEP = "Keep {count} of the cards that you drew: {cards}."
NOTHING_TO_LEAVE = "You have no die to leave behind."

NO_TALK = "This game is played without talk."
OFF_TOPIC = "Nobody can be going to {at} this round, so there is nothing to say about it."
SAID_ALREADY = "You have already said how {at} looks."

STOPPED = "You have finished your rerolls for this round."
NO_REROLLS = "You have no rerolls left."
ONE_ASIDE = "You have set a die aside already, and one is the limit."

NOT_HELD = "You do not hold {card}."
NOBODY_HOLDS = "No teammate holds {card}, so the pocketknife cannot stand in."
TOO_FRESH = "A card that was picked up this round waits for the next, and that goes for {card}."
NOT_ITS_TIME = {
    Phase.PLAN: "You can use {card} only while planning.",
    Phase.EQUIPMENT: "You can use {card} only in the equipment phase, after the rerolls.",
}
WRONG_VALUE = "Die {position} does not show a {value}, and {card} turns nothing else."
BAD_PLACE = {
    "binoculars": "The binoculars cannot move {at}. They swap land that holds no player, destination, token, "
    "marker or lava.",
    "rope": "The rope does not reach {at}. It takes you one step, to land that is not a village.",
}

NO_BARS = "You have no power bars."
ORDER_EVERYONE = "An order names every player once, such as: order {names}."
SAME_ORDER = "That is the order already."
ORDERED_ALREADY = "You have set the order once this round already."

ARM = "With a hurt arm you cannot use equipment."
AMNESIA = "With amnesia you have lost your skill."
EYE = "You have no rerolls left. With a hurt eye you get none from distance or from a tile."
