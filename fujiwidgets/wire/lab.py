"""The lab and the dice lab."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.lab.differences import Verdict
from fujiwidgets.odds.wire import DiceRow
from fujiwidgets.wire.common import SampleView, Surroundings


class LabQuestion(TypedDict):
    question: str
    labels: Sequence[str]
    watch: str


class LabProgress(TypedDict):
    change: int
    guess: Literal["higher", "same", "lower"]
    bots: str
    games: int
    done: int
    running: bool
    canGrow: bool


class LabFinding(TypedDict):
    sentence: str
    verdict: Verdict


class Plot(TypedDict):
    title: str
    svg: str


class LabFindings(LabFinding):
    """The finding on the figure that was watched, and on all the others."""

    others: Sequence[LabFinding]
    plots: Sequence[Plot]
    note: str


class LabView(Surroundings):
    screen: Literal["lab"]
    game: str
    changes: Sequence[LabQuestion]
    sizes: Sequence[int]
    bots: Sequence[str]
    run: NotRequired[LabProgress]
    """Missing until a run has begun."""
    found: NotRequired[LabFindings]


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
