"""What a game offers the lab's screen: the table to design on, questions to start from, and challenges."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.measures import DEFICIT, Measure
from fujiwidgets.spec.settings import Setting

Table = Mapping[str, str]
"""A choice for "players" and for each of a studio's settings. Stored designs hold these, so none may go."""

Way = Literal["more", "less", "no_more", "no_less"]


class Goal(NamedTuple):
    """One part of an aim: a measure, beside `factor` times what it was before."""

    measure: str
    way: Way
    factor: float = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class StartingPoint:
    """A design to begin with, and the game that it is tested against."""

    id: str
    """Learners' records and addresses hold it, so it never changes."""
    text: str
    name: str
    """The design's name."""
    table: Table = field(default_factory=dict)
    """How the game before differs from the usual table."""
    name_before: str = ""
    watch: Measure | None = None
    """What to guess about. It is measured too, if the game does not always measure it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class LabQuestion(StartingPoint):
    """A ready-made change to try."""

    changes: Table = field(default_factory=dict)
    rules: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Challenge(StartingPoint):
    """An aim to meet, beginning with no change at all."""

    aim: tuple[Goal, ...]
    hint: str
    may_change: tuple[str, ...] = ()
    """The settings that a solution may change, besides the rules."""
    lesson: str = ""
    """The address of the lesson that leads into it."""


class Highlight(NamedTuple):
    """The most dramatic game of a test: the one where a measure is highest, or lowest, but not 0."""

    measure: Measure
    is_highest: bool
    tab: str
    title: str
    sentence: str
    """It may use the measure's {value}, that many {cards}, and the {name} of the seat that it is about."""
    is_told_halfway: bool
    """Whether it is about the standings halfway through the game, and not at its end."""


BIGGEST_COMEBACK = Highlight(
    DEFICIT, True, "Comeback", "The biggest comeback", "Halfway, {name} was last by {cards}, and won.", True
)


@dataclass(frozen=True, slots=True, kw_only=True)
class StudioSpec:
    """A game's part in the lab's screen."""

    settings: tuple[Setting, ...]
    """Their labels must make sense in a row, as in "4 players · Boxed deck"."""
    usual: Table
    options_of: Callable[[Table], Json] = dict
    """Returns the game's options for a table."""
    games: int = 2000
    """How many of each version a first test plays."""
    larger_tests: int = 2
    """How often a test can be made four times as large: up to twice."""
    standing: str = "Cards left"
    highlight: Highlight = BIGGEST_COMEBACK
    questions: tuple[LabQuestion, ...] = ()
    challenges: tuple[Challenge, ...] = ()

    def start(self, id: str) -> StartingPoint | None:
        return next((start for start in (*self.questions, *self.challenges) if start.id == id), None)
