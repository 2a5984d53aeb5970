"""The teacher's grid of students by steps, and what its squares, columns and names open."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.lessons.lesson import StepKind
from fujiwidgets.wire.common import LessonLink
from fujiwidgets.wire.learning import StepContent

Square = Literal["empty", "right", "helped", "wrong", "mended", "done"]
"""A first answer. "mended" was wrong and later right, and "done" is not marked."""


class StudentPlace(TypedDict):
    place: str
    lesson: NotRequired[str]
    at: NotRequired[int]
    steps: NotRequired[Sequence[bool | None]]
    stuck: NotRequired[str]
    finished: NotRequired[int]
    """How many lessons, for somebody who has only handed in a file."""


class StudentRow(StudentPlace):
    id: int
    name: str
    nickname: str
    here: bool
    hasSeat: bool
    hasWork: bool
    code: str
    assigned: Sequence[bool]
    """For each assigned lesson, whether it is finished."""


class GridStep(TypedDict):
    at: int
    kind: StepKind
    say: str


class GridLesson(LessonLink):
    steps: Sequence[GridStep]


class PracticeStanding(TypedDict):
    streak: int
    needed: int


class GridRow(TypedDict):
    student: int
    squares: Sequence[Sequence[Square]]
    """By lesson."""
    right: int
    marked: int
    need: str | None
    """Why they need help."""
    practice: PracticeStanding | None
    """Practice that they were sent, and have not finished."""


class MisconceptionHolders(TypedDict):
    id: str
    game: str
    label: str
    students: Sequence[int]
    """Those who have shown it, and have not yet cleared it."""


class Grid(TypedDict):
    lessons: Sequence[GridLesson]
    rows: Sequence[GridRow]
    """Those who most need help come first."""
    misconceptions: Sequence[MisconceptionHolders]
    """The most widely held comes first."""
    alert: MisconceptionHolders | None
    """The one to act on now, with the students who have no practice under way."""


class AnswerCount(TypedDict):
    answer: str | None
    count: int
    right: NotRequired[bool | None]
    why: NotRequired[str | None]
    students: NotRequired[Sequence[int]]


class OpenStep(LessonLink, StepContent):
    at: int
    steps: int
    truth: str | None


class GivenAnswer(TypedDict):
    text: str
    right: bool | None
    hints: int
    why: str | None


class OpenAnswer(OpenStep):
    student: int
    answers: Sequence[GivenAnswer]
    picked: Sequence[int]
    """What the first answer picked on the board."""
    misconception: str | None


class OpenColumn(OpenStep):
    spread: Sequence[AnswerCount]
    unanswered: Sequence[int]
    canHold: bool
    canAsk: bool


class RecordedAnswer(TypedDict):
    at: int | None
    """None once the step is gone."""
    say: str
    wasAsked: bool
    """Whether it was put to the room."""
    square: Square
    answer: str | None
    why: str | None


class RecordedLesson(LessonLink):
    isDone: bool
    answers: Sequence[RecordedAnswer]


class OpenMisconception(TypedDict):
    id: str
    label: str
    truth: str


class OpenRecord(TypedDict):
    student: int
    lessons: Sequence[RecordedLesson]
    open: Sequence[OpenMisconception]
