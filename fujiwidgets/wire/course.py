"""The course's front page."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from fujiwidgets.spec.game_spec import Scene
from fujiwidgets.wire.common import Surroundings
from fujiwidgets.wire.learning import MasteryView


class LessonCard(TypedDict):
    address: str
    title: str
    objective: str
    steps: int
    minutes: int
    at: int
    done: bool
    mastery: MasteryView
    game: str
    cover: Scene


class Unit(TypedDict):
    name: str
    title: str
    blurb: str
    lessons: Sequence[LessonCard]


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
    next: LessonCard | None
    begun: bool
    assigned: Sequence[LessonCard]
    problems: Sequence[str]
    transfer: ProgressTransferView | None
