"""Handed-in files that wait for the teacher to say whose they are."""

import threading

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.storage.hand_ins import Owner, Paper, owners_of
from fujiwidgets.classroom.storage.ownership import Ownership
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.uploads import name_of_file, text_of_file

MOST_HANDED_IN = 200


class Inbox(Screen):
    """The teacher's pages share one, so that it outlasts a reload. Nothing in it counts until it is added."""

    def __init__(self, room: LiveClass) -> None:
        self._room, self._lock = room, threading.Lock()
        self._waiting: list[Paper] = []
        self._chosen: dict[Paper, Owner] = {}
        self._problems: dict[str, str] = {}
        self._added: list[int] = []

    def handle(self, message: Json) -> Json | None:
        with self._lock:
            return super().handle(message)

    def on_hand_in(self, message: Json) -> None:
        """Many come at once, so each one's problem is listed, where a notice would be wiped by the next."""
        name, self._added = name_of_file(message), []
        self._problems.pop(name, None)
        try:
            self._wait(Paper.read(name, text_of_file(message)))
        except InputError as error:
            self._problems[name] = str(error)

    def on_give_to(self, message: Json) -> None:
        """With no student, it is a new one's."""
        paper, student = self._paper(message), message.get("student")
        self._chosen[paper] = paper if student is None else self._room.roster.find(student)

    def on_leave_out(self, message: Json) -> None:
        self._waiting.remove(self._paper(message))

    def on_add_files(self, message: Json) -> None:
        room, owners = self._room, self._owners(self._room.hand_ins.ownership())
        newcomers = {owner for owner in owners if isinstance(owner, Paper)}
        if len(newcomers) + sum(not it.has_seat for it in room.roster.students.values()) > MOST_HANDED_IN:
            raise InputError(wording.TOO_MANY_FILES.format(limit=MOST_HANDED_IN))
        room.hand_ins.add(zip(self._waiting, owners, strict=True))
        texts = {paper.text for paper in self._waiting}
        self._added = [*dict.fromkeys(it.student for it in room.hand_ins.all if it.paper.text in texts)]
        self._waiting, self._chosen, self._problems = [], {}, {}
        room.records_changed()

    def on_take_back(self, message: Json) -> None:
        """The file waits here again, to be given to somebody else or left out."""
        paper = self._room.hand_ins.take_back(values.as_whole(message.get("hand_in")))
        self._added = []
        self._room.records_changed()
        self._wait(paper)

    def view(self) -> Json:
        with self._lock:
            return self._view()

    def _view(self) -> Json:
        waiting, ownership = [], self._room.hand_ins.ownership()
        for paper, owner in zip(self._waiting, self._owners(ownership), strict=True):
            joins: Json = {"student": owner.id} if isinstance(owner, Student) else _leads(paper, ownership)
            joined = {"with": owner.name} if isinstance(owner, Paper) and owner is not paper else {}
            waiting.append(_described(paper) | joins | joined)
        return {
            "waiting": waiting,
            "problems": [{"file": name, "problem": problem} for name, problem in self._problems.items()],
            "added": self._added,
            "handedIn": [
                _described(it.paper) | {"id": it.id, "student": it.student}
                for it in reversed(self._room.hand_ins.all)
            ],
        }

    def _wait(self, paper: Paper) -> None:
        if len(self._waiting) >= MOST_HANDED_IN:
            raise InputError(wording.TOO_MANY_AT_ONCE.format(limit=MOST_HANDED_IN))
        if not any(it.text == paper.text for it in self._waiting):
            self._waiting.append(paper)

    def _paper(self, message: Json) -> Paper:
        if not self._waiting:
            raise InputError(wording.NO_HAND_IN)
        return self._waiting[values.whole(message.get("file"), "The file", 0, len(self._waiting) - 1)]

    def _owners(self, ownership: Ownership) -> list[Owner]:
        students = self._room.roster.students.values()
        chosen = {paper: it for paper, it in self._chosen.items() if it is paper or it in students}
        proposed = zip(self._waiting, owners_of(self._waiting, ownership), strict=True)
        # A later file of a newcomer goes wherever the teacher sends their first.
        return [
            chosen.get(paper) or (chosen.get(it, it) if isinstance(it, Paper) else it)
            for paper, it in proposed
        ]


def _leads(paper: Paper, ownership: Ownership) -> Json:
    """Students whom a newcomer might be."""
    namesake, contributor = (
        next(iter(ownership.namesakes(paper.nickname)), None),
        ownership.contributor(paper.file),
    )
    return {"namesake": namesake and namesake.id, "contributor": contributor and contributor.id}


def _described(paper: Paper) -> Json:
    others = sorted({*paper.file.strangers.values()})
    return {"file": paper.name, "nickname": paper.nickname, "answers": paper.file.answers, "others": others}
