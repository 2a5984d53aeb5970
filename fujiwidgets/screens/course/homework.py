"""The page of a homework link: the lessons that it sets, and saving the work to hand in."""

from typing import TYPE_CHECKING

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.files.reader import slug
from fujiwidgets.screens import wording
from fujiwidgets.screens.course.progress_transfer import ProgressTransferScreen
from fujiwidgets.screens.course.unit import lesson_card
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.routes import CourseRoute, homework_route
from fujiwidgets.screens.screen import Screen

if TYPE_CHECKING:
    from fujiwidgets.wire.course import HomeworkView

MOST_LESSONS = 100


class HomeworkScreen(Screen):
    """With no `lessons` it shows the latest homework, which the learner's storage keeps."""

    def __init__(self, syllabus: Syllabus, transfer: ProgressTransferScreen, lessons: str = "") -> None:
        self._syllabus, self._transfer = syllabus, transfer
        listed = values.items(lessons, "The list of lessons", MOST_LESSONS)
        named = ("/".join(map(slug, address[:200].split("/"))) for address in listed)
        self._addresses = [*dict.fromkeys(named)] or syllabus.homework
        if not self._addresses:
            raise InputError(wording.NO_HOMEWORK)
        syllabus.set_homework(self._addresses)

    @property
    def route(self) -> CourseRoute:
        return homework_route(self._addresses)

    def inner(self) -> Screen:
        return self._transfer

    def view(self) -> "HomeworkView":
        found = {address: self._syllabus.lesson_at(address) for address in self._addresses}
        return {
            "screen": "homework",
            "lessons": [lesson_card(self._syllabus, lesson) for lesson in found.values() if lesson],
            "missing": [address for address, lesson in found.items() if not lesson],
            "name": self._transfer.name,
        }
