"""The table and its review."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.wire.common import BoardView, LessonLink, Surroundings

TableStatus = Literal["playing", "handover", "bots", "over"]


class RatedMove(TypedDict):
    move: str
    name: str
    chance: float | None
    reason: str


class Refusal(TypedDict):
    tone: Literal["wrong"]
    headline: str
    rule: NotRequired[str]


class ShareLinks(TypedDict, total=False):
    position: str
    game: str


class ShareOffer(TypedDict):
    tone: Literal["share"]
    headline: str
    links: ShareLinks


class TableHint(TypedDict):
    tone: Literal["hint"]
    headline: str
    body: str
    move: str
    options: Sequence[RatedMove]
    aim: str
    assumes: str


Remark = Refusal | ShareOffer | TableHint


class LogLine(TypedDict):
    text: str
    kind: str


class ClassTable(TypedDict):
    """A table that several students share."""

    number: int
    version: str
    players: Sequence[str]


class NextStep(TypedDict):
    text: str
    lesson: NotRequired[LessonLink]
    choices: NotRequired[Mapping[str, str]]
    """For the action `deal`."""


class Ending(TypedDict):
    isWin: bool
    headline: str
    wentWell: Sequence[str]
    tryNext: NextStep | None


class TableView(Surroundings):
    screen: Literal["table"]
    game: str
    title: str | None
    seed: str
    board: BoardView
    status: TableStatus
    actor: int | None
    result: str | None
    ending: Ending | None
    """Once a game with a person in it is over."""
    remark: Remark | None
    reviews: Sequence[int]
    """The seats whose play can be reviewed."""
    log: Sequence[LogLine]
    canHint: bool
    canHide: bool
    """Whether a hand is showing on a device that several people share."""
    canUndo: bool
    canSetUp: bool
    canLeave: bool
    inLab: bool
    isAStep: bool
    """Whether the game is a step of a lesson, which goes on once it is over."""
    story: str | None
    """For a game between the lab's bots, why it is worth watching."""
    inReview: bool
    shared: NotRequired[ClassTable]


class LiveBoardView(Surroundings):
    """A board with no table around it."""

    screen: Literal["board"]
    identity: str
    """It changes when another game or seat is shown."""
    board: BoardView
    refusal: Refusal | None


class ChancePoint(TypedDict):
    """The chance with the best move, with the move that was made, and at the next decision."""

    best: float
    made: float
    next: float


class ReviewFindings(TypedDict):
    totals: str
    points: Sequence[ChancePoint]
    best: int | None
    """The best of the good decisions."""
    moments: Sequence[int]
    """The others that mattered most."""
    at: int
    """The decision that the rest is about."""
    board: BoardView
    aim: str
    options: Sequence[RatedMove]
    mistake: bool
    verdict: str
    luck: str
    lesson: LessonLink | None
    assumes: str


class ReviewView(Surroundings):
    screen: Literal["review"]
    game: str
    canGoOn: bool
    """Whether a moment is being tried again."""
    done: NotRequired[int]
    total: NotRequired[int]
    headline: NotRequired[str]
    """Missing until every decision has been weighed."""
    found: NotRequired[ReviewFindings]
