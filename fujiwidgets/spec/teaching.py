"""What a game provides for lessons, practice and puzzles: questions, goals and misconceptions."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, NamedTuple, Required, TypedDict

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.events import Events, SeatEvent
from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.interface import M, V
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.speech import (
    LOOK_AT_THE_BOARD,
    NOBODY,
    PLAY_MOVE,
    WILL_PLAY_MOVE,
    capital,
    in_order,
    players,
)
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.endings import Debrief
from fujiwidgets.spec.guide import Note
from fujiwidgets.spec.sampling import Trial

Prediction = int | Seats
"""An answer: a number, or some seats or pieces in ascending order. A game numbers its own pieces."""


class AnswerForm(StrEnum):
    """How the learner gives an answer."""

    PIECES = "pieces"
    PLAYERS = "players"
    PLAYER = "player"
    NUMBER = "number"


@dataclass(frozen=True, slots=True)
class AskedMoment(Generic[V]):
    """The moment that a learner is asked about: a move has been made, but its effects are not shown yet."""

    view: V
    earlier: Events
    """The events before that move."""
    mover: Seat
    about: Seat
    """The seat that the question is about."""
    after: V
    """The view once the move has had all its effects."""

    @property
    def you(self) -> Seat | None:
        """The learner's seat."""
        return self.view.seat


@dataclass(frozen=True, slots=True)
class Outcome(Generic[V]):
    """What happened in one or more moves, as the learner sees it."""

    before: V
    played: Sequence[Any]
    """The moves that were made."""
    events: Events
    during: V
    """The view just after the last move's first event."""
    after: V
    legal_next: Sequence[Any]
    """What the learner could play next."""

    def seats(self, kind: str) -> Seats:
        """Return the seats that had an event of this kind."""
        return tuple(
            sorted(
                {event.seat for event in self.events if isinstance(event, SeatEvent) and event.kind == kind}
            )
        )


@dataclass(frozen=True, slots=True)
class Question(Generic[V]):
    """A question that a `predict` step can ask, with the functions that answer and explain it."""

    form: AnswerForm
    rule: str
    """The id of the rule that it tests."""
    answer: Callable[[AskedMoment[V], Outcome[V]], Prediction]
    choices: Callable[[AskedMoment[V]], Seats]
    """What can be picked; for a number, the seats that the question can be about."""
    prompt: Callable[[AskedMoment[V]], str]
    name: Callable[[AskedMoment[V], Prediction], str]
    """Puts an answer into words."""
    explain: Callable[[AskedMoment[V], Outcome[V]], str]
    look: Callable[[AskedMoment[V]], tuple[str, Seats]]
    """The second hint: a sentence, and the seats or pieces to light up."""
    stops_before: tuple[str, ...] = ()
    """Kinds of event that are not shown, since they come after the answer and would confuse it."""
    opens_with: str | None = None
    ends_with: str | None = None
    """In a long move, the kinds of event that begin and end the part that is shown.

    For a question whose answer is a number, they are events of the seat that it is about.
    """
    unfit: Callable[[AskedMoment[V], Outcome[V]], str | None] = lambda asked, outcome: None
    """Returns why the question cannot be asked about this move, or None if it can."""
    is_gone: Callable[[AskedMoment[V], Seat], bool] = lambda asked, seat: False
    """Whether the move takes away the piece that a number would be about. Practice asks about another."""


def everyone(asked: AskedMoment[Any]) -> Seats:
    """Return every seat: the `choices` of a question about any player."""
    return tuple(range(asked.view.players))


def name_players(asked: AskedMoment[Any], answer: Prediction) -> str:
    """The `name` of a question whose answer is some players."""
    assert isinstance(answer, tuple)
    return capital(players(answer, asked.you)) if answer else NOBODY


def name_number(asked: AskedMoment[Any], answer: Prediction) -> str:
    """The `name` of a question whose answer is a number."""
    return str(answer)


@dataclass(frozen=True, slots=True)
class Goal(Generic[V]):
    """Something that a `do` step can ask the learner to achieve."""

    rule: str
    """The id of the rule that it tests."""
    shortfall: Callable[[Outcome[V], Seat], str | None]
    """A sentence on how the outcome misses the goal for a seat, or None where it meets it."""
    advice: str
    """What to do after a miss, in one short sentence."""
    stops_before: tuple[str, ...] = ()
    """Kinds of event that are not shown, since they come after the goal is decided."""
    settled_by: str | None = None
    """The kind of event after which the goal can no longer change."""


class MisconceptionWords(NamedTuple):
    """The words for one misconception. The first two are for the learner who has just shown it."""

    mistake: str
    """What they did: "You counted the dice."."""
    advice: str
    """What to do: "Add up their numbers."."""
    supposition: str
    """For teachers, the end of "As if ...": "each matching die scored 1"."""
    truth: str
    """The true rule, in a sentence that can stand alone."""
    label: str
    """What a student does, in a few words beside their name: "Counts the dice"."""


@dataclass(frozen=True, slots=True)
class Misconception(Generic[V]):
    """A mistaken belief, as a wrong rule that the engine can play, with the words that correct it."""

    wrong_rule: Rule
    rule: str
    """The id of the true rule."""
    words: MisconceptionWords
    asks: tuple[str, ...]
    """The questions that can expose it."""
    slots: Callable[[V], Mapping[str, object]] = lambda view: {}
    """Fills any slots in the mistake and the supposition with the cards in a view."""

    @property
    def truth(self) -> str:
        return self.words.truth

    def mistake(self, view: V) -> str:
        return self.words.mistake.format_map(self.slots(view))

    def suppose(self, view: V) -> str:
        return self.words.supposition.format_map(self.slots(view))


@dataclass(frozen=True, slots=True)
class RuleOption:
    """An option of a game that changes a rule, so that a learner can overlook it as they can a house rule."""

    usual: object
    """Its default, as a game's record holds it."""
    rule: str
    """The id of the rule that it changes."""
    mistake: str
    advice: Callable[[Any], str]
    """What to do, given the option's value."""


@dataclass(frozen=True, slots=True)
class ExperimentKind:
    """A kind of experiment for an `experiment` step, with its required and optional keys."""

    required: tuple[str, ...]
    optional: tuple[str, ...]
    prepare: Callable[[str, Json], Trial]
    """Makes a trial from the label and the unchecked keys of one setting in a lesson file."""


@dataclass(frozen=True, slots=True)
class Drill:
    """A generated position for practice: a game's options, the moves so far, and a move to ask about."""

    position: Mapping[str, object]
    script: tuple[str, ...]
    move: str | None
    """None to ask about what happens automatically at the start."""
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
    """What lessons, practice and puzzles can do with a game. If it is empty, they can still show one."""

    questions: Mapping[str, Question[V]] = field(default_factory=dict)
    goals: Mapping[str, Goal[V]] = field(default_factory=dict)
    measures: Mapping[str, ExperimentKind] = field(default_factory=dict)
    misconceptions: Mapping[str, Misconception[V]] = field(default_factory=dict)
    rule_options: Mapping[str, RuleOption] = field(default_factory=dict)
    drill: Callable[[Chance, str], Drill | None] | None = None
    """Drafts a random position that may expose the named misconception. Practice needs it."""
    introduce: Callable[[AskedMoment[V]], str] = lambda asked: ""
    """What a learner must be told of a drafted position, before its question."""
    puzzles: Mapping[str, Callable[[Chance], PuzzleDraft | None]] = field(default_factory=dict)
    """By goal: drafts a random `do` step as a lesson file has it, or returns None if the draw is unusable."""
    guide: Mapping[str, Note[V]] = field(default_factory=dict)
    """The notes of a `play` step, by name. Of several that matter at one moment, the first is given."""
    look: Callable[[V], tuple[str, Seats]] = lambda view: (LOOK_AT_THE_BOARD, ())
    """The second hint of a `do` step: a sentence, and the seats to light up."""
    instruct: Callable[[M], str] = PLAY_MOVE.format
    """The last hint of a `do` step: the move to make."""
    announce: Callable[[Sequence[M]], str] = lambda moves: WILL_PLAY_MOVE.format(in_order(moves))
    """A note on the moves that another seat is going to make."""
    way: Callable[[Outcome[V]], Hashable] = lambda outcome: tuple(outcome.played)
    """What tells one solution from another. Moves that come to the same thing count as one way."""
    show_hand: Callable[[V], str] = lambda view: ""
    """A seat's hand in words, for a puzzle in which every hand is open."""
    debrief: Callable[[V, Json, Seat, Seat | None], Debrief] | None = None
    """Sums up a finished game for a seat, from that seat's view, the game's options, and who is "you"."""

    @property
    def has_practice(self) -> bool:
        return bool(self.drill and self.misconceptions)
