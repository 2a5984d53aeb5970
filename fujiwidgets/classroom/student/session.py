"""`StudentSession`: one student's screen, which all their devices share."""

import threading
import time
from collections.abc import Mapping

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import ASK, HOLD, PLAY, ClassState, Focus, LiveClass
from fujiwidgets.classroom.storage.database import entry_statements
from fujiwidgets.classroom.storage.roster import Student, shown_names
from fujiwidgets.classroom.student.activities import AskedScreen, HeldScreen, SeatScreen
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.studio.testing import Runs
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.learner.recorders import LessonRecorder
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.course.progress_transfer import ProgressTransferScreen
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.learning.play_step import PlayStepScreen, open_step
from fujiwidgets.screens.learning.step import StepScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.routes import CourseRoute, parse_address
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.screens.session import Session
from fujiwidgets.wire.common import Surroundings
from fujiwidgets.wire.replies import Extras, Reply, ScreenView

_PLACE = "place"


def place_of(student: Student) -> CourseRoute:
    """The page that a student is on, when they go their own way."""
    return parse_address(student.learner.store.read(_PLACE, lambda entry: str(entry["address"])) or "")


class StudentProgressTransfer(ProgressTransferScreen):
    """In a class, a file is always saved with a name, and a classmate's file is recognised and refused."""

    def __init__(self, room: LiveClass, student: Student) -> None:
        super().__init__(student.learner)
        self._room, self._student = room, student

    @property
    def name(self) -> str:
        return super().name or self._student.nickname

    def download(self, name: str) -> Extras:
        return super().download(name.strip() or self.name)

    def _may_be_anothers(self, file: ProgressFile) -> bool:
        saver = self._room.hand_ins.ownership().saver(file)
        if saver and saver is not self._student and saver.has_seat:
            raise InputError(wording.A_CLASSMATES_FILE)
        return saver is not self._student and super()._may_be_anothers(file)

    def _changed(self) -> None:
        self._room.hand_ins.credit()


class StudentSession(Screen):
    """It shows the course, unless the teacher has put the whole class on an `activity`."""

    def __init__(self, room: LiveClass, student: Student, runs: Runs) -> None:
        self._room, self._student, self._learner = room, student, student.learner
        syllabus = Syllabus(student.learner, lambda: room.library, assigned=lambda: room.assigned)
        self._course = CourseScreen(syllabus, StudentProgressTransfer(room, student), runs)
        self._session = Session(self, student.learner.store)
        self._followed: tuple[int, Library] | None = None
        self._place: object = None
        self._is_behind = False
        self.activity: Screen | None = None
        self.held: Mapping[tuple[str, str], StepScreen] = {}
        """The steps of the current hold, so that going back to an experiment finds its rolls."""
        self.arrived = time.monotonic()
        """When the student came to the step that they are on."""

    def receive(self, message: Json) -> Reply:
        """Answer a message, after saving all that it changed. If that fails, the reply says so."""
        room = self._room
        if message.get("do") in ("hello", "go"):
            room.reread_lessons()
        with self._student.save_lock:
            self._follow(room.state, room.library)
            # The page's own storage has no say here: the class's file takes its place.
            reply = self._session.carry_out(message | {"storage": None})
            rows = entry_statements(self._student.id, reply["storage"])
            problem = room.database.write_or_queue(rows) if rows or self._is_behind else None
            if problem:
                reply["notice"], self._is_behind = wording.WILL_RETRY.format(problem=problem), True
            elif self._is_behind:
                reply["notice"], self._is_behind = reply.get("notice", ""), False
            return {**reply, "storage": {}}

    def handle(self, action: Action) -> Extras | None:
        extras, is_paused = None, self._room.state.paused
        if action.name == "hello":
            # A plain link to the class opens the place where the student was.
            if action.fields.get("address") and not self.activity and not is_paused:
                self._course.handle(action)
        elif is_paused:
            raise InputError(wording.PAUSED)
        elif action.name == "save_progress":
            extras = self._course.handle(action)
        elif self.activity and action.name == "go":
            raise InputError(wording.PACED)
        else:
            extras = (self.activity or self._course).handle(action)
        self._note_place()
        return extras

    def view(self) -> ScreenView:
        return (self.activity or self._course).view()

    def surroundings(self) -> Surroundings:
        room, student = self._room, self._student
        name = shown_names(room.roster.students.values()).get(student.id, student.nickname)
        return {
            **(self.activity or self._course).surroundings(),
            "student": {"nickname": name, "of": room.name},
            "paused": room.state.paused,
        }

    def _follow(self, state: ClassState, library: Library) -> None:
        """Keep up with what the teacher asks of the class, and with edits to the lessons."""
        followed, self._followed = self._followed, (state.number, library)
        if followed == self._followed:
            return
        showing, is_new = self._showing(), followed is None or followed[0] != state.number
        self._course.use(library)
        if followed is None:
            self._course.open(place_of(self._student))
        if state.activity != HOLD:
            self.held = {}
        if is_new or state.activity != PLAY:
            self.activity = self._activity(state, library)
        if is_new:
            self.arrived = time.monotonic()
            if isinstance(page := self._course.page, LessonScreen) and not self.activity:
                page.catch_up()
        if is_new or self._showing() is not showing:
            self._session.outdate()

    def _activity(self, state: ClassState, library: Library) -> Screen | None:
        room = self._room
        if focus := room.focus(state, library):
            if state.activity == ASK:
                return AskedScreen(room, focus, LessonRecorder(self._learner, library, *focus, state.number))
            return HeldScreen(focus, self._held_step(focus, LessonRecorder(self._learner, library, *focus)))
        seat = room.tables.take_seat(self._student.id) if state.activity == PLAY else None
        return SeatScreen(room.tables, *seat, self._learner) if seat else None

    def _held_step(self, focus: Focus, recorder: LessonRecorder) -> StepScreen:
        key = focus.lesson.address, focus.step.id
        self.held = {
            **self.held,
            key: open_step(recorder, self.held.get(key)),
        }
        return self.held[key]

    def _showing(self) -> Screen | None:
        """The screen that a click would go to. When that changes, clicks made before it are dropped."""
        screen = self.activity or self._course.page
        return screen.step if isinstance(screen, HeldScreen | LessonScreen) else screen

    def _note_place(self) -> None:
        page = self._course.page
        self._learner.store.write(_PLACE, {"address": str(page.route)})
        lesson = page if isinstance(page, LessonScreen) else None
        # A whole game is one step, so there each move counts as getting on.
        moves = lesson.step.table.game.moves if lesson and isinstance(lesson.step, PlayStepScreen) else None
        place = page.route, lesson and lesson.at, moves
        if place != self._place:
            self._place, self.arrived = place, time.monotonic()


class StudentSessions:
    """Each student's session, made when they are first seen."""

    def __init__(self, room: LiveClass) -> None:
        self._room, self._lock, self._runs = room, threading.Lock(), Runs()
        self.open: Mapping[int, StudentSession] = {}

    def of(self, student: Student) -> StudentSession:
        with self._lock:
            if student.id not in self.open:
                kept = {id: session for id, session in self.open.items() if id in self._room.roster.students}
                self.open = kept | {student.id: StudentSession(self._room, student, self._runs)}
            return self.open[student.id]
