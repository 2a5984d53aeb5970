"""The course: it turns an address into a screen, and keeps the learner's progress."""

from pathlib import Path
from urllib.parse import parse_qsl, unquote

from fujiwidgets.core import values
from fujiwidgets.core.errors import InputError
from fujiwidgets.core.kit import AnyKit
from fujiwidgets.core.values import Json
from fujiwidgets.games import find_kit
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.lessons.library import open_library
from fujiwidgets.lessons.reader import units
from fujiwidgets.screens.dice_lab import DiceLabScreen
from fujiwidgets.screens.home import HomeScreen
from fujiwidgets.screens.lab import LabScreen
from fujiwidgets.screens.lesson import LessonScreen
from fujiwidgets.screens.links import LONGEST_ADDRESS
from fujiwidgets.screens.mixed_review import MixedReviewScreen
from fujiwidgets.screens.practice import PracticeScreen
from fujiwidgets.screens.progress import read_progress, write_progress
from fujiwidgets.screens.puzzles import PuzzlesScreen
from fujiwidgets.screens.saved_play import SavedPlayScreen
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.store import Store

_EMBEDDED = "embed/"
"""Before an address, it shows that page alone, with no way into the rest of the course."""


class ProblemScreen(Screen):
    def __init__(self, address: str, message: str) -> None:
        self.address = address
        self._message = message

    def view(self) -> Json:
        return {"screen": "problem", "message": self._message}


Steps = LessonScreen | PracticeScreen | MixedReviewScreen | PuzzlesScreen
Page = HomeScreen | DiceLabScreen | LabScreen | Steps | SavedPlayScreen | ProblemScreen


class CourseScreen(Screen):
    def __init__(self, store: Store, game: object = None, folder: Path | None = None) -> None:
        self._store = store
        self._folder = folder
        name = find_kit(game).name if isinstance(game, type) else game
        self._units = units() if name is None else (values.one_of(name, "game", units()),)
        self._library = open_library(folder)
        self._is_embedded = False
        self.page: Page = HomeScreen(self._units, self._library, store)

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for lesson in self._library.lessons.values() if lesson.unit in self._units]

    def inner(self) -> Screen:
        return self.page

    def handle(self, message: Json) -> Json | None:
        extra = super().handle(message)
        if isinstance(self.page, LessonScreen):
            write_progress(self._store, self.page.lesson, self.page.progress)
        return extra

    def on_hello(self, message: Json) -> None:
        # A kernel may have been warmed long ago, and a teacher may have edited a lesson since.
        self._library = open_library(self._folder)
        if "address" in message or isinstance(self.page, HomeScreen):
            self._visit(message)

    def on_go(self, message: Json) -> None:
        self._visit(message)
        # A reload stays on a lesson's closing page, but whoever opens a lesson wants the lesson.
        if isinstance(self.page, LessonScreen) and self.page.step is None:
            self.page.on_step({"step": 0})

    def _visit(self, message: Json) -> None:
        address = str(message.get("address", ""))[:LONGEST_ADDRESS]
        self._is_embedded = address.lower().startswith(_EMBEDDED) and address[len(_EMBEDDED) :] != ""
        address = address[len(_EMBEDDED) :] if self._is_embedded else address
        try:
            self.page = self._open(address)
        except InputError as error:
            self.page = ProblemScreen(address, str(error))

    def view(self) -> Json:
        view = self.page.view() | {"address": self.page.address, "inCourse": True}
        if self._is_embedded and not isinstance(self.page, HomeScreen):
            return view | {"address": _EMBEDDED + self.page.address, "inCourse": False}
        if isinstance(self.page, LessonScreen) and (following := self._after(self.page.lesson)):
            view["following"] = {"address": following.address, "title": following.title}
        return view

    def _open(self, address: str) -> Page:
        path, _, query = address.partition("?")
        parts = [part for part in unquote(path).lower().split("/") if part.strip()]
        match parts:
            case [] | [_] if {*parts} <= {*units()}:
                return HomeScreen(self._units, self._library, self._store)
            case [DiceLabScreen.address]:
                return DiceLabScreen(
                    **values.keyed(dict(parse_qsl(query)), "option", ("symbol", "dice", "seed"))
                )
            case ["lab"]:
                return LabScreen(self.lessons[0].steps[0].stage.kit)
            case ["lab", game, *table] if table in ([], ["table"]):
                return self._open_lab(find_kit(game), bool(table))
            case ["play", game]:
                return SavedPlayScreen(find_kit(game), self._store, query)
            case [_, _, *_, "table"]:
                return self._open_steps("/".join(parts[:-1]), query, "explore")
        return self._open_steps("/".join(parts), query, "leave")

    def _open_lab(self, kit: AnyKit, at_table: bool) -> LabScreen:
        """Going back from one of its games leaves the results as they were."""
        if not isinstance(self.page, LabScreen) or self.page.kit is not kit:
            return LabScreen(kit)
        if not at_table:
            self.page.on_leave({})
        return self.page

    def _open_steps(self, address: str, query: str, action: str) -> Page:
        """Going to a step's free table or back leaves the step as it was."""
        page = self.page
        if not isinstance(page, Steps) or page.address.removesuffix("/table") != address:
            page = self._start_steps(address, query)
        if page.step:
            page.step.on_leave({})
            page.step.handle({"do": action})
        return page

    def _start_steps(self, address: str, query: str) -> Steps:
        first, _, game = address.partition("/")
        if first == "puzzles":
            game, _, number = game.partition("/")
            return PuzzlesScreen(find_kit(game), self._store, number or None)
        if first == "practice":
            options = values.keyed(dict(parse_qsl(query)), "option", ("seed",))
            if address == MixedReviewScreen.HOME:
                return MixedReviewScreen(self.lessons, self._store, **options)
            return PracticeScreen(find_kit(game), self._store, **options)
        lesson = self._library.find(address)
        return LessonScreen(lesson, self._store, read_progress(self._store, lesson))

    def _after(self, lesson: Lesson) -> Lesson | None:
        lessons = self.lessons
        later = lessons[lessons.index(lesson) + 1 :] if lesson in lessons else []
        return later[0] if later else None
