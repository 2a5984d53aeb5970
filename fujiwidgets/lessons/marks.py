"""What is kept of a learner's tries at a step."""

from dataclasses import dataclass, replace

from fujiwidgets.core.game import AnyGame
from fujiwidgets.lessons.lesson import Step


@dataclass(frozen=True, slots=True)
class Mark:
    """What is kept of a step. `right` and `diagnosis` belong to the first answer."""

    kind: str
    first_answer: str | None = None
    right: bool | None = None
    attempts: int = 0
    hints: int = 0
    diagnosis: str | None = None


class Run:
    """A step with nothing to answer, and the base of the others."""

    def __init__(self, step: Step, mark: Mark) -> None:
        self.step = step
        self.mark = mark
        self.game: AnyGame = step.stage.game

    @property
    def may_go_on(self) -> bool:
        return True

    def _count(self, answer: str, right: bool | None = None, diagnosis: str | None = None) -> None:
        if self.mark.attempts == 0:
            self.mark = replace(self.mark, first_answer=answer, right=right, diagnosis=diagnosis)
        self.mark = replace(self.mark, attempts=self.mark.attempts + 1)
