"""The lesson editor."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.lessons import lesson
from fujiwidgets.wire.common import BoardView, Surroundings
from fujiwidgets.wire.learning import LessonView
from fujiwidgets.wire.play import SetupOptions
from fujiwidgets.wire.table import ReviewView, TableView

StepKind = lesson.StepKind
Control = Literal[
    "line",
    "text",
    "lines",
    "pairs",
    "choices",
    "menu",
    "chips",
    "cards",
    "switch",
    "button",
    "dice",
    "rules",
    "position",
    "moves",
    "notice",
]
Severity = Literal["problem", "fault", "tip"]
"""A problem keeps the lesson from opening, a fault only fails its check, and a tip does neither."""
Recorded = Literal["script", "move", "replies"]
SaveQuestion = Literal["changed", "taken", "in_use", "unfinished", "answers"]


class FieldRemark(TypedDict):
    severity: Severity
    text: str
    row: int | None


class FieldChoice(TypedDict):
    value: str
    label: str
    note: str
    isName: bool
    """Whether its label is a player's name, which no translator should change."""


class FormField(TypedDict):
    key: str
    control: Control
    label: str
    note: str
    value: Sequence[str]
    """Whatever the control, its value is a list: one text, the chosen values, or the cells of its rows."""
    choices: Sequence[FieldChoice]
    many: bool
    most: int
    """The most rows that it takes."""
    suggestion: str
    remarks: Sequence[FieldRemark]


class FormSection(TypedDict):
    title: str
    fields: list[FormField]
    isFolded: bool
    """Whether it stays shut until it is opened or has a problem."""


class OutlineStep(TypedDict):
    key: str
    kind: StepKind | None
    game: str
    say: str
    problems: int


class LocatedRemark(TypedDict):
    step: str
    """A step's key, or "" for the lesson itself."""
    field: str
    severity: Severity
    text: str


class Exposure(TypedDict):
    name: str
    text: str
    answer: str
    """What a learner who holds it would say, if the step has one answer."""
    isAimedAt: bool


class AimedAt(TypedDict):
    text: str
    steps: Sequence[int]
    """The numbers of those that expose it."""


class StepFindings(TypedDict):
    """What the engine makes of a step."""

    board: BoardView | None
    answer: str
    details: Sequence[str]
    exposures: Sequence[Exposure] | None
    """None for a kind of step that exposes nothing."""
    isTooSlow: bool
    """Whether only the misconceptions that the lesson aims at are tried."""


class RecordingView(TypedDict):
    what: Recorded
    board: BoardView
    learner: int
    waiting: Sequence[int]
    """The seats that could move now."""
    told: Sequence[str]


class MomentView(TypedDict):
    """A saved game, in which a moment is being picked."""

    board: BoardView
    moves: int
    last: int
    kinds: Sequence[StepKind]


class ShelvedLesson(TypedDict):
    address: str
    title: str
    unit: str


class KeptWork(TypedDict):
    key: str
    title: str
    time: float
    """In seconds since 1970."""


class StartingPoints(TypedDict):
    shipped: Sequence[ShelvedLesson]
    units: Mapping[str, str]
    files: Mapping[str, str]
    """Each one's title, by its name."""
    kept: Sequence[KeptWork]
    problem: str
    """Why the last one that was tried could not be opened."""


class DraftView(TypedDict):
    title: str
    canUndo: bool
    canRedo: bool
    outline: Sequence[OutlineStep]
    kinds: Sequence[StepKind]
    """Those that can be added."""
    remarks: Sequence[LocatedRemark]
    selected: str
    """A step's key, or "" for the lesson itself."""
    game: str
    form: Sequence[FormSection]
    layout: object
    """The selected step's position, which the game's own set-up draws."""
    ruleOptions: SetupOptions
    findings: StepFindings | None
    aims: Sequence[AimedAt]
    """Given only with the lesson's own form."""
    isStudying: bool
    """Whether more misconceptions are still to be tried."""
    canPreview: bool
    recording: NotRequired[RecordingView]
    moment: NotRequired[MomentView]
    preview: NotRequired[LessonView | TableView | ReviewView]


class EditorView(Surroundings, DraftView):
    screen: Literal["editor"]
    canLeave: bool
    tickets: Sequence[str]
    """Those of the latest actions, so that a page can tell which of its own were dropped as stale."""
    file: str | None
    isOnDisk: bool
    isEdited: bool
    isKept: bool
    """Whether the unsaved work would outlive a reload."""
    hasChangedOnDisk: bool
    kept: Sequence[KeptWork]
    """Unsaved work on this lesson, from another time or another tab."""
    question: SaveQuestion | None
    starts: StartingPoints | None
