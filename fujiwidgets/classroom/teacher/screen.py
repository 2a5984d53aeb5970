"""The teacher's screen: its actions, and which tab it shows."""

from typing import Literal

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import ASK, HOLD, PLAY, LiveClass
from fujiwidgets.classroom.reports.report import ReportForm, report_file
from fujiwidgets.classroom.student.session import StudentSessions
from fujiwidgets.classroom.teacher import tabs
from fujiwidgets.classroom.teacher.inbox import Inbox
from fujiwidgets.classroom.teacher.projector import projected
from fujiwidgets.classroom.teacher.student_rows import student_rows
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.lesson import Predict
from fujiwidgets.screens.screen import Screen
from fujiwidgets.wire.classroom import ClassActivity, Invitation, Tab, TabContents, TeacherView, WaitingView
from fujiwidgets.wire.replies import Extras


class TeacherScreen(Screen):
    """Each page has one of its own, so the laptop and the projector can show different tabs."""

    def __init__(
        self, room: LiveClass, sessions: StudentSessions, inbox: Inbox, invitation: Invitation
    ) -> None:
        self._room, self._sessions, self._inbox, self._invitation = room, sessions, inbox, invitation
        self._tab = _first_tab(room)

    def inner(self) -> Screen:
        return self._inbox

    def on_tab(self, tab: Tab) -> None:
        self._tab = tab
        if tab == "lessons":
            self._room.reread_lessons()

    def on_assign(self, lesson: str, on: bool) -> None:
        self._room.assign(lesson, on)

    def on_pause(self, on: bool) -> None:
        self._room.update(paused=on)

    def on_hold(self, lesson: str, step: int) -> None:
        self._put_on_every_screen(HOLD, lesson, step)

    def on_ask(self, lesson: str, step: int) -> None:
        self._put_on_every_screen(ASK, lesson, step)

    def on_phase(self, phase: Literal["spread", "played"]) -> None:
        """Show the class's answers to the question, or play it out."""
        if self._room.state.activity != ASK:
            raise InputError(wording.NO_QUESTION)
        self._room.update(phase=phase)

    def on_release(self) -> None:
        """Let everybody go their own way again."""
        self._room.update(activity=None)
        self._tab = "class" if self._tab == "room" else self._tab

    def on_deal(self, game: str, players: int, versions: list[dict[str, str]]) -> None:
        self._room.tables.deal(find_spec(game), players, versions)
        self._room.update(activity=PLAY)

    def on_rejoin(self) -> None:
        self._room.update(activity=PLAY)

    def on_nudge(self, table: int) -> None:
        """Have a bot make the moves that a table is waiting for."""
        tables = self._room.tables.all
        stalled = tables[values.whole(table, "The table", 1, len(tables)) - 1]
        for seat in history_of(stalled.game).waiting:
            self._room.tables.play(stalled, seat, None)

    def on_rename(self, student: int, nickname: str) -> None:
        self._room.roster.rename(self._room.roster.find(student), nickname)
        self._room.changed([student])

    def on_code(self, student: int) -> None:
        """Make a code with which a student can sign in on another device."""
        self._room.roster.offer_code(self._room.roster.find(student))

    def on_remove(self, student: int) -> None:
        self._room.hand_ins.remove(self._room.roster.find(student))
        self._room.changed(None)

    def on_merge(self, student: int, into: int) -> None:
        self._room.hand_ins.merge(self._room.roster.find(student), self._room.roster.find(into))
        self._room.records_changed()

    def on_report(self, form: ReportForm) -> Extras:
        room = self._room
        name, text = report_file(form, room.name, [*room.roster.students.values()], room.library)
        return {"download": {"name": name, "text": text}}

    def on_delete(self) -> None:
        self._room.delete()

    def view(self) -> TeacherView | WaitingView:
        room, state = self._room, self._room.state
        if room.is_deleted:
            return {"screen": "waiting", "message": wording.DELETED}
        view: TeacherView = {
            "screen": "teacher",
            "name": room.name,
            "tab": self._tab,
            "seats": room.roster.seats,
            "isPaused": state.paused,
            "activity": state.activity,
            "unsaved": room.database.save_error
            and wording.WAITING_TO_SAVE.format(problem=room.database.save_error),
            "students": student_rows(room, self._sessions),
        }
        return {**view, **self._contents()}

    def _contents(self) -> TabContents:
        room = self._room
        match self._tab:
            case "join":
                return {"invitation": self._invitation}
            case "class":
                return {}
            case "lessons":
                return tabs.lessons_tab(room)
            case "room":
                return {"projected": projected(room, self._sessions.open)}
            case "misconceptions":
                return tabs.misconceptions_tab(room)
            case "reflections":
                return tabs.reflections_tab(room)
            case "tables":
                return tabs.tables_tab(room)
            case "data":
                return {"file": str(room.database.path), "inbox": self._inbox.content()}

    def _put_on_every_screen(self, activity: ClassActivity, address: str, step: int) -> None:
        lesson = self._room.lesson(address)
        step = values.whole(step, "The step", 0, len(lesson.steps) - 1)
        if activity == ASK and not isinstance(lesson.steps[step], Predict):
            raise InputError(wording.NOT_A_QUESTION)
        self._room.update(activity=activity, lesson=self._room.edition(lesson), step=step)
        self._tab = "room"


def _first_tab(room: LiveClass) -> Tab:
    if room.state.activity:
        return "tables" if room.state.activity == PLAY else "room"
    return "class" if room.roster.students else "join"
