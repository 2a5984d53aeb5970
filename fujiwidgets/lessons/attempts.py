"""What a learner's try at a step comes to."""

from dataclasses import dataclass

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.lessons.lesson import Step

RawAnswer = int | str | tuple[int, ...] | tuple[str, ...]
"""An answer as the engine takes it: a number or a guess, a reflection, the picks, or the moves."""


@dataclass(frozen=True, slots=True)
class Attempt:
    given: RawAnswer
    text: str
    """The answer in words."""
    right: bool | None = None
    diagnosis: str | None = None


class StepRunner:
    """A step with nothing to answer, and the base of the others."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.game: AnyGame = step.stage.game
        self.attempts: list[Attempt] = []

    def repeat(self, given: RawAnswer) -> None:
        """Give an earlier answer again, to show what it showed. Raises if it no longer fits the step."""
