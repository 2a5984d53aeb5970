"""What the coach says in every game."""

from fujiwidgets.engine.speech import percent

ONLY_MOVE = "There is nothing else to weigh."
CLEARLY_BEST = "The first is clearly best."
TOO_CLOSE = "The best {count} are too close to call."
ALL_CLOSE = "These are too close to call."
BEST_GUESS = "The first looks best for now."
IN_ORDER = "Best first"
NO_FIGURE = "No chance is shown, because the coach cannot tell how a game under these house rules will end."
CHANCE = "Your chance {aim}"

MISTAKE = "A better choice lifts your chance from {after} to {before}."
GOOD = "Well played! You found the best choice."
FINE = "A good choice. Nothing else was clearly better."
LUCKY = "Then luck and the others lifted your chance to {chance}."
UNLUCKY = "Then luck and the others cut your chance to {chance}. That was not your doing."
NO_LUCK = "Luck changed little after it."
CHOSEN = "You chose: {name}"
BETTER = "Better: {name}"

NOTHING = "There was no decision to judge."
UNJUDGED = "These decisions cannot be judged, because the coach cannot tell how these house rules end a game."
FLAWLESS = "You chose well every time."
FLAWED = "You chose well {good} out of {count}."
ALL_FLAWED = "Here is where you can do better."
MOSTLY_CHOICE = "Your choices mattered more than luck did."
MOSTLY_GOOD_LUCK = "Luck was on your side."
MOSTLY_BAD_LUCK = "Luck was against you."
GRAPH = "{name}'s chances. Red is what a choice cost, and blue is luck and the other players."
NO_GAME = "A review needs a game, such as fw.Flush(players=4), not {given}."


def chance(estimate: float) -> str:
    """Write an estimate as a percentage, but never as 0% or 100%."""
    return percent(min(0.995, max(0.005, estimate)))
