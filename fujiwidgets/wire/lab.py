"""The lab and the dice lab."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from fujiwidgets.lab.studio.findings import Direction, Outcome, Telling
from fujiwidgets.odds.wire import DiceRow
from fujiwidgets.wire.common import SampleView, Surroundings
from fujiwidgets.wire.play import Setting, SettingValue


class ShelfEntry(TypedDict):
    """A design, a challenge or a question, as a card to open."""

    key: str
    name: str
    text: str
    outcome: Outcome | None
    """How its aim fared in the latest test. A challenge that has ever been solved is "met"."""
    result: str


class LabView(Surroundings):
    """The lab's first page."""

    screen: Literal["lab"]
    game: str
    isFromPython: bool
    """Whether it was given rules or measures. It is then for one game, and stores nothing."""
    designs: Sequence[ShelfEntry]
    challenges: Sequence[ShelfEntry]
    questions: Sequence[ShelfEntry]


class MenuGroup(TypedDict):
    label: str
    choices: Sequence[tuple[str, str]]
    """Each value, and its label."""


class Menu(TypedDict):
    """Some words of a sentence that can be changed."""

    name: str
    label: str
    words: str
    value: str
    groups: Sequence[MenuGroup]


class RuleCard(TypedDict):
    place: int | None
    """Among the design's rules. None if it is switched off."""
    switch: str | None
    """The name to switch it by, if it is a rule in Python."""
    title: str
    sentence: Sequence[str | Menu]
    note: str
    """How often it happens, or why it never can."""
    isIdle: bool
    hasExample: bool


class ChallengeView(TypedDict):
    text: str
    hint: str
    isSolved: bool


class Interval(TypedDict):
    """Its ends, as parts of its row's width."""

    low: float
    high: float


class Target(TypedDict):
    """The figure that an aim asks for, and its place on the row's line."""

    at: float
    figure: str


class MeasureRow(TypedDict):
    name: str
    title: str
    question: str
    intervals: Sequence[Interval]
    """The rival's and the design's, or none before a test."""
    target: Target | None
    figures: str
    """Both intervals, in words."""
    verdict: str
    isChanged: bool
    outcome: Outcome | None
    """How the aim fared here."""
    guess: str
    guessedRight: bool | None
    hasOwnGames: bool
    """Whether it is measured only when that is asked for."""
    ownGames: int | None
    """How many games asking would play, if it can be asked for now."""


class TellingView(TypedDict):
    """A game of the test that is worth watching."""

    kind: Telling
    tab: str
    title: str
    sentence: str
    number: int
    standing: str
    """What its lines show."""
    names: Sequence[str]
    lines: Sequence[Sequence[int]]
    """Each seat's standing, through the game."""
    star: int | None
    """The seat that the sentence is about."""


class TestProgress(TypedDict):
    done: int
    games: int
    isRunning: bool


class FindingsView(TypedDict):
    headline: str
    outcome: Outcome | None
    note: str
    isStale: bool
    """Whether the design has changed since."""
    names: Sequence[str]
    """The rival's and the design's."""
    rows: Sequence[MeasureRow]
    games: int
    """How many games of each version can be watched."""
    moreGames: int | None
    """The size of the next test, if more games could settle something."""
    tellings: Sequence[TellingView]


class Guess(TypedDict):
    measure: str
    direction: Direction


class StudioView(Surroundings):
    """One design, and its test."""

    screen: Literal["studio"]
    game: str
    key: str
    name: str
    longestName: int
    designCount: int
    table: str
    settings: Sequence[Setting]
    """Those that may be changed."""
    chosen: Mapping[str, str]
    rules: Sequence[RuleCard]
    canAddRecipe: bool
    wellKnown: Sequence[SettingValue]
    """The well-known rules that it does not have."""
    challenge: ChallengeView | None
    question: str
    aim: Sequence[str | Menu]
    rival: Sequence[str | Menu]
    problem: str
    """Why it cannot be played, if it cannot."""
    failure: str
    """What a rule or a measure in Python has raised. It can still be played and tested."""
    isFromPython: bool
    games: int
    rivalName: str
    guessable: Sequence[SettingValue]
    """Each measure, with the question to guess the answer to."""
    watched: str
    """The one to guess about, unless another is picked."""
    guessed: Guess | None
    """The guess that stands, since the results of these very games have been seen."""
    link: str
    """Empty if the design needs code."""
    leftOut: str
    """A sentence on the code that a link cannot carry."""
    code: str
    isWorking: bool
    """Whether the page should keep asking for more games."""
    test: TestProgress | None
    findings: FindingsView


class DiceLabView(Surroundings):
    screen: Literal["dice"]
    symbol: str
    draft: str
    problem: str
    tiles: Sequence[str]
    faces: Sequence[tuple[str, bool]]
    """Each face, and whether it counts."""
    own: DiceRow
    rivals: Sequence[DiceRow]
    lead: int
    sample: SampleView
    rerolls: int
    mostRerolls: int
    picked: Sequence[int]
    chance: float
    best: Sequence[int]
    bestChance: float
    assumes: str
