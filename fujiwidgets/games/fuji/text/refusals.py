"""The sentences with which a move of Fuji is refused."""

from fujiwidgets.games.fuji.model.gear import Phase

_WHEN = {
    "keep": "You choose cards only before the first round.",
    "leave": "You leave a die behind only before the first round.",
    "go": "You pick a tile only while planning. Then it is locked.",
    "stay": "You pick a tile only while planning. Then it is locked.",
    "signal": "You signal while planning, or in the equipment phase.",
    "reroll": "You reroll in the reroll phase, or later with a water flask.",
    "aside": "The buddy sets a die aside only during rerolls.",
    "use": "You use cards while planning, or in the equipment phase.",
    "give": "You give cards while planning, or in the equipment phase.",
    "lend": "You lend a die like that only when a fire lighter asks for one.",
    "refuse": "You can refuse only when a fire lighter asks for a die.",
    "bar": "You spend power bars only after the dice are revealed.",
    "order": "You choose the order only after the dice are revealed.",
    "injury": "You choose an injury only on reaching 20, 15, 10 or 5 stamina.",
}
_NOW = {
    Phase.SETUP: "The team is still setting up.",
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
    "injury": "You must choose an injury first. For the leg, also choose a die to lose: {moves}.",
    "lend": "You must answer the fire lighter first: {moves}.",
    "reroll": "The carabiner has you reroll exactly one die: {moves}.",
}
HURT_ALREADY = "You already have that injury ({injury}). Choose another."

CANNOT_STAY = "You cannot stay, because your neighbour {name} has chosen {at}. Pick another tile."
HELD = "Your neighbour {name} has chosen {at}. Pick another tile."
IMPASSABLE = {
    "lava": "There is lava on {at}. Keep away from it.",
    "rubble": "Nobody can walk on the rubble at {at}.",
    "gap": "There is no location at {at}.",
}
NOT_A_STEP = "From {start} to {end} is not one step. A step goes across, up or down."
LOOP = "A route cannot come back to a tile that it has left."
CUT_OFF = "No route leads from here to {at}. Pick another tile."
TOO_FAR = "That way to {at} takes {steps} steps, and you can go {most}. Pick a nearer tile."

NO_SUCH_DIE = "There is no die {position}: you have {count}, counted from 1."
NO_SUCH_PLAYER = "The players are {names}."
NOT_YOURSELF = "That must be a teammate, and not yourself."
NEEDS_SKILL = "Only the {skill} can do that."

NOTHING_TO_KEEP = "You have no cards to choose from."
KEEP = "Keep {count} of the cards that you drew: {cards}."
NOTHING_TO_LEAVE = "You have no die to leave behind."

NO_TALK = "This game is played without talk."
OFF_TOPIC = "Nobody can be going to {at} this round. Signal about another tile."
SAID_ALREADY = "You have already said how {at} looks."

STOPPED = "You have finished your rerolls for this round."
NO_REROLLS = "You have no rerolls left."
ONE_ASIDE = "You have set a die aside already. One is the limit."

NOT_HELD = "You do not hold {card}."
NOBODY_HOLDS = "No teammate holds {card}, so the pocketknife cannot stand in."
TOO_FRESH = "You cannot use {card} yet. A card that was picked up waits for the next round."
NOT_ITS_TIME = {
    Phase.PLAN: "You can use {card} only while planning.",
    Phase.EQUIPMENT: "You can use {card} only in the equipment phase, after the rerolls.",
}
WRONG_VALUE = "Die {position} does not show a {value}. Use {card} on a {value}."
BAD_PLACE = {
    "binoculars": "The binoculars cannot move {at}. Pick land with no player, destination, token, "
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
