"""A step, and the screens that show steps: lessons, practice, puzzles and mixed review."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.learner.progress import PuzzleMark
from fujiwidgets.lessons.lesson import StepKind
from fujiwidgets.spec.game_spec import Scene
from fujiwidgets.spec.teaching import AnswerForm
from fujiwidgets.wire.common import BoardView, LessonLink, SampleView, Surroundings


class StepFeedback(TypedDict):
    right: bool
    headline: str
    body: str
    rule: str
    diagnosis: str | None


class Pickable(TypedDict):
    id: int
    label: str


class StepDetails(TypedDict, total=False):
    """What only some kinds of step have. The page draws each field that is there, whatever the kind."""

    # Predict and do
    finished: bool
    alone: bool
    hints: Sequence[str]
    hintsLeft: int
    feedback: StepFeedback
    after: str

    # Predict
    form: AnswerForm
    largest: int
    choices: Sequence[Pickable]
    """What can be picked on the board. With this, the board takes picks."""
    none: str | None
    """The name of the answer that picks nothing, if that is one."""
    given: str
    """The learner's answer. With this, a verdict of right or wrong is drawn."""
    truth: str

    # Do
    started: bool
    offer: Sequence[str]
    """Moves that get a button of their own."""

    # Reflect
    longest: int
    draft: str
    starters: Sequence[str]
    written: str | None
    model: str | None


class StepView(StepDetails):
    kind: StepKind
    playbackId: str
    """It changes with each try."""
    say: Sequence[str]
    board: BoardView
    wasAnswered: bool
    """Before this try, so the learner need not answer again to go on."""


class SettingResult(TypedDict):
    size: int
    figure: float
    seen: str | None
    interval: tuple[float, float] | None
    ends: tuple[str, str] | None
    story: str


class Series(TypedDict):
    """The runs of an experiment that has no exact odds."""

    axis: str
    batches: Sequence[int]
    isShare: bool
    pending: int
    """Runs that were asked for and are still to come."""
    tallies: Sequence[SettingResult]


class ExperimentView(TypedDict):
    playbackId: str
    say: Sequence[str]
    labels: Sequence[str]
    guess: int | None
    setting: int
    enough: int
    wasAnswered: bool
    samples: NotRequired[Sequence[SampleView]]
    series: NotRequired[Series]
    right: NotRequired[Sequence[int]]
    after: NotRequired[str]


class OwnQuestionView(TypedDict):
    """A `choice` or a `number` step."""

    kind: StepKind
    playbackId: str
    say: Sequence[str]
    board: BoardView | None
    choices: Sequence[str]
    """Empty for a number."""
    longest: int
    hints: Sequence[str]
    hintsLeft: int
    wasAnswered: bool
    given: NotRequired[str]
    truth: NotRequired[str]
    feedback: NotRequired[StepFeedback]
    after: NotRequired[str]


class StepContent(TypedDict, total=False):
    """At most one of these."""

    step: StepView
    experiment: ExperimentView
    question: OwnQuestionView


class StepMark(TypedDict):
    kind: str
    right: bool | None
    hints: int


class Reminder(TypedDict):
    game: str
    text: str
    rule: str


class LessonView(Surroundings, StepContent):
    screen: Literal["lesson"]
    game: str
    unit: NotRequired[LessonLink]
    """The page that lists the lesson, if that is not its game's."""
    title: str
    objective: str
    at: int
    reached: int
    marks: Sequence[StepMark]
    unanswered: NotRequired[Sequence[int]]
    score: NotRequired[Sequence[bool]]
    """On the closing page: the first tries of the latest way through."""
    remember: NotRequired[Sequence[Reminder]]
    following: NotRequired[LessonLink]
    challenges: NotRequired[Sequence[LessonLink]]
    """On the closing page: those in the lab that this lesson leads into."""
    endsHomework: NotRequired[bool]


class PracticeView(Surroundings):
    screen: Literal["practice"]
    game: str
    number: int
    streak: int
    focus: Sequence[str]
    step: StepView


class SentPracticeView(Surroundings):
    """Positions that a teacher has sent, on one misconception. After the last it has no `step`."""

    screen: Literal["sent-practice"]
    game: str
    topic: str
    truth: str
    number: int
    streak: int
    needed: int
    step: NotRequired[StepView]


class PuzzleTile(TypedDict):
    number: int
    mark: PuzzleMark | None
    cover: Scene


class PuzzleGrade(TypedDict):
    name: str
    puzzles: Sequence[PuzzleTile]


class PuzzlesView(Surroundings):
    """One puzzle, or with `grades` the list of them all."""

    screen: Literal["puzzles"]
    game: str
    step: NotRequired[StepView]
    number: NotRequired[int]
    grade: NotRequired[str]
    grades: NotRequired[Sequence[PuzzleGrade]]


class MasteryView(TypedDict):
    latest: Sequence[bool]
    needed: int
    mastered: bool
    open: Sequence[str]
    """The rules that must still be got right."""


class Objective(TypedDict):
    address: str
    objective: str
    mastery: MasteryView


class MixedReviewView(Surroundings):
    """One position, or with `objectives` the closing page."""

    screen: Literal["mixed"]
    game: NotRequired[str]
    step: NotRequired[StepView]
    at: NotRequired[int]
    of: NotRequired[int]
    objectives: NotRequired[Sequence[Objective]]
    canGoOn: NotRequired[bool]
