"""A short mixed review: fresh positions for the objectives that the learner is weakest at."""

from collections.abc import Sequence

from fujiwidgets.core.chance import Chance, Stream, read_seed
from fujiwidgets.core.errors import InputError
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.lesson import Lesson, Skill, Step
from fujiwidgets.lessons.marks import Mark
from fujiwidgets.lessons.practice import exposing
from fujiwidgets.lessons.puzzles import shipped_puzzles
from fujiwidgets.screens import wording
from fujiwidgets.screens.mastery import mastery_of, weakest
from fujiwidgets.screens.progress import read_puzzle_marks, write_puzzle_mark
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.steps import StepScreen
from fujiwidgets.screens.store import Store

OBJECTIVES = 3
POSITIONS = 6


class MixedReviewScreen(Screen):
    HOME = "practice/weakest"

    def __init__(self, lessons: Sequence[Lesson], store: Store, seed: object = None) -> None:
        self._store = store
        self._course = lessons
        self._chance = Chance(read_seed(seed), Stream.PRACTICE)
        self.on_again({})

    @property
    def address(self) -> str:
        return self.HOME + ("/table" if self.step and self.step.table else "")

    def inner(self) -> Screen | None:
        return self.step

    def on_again(self, message: Json) -> None:
        lessons = weakest(self._store, self._course)[:OBJECTIVES]
        if not lessons:
            raise InputError(wording.NOTHING_TO_REVIEW)
        self._lessons, self._at = lessons, 0
        self._draw()

    def on_next(self, message: Json) -> None:
        if not self.step or not self.step.run.may_go_on:
            raise InputError(wording.ANSWER_FIRST)
        self._at += 1
        self._draw()

    def view(self) -> Json:
        if self.step:
            game = self.step.run.step.stage.kit.name
            return {"screen": "mixed", "game": game, "at": self._at, "of": POSITIONS} | self.step.view()
        objectives = [
            {
                "address": lesson.address,
                "objective": lesson.objective,
                "mastery": mastery_of(self._store, lesson).to_json(),
            }
            for lesson in self._lessons
        ]
        return {
            "screen": "mixed",
            "objectives": objectives,
            "canGoOn": bool(weakest(self._store, self._course)),
        }

    def _draw(self) -> None:
        self.step: StepScreen | None = None
        if self._at < POSITIONS:
            skill = self._chance.choice(self._lessons[self._at % len(self._lessons)].practice)
            step = self._fresh(skill)
            self.step = StepScreen(step, Mark(step.kind), self._store, skill)

    def _fresh(self, skill: Skill) -> Step:
        if skill.name in skill.kit.misconceptions:
            return exposing(*skill, self._chance)
        puzzles = [puzzle for puzzle in shipped_puzzles(skill.kit) if puzzle.skill == skill]
        met = read_puzzle_marks(self._store, skill.kit)
        puzzle = next((puzzle for puzzle in puzzles if puzzle.key not in met), self._chance.choice(puzzles))
        write_puzzle_mark(self._store, skill.kit, puzzle.key, met.get(puzzle.key, "seen"))
        return puzzle.step
