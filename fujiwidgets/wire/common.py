"""What several screens send: a board and its frames, and what surrounds every view."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fujiwidgets.spec.game_spec import Scene


class PracticeOffer(TypedDict):
    """Practice that the teacher has sent, and that waits to be begun."""

    id: str
    topic: str


class SignedInAs(TypedDict):
    nickname: str
    of: str
    """The name of the class."""
    practice: NotRequired[PracticeOffer]
    hasSubmitted: NotRequired[bool]
    """In the studio: whether the teacher has the open design, as it is now."""


class Surroundings(TypedDict, total=False):
    """Where a screen is shown. The session adds this to its view."""

    address: str
    """In the course, what the address bar should hold."""
    inCourse: bool
    """Whether links may lead to the rest of the course."""
    student: SignedInAs
    paused: bool
    paced: Literal["held", "asked"]
    """Set when the teacher, and not the student, decides when this step ends."""


class OwedCards(TypedDict):
    verb: Literal["give", "discard"]
    seat: int
    to: int | None
    count: int
    """How many the next move must name."""


class ShedCards(TypedDict):
    seat: int
    to: int | None
    """None for a discard."""
    cards: Sequence[str | None]
    """None for each that is face down."""


class Effects(TypedDict):
    """What house rules have done to a card game."""

    direction: int | None
    """1 or -1, or None if no rule can change it."""
    skips: Sequence[int]
    owed: OwedCards | None
    shed: ShedCards | None
    """The cards that this frame's event gave or discarded."""


class HouseRuleText(TypedDict):
    id: str
    title: str
    text: str
    label: str
    """What the board calls it."""


class RulesInForce(TypedDict):
    house: Sequence[HouseRuleText]
    changed: Mapping[str, str | None]
    """By id, the text of each of the game's rules that differs here, or None for one that does not apply."""
    reworded: Sequence[str]
    """Those of them that are told anew. The others only warn that a house rule may override them."""


class GuideNote(TypedDict):
    """What a first game's guide says about a rule, at the moment when it first matters."""

    title: str
    text: str


class Frame(TypedDict):
    """The position after one event, and the event in words."""

    scene: Scene
    turn: int | None
    winners: Sequence[int]
    text: str
    kind: str
    rule: NotRequired[str]
    seat: NotRequired[int | None]
    opens: bool
    """Whether it is the first of a move's frames."""
    effects: NotRequired[Effects]
    guide: NotRequired[GuideNote]


class Topic(TypedDict):
    rule: str
    """The id of the rule that a question tests."""
    seat: int
    """Whom it is about."""


class BoardView(TypedDict):
    game: str
    rules: RulesInForce
    names: Sequence[str]
    near: int
    """The seat that is drawn at the bottom."""
    you: int | None
    frames: list[Frame]
    playbackId: str
    """When it changes, the page starts its playback afresh."""
    start: int
    """The frame at which playback opens."""
    auto: bool
    """Whether playback then runs by itself."""
    moves: Sequence[str]
    liveFrom: NotRequired[int | None]
    """The first frame at which a move can be made, if it is not the last."""
    asking: NotRequired[bool]
    conceal: NotRequired[bool]
    """Hides the sums, which would give an answer away."""
    guided: NotRequired[bool]
    """Set at a table and not in a lesson: playback is faster, and what no legal move uses is dimmed."""
    isSettled: NotRequired[bool]
    """A puzzle is over, so the board may show what was behind it."""
    about: NotRequired[int]
    """The seat that a question is about."""
    topic: NotRequired[Topic]
    """Set before and after the answer, so that a board can leave out what has no bearing on it."""
    lit: NotRequired[Sequence[int]]
    suggested: NotRequired[str | None]
    notes: NotRequired[Mapping[str, str]]
    """By seat."""


class LessonLink(TypedDict):
    address: str
    title: str


class Bar(TypedDict):
    name: str
    count: int
    exact: float
    hit: bool
    """Whether this outcome counts toward the chance that is being measured."""
    last: bool
    """Whether the latest run had it."""


class SampleView(TypedDict):
    """The runs of an experiment so far, beside its exact odds."""

    label: str
    axis: str
    assumes: str
    size: int
    bars: Sequence[Bar]
    average: bool
    seen: str | None
    """The sample's average or share, as text."""
    exact: str | None
    last: object
    """The latest run, which the game's board draws."""
    example: object
    """A made-up run, to draw before there is a real one."""


class ProblemView(Surroundings):
    screen: Literal["problem"]
    message: str
