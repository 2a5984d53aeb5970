"""Practice: one fresh position after another."""

from fujiwidgets.core.chance import read_seed
from fujiwidgets.core.errors import InputError
from fujiwidgets.core.kit import AnyKit
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.lesson import Skill
from fujiwidgets.lessons.marks import Mark
from fujiwidgets.lessons.practice import practice_step
from fujiwidgets.screens import wording
from fujiwidgets.screens.progress import read_slips
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.steps import StepScreen
from fujiwidgets.screens.store import Store


class PracticeScreen(Screen):
    def __init__(self, kit: AnyKit, store: Store, seed: object = None) -> None:
        self.kit = kit
        self._store = store
        self._seed = read_seed(seed)
        self._earlier: list[Mark] = []
        self._draw()

    @property
    def address(self) -> str:
        return f"practice/{self.kit.name}" + ("/table" if self.step.table else "")

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark in (*self._earlier, self.step.run.mark) if mark.attempts]

    def inner(self) -> Screen:
        return self.step

    def on_hello(self, message: Json) -> None:
        # The first position was drawn before this browser's slips were known.
        if not self.marks and not self.step.run.mark.hints:
            self._draw()

    def on_next(self, message: Json) -> None:
        if not self.step.run.may_go_on:
            raise InputError(wording.ANSWER_FIRST)
        self._earlier.append(self.step.run.mark)
        self._draw()

    def view(self) -> Json:
        marks, known = self.marks, self.kit.misconceptions
        streak = next((count for count, mark in enumerate(reversed(marks)) if not mark.right), len(marks))
        slips = [name for name in read_slips(self._store, self.kit) if name in known]
        return {
            "screen": "practice",
            "game": self.kit.name,
            "number": len(self._earlier) + 1,
            "streak": streak,
            "focus": list(dict.fromkeys(self.kit.rules[known[name].rule].title for name in slips)),
        } | self.step.view()

    def _draw(self) -> None:
        step = practice_step(self.kit, self._seed, len(self._earlier), read_slips(self._store, self.kit))
        self.step = StepScreen(step, Mark(step.kind), self._store, Skill(self.kit, step.aims[0]))
