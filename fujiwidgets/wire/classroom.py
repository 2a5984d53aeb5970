"""The screens that only a class has: joining, waiting, and the teacher's."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.lessons.lesson import StepKind
from fujiwidgets.wire.common import BoardView, LessonLink, Surroundings
from fujiwidgets.wire.learning import StepContent
from fujiwidgets.wire.play import SetupOptions

Tab = Literal["join", "class", "lessons", "room", "misconceptions", "reflections", "tables", "data"]
ClassActivity = Literal["hold", "ask", "play"]
QuestionPhase = Literal["asking", "spread", "played"]


class JoinView(Surroundings):
    screen: Literal["join"]
    name: str
    full: bool


class WaitingView(Surroundings):
    screen: Literal["waiting"]
    message: str


class StudentPlace(TypedDict):
    place: str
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
    code: str
    assigned: Sequence[bool]
    """For each assigned lesson, whether it is finished."""


class Invitation(TypedDict):
    url: str
    qr: str
    isPrivate: bool
    others: Sequence[str]


class ListedStep(TypedDict):
    kind: StepKind
    say: str


class ListedLesson(LessonLink):
    unit: str
    objective: str
    assigned: bool
    steps: Sequence[ListedStep]


class AnswerCount(TypedDict):
    answer: str | None
    count: int
    right: NotRequired[bool | None]
    why: NotRequired[str | None]


class Projected(LessonLink, StepContent):
    """The step that the whole class is on."""

    game: str
    at: int
    steps: int
    phase: QuestionPhase
    answered: int
    spread: NotRequired[Sequence[AnswerCount]]


class SharedMisconception(TypedDict):
    id: str
    supposed: str
    truth: str
    students: Sequence[int]
    say: str
    board: BoardView
    place: tuple[str, int] | None
    """The lesson and the step that show it."""


class Reflections(TypedDict):
    question: str
    written: Sequence[tuple[int, str, Sequence[str]]]
    """Each student's id, latest answer and earlier ones."""


class TableRow(TypedDict):
    number: int
    version: str
    seated: Sequence[int | None]
    waiting: Sequence[int]
    winners: Sequence[int]
    moves: int


class Average(TypedDict):
    label: str
    value: float | None


class VersionResults(TypedDict):
    version: str
    finished: int
    averages: Sequence[Average]


class FileSummary(TypedDict):
    file: str
    nickname: str
    answers: int
    others: Sequence[str]
    """Other people whose files were opened into it."""


class WaitingFile(FileSummary):
    """It would join `student`, or else make a new one, alone or with the file that it `follows`."""

    student: int | None
    follows: str | None
    namesake: int | None
    """A student who has its nickname, where it would make a new one."""
    contributor: int | None


class HandedInFile(FileSummary):
    id: int
    student: int


class FileProblem(TypedDict):
    file: str
    problem: str


class InboxView(TypedDict):
    waiting: Sequence[WaitingFile]
    problems: Sequence[FileProblem]
    added: Sequence[int]
    handedIn: Sequence[HandedInFile]


class TabContents(TypedDict, total=False):
    """Only what the open tab shows is sent."""

    invitation: Invitation
    lessons: Sequence[ListedLesson]
    problems: Sequence[str]
    missing: Sequence[LessonLink]
    projected: Projected | None
    beliefs: Sequence[SharedMisconception]
    reflections: Sequence[Reflections]
    setups: Mapping[str, SetupOptions]
    tables: Sequence[TableRow]
    compared: Sequence[VersionResults]
    file: str
    inbox: InboxView


class TeacherView(Surroundings, TabContents):
    screen: Literal["teacher"]
    name: str
    tab: Tab
    seats: int
    isPaused: bool
    activity: ClassActivity | None
    unsaved: str | None
    students: Sequence[StudentRow]


ClassView = JoinView | WaitingView | TeacherView
