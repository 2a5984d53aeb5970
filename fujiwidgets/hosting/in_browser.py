"""The course inside Pyodide, where a web worker stands in for the kernel.

Until Python is up, the page draws what the export prepared, and holds what the learner does on a lesson's
first step. It then catches up with `hello` or `go` messages that have the field `early`: null, or the held
action and the `fingerprint` of the step that it was made on.
"""

import json
from collections.abc import Iterable
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from fujiwidgets.games import take_as_order
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.lesson import Lesson, Play
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.course.home import has_begun
from fujiwidgets.screens.learning.play_step import KeptGame
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.routes import parse_address
from fujiwidgets.screens.screen import Action
from fujiwidgets.screens.session import Session
from fujiwidgets.screens.table.board_view import playbacks_named

if TYPE_CHECKING:
    from fujiwidgets.wire.replies import Extras
    from fujiwidgets.wire.site import Acquaintance

CONTENTS = "contents.json"
"""In an export's zip of lessons: the names of the `games`, and a `Listing` for each of the `lessons`."""

_ANSWERED = "You had already gone on with “{title}” in another tab, so that answer stands."
_CHANGED = "The lesson changed while your answer was waiting, so it was not marked."


class Listing(NamedTuple):
    file: str
    needs: tuple[str, ...]
    """The other lessons that its first step brings into the record or onto the screen."""


class SiteCourse(CourseScreen):
    """The course, taking over from a page that began without it."""

    def handle(self, action: Action) -> "Extras | None":
        if "early" not in action.fields:
            return super().handle(action)
        lesson = self.syllabus.library.lessons.get(parse_address(str(action.fields["address"])).name)
        with playbacks_named(lesson.address) if lesson and self._is_untouched(lesson) else nullcontext():
            super().handle(action)
        if not isinstance(held := action.fields["early"], dict):
            return None
        if lesson is None or lesson.steps[0].fingerprint != held["fingerprint"]:
            raise InputError(_CHANGED)
        if not self._awaits_first_answer(lesson):
            raise InputError(_ANSWERED.format(title=lesson.title))
        return super().handle(Action(held["action"]["do"], held["action"]))

    def acquaintance(self) -> "Acquaintance":
        syllabus = self.syllabus
        begun = [lesson.address for lesson in syllabus.lessons if not self._is_untouched(lesson)]
        homework = [lesson.address for lesson in syllabus.set_lessons]
        return {"isNew": not (homework or has_begun(syllabus)), "begun": begun, "homework": homework}

    def _awaits_first_answer(self, lesson: Lesson) -> bool:
        progress, step = self.syllabus.coursework.progress(lesson), lesson.steps[0]
        has_moved = isinstance(step, Play) and KeptGame(self.syllabus.learner.store, lesson, step).text
        return not (progress.reached or progress.marks[0].attempts or has_moved)

    def _is_untouched(self, lesson: Lesson) -> bool:
        return self._awaits_first_answer(lesson) and not self.syllabus.coursework.progress(lesson).rows


class Visit:
    """It answers one page's messages, with the lessons that were unzipped into `folder`."""

    def __init__(self, folder: str) -> None:
        self._folder = Path(folder)
        listed = json.loads((self._folder / CONTENTS).read_text("utf-8"))
        take_as_order(listed["games"])
        self._contents = {address: Listing(*listing) for address, listing in listed["lessons"].items()}
        self._library = Library({}, ())
        learner = Learner()
        self._course = SiteCourse(Syllabus(learner, lambda: self._library))
        self._session = Session(self._course, learner.store)

    def answer(self, text: str) -> str:
        message = json.loads(text)
        if needed := self._all_that_is_needed_for(message):
            self._read(needed)
        else:
            self.read_every_lesson()
        reply = self._session.receive(message)
        if "view" in reply and reply["view"]["screen"] != "problem":  # type: ignore[typeddict-item]
            return json.dumps({**reply, "acquaintance": self._course.acquaintance()})
        return json.dumps(reply)

    def read_every_lesson(self) -> None:
        if len(self._library.lessons) + len(self._library.problems) < len(self._contents):
            self._read(self._contents)

    def _all_that_is_needed_for(self, message: Json) -> list[str]:
        """A newcomer's first step is judged before the other lessons are read. A record needs them all."""
        address = parse_address(str(message.get("address"))).name
        if self._library.lessons or message.get("storage") or address not in self._contents:
            return []
        return [it for it in self._contents if it == address or it in self._contents[address].needs]

    def _read(self, addresses: Iterable[str]) -> None:
        found = {address: _lesson_in(self._folder / self._contents[address].file) for address in addresses}
        lessons = {address: it for address, it in found.items() if isinstance(it, Lesson)}
        self._library = Library(lessons, tuple(it for it in found.values() if isinstance(it, str)))
        self._course.use(self._library)


@cache
def _lesson_in(path: Path) -> Lesson | str:
    """Return the lesson, or its error message: it may name a file that was not published."""
    try:
        return read_lesson(path, is_checked=True)
    except InputError as error:
        return str(error)
