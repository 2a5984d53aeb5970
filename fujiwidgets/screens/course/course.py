"""The course: it opens the page that a route names, and passes actions on to it."""

import re
from typing import TYPE_CHECKING, TypeAlias
from urllib.parse import parse_qsl

from fujiwidgets.games import find_spec, specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.screens.course.daily import todays_puzzle
from fujiwidgets.screens.course.home import HomeScreen
from fujiwidgets.screens.course.homework import HomeworkScreen
from fujiwidgets.screens.course.progress_transfer import ProgressTransferScreen
from fujiwidgets.screens.course.unit import UnitScreen
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.learning.mixed_review import MixedReviewScreen
from fujiwidgets.screens.learning.practice import PracticeScreen
from fujiwidgets.screens.learning.puzzles import PuzzlesScreen
from fujiwidgets.screens.learning.step import StepPage
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.routes import MIXED_REVIEW, TODAYS_PUZZLE, CourseRoute, parse_address
from fujiwidgets.screens.screen import ProblemScreen, Screen

if TYPE_CHECKING:
    # These are imported when their pages are opened, so that a static site starts sooner.
    from fujiwidgets.lab.studio.runs import Runs
    from fujiwidgets.screens.lab.dice_lab import DiceLabScreen
    from fujiwidgets.screens.lab.game_lab import LabScreen
    from fujiwidgets.screens.play.saved_play import SavedPlayScreen
    from fujiwidgets.wire.common import Surroundings
    from fujiwidgets.wire.replies import Extras, ScreenView


class MissingPage(ProblemScreen):
    """It keeps the route that could not be opened, to try it again when the lessons change."""

    def __init__(self, route: CourseRoute, message: str) -> None:
        super().__init__(message)
        self.route = route._replace(is_embedded=False)


Page: TypeAlias = (
    "HomeScreen | HomeworkScreen | UnitScreen | DiceLabScreen | LabScreen"
    " | StepPage | SavedPlayScreen | MissingPage"
)


class CourseScreen(Screen):
    def __init__(
        self, syllabus: Syllabus, transfer: ProgressTransferScreen | None = None, runs: "Runs | None" = None
    ) -> None:
        self._runs = runs
        self._lab: LabScreen | None = None
        self.syllabus, self._learner = syllabus, syllabus.learner
        self._transfer = transfer or ProgressTransferScreen(syllabus.learner)
        self._is_embedded = False
        self.page: Page = HomeScreen(syllabus, self._transfer)

    def inner(self) -> Screen:
        return self.page

    def use(self, library: Library) -> None:
        """Follow a change to the lesson files."""
        if library is not self.syllabus.library:
            self.syllabus.library = library
            if isinstance(self.page, LessonScreen):
                self.page.follow(library)
            elif isinstance(self.page, MissingPage):
                self.open(self.page.route._replace(is_embedded=self._is_embedded))

    def open(self, route: CourseRoute) -> None:
        self._is_embedded = route.is_embedded
        try:
            self.page = self._page_at(route)
        except InputError as error:
            self.page = MissingPage(route, str(error))

    def on_hello(self, address: str | None = None) -> None:
        self._reread_lessons()
        if address is not None or isinstance(self.page, HomeScreen):
            self.open(parse_address(address or ""))

    def on_go(self, address: str) -> None:
        self._reread_lessons()
        self.open(parse_address(address))
        # A reload stays on a lesson's closing page, but whoever opens a lesson wants the lesson.
        if isinstance(self.page, LessonScreen):
            self.page.reopen()

    def on_save_progress(self) -> "Extras":
        return self._transfer.download(self._transfer.name)

    def view(self) -> "ScreenView":
        return self.page.view()

    def surroundings(self) -> "Surroundings":
        is_embedded = self._is_embedded and not isinstance(self.page, HomeScreen | UnitScreen)
        return {
            "address": str(self.page.route._replace(is_embedded=is_embedded)),
            "inCourse": not is_embedded,
        }

    def _reread_lessons(self) -> None:
        # A kernel may have been warmed long ago, and a teacher may have edited a lesson since.
        self.use(self.syllabus.read_library())

    def _page_at(self, route: CourseRoute) -> Page:
        match route.section:
            case "home":
                return HomeScreen(self.syllabus, self._transfer)
            case "homework":
                return HomeworkScreen(self.syllabus, self._transfer, **_options(route, "lessons"))
            case "unit":
                return UnitScreen(self.syllabus, route.name)
            case "puzzles" if route.page == TODAYS_PUZZLE and (daily := todays_puzzle(self.syllabus.units)):
                return self._open_steps(daily.route)
            case "dice":
                from fujiwidgets.screens.lab.dice_lab import DiceLabScreen

                return DiceLabScreen(**_options(route, "symbol", "dice", "seed"))
            case "lab":
                return self._open_lab(route)
            case "play":
                return self._open_play(route)
        return self._open_steps(route)

    def _open_lab(self, route: CourseRoute) -> "LabScreen":
        """There is one lab, so that a test goes on when the learner comes back to it."""
        from fujiwidgets.lab.studio.runs import Runs
        from fujiwidgets.screens.lab.game_lab import LabScreen

        taught = (lesson.steps[0].stage.spec for lesson in self.syllabus.lessons)
        with_a_lab = (spec for spec in (*taught, *specs().values()) if spec.studio)
        spec = find_spec(route.name) if route.name else next(with_a_lab)
        self._lab = self._lab or LabScreen(spec, self._learner, self._runs or Runs())
        self._lab.turn_to(spec, route)
        return self._lab

    def _open_play(self, route: CourseRoute) -> "SavedPlayScreen":
        """Going to a game's review or back leaves both as they were."""
        from fujiwidgets.screens.play.saved_play import SavedPlayScreen

        page, spec = self.page, find_spec(route.name)
        if not (
            isinstance(page, SavedPlayScreen) and page.spec is spec and page.is_at(route.query, route.review)
        ):
            page = SavedPlayScreen(spec, self._learner, route.query, asks=route.review is None)
        page.turn_to(route.review)
        return page

    def _open_steps(self, route: CourseRoute) -> StepPage:
        """Going to a step's free table or back leaves the step as it was."""
        page = self.page
        if not isinstance(page, StepPage) or page.page_route != route.page or self._is_gone(page):
            page = self._start_steps(route)
        if page.step:
            page.step.turn_to(route)
        return page

    def _is_gone(self, page: StepPage) -> bool:
        return isinstance(page, LessonScreen) and page.lesson not in self.syllabus.library.lessons.values()

    def _start_steps(self, route: CourseRoute) -> StepPage:
        if route.section == "puzzles":
            return PuzzlesScreen(find_spec(route.name), self._learner, route.puzzle or None)
        if route.page == MIXED_REVIEW:
            return MixedReviewScreen(self.syllabus, **_options(route, "seed"))
        if route.section == "practice":
            return PracticeScreen(find_spec(route.name), self._learner, **_options(route, "seed"))
        return LessonScreen(self._find(route.name), self.syllabus.library, self._learner, self.syllabus)

    def _find(self, address: str) -> Lesson:
        try:
            return self.syllabus.library.find(address)
        except InputError:
            if renamed := self.syllabus.coursework.renamed(address):
                return renamed
            raise


def _options(route: CourseRoute, *known: str) -> Json:
    # A plus stands for a space, but none is meant at the end of a word, as in "4+".
    query = re.sub(r"(?<=\d)\+(?=$|[&+]|%20)", "%2B", route.query)
    return values.keyed(dict(parse_qsl(query)), "option", known)
