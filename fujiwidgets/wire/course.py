"""The course's front page, and the page of each unit."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.spec.game_spec import Scene
from fujiwidgets.wire.common import Surroundings
from fujiwidgets.wire.learning import MasteryView


class LessonCard(TypedDict):
    address: str
    unit: str
    title: str
    objective: str
    steps: int
    minutes: int
    at: int
    done: bool
    mastery: MasteryView
    game: str
    cover: Scene


class MapStanding(TypedDict):
    title: str
    isBeaten: bool


class GameStanding(TypedDict):
    """Where the learner stands in a game, apart from its lessons."""

    wins: int
    maps: Sequence[MapStanding]
    puzzles: int
    solved: int
    underWay: str | None
    """The address of their latest table, if it is unfinished."""


class Unit(TypedDict):
    name: str
    title: str
    blurb: str
    lessons: Sequence[LessonCard]
    game: GameStanding | None
    """None in the unit across games."""


class UnitView(Surroundings):
    screen: Literal["unit"]
    unit: Unit
    next: LessonCard | None
    isProgressUnknown: NotRequired[bool]
    """Set by a static site that is still waiting for Python. All the counts in the view are then untrue."""


class HomeworkView(Surroundings):
    screen: Literal["homework"]
    lessons: Sequence[LessonCard]
    missing: Sequence[str]
    """The addresses in the link that this site has no lesson for."""
    name: str


class DailyOffer(TypedDict):
    address: str
    isSolved: bool
    game: NotRequired[str]
    grade: NotRequired[str]


class ReviewOffer(TypedDict):
    address: str
    titles: Sequence[str]


class ProgressTransferView(TypedDict):
    name: str
    opened: str
    """What came of the last file that was opened."""
    inDoubt: str | None
    """The name in a file that may be somebody else's."""
    canTakeOut: bool


class HomeView(Surroundings):
    screen: Literal["home"]
    units: Sequence[Unit]
    review: ReviewOffer | None
    daily: DailyOffer | None
    next: LessonCard | None
    begun: bool
    assigned: Sequence[LessonCard]
    problems: Sequence[str]
    transfer: ProgressTransferView | None
    isProgressUnknown: NotRequired[bool]
    """As in a `UnitView`."""
