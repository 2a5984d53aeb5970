"""A teacher's plans: listed, being run, and being changed."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from fujiwidgets.wire.common import BoardView, SampleView

StageKind = Literal[
    "invite",
    "lessons",
    "ask",
    "hold",
    "tables",
    "studio",
    "designs",
    "results",
    "misconception",
    "reflections",
    "talk",
]


class StageWords(TypedDict):
    do: StageKind
    title: str
    minutes: int
    show: str
    note: str
    listen: str


class ListedPlan(TypedDict):
    name: str
    title: str
    objective: str
    isOwn: bool
    stages: Sequence[StageWords]


class StagePreview(TypedDict):
    """What a stage will put on the students' screens, or why it cannot."""

    lines: Sequence[str]
    board: BoardView | None
    sample: SampleView | None
    problem: str | None


class RunningPlan(TypedDict):
    title: str
    at: int
    stages: Sequence[StageWords]
    preview: StagePreview
    minutesGone: int | None
    """None until this stage is begun."""
    ownsActivity: bool
    """Whether the plan began what is on every screen."""


class StageDraft(StageWords):
    lessons: Sequence[str]
    step: str
    """A step's id."""
    game: str
    players: int
    rules: Sequence[Mapping[str, str]]
    source: int | None
    """Its place in the file that the draft began as."""


class PlanDraft(TypedDict):
    key: str
    """It changes when another draft is opened."""
    title: str
    objective: str
    stages: Sequence[StageDraft]
