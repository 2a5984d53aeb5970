"""The parts from which a game lets lessons be built: questions, goals and wrong rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Required, TypedDict

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.events import Events, SeatEvent
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.interface import M, V
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.speech import LOOK_AT_THE_BOARD, NOBODY, PLAY_MOVE, WILL_PLAY_MOVE, capital, players
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.sampling import Trial

Prediction = int | Seats
"""A number, or some seats or pieces in ascending order. A game numbers its own pieces."""


class AnswerForm(StrEnum):
    """How the learner gives an answer."""

    PIECES = "pieces"
    PLAYERS = "players"
    PLAYER = "player"
    NUMBER = "number"


@dataclass(frozen=True, slots=True)
class AskedMoment(Generic[V]):
    """The moment that a learner is asked about: a move is made, and nothing has come of it yet."""

    view: V
    earlier: Events
    mover: Seat
    about: Seat

    @property
    def you(self) -> Seat | None:
        return self.view.seat


@dataclass(frozen=True, slots=True)
class Outcome(Generic[V]):
    """What came of one move or a few, as the learner sees it."""

    before: V
    made: Sequence[Any]
    events: Events
    during: V
    """Just after the last move's first event."""
    after: V
    moves: Sequence[Any]
    """What the learner could play next."""

    def seats(self, kind: str) -> Seats:
        """The seats that had an event of this kind."""
        return tuple(
            sorted(
                {event.seat for event in self.events if isinstance(event, SeatEvent) and event.kind == kind}
            )
        )


@dataclass(frozen=True, slots=True)
class Question(Generic[V]):
    """Something that a `predict` step can ask."""

    form: AnswerForm
    rule: str
    answer: Callable[[AskedMoment[V], Outcome[V]], Prediction]
    choices: Callable[[AskedMoment[V]], Seats]
    """What can be picked; for a number, the seats that the question can be about."""
    prompt: Callable[[AskedMoment[V]], str]
    name: Callable[[AskedMoment[V], Prediction], str]
    explain: Callable[[AskedMoment[V], Outcome[V]], str]
    look: Callable[[AskedMoment[V]], tuple[str, Seats]]
    """The second hint: a sentence, and the seats or pieces to light up."""
    stops_before: tuple[str, ...] = ()
    """Kinds of event that come after the answer, and would only confuse it."""
    opens_with: str | None = None
    ends_with: str | None = None
    """The kinds of event between which the answer lies, in a long move. A number's are its own seat's."""
    unfit: Callable[[AskedMoment[V], Outcome[V]], str | None] = lambda asked, outcome: None
    """Why the question makes no sense of this move, if it does not."""


def everyone(asked: AskedMoment[Any]) -> Seats:
    return tuple(range(asked.view.players))


def name_players(asked: AskedMoment[Any], answer: Prediction) -> str:
    assert isinstance(answer, tuple)
    return capital(players(answer, asked.you)) if answer else NOBODY


def name_number(asked: AskedMoment[Any], answer: Prediction) -> str:
    return str(answer)


@dataclass(frozen=True, slots=True)
class Goal(Generic[V]):
    """Something that a `do` step can ask for."""

    rule: str
    shortfall: Callable[[Outcome[V], Seat], str | None]
    """A sentence on how the outcome misses the goal for a seat, or None where it meets it."""
    stops_before: tuple[str, ...] = ()
    settled_by: str | None = None
    """The kind of event after which it is met or missed for good."""


@dataclass(frozen=True, slots=True)
class Misconception(Generic[V]):
    """A deliberately wrong rule, with the words to put it right."""

    wrong_rule: Rule
    rule: str
    """The id of the true rule."""
    suppose: Callable[[V], str]
    """The end of "That is what would happen if ...", about the cards in a view."""
    truth: str
    asks: tuple[str, ...]
    """The questions that can expose it."""


@dataclass(frozen=True, slots=True)
class Measure:
    """Something that an `experiment` step can try out, and the options that it takes."""

    required: tuple[str, ...]
    optional: tuple[str, ...]
    prepare: Callable[[str, Json], Trial]
    """From a setting's label and options."""


@dataclass(frozen=True, slots=True)
class Drill:
    """A made-up position for practice: options, moves to set the scene, and a move to ask about."""

    position: Mapping[str, object]
    script: tuple[str, ...]
    move: str | None
    """None asks about what happens by itself at the start."""
    you: Seat


class PuzzleDraft(TypedDict, total=False):
    """A generated puzzle, with the keys of a `do` step in a lesson file."""

    say: Required[str]
    position: Required[Mapping[str, object]]
    you: Seat
    script: Sequence[int | str]
    turns: int
    bot: str
    then: str
    goal: Required[Mapping[str, Seat | str]]


@dataclass(frozen=True, slots=True, kw_only=True)
class TeachingSpec(Generic[M, V]):
    """What lessons, practice and puzzles can do with a game. With none of it, they can still show games."""

    questions: Mapping[str, Question[V]] = field(default_factory=dict)
    goals: Mapping[str, Goal[V]] = field(default_factory=dict)
    measures: Mapping[str, Measure] = field(default_factory=dict)
    misconceptions: Mapping[str, Misconception[V]] = field(default_factory=dict)
    drill: Callable[[Chance, str], Drill | None] | None = None
    """Drafts a random position that may expose the named misconception. Practice needs it."""
    introduce: Callable[[AskedMoment[V]], str] = lambda asked: ""
    """What a learner must be told of a drafted position, before its question."""
    puzzles: Mapping[str, Callable[[Chance], PuzzleDraft | None]] = field(default_factory=dict)
    """By goal: drafts a random `do` step as a lesson file has it, or returns None if the draw is unusable."""
    look: Callable[[V], tuple[str, Seats]] = lambda view: (LOOK_AT_THE_BOARD, ())
    """The second hint of a `do` step: a sentence, and the seats to light up."""
    instruct: Callable[[M], str] = PLAY_MOVE.format
    """The last hint of a `do` step: the move to make."""
    announce: Callable[[M], str] = WILL_PLAY_MOVE.format
    """A note on a move that another seat is going to make."""
    show_hand: Callable[[V], str] = lambda view: ""
    """A seat's hand in words, for a puzzle in which every hand is open."""

    @property
    def has_practice(self) -> bool:
        return bool(self.drill and self.misconceptions)
