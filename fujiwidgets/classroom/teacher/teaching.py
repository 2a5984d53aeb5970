"""The teacher's actions that reach every student's screen."""

from typing import Literal

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.class_state import ASK, HOLD, PLAY
from fujiwidgets.classroom.dealing import Version, distinct, versions_from
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.student.designs import submission_of
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import find_spec, spec_of
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts.draft import DraftStep
from fujiwidgets.lessons.drafts.problems import word_problems
from fujiwidgets.screens.screen import Screen
from fujiwidgets.wire.classroom import Projection


class Teaching(Screen):
    def __init__(self, room: LiveClass) -> None:
        self._room = room

    def on_assign(self, lesson: str, on: bool) -> None:
        self._room.assign([lesson], on)

    def on_pause(self, on: bool) -> None:
        self._room.update(paused=on)

    def on_hide_names(self, on: bool) -> None:
        self._room.update(hides_names=on)

    def on_project(self, what: Projection, which: str = "") -> None:
        self._room.update(projection=what, projected=which[:200])

    def on_hold(self, lesson: str, step: int) -> None:
        self._room.put_on_every_screen(HOLD, lesson, step)

    def on_ask(self, lesson: str, step: int) -> None:
        self._room.put_on_every_screen(ASK, lesson, step)

    def on_ask_own(
        self, say: str, choices: list[str], answer: str, within: str, feedback: dict[str, str]
    ) -> None:
        """Put a question of the teacher's own to the room. With no choices, its answer is a number."""
        own: Json = (
            {"kind": "choice", "choices": choices} if choices else {"kind": "number", "within": within or 0}
        )
        own |= {"say": say, "answer": answer, "feedback": feedback}
        # The editor's messages need no knowledge of a lesson's file.
        for problem in word_problems(DraftStep(own, ""), own["kind"]):
            raise InputError(f"{wording.QUESTION_FIELDS[problem.field]}: {problem.text}")
        self._room.begin(ASK, question=own)

    def on_phase(self, phase: Literal["spread", "played"]) -> None:
        """Show the class's answers to the question, or play it out."""
        if self._room.state.activity != ASK:
            raise InputError(wording.NO_QUESTION)
        self._room.update(phase=phase)

    def on_end_question(self) -> None:
        self._room.end_question()

    def on_release(self) -> None:
        """Let everybody go their own way again."""
        self._room.begin(None)

    def on_deal(self, game: str, players: int, versions: list[dict[str, str]]) -> None:
        deal(self._room, versions_from(find_spec(game), players, versions))

    def on_deal_designs(self, students: list[int]) -> None:
        deal(self._room, designs_of(self._room, students))

    def on_deal_latecomers(self) -> None:
        self._room.tables.deal_for_latecomers()

    def on_rejoin(self) -> None:
        self._room.begin(PLAY)

    def on_nudge(self, table: int) -> None:
        """Have a bot make the moves that a table is waiting for."""
        stalled = self._room.tables.numbered(table)
        for seat in history_of(stalled.game).waiting:
            self._room.tables.play(stalled, seat, None)


def deal(room: LiveClass, versions: list[Version]) -> None:
    room.tables.deal(versions)
    room.begin(PLAY)


def designs_of(room: LiveClass, students: list[int]) -> list[Version]:
    """Return what these students have submitted, as versions to deal."""
    submitted = (
        (id, submission_of(student)) for id, student in room.roster.students.items() if id in students
    )
    versions = [Version(it.design.own.name, it.game, (id,)) for id, it in submitted if it]
    if not versions:
        raise InputError(wording.NO_DESIGNS)
    if len({spec_of(version.game) for version in versions}) > 1:
        raise InputError(wording.ONE_GAME)
    return distinct(versions)
