"""`StudentSession`: one student's screen, which all their devices share."""

import threading
import time
from collections.abc import Mapping

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.class_state import ASK, PLAY, ClassState
from fujiwidgets.classroom.live_class import Focus, LiveClass
from fujiwidgets.classroom.rolls import PooledRolls
from fujiwidgets.classroom.storage.database import entry_statements
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.classroom.student import designs
from fujiwidgets.classroom.student.activities import AskedScreen, HeldScreen, NoSeatScreen, SeatScreen
from fujiwidgets.classroom.student.practice import SentPractice, SentPracticeScreen
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.studio.runs import Runs
from fujiwidgets.learner.mastery import topic
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.learner.recorders import LessonRecorder
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.screens.course.course import CourseScreen
from fujiwidgets.screens.course.progress_transfer import ProgressTransferScreen
from fujiwidgets.screens.lab.game_lab import LabScreen
from fujiwidgets.screens.lab.studio import StudioScreen
from fujiwidgets.screens.learning.lesson import LessonScreen
from fujiwidgets.screens.learning.play_step import PlayStepScreen, open_step
from fujiwidgets.screens.learning.step import StepScreen
from fujiwidgets.screens.learning.syllabus import Syllabus
from fujiwidgets.screens.routes import CourseRoute, parse_address
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.screens.session import Session
from fujiwidgets.wire.common import SignedInAs, Surroundings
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
        self._is_behind = self._was_just_sent = False
        self.activity: Screen | None = None
        self._practice: SentPracticeScreen | None = None
        self._held: tuple[PooledRolls, dict[tuple[str, str], StepScreen]] = room.rolls, {}
        """The steps of one hold, so that going back to an experiment finds its rolls."""
        self.arrived = time.monotonic()
        """When the student came to the step that they are on."""

    def receive(self, message: Json) -> Reply:
        """Answer a message, after saving all that it changed. If that fails, the reply says so."""
        room = self._room
        if message.get("do") in ("hello", "go"):
            room.reread_lessons()
        with self._student.save_lock:
            self._was_just_sent = False
            self._follow(room.state, room.library)
            if self._practice and self._practice.practice != SentPractice.of(self._student):
                self._practice = None
                self._session.outdate()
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
            is_free = self._screen is self._course and not is_paused and not self._was_just_sent
            if action.fields.get("address") and is_free:
                self._course.handle(action)
        elif is_paused:
            raise InputError(wording.PAUSED)
        elif action.name == "save_progress":
            extras = self._course.handle(action)
        elif self.activity and action.name == "go":
            raise InputError(wording.PACED)
        else:
            self._practice = None if action.name == "go" else self._practice
            extras = super().handle(action)
            if studio := self._studio:
                designs.keep_submission_current(self._student, studio)
        self._note_place()
        return extras

    def inner(self) -> Screen:
        return self._screen

    def on_begin_practice(self) -> None:
        if self.activity or not (practice := SentPractice.of(self._student)):
            raise InputError(wording.NO_PRACTICE)
        self._practice = SentPracticeScreen(self._student, practice)

    def on_end_practice(self) -> None:
        self._practice = None

    def on_submit_design(self) -> None:
        if not (studio := self._studio):
            raise InputError(wording.NO_DESIGN)
        designs.submit(self._student, studio)

    def view(self) -> ScreenView:
        return self._screen.view()

    def surroundings(self) -> Surroundings:
        student, practice = self._student, SentPractice.of(self._student)
        signed_in: SignedInAs = {"nickname": student.name, "of": self._room.name}
        if practice and not practice.is_over and self._screen is self._course:
            signed_in["practice"] = {"id": str(practice.seed), "topic": topic(practice.concept)}
        if studio := self._studio:
            signed_in["hasSubmitted"] = designs.submission_on_screen(student, studio) is not None
        return {**self._screen.surroundings(), "student": signed_in, "paused": self._room.state.paused}

    @property
    def is_practising(self) -> bool:
        return self._screen is self._practice

    @property
    def _screen(self) -> Screen:
        return self.activity or self._practice or self._course

    @property
    def _studio(self) -> StudioScreen | None:
        page = self._course.page
        return page.studio if self._screen is self._course and isinstance(page, LabScreen) else None

    def _follow(self, state: ClassState, library: Library) -> None:
        """Keep up with what the teacher asks of the class, and with edits to the lessons."""
        followed, self._followed = self._followed, (state.number, library)
        is_seatless = isinstance(self.activity, NoSeatScreen)
        if followed == self._followed and not is_seatless:
            return
        showing, is_new = self._showing(), followed is None or followed[0] != state.number
        self._course.use(library)
        if followed is None:
            self._course.open(place_of(self._student))
        # After a restart, whoever had been sent already stays where they had got to.
        if is_new and self._learner.store.read(_PLACE, lambda entry: entry.get("activity")) != state.number:
            self._go_to_first_of(state.sent_to, library)
        if is_new or is_seatless or state.activity != PLAY:
            self.activity = self._activity(state, library)
        if is_new:
            self.arrived = time.monotonic()
            if isinstance(page := self._course.page, LessonScreen) and not self.activity:
                page.catch_up()
        if is_new or self._showing() is not showing:
            self._session.outdate()

    def _go_to_first_of(self, addresses: tuple[str, ...], library: Library) -> None:
        """Open the first address that is not a finished lesson, unless the student is at one of them."""
        coursework, here = self._learner.coursework(library), str(self._course.page.route.page)
        lessons = ((address, library.lessons.get(address)) for address in addresses)
        to_do = [address for address, lesson in lessons if not (lesson and coursework.is_done(lesson))]
        if to_do:
            self._practice, self._was_just_sent = None, True
            if here not in to_do:
                self._course.open(parse_address(to_do[0]))
            self._note_place()

    def _activity(self, state: ClassState, library: Library) -> Screen | None:
        room = self._room
        if focus := room.focus(state, library):
            if state.activity == ASK:
                return AskedScreen(room, focus, LessonRecorder(self._learner, library, *focus, state.number))
            return self._held_on(focus, LessonRecorder(self._learner, library, *focus))
        if state.activity != PLAY:
            return None
        seat = room.tables.take_seat(self._student.id)
        return SeatScreen(room.tables, *seat, self._learner) if seat else NoSeatScreen()

    def _held_on(self, focus: Focus, recorder: LessonRecorder) -> HeldScreen:
        if self._held[0] is not (rolls := self._room.rolls):
            self._held = rolls, {}
        steps, key = self._held[1], (focus.lesson.address, focus.step.id)
        steps[key] = open_step(recorder, steps.get(key))
        return HeldScreen(focus, steps[key], rolls)

    def _showing(self) -> Screen | None:
        """The screen that a click would go to. When that changes, clicks made before it are dropped."""
        screen = self.activity or self._practice or self._course.page
        return screen.step if isinstance(screen, HeldScreen | LessonScreen) else screen

    def _note_place(self) -> None:
        page = self._course.page
        self._learner.store.write(
            _PLACE, {"address": str(page.route), "activity": self._followed and self._followed[0]}
        )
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
