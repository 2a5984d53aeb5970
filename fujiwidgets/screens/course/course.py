"""The course: it turns an address into a screen, and keeps the learner's progress."""

import re
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.library import Library, open_library
from fujiwidgets.lessons.files.reader import units
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.screens.course.home import HomeScreen
from fujiwidgets.screens.course.progress_transfer import ProgressTransferScreen
from fujiwidgets.screens.lab.dice_lab import DiceLabScreen
from fujiwidgets.screens.lab.game_lab import LabScreen
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.learning.mixed_review import MixedReviewScreen
from fujiwidgets.screens.learning.practice import PracticeScreen
from fujiwidgets.screens.learning.puzzles import PuzzlesScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.play.saved_play import SavedPlayScreen
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.links import LONGEST_ADDRESS
from fujiwidgets.screens.table.table import ReviewRoute
from fujiwidgets.spec.game_spec import AnySpec

_EMBEDDED = "embed/"
"""Before an address, it shows that page alone, with no way into the rest of the course."""


def without_table(address: str) -> str:
    """The address of the step that a free table, or a review of its game, was opened from."""
    return re.sub(r"/table(/(review|retry)/\d+)?$", "", address)


class ProblemScreen(Screen):
    def __init__(self, address: str, message: str) -> None:
        self.address = address
        self._message = message

    def view(self) -> Json:
        return {"screen": "problem", "message": self._message}


Steps = LessonScreen | PracticeScreen | MixedReviewScreen | PuzzlesScreen
Page = HomeScreen | DiceLabScreen | LabScreen | Steps | SavedPlayScreen | ProblemScreen


class CourseScreen(Screen):
    def __init__(
        self,
        learner: Learner,
        game: object = None,
        folder: Path | None = None,
        transfer: ProgressTransferScreen | None = None,
    ) -> None:
        self._learner, self._folder = learner, folder
        self._transfer = transfer or ProgressTransferScreen(learner)
        name = find_spec(game).name if isinstance(game, type) else game
        shown = units() if name is None else (values.one_of(name, "game", units()),)
        self.syllabus = Syllabus(shown, open_library(folder), learner)
        self._is_embedded = False
        self.page: Page = HomeScreen(self.syllabus, self._transfer)

    def inner(self) -> Screen:
        return self.page

    def use(self, library: Library) -> None:
        """Follow a change to the lesson files."""
        if library is not self.syllabus.library:
            self.syllabus.library = library
            if isinstance(self.page, LessonScreen):
                self.page.follow(library)
            elif isinstance(self.page, ProblemScreen):
                self.open(_EMBEDDED * self._is_embedded + self.page.address)

    def open(self, address: str) -> None:
        self._is_embedded = address.lower().startswith(_EMBEDDED) and address[len(_EMBEDDED) :] != ""
        address = address[len(_EMBEDDED) :] if self._is_embedded else address
        try:
            self.page = self._page_at(address)
        except InputError as error:
            self.page = ProblemScreen(address, str(error))

    def on_hello(self, message: Json) -> None:
        # A kernel may have been warmed long ago, and a teacher may have edited a lesson since.
        self.use(open_library(self._folder))
        if "address" in message or isinstance(self.page, HomeScreen):
            self.open(str(message.get("address", ""))[:LONGEST_ADDRESS])

    def on_go(self, message: Json) -> None:
        self.on_hello({"address": message.get("address", "")})
        # A reload stays on a lesson's closing page, but whoever opens a lesson wants the lesson.
        if isinstance(self.page, LessonScreen) and self.page.step is None:
            self.page.on_step({"step": 0})

    def on_save_progress(self, message: Json) -> Json:
        return self._transfer.on_save({})

    def view(self) -> Json:
        view = self.page.view() | {"address": self.page.address, "inCourse": True}
        if self._is_embedded and not isinstance(self.page, HomeScreen):
            return view | {"address": _EMBEDDED + self.page.address, "inCourse": False}
        if isinstance(self.page, LessonScreen) and (following := self.syllabus.after(self.page.lesson)):
            view["following"] = {"address": following.address, "title": following.title}
        return view

    def _page_at(self, address: str) -> Page:
        path, _, query = address.partition("?")
        parts = [part for part in unquote(path).lower().split("/") if part.strip()]
        detour = None
        match parts:
            case [*table, "review" | "retry" as kind, seat] if table[:1] == ["play"] or table[-1:] == [
                "table"
            ]:
                parts, detour = table, ReviewRoute(values.whole(seat, "The seat", 0, 99), kind == "retry")
        match parts:
            case [] | [_] if {*parts} <= {*units()}:
                return HomeScreen(self.syllabus, self._transfer)
            case [DiceLabScreen.address]:
                return DiceLabScreen(
                    **values.keyed(dict(parse_qsl(query)), "option", ("symbol", "dice", "seed"))
                )
            case ["lab"]:
                return LabScreen(self.syllabus.lessons[0].steps[0].stage.spec)
            case ["lab", game, *table] if table in ([], ["table"]):
                return self._open_lab(find_spec(game), bool(table), detour)
            case ["play", game]:
                return self._open_play(find_spec(game), query, detour)
            case [_, _, *_, "table"]:
                return self._open_steps("/".join(parts[:-1]), query, True, detour)
        return self._open_steps("/".join(parts), query, False, None)

    def _open_lab(self, spec: AnySpec, at_table: bool, detour: ReviewRoute | None) -> LabScreen:
        """Going back from one of its games leaves the results as they were."""
        if not isinstance(self.page, LabScreen) or self.page.spec is not spec:
            return LabScreen(spec)
        if not at_table:
            self.page.on_leave({})
        elif self.page.table:
            self.page.table.turn_to(detour)
        return self.page

    def _open_play(self, spec: AnySpec, query: str, detour: ReviewRoute | None) -> SavedPlayScreen:
        """Going to a game's review or back leaves both as they were."""
        page = self.page
        if not (isinstance(page, SavedPlayScreen) and page.spec is spec and page.is_at(query, detour)):
            page = SavedPlayScreen(spec, self._learner.store, query, asks=detour is None)
        page.turn_to(detour)
        return page

    def _open_steps(self, address: str, query: str, at_table: bool, detour: ReviewRoute | None) -> Page:
        """Going to a step's free table or back leaves the step as it was."""
        page = self.page
        if not isinstance(page, Steps) or without_table(page.address) != address or self._is_gone(page):
            page = self._start_steps(address, query)
        if page.step:
            if not at_table:
                page.step.on_leave({})
            elif not page.step.table:
                page.step.on_explore({})
            if page.step.table:
                page.step.table.turn_to(detour)
        return page

    def _is_gone(self, page: Steps) -> bool:
        return isinstance(page, LessonScreen) and page.lesson not in self.syllabus.library.lessons.values()

    def _start_steps(self, address: str, query: str) -> Steps:
        first, _, game = address.partition("/")
        if first == "puzzles":
            game, _, number = game.partition("/")
            return PuzzlesScreen(find_spec(game), self._learner, number or None)
        if first == "practice":
            options = values.keyed(dict(parse_qsl(query)), "option", ("seed",))
            if address == MixedReviewScreen.HOME:
                return MixedReviewScreen(self.syllabus, **options)
            return PracticeScreen(find_spec(game), self._learner, **options)
        return LessonScreen(self._find(address), self.syllabus.library, self._learner)

    def _find(self, address: str) -> Lesson:
        try:
            return self.syllabus.library.find(address)
        except InputError:
            if renamed := self.syllabus.coursework.renamed(address):
                return renamed
            raise
