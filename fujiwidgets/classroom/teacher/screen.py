"""The teacher's screen for one class: which tab it shows, and which of its parts takes an action."""

from collections.abc import Sequence

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.class_state import PLAY
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.teacher import tabs
from fujiwidgets.classroom.teacher.classes import Classes, Host, OpenClass
from fujiwidgets.classroom.teacher.details import Details
from fujiwidgets.classroom.teacher.grid import grid_of
from fujiwidgets.classroom.teacher.lesson_editing import LessonEditing
from fujiwidgets.classroom.teacher.paper import Paper
from fujiwidgets.classroom.teacher.plan_editing import PlanEditing
from fujiwidgets.classroom.teacher.plan_running import PlanRunning
from fujiwidgets.classroom.teacher.projector import on_the_wall, projected
from fujiwidgets.classroom.teacher.student_list import StudentList, student_rows
from fujiwidgets.classroom.teacher.teaching import Teaching
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.wire.classroom import ClassStatus, Invitation, ProjectorView, Tab, TabContents, TeacherView
from fujiwidgets.wire.grid import StudentRow
from fujiwidgets.wire.replies import Extras, ScreenView

_TAB_AFTER: dict[str, Tab] = {"run_plan": "class", "hand_in": "homework", "leave_editor": "lessons"}


class TeacherScreen(Screen):
    """Each page has one of its own, so two can show different tabs."""

    def __init__(self, it: OpenClass, classes: Classes, host: Host, has_others: bool) -> None:
        self.open, self._room, self._classes, self._host, self._has_others = (
            it,
            it.room,
            classes,
            host,
            has_others,
        )
        self._tab = _first_tab(it.room)
        self._details, self._plans = Details(it.room), PlanEditing(it.room, classes.plans)
        self._running, self._lessons = PlanRunning(it.room, classes.plans), LessonEditing(it.room)
        self._parts = (
            Teaching(it.room),
            StudentList(it.room),
            Paper(it.room, classes.preferences, host),
            it.inbox,
            self._details,
            self._plans,
            self._running,
            self._lessons,
        )

    def inner(self) -> Screen | None:
        return self._lessons.editor

    def handle(self, action: Action) -> Extras | None:
        part = next((part for part in self._parts if hasattr(part, f"on_{action.name}")), None)
        if part is None or hasattr(self, f"on_{action.name}"):
            return super().handle(action)
        before = self._room.state
        extras, state = part.handle(action), self._room.state
        # The controls for what has just been begun are on the first tab.
        is_begun = state.number != before.number and state.activity not in (None, PLAY)
        if is_begun:
            self._turn_to("class")
        if tab := _TAB_AFTER.get(action.name):
            self._turn_to(tab)
        return extras

    def on_tab(self, tab: Tab) -> None:
        self._turn_to(tab)
        if tab == "lessons":
            self._room.reread_lessons()

    def on_invite_at(self, address: str) -> None:
        self._host.invite_at(address)

    def view(self) -> ScreenView:
        if editor := self._lessons.editor:
            return editor.view()
        status, problem = self._status(), self._room.database.save_error
        view: TeacherView = {
            "screen": "teacher",
            **status,
            **self._contents(status["students"]),
            **self._details.content(),
            "id": self._room.id,
            "tab": self._tab,
            "unsaved": problem and wording.WAITING_TO_SAVE.format(problem=problem),
            "hasOtherClasses": self._has_others,
        }
        return view

    def projector_view(self) -> ProjectorView:
        status = self._status()
        for row in status["students"]:
            row["code"] = row["nickname"] = ""
            row["name"] *= not status["hidesNames"]
        return {
            "screen": "projector",
            **status,
            **on_the_wall(self._room),
            "stage": self._running.begun_stage(),
            "invitation": self._invitation(),
            "plan": self._running.content(),
        }

    def _turn_to(self, tab: Tab) -> None:
        self._tab = tab
        self._details.close()

    def _status(self) -> ClassStatus:
        room, state = self._room, self._room.state
        return {
            "name": room.name,
            "seats": room.roster.seats,
            "seatsTaken": room.roster.seats_taken,
            "isClosed": room.roster.is_closed,
            "isPaused": state.paused,
            "hidesNames": state.hides_names,
            "activity": state.activity,
            "projection": state.projection,
            "students": student_rows(room, self.open.connections.sessions),
        }

    def _invitation(self) -> Invitation:
        return self._host.invitation(self._classes.path_of(self.open))

    def _contents(self, students: Sequence[StudentRow]) -> TabContents:
        room = self._room
        match self._tab:
            case "class":
                return {
                    "grid": grid_of(room, students),
                    "projected": projected(room),
                    "plan": self._running.content(),
                    "invitation": self._invitation(),
                    **self._plans.listing(),
                    **tabs.games(room),
                }
            case "join":
                return {"invitation": self._invitation()}
            case "tables":
                return {**tabs.games(room), **tabs.setups()}
            case "lessons":
                return tabs.lessons_tab(room)
            case "plans":
                needed = {**tabs.lessons_tab(room), **tabs.setups()} if self._plans.draft else TabContents()
                return {**needed, **self._plans.listing(), "draft": self._plans.draft}
            case "homework":
                site = self._classes.preferences["site"]
                return {**tabs.lessons_tab(room), "site": site, "inbox": self.open.inbox.content()}
            case "misconceptions":
                return {**tabs.misconceptions_tab(room), "grid": grid_of(room, students)}
            case "reflections":
                return tabs.reflections_tab(room)
            case "students":
                return {"grid": grid_of(room, students)}
            case "data":
                return {"file": str(room.database.path)}


def _first_tab(room: LiveClass) -> Tab:
    return "class" if room.roster.students or room.state.activity or room.state.plan else "join"
