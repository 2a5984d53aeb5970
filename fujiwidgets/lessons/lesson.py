"""A lesson and its steps, as read from a file and already played through."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.spec.bots import Bot
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.sampling import Trial
from fujiwidgets.spec.teaching import Goal, Question

ACROSS_GAMES = "mechanics"


@dataclass(frozen=True, slots=True)
class Stage:
    """A position with its script played. Play on a copy of `game`, never on it."""

    spec: AnySpec
    game: AnyGame
    you: Seat


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Step:
    kind: ClassVar[str]

    say: str
    stage: Stage
    given_id: str = ""
    """The `id` in its file, if it has one."""
    fingerprint: str = ""
    """A digest of what it asks. A position that was made up for practice has none."""

    @property
    def id(self) -> str:
        return self.given_id or self.fingerprint


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Watch(Step):
    kind = "watch"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Reflect(Step):
    kind = "reflect"

    model: str


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Experiment(Step):
    """It shows no position, and only hands on the stage of the step before it."""

    kind = "experiment"

    trials: tuple[Trial, ...]
    after: str
    enough: int
    """Without exact odds: the runs of each setting after which "no clear difference" is the verdict."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Task(Step):
    """A step that the engine can mark."""

    aims: tuple[str, ...] = ()
    """The misconceptions to suspect first."""
    alone: bool = False
    hints: tuple[str, ...] = ()
    after: str = ""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Predict(Task):
    kind = "predict"

    move: str | None
    """None asks about what happens by itself at the start."""
    question: Question[Any]
    about: Seat


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Do(Task):
    kind = "do"

    goals: tuple[tuple[Goal[Any], Seats], ...]
    turns: int
    replies: tuple[str, ...]
    bot: Bot | None
    """Plays the other seats once the replies run out."""
    defends: bool
    """Whether they leave the bot's move for any that stops the learner."""
    then: str | None
    """What everyone plays after the learner's last turn, until the goal is settled."""
    offer: tuple[str, ...]
    """Moves that get a button, so that an illegal one can be tried."""


class Concept(NamedTuple):
    """A kind of fresh position: a misconception to expose, or the goal of a puzzle."""

    spec: AnySpec
    name: str

    def __str__(self) -> str:
        return f"{self.spec.name}/{self.name}"


@dataclass(frozen=True, slots=True, eq=False)
class Lesson:
    path: Path
    address: str
    title: str
    unit: str
    """A game's name, or ACROSS_GAMES."""
    objective: str
    order: tuple[int, int]
    misconceptions: tuple[str, ...]
    practice: tuple[Concept, ...]
    steps: tuple[Step, ...]
