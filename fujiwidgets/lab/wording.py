"""The lab's titles, labels and sentences."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import floor, isnan, log10
from typing import NamedTuple, Self

from fujiwidgets.engine.effects.wording import EVENT_NAMES
from fujiwidgets.engine.events import HOUSE_RULE
from fujiwidgets.engine.speech import near_an_end
from fujiwidgets.lab.intervals import Average
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.lab import DECISIONS, Figure, WinShare
from fujiwidgets.spec.measures import Measure

WINS_TITLE = "Share of wins"
LENGTH_TITLE = "Decisions in a game"
EVENTS_TITLE = "Events in an average game"
DIFFERENCES_TITLE = "Second run less first"
DIFFERENCES_NOTE = "With 95% intervals. Rows are not to one scale."
WITH_INTERVALS = "With 95% intervals"
AVERAGE = "average"
NO_CHANGE = "no change"
CLEAR_CHANGE, NO_CLEAR_CHANGE = "a clear rise or fall", "no clear change"
NO_FIGURE = "–"
VERSIONS = ("first run", "second run")
GAMES_OF = "{games} of {game}"
INTERVALS_IN_BRACKETS = "Brackets hold 95% intervals."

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
CORRECTED = (
    "Each interval is 95%. A rise or fall needs more, so that all {count} figures together give a false "
    "finding at most one time in twenty."
)
UNPAIRED = "{first} and {second} of {game}, on deals of their own."
NOT_PAIRED = "{first} and {second} of {game}. They have the same seed, so pairing them would tell more."
IN_ONE_RUN = "Only the {version} measured {names}, so that is not compared."
NOT_ONE_MEASURE = (
    "{name} is {first} in the first run and {second} in the second. They may measure different things, so "
    "they are not compared."
)
BUILT_IN_MEASURE, OWN_FUNCTION = "the built-in measure {name}", "a function of your own"
BY_LUCK = "Each interval is 95%, so about one in twenty will miss the truth by luck."

INTERRUPTED = "Stopped after {done:,} of {games:,} games. The results hold those that were finished."
FAILED = (
    "Game {number} (seed {seed}) failed at move {move}: {cause}\n"
    "This error's .game is that game just before it, and .results holds the games before that one."
)
NOT_MEASURED = (
    "Game {number} (seed {seed}) was played, but {cause}\n"
    "This error's .game is that game at its end, and .results holds the games before that one."
)
NOT_MEASURED_UNFINISHED = (
    "Game {number} (seed {seed}) was stopped unfinished, since it seemed endless, and {cause}\n"
    "A measure is given such games too. In them, is_over is false and there are no winners.\n"
    "This error's .game is that game where it stopped, and .results holds the games before that one."
)
BOT_RAISED = "the bot in seat {seat} raised {error}"
BOT_ILLEGAL = "the bot in seat {seat} played {move}, which is not legal. {error}"
RULE_RAISED = "playing {move} for seat {seat} raised {error}"
IN_METHOD = " (in {method})"
METHOD_RAISED = "{method} raised {error}"
CANNOT_MAKE_RULE = "{name}() raised {error}. If it takes values, give an object, as in rules=[{name}(2)]."
MEASURE_FAILED = "the measure {name} raised {error}"
NOT_A_NUMBER = "A measure must return a number, not {value}."
NAMED_TWICE = "The measure {name} is given under two names. Leave one out."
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
    "__init__, and run the games again."
)
NOT_A_KIND_OF_GAME = "{function} takes a kind of game and its options, such as fw.Flush, not {value}."
NOT_RESULTS = "compare takes the results of two calls of fw.simulate, not {value}."
NO_SUCH_DETAIL = "The results of {game} have no {name}. Those of {others} do."
NO_SUCH_ATTRIBUTE = "Results have no attribute {name}."
IS_A_MEASURE = "{name} is a measure, so it is in .measures[{name}]."
CANNOT_BE_SENT = (
    "A bot, rule or measure cannot be sent to other processes. It may use something that cannot be copied, "
    "such as an open file, a lock or a widget. Leave that out, or use workers=1."
)
NEEDS_PANDAS = "to_frame needs pandas: pip install pandas. to_csv works without it."
UNKNOWN_ENDING = "A plot is saved as .svg or .html, and {path} ends in neither."
IN_VERSION = "{version}: {finding}"
_COUNTED = EVENT_NAMES | {DECISIONS: "decisions", HOUSE_RULE: "times that a house rule applied"}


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


def explained(measure: Measure) -> str:
    """Return what a measure is, with the question that it answers."""
    return f"{measure.question} {measure.subject.rstrip(',')}.".strip()


def told_apart(names: Sequence[str]) -> list[str]:
    """Add its place in the list to each name that is there twice, as that of two lambdas is."""
    alike = Counter(names)
    if len(alike) == len(names):
        return [*names]
    numbered = (f"{name} ({place})" if alike[name] > 1 else name for place, name in enumerate(names, start=1))
    return told_apart([*numbered])


def headings(
    measures: Collection[Measure], taken: Iterable[str], endings: Collection[str] = ("",)
) -> dict[Figure, str]:
    """Return what to call each measure in a table: its name, with `_measure` added if that is taken.

    A measure has a column for each of the `endings`.
    """
    used, names, found = {*taken}, {measure.shown_name for measure in measures}, dict[Figure, str]()
    for measure in measures:
        heading, others = measure.shown_name, names - {measure.shown_name}
        while heading in others or any(heading + ending in used for ending in endings):
            heading += "_measure"
        used.update(heading + ending for ending in endings)
        found[measure.name] = heading
    return found


def raised(error: BaseException) -> str:
    """Return an error's kind, and its message if it has one."""
    return f"{type(error).__name__}: {error}" if str(error) else type(error).__name__


def printable(text: str) -> str:
    """Return a user's text on one line, without the characters that a picture or a file cannot hold."""
    return text if text.isprintable() else "".join(each if each.isprintable() else " " for each in text)


class Numbers(NamedTuple):
    """How to write the numbers of one figure."""

    places: int
    is_share: bool = False

    @classmethod
    def suiting(cls, averages: Iterable[Average], is_share: bool) -> Self:
        """Return a way with enough decimal places to tell apart the ends of the widest of these intervals."""
        known = [average for average in averages if not isnan(average.mean)]
        size = max((high - low for _, low, high in known if low < high), default=0) / 2
        size = size or min(1, max((abs(average.mean) for average in known), default=0) / 10) or 1
        places = -floor(log10(size * (100 if is_share else 1)))
        return cls(max(1, min(places, 3) if is_share else places), is_share)

    def one(self, number: float) -> str:
        return NO_FIGURE if isnan(number) else self._digits(number) + "%" * self.is_share

    def with_interval(self, average: Average) -> str:
        mean, low, high = map(self.one, average)
        return mean if isnan(average.low) else f"{mean} ({low} to {high})"

    def ends(self, average: Average) -> str:
        """Return an interval alone, in as little room as it can take."""
        _, low, high = average
        # A dash beside a minus sign would be hard to read.
        return "" if isnan(low) else (" to " if low < 0 else "–").join(map(self._digits, (low, high)))

    def change(self, number: float) -> str:
        return self._digits(number, "+") + " pts" * self.is_share

    def _digits(self, number: float, sign: str = "") -> str:
        # An axis's ticks and an interval's ends can miss 0 and 1 by a rounding error.
        if self.is_share and not sign and (bound := near_an_end(round(number, 12), self.places)):
            return bound
        number *= 100 if self.is_share else 1
        is_long = self.places > 6 or abs(number) >= 1e9
        return f"{number:{sign}z.4g}" if is_long else f"{number:{sign}z.{self.places}f}"
