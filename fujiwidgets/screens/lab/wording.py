"""What the lab's screen says."""

from collections.abc import Sequence

from fujiwidgets.spec.measures import Measure
from fujiwidgets.spec.studio import Goal

# The shelf

NEW_NAME, COPY_NAME = "My design", "Copy of {name}"
TOO_MANY_DESIGNS = "You have {limit} designs for this game, which is the most. Delete one first."
NOT_HERE = (
    "That design is not in this browser. It was deleted, or it was made somewhere else. "
    "To pass a design on, open it and press Share."
)
NOT_A_LINK = "That is not a design's link. In a design, press Share, and copy all of the link."
CHANGED_ELSEWHERE = "This design was changed in another tab. Here is how it stands now."
OTHER_GAME = "This lab has your rules and measures for {game}. Open another lab for {other}."
NO_RULES = "No house rules yet."
UNTESTED, CHANGED_SINCE, TESTED = "Not tested yet", "Changed since its test", "Tested"
RESULTS = {"met": "Aim met", "missed": "Aim not met yet", "unsure": "Too close to call"}
SOLVED = "Solved"

# A design

MENUS = {
    "once": "How often",
    "standing": "Which player",
    "when": "What they do",
    "cards": "With which cards",
    "who": "Who it is for",
    "then": "What happens",
    "count": "How many",
    "aim 1": "Your aim",
    "aim 2": "The second part of your aim",
    "against": "What to test it against",
    "bots": "Who plays the test",
}
WHEN, FIRST_TIME = "When", "The first time in a {span} that"
EVERY_TIME, ONCE_EACH = "Every time", "Once for each player in a {span}"
A_PLAYER, THE_PLAYER = "a player", "the player"
ANY_CARD, ANY = "any card", "any {condition}"
GAIN, LOSE, ONCE = "gain {amount}", "lose {amount}", "once"
SKIPS_SEVERAL, THE_NEXT = "{who} {amount} are skipped", "the next"
PLAYERS, PLAYERS_EACH = "{count} players", "players, one for each card played,"
I_WANT, NO_AIM, CHOOSE_AIM = "I want", "no aim", "choose an aim"
NOTHING_ELSE, AND, WITHOUT = "and nothing else", "and {change}", "without {change}"
ALSO, BUT = "Also", "At no cost"
AGAINST, PLAYED_BY, BOTS = "Test it against", "with", "{name} bots"
THE_USUAL_GAME, SAME_TABLE = "the usual game", "this table with no house rules"
MY_DESIGNS = "My other designs"
FIXED = "The challenge decides that, so it cannot be changed."
NOT_OFFERED, NO_SUCH_RULE = "That is not on the menu.", "The design has no such rule."
NOT_A_RECIPE = "Only a rule from the menus can be reworded."
RIVAL_PROBLEM = "{name} cannot be played. {cause}"
LOOKING = "Looking for an example…"
NO_EXAMPLE = "There is no example of that rule to show."
RULES, MEASURES = "House rules", "Measures"
SWITCHED_OFF, NOT_SURVEYED = "It is switched off.", "An error stopped the games. See the results."
SAVED_WITHOUT = "The file names your rules, but holds no code. Open it with fw.load(file, rules=[...])."
CANNOT_SHARE = "A link cannot carry code, and this design needs {names}. To pass it on, share the notebook."
SHARED_WITHOUT = "It cannot carry Python, so it does not include {names}."

# A test

TEST_FIRST, OPEN_A_DESIGN = "Test the design first.", "Open a design first."
NO_MORE_GAMES = "More games would settle nothing now."
NARROWING = "The bars narrow as the games add up."
UNTESTED_HEADLINE, NOT_CHANGED = "What will your design do?", "Both versions are the same game."
UNTESTED_NOTE = "Bots will play both versions, to answer these."
NOT_CHANGED_NOTE = "Add a rule or change the table, and test again."
PLAYING, STOPPED = "The bots are playing both versions…", "Stopped. There are no verdicts until the end."
SKILL_NOTE = "A bot that thinks ahead is playing against random ones."
STALE_NOTE = "These results are from before your last change."
ENDLESS = "Some games never end."
ENDLESS_NOTE = "In {name}, {count} of the first {games} went on and on, so no figure can be trusted."
RAN_OUT = " In {count:,}, the cards to draw ran out."
PLAYED = "{games:,} games of each, by {bots} bots."
MET, CHALLENGE_MET = "You met your aim: {aim}.", "Challenge solved!"
UNSURE = "It is too close to call whether you met your aim."
NO_CHANGE, CHANGES = "No change is clear.", "It gives {changes}."
TOO_CLOSE, SAME = "Too close to call", "No real change"
UNSURE_BUT = {"met": "Hardly worse, if at all", "missed": "Short of the aim"}
EVEN_SHARES = "Fair is 1 in {before}, then 1 in {after}."
GUESSED_RIGHT = "As you guessed"
GUESSED = {"higher": "You guessed up", "same": "You guessed no change", "lower": "You guessed down"}
TABS = {"longest": "Longest", "typical": "Typical"}
TITLES = {"longest": "The longest game", "typical": "A typical game"}
LONG_GAME, ENDLESS_GAME = "It took {moves:,} moves. {result}", "It was given up after {moves:,} moves."
WON, NOBODY_WON = "{winners} won.", "Nobody won."

# Its tables

EXAMPLE, GAME = "An example: {name}", "Game {number:,}: {name}"

_GAMES_FOR_A_RATE = 10


def frequency(seen: int, games: int) -> str:
    """Say how often a rule came into play."""
    in_ten = round(_GAMES_FOR_A_RATE * seen / games)
    if not seen:
        return f"It had no effect in {games:,} games. It may need another table, or other words."
    if seen == games:
        return f"It happened in all {games:,} games tried."
    if in_ten == _GAMES_FOR_A_RATE:
        return "It happens in nearly every game."
    if in_ten > 1:
        return f"It happens in about {in_ten} games of 10."
    return f"It is rare: {seen:,} of {games:,} games tried."


def guess_about(measure: Measure) -> str:
    subject = measure.subject or f"The number of {measure.title.lower()}"
    return f"What happens to {subject[0].lower()}{subject[1:]}?"


def change(measure: Measure, is_up: bool) -> str:
    return (
        measure.more if is_up else measure.less
    ) or f"{'more' if is_up else 'fewer'} {measure.title.lower()}"


def goal(measure: Measure, part: Goal, is_first: bool) -> str:
    """Return one part of an aim, as it follows "I want"."""
    if part.way in ("no_more", "no_less"):
        return WITHOUT.format(change=change(measure, part.way == "no_more"))
    words = change(measure, part.way == "more")
    return words if is_first else AND.format(change=words)


def missed(measure: Measure, part: Goal) -> str:
    """Say which part of an aim a design has missed."""
    if part.way in ("no_more", "no_less"):
        return f"Not yet: it gives {change(measure, part.way == 'no_more')}."
    return f"Not yet: it does not give {change(measure, part.way == 'more')}."


def fell_short(measure: Measure, part: Goal, reached: str, target: str) -> str:
    """The same, for an aim that asks for a change of some size."""
    side = "over" if part.way == "more" else "under"
    return f"Not yet. {measure.title}: {reached}, and the aim is {side} {target}."


def listed(changes: Sequence[str]) -> str:
    """Name the first changes, as a headline has room for."""
    if len(changes) > 2:
        return f"{changes[0]}, {changes[1]}, and other changes"
    return " and ".join(changes)
