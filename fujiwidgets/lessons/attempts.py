"""An attempt at a step, and the base class of the runners that collect attempts."""

from dataclasses import dataclass

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.lessons.lesson import Step

RawAnswer = int | str | tuple[int, ...] | tuple[str, ...]
"""An answer as data: a number, a guess's index, a reflection's text, the picked ids, or the moves."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """One answer to a step, with its verdict."""

    given: RawAnswer
    text: str
    """The answer in words."""
    right: bool | None = None
    """None if the answer cannot be marked, as with a reflection."""
    diagnosis: str | None = None
    """The name of the misconception that explains a wrong answer, if one does."""


class StepRunner:
    """A runner holds the state of one step while a learner works on it: the game, answers and feedback.

    It stores nothing. The screen moves each of its `attempts` into the learner's record. This base class runs
    a step that has nothing to answer.
    """

    def __init__(self, step: Step) -> None:
        self.step = step
        self.game: AnyGame = step.stage.game
        self.attempts: list[Attempt] = []

    def repeat(self, given: RawAnswer) -> None:
        """Replay a stored answer, to restore its feedback. Raise InputError if it no longer fits."""
