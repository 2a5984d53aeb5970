"""What lessons and practice say about a position of Fuji."""

from collections.abc import Sequence

from fujiwidgets.engine.speech import Phrase
from fujiwidgets.spec.teaching import MisconceptionWords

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

MATCHING = Phrase(
    "{count} of your dice match “{symbol}”. They make {sum}.",
    "{count} of {name}'s dice match “{symbol}”. They make {sum}.",
)
ONE_MATCHES = Phrase(
    "Only your {die} matches “{symbol}”. It scores {sum}.",
    "Only {name}'s {die} matches “{symbol}”. It scores {sum}.",
)
NOTHING_COUNTS = Phrase(
    "None of your dice matches “{symbol}”, so they score 0.",
    "None of {name}'s dice matches “{symbol}”, so they score 0.",
)
BONUS = "A bonus of {bonus} makes it {total}."
YOU_SCORE = "You score {total} on “{symbol}”."
RIVAL_SCORES = "{name} scores {total}"
ENOUGH, TIE_IS_ENOUGH, TIE_FAILS, TOO_LOW = (
    "Nobody stops you.",
    "Here a tie is enough.",
    "A tie stops you.",
    "A higher score stops you.",
)
AGAINST = Phrase("You score {total} against {theirs}.", "{name} scores {total} against {theirs}.")
LEAD_COSTS = Phrase(
    "A lead of {lead} costs you {loss} stamina.",
    "A lead of {lead} costs {name} {loss} stamina.",
)
NO_LEAD_COSTS = Phrase("With no lead, you lose {loss} stamina.", "With no lead, {name} loses {loss} stamina.")
DROPS = Phrase("You drop from {before} to {left} stamina.", "{name} drops from {before} to {left} stamina.")
KEEPS = Phrase("You lose no stamina.", "{name} loses no stamina.")
REROLLS_FOR = "{steps} gives {rerolls}."
STAYING = "staying"
ARROW = "The round arrow adds one."
NOT_THE_USUAL = "Your skill, your injuries or this table's rules make that {rerolls}."
PASSED = "Reaching {thresholds} means {count}."
PASSED_NONE = "That reaches no new mark, so there is no injury."
INJURY_COUNTS = ("", "one injury", "two injuries", "three injuries", "four injuries")
SETS_OFF = Phrase("You set off a marker.", "{name} sets off a marker.")
SPREADS = "The lava spreads {times}, and covers {count} more {tiles}."

LOOK_SYMBOL = "Look at one die at a time. Does it match “{symbol}”?"
LOOK_RIVALS = "Score your neighbours' dice on your own tile: “{symbol}”."
LOOK_STEPS = "Count the steps of the dotted route. Is there a round arrow on its last tile?"
LOOK_LEAD = "How far ahead of the best neighbour is the player? Find that lead in the stamina guide."
LOOK_MARKS = "Work out the stamina that is left. Does it reach 20, 15, 10 or 5 on the way down?"
LOOK_LAVA = "Spread the lava one step. Then add one step for each marker on a route."
LOOK_PLAN = "Tap each tile in reach, and see your chance there."
LOOK_DICE = "Check your dice on your own tile. Then check them on your neighbours' tiles."

NO_MOVE_YET = "This needs a destination: make the move a 'go' or 'stay', or give destinations and phase."
NOT_PLANNING = "This question is about a 'go' or 'stay' of the learner's."
NOT_REVEALED = "This question needs the dice revealed, three or four players, and the round's last 'ready'."
NOT_RESOLVED = "That move does not bring the round as far as this question needs. Make it the last 'ready'."

YOU_HEAD = "You head for “{symbol}”."
YOU_STAY = "You stay on “{symbol}”."
ALL_SHOWN = "The dice are revealed."
ALL_SUCCEED = "Every player wins their comparison."

DID_NOT_MOVE = Phrase("You did not get to move.", "{name} did not get to move.")
FALLS_SHORT = Phrase(
    "You scored {total}, and needed more than {theirs}.",
    "{name} scored {total}, and needed more than {theirs}.",
)
NOT_SURVIVED = "The round is not over."
NOT_WON = "Not everyone is in the village yet."
NO_DESTINATION = "You did not pick a tile."
RISKIER = "Your {total} on “{symbol}” wins {chance} of the time. Another tile is safer."
WORSE_REROLL = "Your choice wins {chance} of the time. The best one wins {best}."
NO_SIGNAL = Phrase("You did not signal about a neighbour's tile.", "{name} gave no signal.")
MISLEADING = "You score {total} on “{symbol}”. An average roll scores {average:.0f}."
ASSUMES = "Here we pretend that your neighbours never reroll."
ADVICE = {
    "succeed": "Look at everyone's dice, and try another move.",
    "fresh": "Find a bigger lead.",
    "survive": "Check where the lava will go.",
    "escape": "Find who falls short, and help them.",
    "safest": "Find a total that others rarely beat.",
    "best-reroll": "Keep your good dice, and reroll the rest.",
    "honest": "Say how your own dice do on your neighbour's tile.",
}

OTHER_LEVEL = "You used the costs of level 1."
THIS_LEVEL = "Use the costs of level {}."
COUNTED_ON_REROLLS = "You counted on rerolls."
NO_REROLLS = "There are none in this round."

MISCONCEPTIONS = {
    "count-dice": MisconceptionWords(
        "You counted the dice.",
        "Add up their numbers.",
        "each matching die scored 1",
        "A total adds up the numbers on the matching dice.",
        "Counts the dice",
    ),
    "all-dice-count": MisconceptionWords(
        "You used every die.",
        "Use only the dice that match the tile.",
        "every die counted",
        "Only the dice that match the symbol count.",
        "Uses every die",
    ),
    "counts-twice": MisconceptionWords(
        "You counted a die twice.",
        "Count each die just once.",
        "a die that matches both sides counted twice",
        "Each die counts once at most, however many ways it matches.",
        "Counts a die twice",
    ),
    "or-needs-both": MisconceptionWords(
        "You made each die match both sides.",
        "With “or”, one side is enough.",
        "a die had to match both sides of 'or'",
        "With “or”, matching either side is enough.",
        "Reads “or” as “and”",
    ),
    "and-means-or": MisconceptionWords(
        "You let one word be enough.",
        "Make each die match both words.",
        "matching just one of the words were enough",
        "Words side by side must all be true of the same die.",
        "Reads “and” as “or”",
    ),
    "own-destination": MisconceptionWords(
        "You scored the others on their own tiles.",
        "Score everyone on your tile.",
        "your neighbours scored on their own destinations",
        "When you move, everyone's dice count on your tile.",
        "Scores the wrong tile",
    ),
    "tie-succeeds": MisconceptionWords(
        "You counted a tie as a win.",
        "Score more than both neighbours.",
        "a tie were enough",
        "You must score more than both neighbours. A tie fails.",
        "Takes a tie for a win",
    ),
    "beat-one": MisconceptionWords(
        "You checked only the lower neighbour.",
        "Beat them both.",
        "beating one neighbour were enough",
        "You have to beat both neighbours.",
        "Beats only one neighbour",
    ),
    "all-are-neighbours": MisconceptionWords(
        "You counted the player opposite.",
        "Check only the two beside you.",
        "you had to beat everybody",
        "Only the players on either side of you count, and not the one opposite.",
        "Compares with everybody",
    ),
    "distance-is-free": MisconceptionWords(
        "You forgot the distance.",
        "Count your steps first.",
        "distance made no difference",
        "Staying gives two rerolls. One or two steps give one, and three steps give none.",
        "Ignores distance",
    ),
    "arrow-ignored": MisconceptionWords(
        "You missed the round arrow.",
        "Add one reroll for it.",
        "the round arrow did nothing",
        "A destination with a round arrow gives one more reroll.",
        "Ignores the arrow",
    ),
    "success-is-free": MisconceptionWords(
        "You counted a close win as free.",
        "Look up the lead in the stamina guide.",
        "winning the comparison were free",
        "A narrow win still costs stamina.",
        "Wins without tiring",
    ),
    "staying-is-free": MisconceptionWords(
        "You counted staying as free.",
        "Compare and pay, even when you stay.",
        "staying were free",
        "A player who stays compares too, and pays by the same table.",
        "Stays without tiring",
    ),
    "village-is-safe": MisconceptionWords(
        "You counted the village as free.",
        "Keep paying until everyone is home.",
        "nobody got tired in the village",
        "Players in the village still lose stamina, until everyone is home.",
        "Rests in the village",
    ),
    "one-wave": MisconceptionWords(
        "You missed the marker.",
        "Add one eruption for each marker on a route.",
        "lava spread only once a round",
        "Each marker that a player enters or crosses adds an eruption.",
        "Spreads lava only once",
    ),
    "markers-need-a-stop": MisconceptionWords(
        "You missed a marker on the way.",
        "Count markers that a player crosses too.",
        "a marker went off only when someone stopped on it",
        "Crossing a marker sets it off too.",
        "Ignores passed markers",
    ),
    "lava-cuts-corners": MisconceptionWords(
        "You spread the lava round a corner.",
        "Spread it only across, up and down.",
        "lava spread diagonally",
        "Lava spreads across, up and down, and never round a corner.",
        "Spreads lava diagonally",
    ),
    "village-stops-lava": MisconceptionWords(
        "You stopped the lava at the village.",
        "Spread it over houses too.",
        "lava stopped at the village",
        "Lava covers houses just as it covers land.",
        "Stops lava at houses",
    ),
    "bonus-hurts": MisconceptionWords(
        "You counted a neighbour's bonus against you.",
        "Count only their dice.",
        "a neighbour's flare or power bar counted against you",
        "A flare or a power bar counts only for its own player's move.",
        "Counts others' bonuses",
    ),
}


def spreads(eruptions: int, covered: int) -> str:
    """Return the sentence that sums up a round's eruptions."""
    times = {1: "once", 2: "twice"}.get(eruptions, f"{eruptions} times")
    return SPREADS.format(times=times, count=covered or "no", tiles="tile" if covered == 1 else "tiles")


def added(worths: Sequence[int]) -> str:
    """Return the sum of the dice that count, such as "6 + 2 = 8"."""
    counted = [worth for worth in worths if worth]
    return f"{' + '.join(map(str, counted))} = {sum(counted)}" if counted[1:] else str(sum(counted))


_NEEDS_CARDS = "This needs equipment, which the lesson “Teamwork” teaches. Tap a card to read it."
PUZZLE_ESCAPE = (
    f"{_NEEDS_CARDS} Use one card to get everyone home this round.",
    f"{_NEEDS_CARDS} Use both cards to get everyone home this round.",
)
PUZZLE_ESCAPE_FREELY = f"{_NEEDS_CARDS} Use one card or two to get everyone home this round."
PUZZLE_SAFEST = (
    "There are no rerolls this round. Pick the tile where you are most likely to beat both neighbours."
)
CHOOSING = "How often your move succeeds"
CHOSE = "You picked “{symbol}”, and had {total} against {theirs}."
