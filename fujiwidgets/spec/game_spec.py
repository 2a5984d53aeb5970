"""All that the rest of the product knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.game import AnyGame
from fujiwidgets.engine.interface import M, V
from fujiwidgets.engine.seats import Seats
from fujiwidgets.inputs.values import Json, keyed
from fujiwidgets.spec.coaching import Coach
from fujiwidgets.spec.lab import Kernel, LabQuestion
from fujiwidgets.spec.teaching import AskedMoment, Drill, Goal, Measure, Misconception, Question

Bot = Callable[[Any, Sequence[Any], Chance], Any]


@dataclass(frozen=True, slots=True)
class RuleText:
    title: str
    text: str
    section: str = ""


@dataclass(frozen=True, slots=True)
class SettingValue:
    value: str
    label: str
    note: str = ""


@dataclass(frozen=True, slots=True)
class Setting:
    """An option in the table's set-up. The default is its first choice, or none if it takes `many`."""

    name: str
    label: str
    choices: tuple[SettingValue, ...]
    many: bool = False

    @property
    def default(self) -> str:
        return "" if self.many else self.choices[0].value


@dataclass(frozen=True, slots=True, eq=False)
class GameSpec(Generic[M, V]):
    name: str
    title: str
    blurb: str
    order: int
    game: Callable[..., AnyGame]
    options: tuple[str, ...]
    """The keywords that `game` takes."""
    player_counts: range
    settings: tuple[Setting, ...]
    rules: Mapping[str, RuleText]
    scene: Callable[[V], Json]
    """What the game's board draws, from a view that holds the events of the latest move."""
    instruct: Callable[[M], str]
    """A move as a hint gives it."""
    bots: Mapping[str, Bot]
    coach: Coach[M, V]
    questions: Mapping[str, Question[V]]
    goals: Mapping[str, Goal[V]]
    look: Callable[[V], tuple[str, Seats]]
    """The second hint of a `do` step: a sentence, and the seats to light up."""
    announce: Callable[[M], str]
    """A note on a move that another seat is going to make."""
    show_hand: Callable[[V], str]
    """A note that lays a seat's hand open, for a puzzle."""
    misconceptions: Mapping[str, Misconception[V]]
    drill: Callable[[Chance, str], Drill | None]
    """A try at a position that may expose the named misconception."""
    introduce: Callable[[AskedMoment[V]], str]
    """What a learner must be told of such a position."""
    puzzles: Mapping[str, Callable[[Chance], Json | None]]
    """For some goals, a try at a puzzle: a `do` step as a lesson file has it."""
    events: tuple[str, ...]
    """Every kind of event."""
    notable_events: tuple[str, ...]
    """Those that the lab screen shows."""
    changes: tuple[LabQuestion, ...]
    """The lab's questions."""
    kernel: Callable[[Json, Sequence[str]], Kernel | None] | None = None
    """A batch kernel for a record's options and some built-in bots, if it can play them."""
    describe: Callable[[str], Json] | None = None
    """Names a move while it is being put together on the board."""
    is_cooperative: bool = False
    may_be_none: tuple[str, ...] = ()
    """The options for which None is a value of its own."""
    measures: Mapping[str, Measure] = field(default_factory=dict)
    opening: Callable[[V], str] | None = None
    """What is said before the first event, where it is not who goes first."""
    confine: Callable[[Json, Path | None], Json] = lambda options, folder: options
    """Keeps options that can name a file to the files in one folder, or to none."""

    def start(self, options: object, folder: Path | None = None) -> AnyGame:
        """A new game from options that anybody may have written: a visitor, or a file's author."""
        return self.game(**self.confine(keyed(options, "option", self.options), folder))


AnySpec = GameSpec[Any, Any]
