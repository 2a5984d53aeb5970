"""The words for Fuji's set-up screen, events, coach and moves."""

from collections.abc import Iterable, Sequence
from typing import SupportsFloat

from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.engine.speech import Phrase, in_order, listed, percent
from fujiwidgets.games.fuji.model.gear import KNIFE, Phase
from fujiwidgets.games.fuji.model.moves import READY, Move
from fujiwidgets.games.fuji.text.rule_text import CARDS, INJURIES
from fujiwidgets.odds.faces import COLOURS, FACES
from fujiwidgets.spec.settings import SettingValue

TITLE = "Fuji"
BLURB = "Escape the volcano together, with secret dice. Its lessons also teach probability."

EVENT_NAMES = {
    "round": "rounds",
    "reroll": "rerolls",
    "card": "cards used",
    "move": "moves across the map",
    "erupt": "eruptions",
    "injury": "injuries",
    "win": "wins",
    "grant": "grants of rerolls",
    "draw": "draws of equipment",
}

# The set-up screen

MAP_SETTING = "Map"
BASIC_SETTING = "Game"
BASIC_CHOICES = (
    SettingValue("false", "Full", "With skills, equipment and injuries.", "Full game"),
    SettingValue("true", "Basic", "Just dice, stamina and lava.", "Basic game"),
)
LEVEL_SETTING = "Level: the higher, the more stamina a round costs"
AT_LEVEL = "Level {level}"
TALK_SETTING = "Talk"
TALK_CHOICES = (
    SettingValue("true", "Signals", "Good, fair or poor."),
    SettingValue("false", "Silence", "No signals at all."),
)

TIES_SUCCEED = "Ties succeed"

# Recipes

TRIGGERS = {"succeed": "wins a comparison", "fail": "fails a comparison", "pickup": "picks up a token"}
STANDINGS = {"first": "with the most stamina", "last": "with the least stamina"}

# Events

OPENINGS = {
    Phase.SETUP: "Everyone gets a skill, and draws equipment.",
    Phase.PLAN: "Everyone plans a route.",
    Phase.REROLL: "Destinations are locked, and it is time to reroll.",
    Phase.EQUIPMENT: "Anyone may use equipment now.",
    Phase.MOVE: "Everyone has shown their dice.",
}
WILL = "next: {move}"
A_DIE = "a die"
ROUND_BEGINS = "Round {number} begins."
NEUTRAL_ROLLED = "The neutral dice show {dice}. Three more are hidden."
PHASE_BEGINS = {
    Phase.REROLL: "Destinations are locked. Reroll now, without talking.",
    Phase.EQUIPMENT: "Now anyone may use equipment.",
    Phase.MOVE: "Everyone shows their dice.",
}
ERUPTS = "The volcano erupts."
WON = "Everyone is in the village. You all win!"
LOST = "Everyone loses."
SEAT_STATUS = "seat {seat} · stamina {stamina}"

_COMPARES = "{total} on {symbol}, against {rivals}"
_LEFT = "stamina, which leaves {left}."
EVENT_PHRASES = {
    "keep": Phrase("You take {cards}.", "{name} takes {cards}."),
    "leave": Phrase("You leave behind {die}.", "{name} leaves behind {die}."),
    "roll": Phrase("You roll in secret.", "{name} rolls in secret."),
    "roll seen": Phrase("You roll {dice}.", "{name} rolls {dice}."),
    "reroll": Phrase("You reroll.", "{name} rerolls."),
    "reroll seen": Phrase("You reroll, and get {dice}.", "{name} rerolls, and gets {dice}."),
    "turn": Phrase("You turn no die.", "{name} may have turned some dice."),
    "turn seen": Phrase("You turn up {dice}.", "{name} turns up {dice}."),
    "ready": Phrase("You are ready.", "{name} is ready."),
    "plan": Phrase(
        "You head for {at} ({symbol}), {steps} away.", "{name} heads for {at} ({symbol}), {steps} away."
    ),
    "stay": Phrase("You plan to stay on {at} ({symbol}).", "{name} plans to stay on {at} ({symbol})."),
    "signal": Phrase(
        "You signal: my dice are {grade} on {at} ({symbol}).",
        "{name} signals: my dice are {grade} on {at} ({symbol}).",
    ),
    "gather": Phrase("You save unused rerolls as {bars}.", "{name} saves unused rerolls as {bars}."),
    "bar": Phrase("You give {to} a power bar, worth 1.", "{name} gives {to} a power bar, worth 1."),
    "own bar": Phrase("You eat a power bar, worth 1.", "{name} eats a power bar, worth 1."),
    "card": Phrase("You use {card}{effect}.", "{name} uses {card}{effect}."),
    "copy": Phrase(
        "You use the pocketknife as {card}{effect}.", "{name} uses the pocketknife as {card}{effect}."
    ),
    "give": Phrase("You give {to} {card}.", "{name} gives {to} {card}."),
    "aside": Phrase("You set aside {dice}.", "{name} sets aside {dice}."),
    "lend": Phrase("You lend {to} {die}.", "{name} lends {to} {die}."),
    "refuse": Phrase("You refuse to lend a die.", "{name} refuses to lend a die."),
    "order": Phrase("You set the order: {order}.", "{name} sets the order: {order}."),
    "wins": Phrase(
        f"You score {_COMPARES}: a lead of {{lead}}.", f"{{name}} scores {_COMPARES}: a lead of {{lead}}."
    ),
    "enough": Phrase(
        f"You score {_COMPARES}. That is enough.", f"{{name}} scores {_COMPARES}. That is enough."
    ),
    "healed": Phrase(
        "You gain {change} stamina, which makes {left}.", "{name} gains {change} stamina, which makes {left}."
    ),
    "drained": Phrase(f"You lose {{change}} {_LEFT}", f"{{name}} loses {{change}} {_LEFT}"),
    "grant": Phrase("You will get {rerolls} more than usual.", "{name} will get {rerolls} more than usual."),
    "draw": Phrase(
        "You draw {cards}, to use from next round.", "{name} draws {cards}, to use from next round."
    ),
    "ties": Phrase(f"You score {_COMPARES}. A tie fails.", f"{{name}} scores {_COMPARES}. A tie fails."),
    "fails": Phrase(f"You score {_COMPARES}. That fails.", f"{{name}} scores {_COMPARES}. That fails."),
    "blocked": Phrase(
        "No route in range leads to {at} now, so your move fails.",
        "No route in range leads to {at} now, so {name}'s move fails.",
    ),
    "move": Phrase("You move to {at}.", "{name} moves to {at}."),
    "pickup": Phrase(
        "You find {card}, to use from next round.", "{name} finds {card}, to use from next round."
    ),
    "empty pile": Phrase(
        "You take the token, but no card is left.", "{name} takes the token, but no card is left."
    ),
    "marker": Phrase("You set off the marker on {at}.", "{name} sets off the marker on {at}."),
    "stamina": Phrase(
        f"A lead of {{lead}} costs you {{loss}} {_LEFT}",
        f"A lead of {{lead}} costs {{name}} {{loss}} {_LEFT}",
    ),
    "no lead": Phrase(
        f"With no lead you lose {{loss}} {_LEFT}", f"With no lead {{name}} loses {{loss}} {_LEFT}"
    ),
    "free": Phrase("A lead of {lead} costs you no stamina.", "A lead of {lead} costs {name} no stamina."),
    "bandaged": Phrase("With first aid you lose no stamina.", "With first aid {name} loses no stamina."),
    "arm": Phrase(
        "You hurt an arm, and cannot use equipment.", "{name} hurts an arm, and cannot use equipment."
    ),
    "amnesia": Phrase("You get amnesia, and lose your skill.", "{name} gets amnesia, and has no skill now."),
    "eye": Phrase(
        "You hurt an eye, and get no rerolls from distance or tiles.",
        "{name} hurts an eye, and gets no rerolls from distance or tiles.",
    ),
    "leg": Phrase(
        "You hurt a leg, and lose a die after this round.",
        "{name} hurts a leg, and loses a die after this round.",
    ),
    "caught": Phrase("The lava reaches you.", "The lava reaches {name}."),
    "exhausted": Phrase("You have no stamina left.", "{name} has no stamina left."),
}
"""The sentence of each `PlayerEvent`, by its `phrase_key`, and of a few other events."""

_EFFECTS = {
    "binoculars": ", to swap {places}",
    "wireless": ", and everyone sees those dice",
    "flare-gun": ", for 3 more",
    "water-flask": ", for two rerolls",
    "first-aid-kit": ", to lose no stamina this round",
    "fire-lighter": ", to ask {to} for a die",
    "carabiner": ": everyone rerolls one die",
}

# The coach

AIM = "to escape"
ASSUMES = "This is a rough guess at the whole escape. It gives your neighbours no rerolls."

KEEP_TO = "Keep to {at}."
CONFIRM = {
    Phase.SETUP: "Roll the dice.",
    Phase.REROLL: "Keep your dice.",
    Phase.EQUIPMENT: "Use no card.",
    Phase.MOVE: "Compare.",
}

WHY_KEEP = "{card}: {text}"
WHY_LEAVE = "The three kinds of die are about equally good."
WHY_SET_UP = "You have nothing left to choose."
WHY_TILE = "You score {total} on {symbol}, with {rerolls}. You win there {chance} of the time."
WHY_TILE_UNKNOWN = (
    "You score {total} on {symbol} now. A house rule may forbid rerolls, so no chance is shown."
)
WHY_KEEPS = "You keep {total} on {symbol}."
WHY_SIGNALS = "Going by what {names} signalled, it is {chance}."
WHY_HOME = "It is in the village."
WHY_STEPS = "It is {steps} from the village."
WHY_LAVA = "The lava covers it next."
WHY_NOT_FATAL = "If you fail, the lava is not on you yet."
WHY_MARKER = "The way there sets off an eruption."
WHY_STANDS = "Your {total} on {symbol} wins {chance} of the time."
WHY_NO_BETTER = "No reroll would raise that."
WHY_REROLL_HELPS = "A reroll would raise that."
WHY_REROLL_HINDERS = "A reroll would help you, but may raise the total that {names} must beat."
WHY_REROLL_COSTS_A_BAR = "A reroll would help you, but an unused one becomes a power bar."
WHY_REROLL = "You keep {total} on {symbol}, and roll {dice}. That wins {chance} of the time."
WHY_ASIDE = "Your {die} then counts for nobody."
WHY_SPARES = "That takes {amount} off your total on {name}'s {symbol}."
WHY_HINDERS = "That adds {amount} to your total on {name}'s {symbol}."
WHY_MAY_SPARE = "{name} has about {amount} less to beat."
WHY_MAY_HINDER = "{name} has about {amount} more to beat."
WHY_OWN_TOTAL = "Your total on {symbol} goes from {before} to {after}."
WHY_OWN_CHANCE = "Your chance to move goes from {before} to {after}."
WHY_SAME_CHANCE = "Your chance to move stays at {before}."
WHY_REROLL_GIVEN = "On average, a reroll lifts {name}'s chance on {symbol} from {before} to {after}."
WHY_FIRST_AID = "It saves you about {amount:.1f} stamina."
WHY_ROPE = "It takes you from {before} to {after} from the village."
WHY_ROPE_NOWHERE = "It takes you to {at}. From there, no safe way leads to the village."
WHY_SWAP = "Your chance on {at} goes from {before} to {after}."
WHY_SWAP_UNREACHED = "You can reach neither tile this round. Your own chances stay the same."
WHY_SHOWS = "{name} sees that you have {total} on {symbol}."
WHY_BORROWS = "{name}'s best die would add about {amount:.0f} to your total."
WHY_ALL_REROLL = "Everybody else must reroll a die too, for better or worse."
WHY_GIFT = "{name} can then use it, and you cannot."
WHY_BAR = "{name}'s lead goes from {before} to {after}."
WHY_REVEALED = "Every total stays as it is."
WHY_LEND = "Your {die} adds {amount} to {name}'s total."
WHY_REFUSE = "You keep all your dice."
STEPS = ("1 step", "{count} steps")

# Badly written moves

NOT_A_MOVE = "{text} is not a move. Try 'go d1', 'stay', 'reroll 1 3 4' or 'ready'."
NAMED_TWICE = "{text} names the same thing twice."
# How to write each verb and card. Those that are missing take nothing after their name.
_EXAMPLES = {
    "go": ("go d1",),
    "signal": ("signal d1 good",),
    "use": ("use wireless",),
    "give": ("give rope to Ben",),
    "bar": ("bar to Ben",),
    "order": ("order Ben Aki Chie",),
    "injury": ("injury eye", "injury leg A"),
    "keep": ("keep rope tape",),
    "leave": ("leave A",),
    "binoculars": ("use binoculars c1 d2",),
    "rope": ("use rope c2",),
    KNIFE: ("use pocketknife as rope c2",),
    "water-flask": ("use water-flask", "use water-flask to Ben"),
    "fire-lighter": ("use fire-lighter Ben",),
}
_EXAMPLES_WITH_DICE = {
    "reroll": ("reroll 1 3 4",),
    "aside": ("aside 2",),
    "lend": ("lend 2",),
    "torch": ("use torch 1 3",),
    "shovel": ("use shovel 2 to 6",),
    "tape": ("use tape 1 3",),
    "compass": ("use compass 1 3",),
    "machete": ("use machete 1", "use machete 1 3"),
    "map": ("use map 2 to Ben",),
}


def malformed(name: str) -> str:
    """The refusal of a badly written move, with examples of its verb or card."""
    examples = (_EXAMPLES | _EXAMPLES_WITH_DICE).get(name, [f"use {name}" if name in CARDS else name])
    by_place = " Dice are named by their place in your row, from 1." if name in _EXAMPLES_WITH_DICE else ""
    return f"Write that move like this: {' or '.join(map(repr, examples))}.{by_place}"


def _counted(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"


def roughly(chance: SupportsFloat) -> str:
    """Return a chance as "about 40%", "under 1%" or "over 99%"."""
    written = percent(chance)
    return {"<1%": "under 1%", ">99%": "over 99%"}.get(written, f"about {written}")


def steps(count: int) -> str:
    return _counted(count, "step")


def rerolls(count: int) -> str:
    return _counted(count, "reroll")


def bars(count: int) -> str:
    return _counted(count, "power bar")


def die(face: str) -> str:
    """Return a die's face in words, such as "yellow 6"."""
    return f"{COLOURS[face[0]]} {face[1]}"


def dice(faces: Iterable[str]) -> str:
    return listed(map(die, faces))


def kind(letter: str) -> str:
    """Return a kind of die in words, such as "a die whose 6 is blue"."""
    return f"a die whose 6 is {COLOURS[FACES[letter][-1][0]]}"


def cards(names: Iterable[str]) -> str:
    """List some cards by title, such as "the rope and the tape"."""
    return listed(f"the {CARDS[name].title.lower()}" for name in names)


def effect(card: str, places: Sequence[str], to: Sequence[str]) -> str:
    """Return the end of the sentence for using a card, such as ", for two rerolls". It may be empty."""
    if card == "water-flask" and to:
        return f", to give {to[0]} a reroll"
    return _EFFECTS.get(card, "").format(places=" and ".join(places), to="".join(to))


def scored(seat: Seat | None, total: int, you: Seat | None) -> str:
    """Return a total with its owner, such as "Ben's 7". None is the neutral dice."""
    owner = "the neutral" if seat is None else "your" if seat == you else f"{NAMES[seat]}'s"
    return f"{owner} {total}"


def spread(covered: Sequence[str]) -> str:
    """Return the sentence that says what the lava covered."""
    return f"Lava covers {listed(covered)}." if covered else "The lava has nowhere to go."


def summary(number: int, phase: Phase, won: bool | None) -> str:
    """Return the caption of a still picture: the round, and its phase or the result."""
    status = phase if won is None else "everyone is safe" if won else "the team is lost"
    return f"Round {number}: {status}"


_ORDINAL_ENDS = {1: "st", 2: "nd", 3: "rd"}


def _places(move: Move) -> str:
    ordinals = (f"{place}{_ORDINAL_ENDS.get(place, 'th')}" for place in move.dice)
    return f"your {listed(ordinals)} {'dice' if move.dice[1:] else 'die'}" if move.dice else "no die"


def announce(moves: Sequence[Move]) -> str:
    """Return the note on a seat's coming moves, or "" if it will only say that it is ready."""
    told = [move for move in moves if move != READY]
    return WILL.format(move=in_order(told)) if told else ""


def instruct(move: Move) -> str:
    """Return a move as an instruction, such as "Head for d1"."""
    names = [NAMES[seat] for seat in move.seats]
    match move.verb:
        case "go":
            via = f" by way of {listed(move.places[1:])}" if move.places[1:] else ""
            return f"Head for {move.places[0]}{via}."
        case "signal":
            return f"Signal that {move.places[0]} looks {move.words[0]}."
        case "reroll" | "aside" | "lend":
            return (
                f"{ {'reroll': 'Reroll', 'aside': 'Set aside', 'lend': 'Lend'}[move.verb] } {_places(move)}."
            )
        case "use":
            card = " as ".join(cards([name]) for name in move.words)
            target = _places(move) if move.dice else " and ".join(move.places)
            goal = f", to show {move.face}" if move.face else f" with {names[0]}" if names else ""
            return f"Use {card}{f' on {target}' if target else ''}{goal}."
        case "give":
            return f"Give {names[0]} {cards(move.words)}."
        case "bar":
            return f"Spend a power bar on {names[0]}."
        case "order":
            return f"Set the order: {', then '.join(names)}."
        case "injury":
            lost = f", and lose {kind(move.words[1])}" if move.words[1:] else ""
            return f"Choose {INJURIES[move.words[0]].title.lower()}{lost}."
        case "keep":
            return f"Keep {cards(move.words)}."
        case "leave":
            return f"Leave behind {kind(move.words[0])}."
    return {"ready": "Say that you are ready.", "stay": "Stay where you are.", "refuse": "Refuse."}[move.verb]
