"""What lessons and practice say about a position of Fuji."""

from collections.abc import Sequence

from fujiwidgets.engine.speech import Phrase

NO_DICE = "No dice"
NO_PLACE = "Nowhere"
STAMINA = "{count} stamina"

ASK_DICE = "Which of your dice count?"
ASK_TOTAL = Phrase("What is your total?", "What does {name} score against you?")
ASK_STOPPERS = "Who stops you?"
ASK_REROLLS = "How many rerolls do you get?"
ASK_LOSS = Phrase("How much stamina do you lose?", "How much stamina does {name} lose?")
ASK_INJURIES = Phrase("How many injuries must you choose?", "How many injuries must {name} choose?")
ASK_LAVA = "Where is there new lava by the end of this round?"

COUNTING = Phrase("On {symbol}, you count {dice}: {sum}.", "On {symbol}, {name} counts {dice}: {sum}.")
NOTHING_COUNTS = Phrase(
    "None of your dice matches {symbol}, so they score 0.",
    "None of {name}'s dice matches {symbol}, so they score 0.",
)
BONUS = "A bonus of {bonus} makes it {total}."
REROLLS_FOR = "{steps} gives {rerolls}."
STAYING = "staying"
ARROW = "The round arrow on {at} adds one."
NOT_THE_USUAL = "Your skill and your injuries make that {rerolls}."
PASSED = "That reaches {thresholds}, so it means {count}."
PASSED_NONE = "That reaches no new mark, so there is no injury."
INJURY_COUNTS = ("", "one injury", "two injuries", "three injuries", "four injuries")

LOOK_SYMBOL = "Take the dice one at a time, and ask of each: does it match {symbol}?"
LOOK_RIVALS = "Count your neighbours' dice with your own destination's symbol: {symbol}."
LOOK_STEPS = "Count the steps of the dotted route, then look for a round arrow on its last tile."
LOOK_LEAD = (
    "Take the higher neighbour's total from the player's own, and find that lead in the stamina guide."
)
LOOK_MARKS = "Work out the stamina that is left. Does it reach 20, 15, 10 or 5 on the way down?"
LOOK_LAVA = "Spread the lava one step for the end of the round, and one more for each marker on a route."
LOOK_PLAN = "Each tile in reach now shows your chance to beat both neighbours there."
LOOK_DICE = "Check each of your dice against your own destination, and then against your neighbours'."

NO_MOVE_YET = "This needs a destination: make the move a 'go' or 'stay', or give destinations and phase."
NOT_PLANNING = "This question is about a 'go' or 'stay' of the learner's."
NOT_REVEALED = "This question needs the dice revealed, three or four players, and the round's last 'ready'."
NOT_RESOLVED = "That move does not bring the round as far as this question needs. Make it the last 'ready'."

YOU_HEAD = "You head for {symbol}."
YOU_STAY = "You stay on {symbol}."
ALL_SHOWN = "The dice are revealed."
ALL_SUCCEED = "Every player wins their comparison."

DID_NOT_MOVE = Phrase("You did not get to move.", "{name} did not get to move.")
NOT_SURVIVED = "The round is not over."
NOT_WON = "Not everyone is in the village yet."
NO_DESTINATION = "That does not choose a destination."
RISKIER = (
    "Your {total} on {symbol} wins {chance} of the time, and another tile in reach does better. {assumes}"
)
WORSE_REROLL = "That choice wins {chance} of the time, and the best one {best}. {assumes}"
NO_SIGNAL = Phrase("You gave no signal about a neighbour's destination.", "{name} gave no signal.")
MISLEADING = (
    "You score {total} on {symbol}, and an average roll scores {average:.0f}. That signal would mislead."
)
ASSUMES = "Those odds are against neighbours who roll their hidden dice once."

# For each misconception: the end of "That is what would happen if ...", and the truth.
MISCONCEPTIONS = {
    "count-dice": ("each matching die scored 1", "A total adds up the numbers on the matching dice."),
    "all-dice-count": ("every die counted", "Only the dice that match the symbol count."),
    "counts-twice": (
        "a die that matches both sides counted twice",
        "Each die counts once at most, however many ways it matches.",
    ),
    "or-needs-both": ("a die had to match both sides of 'or'", "With 'or', matching either side is enough."),
    "and-means-or": (
        "matching just one of the words were enough",
        "Words side by side must all be true of the same die.",
    ),
    "own-destination": (
        "your neighbours scored on their own destinations",
        "Against you, everyone's dice are counted with your destination's symbol.",
    ),
    "tie-succeeds": ("a tie were enough", "You must score more than both neighbours. A tie fails."),
    "beat-one": ("beating one neighbour were enough", "It is the higher neighbour that you have to beat."),
    "all-are-neighbours": (
        "you had to beat everybody",
        "Only the players on either side of you count, and not the one opposite.",
    ),
    "distance-is-free": (
        "distance made no difference",
        "The farther you go, the fewer rerolls you get: two for staying, one for up to two steps, "
        "and none for three.",
    ),
    "arrow-ignored": (
        "the round arrow did nothing",
        "A destination with a round arrow gives one more reroll.",
    ),
    "success-is-free": ("winning the comparison were free", "A narrow win still costs stamina."),
    "staying-is-free": ("staying were free", "A player who stays compares too, and pays by the same table."),
    "village-is-safe": (
        "nobody got tired in the village",
        "Until everyone has arrived, players in the village go on comparing and losing stamina.",
    ),
    "one-wave": (
        "lava spread only once a round",
        "Each marker that a player enters or crosses adds an eruption.",
    ),
    "markers-need-a-stop": (
        "a marker went off only when someone stopped on it",
        "Crossing a marker sets it off too.",
    ),
    "lava-cuts-corners": (
        "lava spread diagonally",
        "Lava spreads across, up and down, and never round a corner.",
    ),
    "village-stops-lava": ("lava stopped at the village", "Lava covers houses just as it covers land."),
    "bonus-hurts": (
        "a neighbour's flare or power bar counted against you",
        "A flare or a power bar counts only for its own player's move.",
    ),
}


def added(worths: Sequence[int]) -> str:
    """Return the sum of the dice that count, such as "6 + 2 = 8"."""
    counted = [worth for worth in worths if worth]
    return f"{' + '.join(map(str, counted))} = {sum(counted)}" if counted[1:] else str(sum(counted))


_NEARLY_HOME = "Everyone is one move from the village, and all dice are shown."
PUZZLE_ESCAPE = (
    f"{_NEARLY_HOME} Use one card to get everyone home this round.",
    f"{_NEARLY_HOME} Use both cards to get everyone home this round.",
)
PUZZLE_SAFEST = (
    "There are no rerolls this round. Pick the tile where you are most likely to beat both neighbours."
)
CHOOSING = "How often your move succeeds"
CHOSE = "You picked {symbol}, and had {total} against {theirs}."
