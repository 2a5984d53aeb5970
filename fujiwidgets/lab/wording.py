"""The lab's titles, labels and sentences."""

from fujiwidgets.engine.effects.wording import EVENT_NAMES
from fujiwidgets.engine.events import HOUSE_RULE
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.lab import DECISIONS, Figure, WinShare

WINS_TITLE = "Share of wins, with 95% intervals"
LENGTH_TITLE = "Decisions in a game"
EVENTS_TITLE = "Events in an average game"
DIFFERENCES_TITLE = "Differences, with 95% intervals"
AVERAGE = "average {mean:.1f}"
NO_CHANGE = "no change (rows are not to one scale)"
POINTS_SHORT = " pts"
VERSIONS = ("first run", "second run")

RISES = "{label} rises from {before} to {after}: by between {low} and {high}."
FALLS = "{label} falls from {before} to {after}: by between {high} and {low}."
TOO_FEW = (
    "{label} goes from {before} to {after}, but there are too few games to tell: "
    "the change could be {low} to {high}."
)
FAR_TOO_FEW = "{label} goes from {before} to {after}, but there are too few games to tell."
MAY_BE_LUCK = (
    "{label} goes from {before} to {after}, but among so many figures that could be luck: "
    "the change could be {low} to {high}."
)
NEGLIGIBLE = "{label} stays close to {before}: any change is between {low} and {high}."
SAME = "{label} does not change in any game."
POINTS = "{number} points"
PAIRED = "{games} of {game}, each played both ways from the same seed."
IDENTICAL = "Every one came out just the same. If you changed a rule, check that it ever applies."
SHARED_WINS = "Where players can win together, their shares add up to more than 100%."
CORRECTED = (
    "Each interval is 95%. A rise or fall needs more, so that all {count} figures together give a false "
    "finding at most one time in twenty."
)
UNPAIRED = "{first} and {second} of {game}, on deals of their own."
BY_LUCK = "Each interval is 95%, so about one in twenty will miss the truth by luck."

INTERRUPTED = "Stopped after {done:,} of {games:,} games. The results hold those that were finished."
FAILED = (
    "Game {number} (seed {seed}) failed at move {move}: {cause}\n"
    "This error's .game is that game just before it, and .results holds the games before that one."
)
BOT_RAISED = "the bot in seat {seat} raised {error}"
BOT_ILLEGAL = "the bot in seat {seat} played {move}, which is not legal. {error}"
RULE_RAISED = "playing {move} for seat {seat} raised {error}"
MEASURE_FAILED = "the measure {name} raised {error}"
NOT_A_NUMBER = "A measure must return a number, not {value}."
NAME_TAKEN = (
    "The results already have a column called {name}. Rename the function, or give the measures as a "
    'dictionary, such as measures={{"my name": my_function}}.'
)
NOT_FOR_A_TEAM = "{name} is not a measure of {game}, where the team wins together. Its measures are {all}."
OWN_MEASURE = "The average of {name}"
ENDLESS = (
    "In {count:,} of {games} there was no end after {moves:,} moves, so this design may never end. "
    "Those games were stopped, and count as won by nobody."
)
RAN_OUT = "In {count:,} of {games} the cards ran out: a rule called for a draw when none was left."
RULES_CHANGED = (
    "Game {number} no longer plays as it did, so one of your rules has changed since the run. It may read a "
    "variable that has a new value, or use chance other than act.rng. Pass such a value to the rule's "
    "__init__, and simulate again."
)
IN_VERSION = "{version}: {finding}"
_COUNTED = EVENT_NAMES | {DECISIONS: "decisions", HOUSE_RULE: "times that a house rule mattered"}


def label(spec: AnySpec, figure: Figure) -> str:
    """The name of a figure, as the subject of a sentence."""
    if not isinstance(figure, WinShare):
        return f"The number of {counted(spec, figure)} in a game"
    return "The team's share of wins" if figure.seat is None else f"Seat {figure.seat}'s share of wins"


def games(count: int) -> str:
    """Return a count of games in words, such as "2,000 games"."""
    return "1 game" if count == 1 else f"{count:,} games"


def counted(spec: AnySpec, kind: str) -> str:
    """Return the plural noun for decisions or a kind of event, such as "flushed cards"."""
    return spec.lab.event_names.get(kind) or _COUNTED.get(kind, f"“{kind}” events")
