"""The screens that only a class has: joining, waiting, the projector, and the teacher's."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.lessons.lesson import StepKind
from fujiwidgets.wire.common import BoardView, LessonLink, Surroundings
from fujiwidgets.wire.editing import KeptWork
from fujiwidgets.wire.grid import AnswerCount, Grid, OpenAnswer, OpenColumn, OpenRecord, StudentRow
from fujiwidgets.wire.learning import StepContent
from fujiwidgets.wire.plans import ListedPlan, PlanDraft, RunningPlan, StageWords
from fujiwidgets.wire.play import SetupOptions

Tab = Literal[
    "class",
    "tables",
    "lessons",
    "plans",
    "homework",
    "misconceptions",
    "reflections",
    "students",
    "data",
    "join",
]
ClassActivity = Literal["hold", "ask", "play"]
QuestionPhase = Literal["asking", "spread", "played"]
Projection = Literal["invitation", "stage", "results", "misconception", "reflections"]


class JoinView(Surroundings):
    screen: Literal["join"]
    name: str
    full: bool
    closed: bool


class WaitingView(Surroundings):
    screen: Literal["waiting"]
    message: str


class KnownClass(TypedDict):
    name: str
    path: str


class FindClassView(Surroundings):
    """At an address that is no class's."""

    screen: Literal["find-class"]
    known: Sequence[KnownClass]
    """The classes that this device has joined."""
    isWrong: bool


class NetworkAddress(TypedDict):
    address: str
    isChosen: bool


class Invitation(TypedDict):
    url: str
    qr: str
    isPrivate: bool
    """Whether only this computer can reach the class."""
    addresses: Sequence[NetworkAddress]
    """The likeliest first."""


class ListedStep(TypedDict):
    id: str
    kind: StepKind
    say: str
    canAsk: bool


class ListedLesson(LessonLink):
    unit: str
    objective: str
    assigned: bool
    file: str | None
    """Its path inside the teacher's folder, if it is one of theirs."""
    hasWorksheet: bool
    steps: Sequence[ListedStep]


class LessonProblem(TypedDict):
    message: str
    file: str
    """Its path inside the teacher's folder."""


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
    id: str
    question: str
    written: Sequence[tuple[int, str, Sequence[str]]]
    """Each student's id, latest answer and earlier ones."""


class SubmittedDesign(TypedDict):
    student: int
    name: str
    text: str
    finding: str | None
    """The headline of its designer's test, if it has had one."""
    isDealt: bool
    isProposed: bool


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
    grid: Grid
    answer: OpenAnswer
    column: OpenColumn
    record: OpenRecord
    plan: RunningPlan | None
    plans: Sequence[ListedPlan]
    planProblems: Sequence[str]
    draft: PlanDraft | None
    lessons: Sequence[ListedLesson]
    folder: str
    problems: Sequence[LessonProblem]
    unsavedLessons: Sequence[KeptWork]
    missing: Sequence[LessonLink]
    projected: Projected | None
    beliefs: Sequence[SharedMisconception]
    reflections: Sequence[Reflections]
    setups: Mapping[str, SetupOptions]
    tables: Sequence[TableRow]
    compared: Sequence[VersionResults]
    designs: Sequence[SubmittedDesign]
    withoutSeat: Sequence[int]
    site: str
    """The address of the school's exported site."""
    file: str
    inbox: InboxView


class ListedClass(TypedDict):
    id: str
    name: str


class ClassStatus(Surroundings):
    name: str
    seats: int
    seatsTaken: int
    isClosed: bool
    isPaused: bool
    hidesNames: bool
    activity: ClassActivity | None
    projection: Projection
    students: Sequence[StudentRow]


class TeacherView(ClassStatus, TabContents):
    screen: Literal["teacher"]
    id: str
    tab: Tab
    unsaved: str | None
    hasOtherClasses: bool
    """Whether this page may open them."""


class ProjectorView(ClassStatus, TabContents):
    """It has only what is on the wall, and no name while names are hidden."""

    screen: Literal["projector"]
    stage: StageWords | None


class ClassesView(Surroundings):
    screen: Literal["classes"]
    classes: Sequence[ListedClass]
    current: str | None
    problems: Sequence[str]
    folder: str


ClassView = JoinView | WaitingView | FindClassView | TeacherView | ProjectorView | ClassesView
