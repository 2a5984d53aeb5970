"""A lesson and its kinds of step, after they have been read from a file and checked on the engine.

To add a kind of step, follow `Reflect`, the simplest that takes an answer. Paths are from `fujiwidgets/`.

1. Here: a subclass of `Step`, and its name in `StepKind`. If it is never marked, add it to `SURVEY_KINDS`.
2. `lessons/files/step_reader.py`: its keys in `STEP_KEYS`, and its reader in `_READERS`. A stored record may
   hold only the kinds in `STEP_KEYS`, so never rename or remove one. Every step has a position: the first
   must give one, and a later one may inherit it.
3. `lessons/step_ids.py`: a branch of `fingerprint`, if it asks more than its position says.
4. `lessons/runners.py`: a runner, and a branch of `runner_for`. It adds an `Attempt` for each answer, and
   its `repeat` shows an earlier answer again after a reload.
5. `screens/learning/`: an `on_...` method in `step.py` for each new action, and a case in `step_view.py`.
6. `wire/learning.py`: any new fields of its view. Run `npm run build` now, and again after the next step.
7. `frontend/screens/learning/`: its label in `words.ts`, its input in `AnswerInputs.tsx`, what follows an
   answer in `Feedback.tsx`, and its buttons in `primaryButton` of `Step.tsx`, which otherwise offers Next.
8. The editor: its fields in `screens/editing/step_form.py`, and its name in that folder's `wording.py` and in
   `frontend/screens/editing/words.ts`.
9. `docs/lesson-reference.md`: its keys.

Its attempts are then stored and listed in the CSV report, and a teacher can hold a class on it. To show the
class's answers on the projector, see `classroom/teacher/projector.py`: only a `Poll` can be put to the room.
Every kind but `Watch` must be answered before the learner goes on. A kind that takes over the whole page
needs a screen of its own in place of 4 to 7, as `Play` has in `screens/learning/play_step.py`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.spec.bots import Bot
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.guide import Note
from fujiwidgets.spec.sampling import Trial
from fujiwidgets.spec.teaching import Goal, Question

StepKind = Literal["watch", "predict", "do", "experiment", "reflect", "play", "choice", "number"]
SURVEY_KINDS: tuple[StepKind, ...] = ("reflect",)
"""The kinds that ask what the learner thinks. Their answers are listed for the teacher, and never marked."""

GENERAL_STARTERS = ("I think that", "I noticed that", "One reason is that")
"""The sentence starters of a reflection whose author gave none."""

ACROSS_GAMES = "mechanics"
"""The unit of the lessons that use more than one game."""


@dataclass(frozen=True, slots=True)
class Stage:
    """The position that a step starts from: a game with the step's `script` already played.

    Everybody who opens the step shares `game`, so play only on a copy of it.
    """

    spec: AnySpec
    game: AnyGame
    you: Seat
    """The learner's seat."""

    @property
    def has_own_rules(self) -> bool:
        """Whether an author's code is in force, which only a lesson from Python can have."""
        return history_of(self.game).engine.rules.has_own


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Step:
    """One step of a lesson. Its fields mostly have the names of their keys in the lesson file."""

    kind: ClassVar[StepKind]
    minutes: ClassVar[float] = 0.6
    """About how long such a step takes."""

    say: str
    """The text that the learner reads."""
    stage: Stage
    given_id: str = ""
    """The `id` in its file, if it has one."""
    fingerprint: str = ""
    """A digest of what it asks: see `step_ids.py`. Empty for a generated practice position."""

    @property
    def id(self) -> str:
        return self.given_id or self.fingerprint


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Watch(Step):
    """A step that plays its script for the learner to watch. There is nothing to answer."""

    kind = "watch"


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Reflect(Step):
    """A step that asks for a written answer, which is not marked."""

    kind = "reflect"

    model: str
    """A model answer, shown once the learner has written theirs."""
    starters: tuple[str, ...] = GENERAL_STARTERS
    """The first words of a sentence, offered to a learner who does not know how to begin."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Experiment(Step):
    """A step in which the learner guesses which setting scores highest, and then samples them.

    It shows no position. Its stage is only handed on to the next step.
    """

    kind = "experiment"

    trials: tuple[Trial, ...]
    """One for each setting."""
    after: str
    enough: int
    """Without exact odds: the runs of each setting after which "no clear difference" is the verdict."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Play(Step):
    """A whole game against bots, in which the learner may make any legal move. It is not marked."""

    kind = "play"
    minutes = 5

    bot: str
    """The name of the bot in every other seat."""
    guide: tuple[Note[Any], ...]


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Task(Step):
    """A step that is marked."""

    aims: tuple[str, ...] = ()
    """The names of the misconceptions that the lesson is about. A diagnosis tries these first."""
    alone: bool = False
    """Whether it must be answered without hints."""
    hints: tuple[str, ...] = ()
    """The author's text for the first hints, in place of the generated ones."""
    after: str = ""
    """The text shown after the answer."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Predict(Task):
    """A step that shows a move, and asks what will come of it."""

    kind = "predict"

    move: str | None
    """None asks about what happens by itself at the start."""
    question: Question[Any]
    about: Seat
    """The seat that the question is about, if its answer is a number."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Do(Task):
    """A step in which the learner plays up to `turns` moves to reach a goal."""

    kind = "do"

    goals: tuple[tuple[Goal[Any], Seats], ...]
    """Each goal, with the seats that must meet it."""
    turns: int
    replies: tuple[str, ...]
    """The other seats' scripted moves, in order."""
    bot: Bot | None
    """Plays the other seats once the replies run out."""
    defends: bool
    """Whether the other seats play a move that stops the learner, if there is one, and not the bot's."""
    then: str | None
    """What everyone plays after the learner's last turn, until the goal is settled."""
    offer: tuple[str, ...]
    """Moves that get a button, so that an illegal one can be tried."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class OwnQuestion(Task):
    """A question whose answer is the author's. Its only hints are the author's too."""

    has_board: bool
    """Without one, its stage is only handed on to the next step."""
    answer: str
    """As the author wrote it."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Choice(OwnQuestion):
    kind = "choice"

    choices: tuple[str, ...]
    feedback: Mapping[str, str]
    """What to say to a wrong choice."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Number(OwnQuestion):
    kind = "number"

    value: Fraction
    within: Fraction
    """How far off an answer may be."""
    feedback: Mapping[Fraction, str]
    """What to say to a wrong number."""


Poll = Predict | OwnQuestion
"""A step with one answer, which a teacher can put to the whole room."""


class Concept(NamedTuple):
    """Something to practise in one game: a misconception to overcome, or the goal of a kind of puzzle."""

    spec: AnySpec
    name: str

    def __str__(self) -> str:
        return f"{self.spec.name}/{self.name}"


@dataclass(frozen=True, slots=True, eq=False)
class Lesson:
    """A lesson that has been read and checked. Lessons compare by identity."""

    path: Path
    address: str
    """Its name in links and reports, such as "flush/pushing-through"."""
    title: str
    unit: str
    """A game's name, or ACROSS_GAMES."""
    objective: str
    order: tuple[int, int]
    misconceptions: tuple[str, ...]
    practice: tuple[Concept, ...]
    """The concepts on which a learner is given new positions, to master the lesson."""
    steps: tuple[Step, ...]
    is_from_python: bool = False
    """Whether it was given as a dictionary. Its `path` is then empty."""

    @property
    def minutes(self) -> int:
        """About how long it takes."""
        return max(1, round(sum(step.minutes for step in self.steps)))
