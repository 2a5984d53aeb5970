"""What a session answers to a page's message."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.wire.classroom import ClassView
from fujiwidgets.wire.common import ProblemView
from fujiwidgets.wire.course import HomeView, HomeworkView, UnitView
from fujiwidgets.wire.editing import EditorView
from fujiwidgets.wire.lab import DiceLabView, LabView, StudioView
from fujiwidgets.wire.learning import LessonView, MixedReviewView, PracticeView, PuzzlesView, SentPracticeView
from fujiwidgets.wire.play import GameConflictView, SetupView
from fujiwidgets.wire.table import LiveBoardView, ReviewView, TableView

ScreenView = (
    HomeView
    | UnitView
    | HomeworkView
    | LessonView
    | PracticeView
    | SentPracticeView
    | PuzzlesView
    | MixedReviewView
    | TableView
    | LiveBoardView
    | ReviewView
    | SetupView
    | GameConflictView
    | LabView
    | StudioView
    | DiceLabView
    | ProblemView
    | ClassView
    | EditorView
)
GameActivity = Literal["practice", "puzzles", "play", "lab"]


class RuleText(TypedDict):
    id: str
    title: str
    text: str
    section: str


class GameInfo(TypedDict):
    title: str
    rules: Sequence[RuleText]
    activities: Sequence[GameActivity]


Games = Mapping[str, GameInfo]


class Describe(TypedDict):
    game: str
    text: str
    isRecipe: NotRequired[bool]
    """A good recipe is described with one reading, and a bad one with none."""


class SessionActions(TypedDict):
    """The actions that are answered before any screen sees them, each with its fields."""

    refresh: None
    """Asks for the view again."""
    describe: Describe
    sign_out: None


class Download(TypedDict):
    name: str
    text: str
    isBase64: NotRequired[bool]


class Extras(TypedDict, total=False):
    """What an action sends to the page once, beside the view."""

    notice: str
    download: Download
    paper: Download
    """A page to look at, and then print or save."""
    key: str
    """A student's new key, or "" as they sign out."""


class Reply(Extras):
    to: NotRequired[str | int | None]
    """The id of the message that it answers. News that nobody asked for has none."""
    revision: int
    view: ScreenView
    storage: Mapping[str, str | None]
    games: NotRequired[Games]


class Reading(TypedDict):
    move: str
    label: str


class MoveDescription(TypedDict):
    """The name of a move that is being put together, and its readings if it has several."""

    label: str
    choices: Sequence[Reading]


class DescriptionReply(TypedDict):
    to: str | int | None
    description: MoveDescription | None
