"""What Fuji's coach says of a move."""

from fujiwidgets.games.fuji.model.gear import Phase

AIM = "to escape"
ASSUMES = "A rough forecast. Its odds heed your neighbours' signals, and take their dice to be rolled once."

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
WHY_TILE = "You score {total} on {symbol}, with {rerolls}, and win there about {chance} of the time."
WHY_HOME = "It is in the village."
WHY_STEPS = "It is {steps} from the village."
WHY_LAVA = "The lava covers it next."
WHY_NOT_FATAL = "Failing costs stamina and a round, but the lava is not on you yet."
WHY_MARKER = "The way there sets off an eruption."
WHY_STANDS = "Your {total} on {symbol} wins about {chance} of the time."
WHY_REROLL = "You keep {total} on {symbol} and roll {dice}, which wins about {chance} of the time."
WHY_ASIDE = "Your {die} then counts for nobody."
WHY_SPARES = "That takes {amount} off your total on {name}'s {symbol}."
WHY_GIFT = "{name} can then use it, and you cannot."
WHY_BAR = "{name}'s lead goes from {before} to {after}."
WHY_REVEALED = "Every total stays as it is."
WHY_LEND = "Your {die} adds {amount} to {name}'s total."
WHY_REFUSE = "You keep all your dice."
STEPS = ("1 step", "{count} steps")
