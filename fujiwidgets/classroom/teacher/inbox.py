"""Handed-in files that wait for the teacher to say whose they are."""

import threading

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.storage.hand_ins import Owner, Paper, owners_of
from fujiwidgets.classroom.storage.ownership import Ownership
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.screens.screen import Action, Screen
from fujiwidgets.screens.uploads import name_of_file, text_of_file
from fujiwidgets.wire.classroom import FileSummary, InboxView, WaitingFile
from fujiwidgets.wire.replies import Extras

MOST_HANDED_IN = 200


class Inbox(Screen):
    """The teacher's pages share one, so that it outlasts a reload. Nothing in it counts until it is added."""

    def __init__(self, room: LiveClass) -> None:
        self._room, self._lock = room, threading.Lock()
        self._waiting: list[Paper] = []
        self._chosen: dict[Paper, Owner] = {}
        self._problems: dict[str, str] = {}
        self._added: list[int] = []

    def handle(self, action: Action) -> Extras | None:
        with self._lock:
            return super().handle(action)

    def on_hand_in(self, name: str, data: str) -> None:
        """Take one file. Many come at once, so a problem is listed: the next notice would wipe it."""
        name, self._added = name_of_file(name), []
        self._problems.pop(name, None)
        try:
            self._wait(Paper.read(name, text_of_file(data)))
        except InputError as error:
            self._problems[name] = str(error)

    def on_give_to(self, file: int, student: int | None) -> None:
        """Say whose a waiting file is. With no student, it makes a new one."""
        paper = self._paper(file)
        self._chosen[paper] = paper if student is None else self._room.roster.find(student)

    def on_leave_out(self, file: int) -> None:
        self._waiting.remove(self._paper(file))

    def on_add_files(self) -> None:
        room, owners = self._room, self._owners(self._room.hand_ins.ownership())
        newcomers = {owner for owner in owners if isinstance(owner, Paper)}
        if len(newcomers) + sum(not it.has_seat for it in room.roster.students.values()) > MOST_HANDED_IN:
            raise InputError(wording.TOO_MANY_FILES.format(limit=MOST_HANDED_IN))
        room.hand_ins.add(zip(self._waiting, owners, strict=True))
        texts = {paper.text for paper in self._waiting}
        self._added = [*dict.fromkeys(it.student for it in room.hand_ins.all if it.paper.text in texts)]
        self._waiting, self._chosen, self._problems = [], {}, {}
        room.records_changed()

    def on_take_back(self, hand_in: int) -> None:
        """Undo a hand-in. Its file waits here again, to be given to somebody else or left out."""
        paper = self._room.hand_ins.take_back(hand_in)
        self._added = []
        self._room.records_changed()
        self._wait(paper)

    def content(self) -> InboxView:
        """Its part of the teacher's view."""
        with self._lock:
            ownership = self._room.hand_ins.ownership()
            owned = zip(self._waiting, self._owners(ownership), strict=True)
            return {
                "waiting": [_waiting_file(paper, owner, ownership) for paper, owner in owned],
                "problems": [{"file": name, "problem": problem} for name, problem in self._problems.items()],
                "added": self._added,
                "handedIn": [
                    {**_summary(it.paper), "id": it.id, "student": it.student}
                    for it in reversed(self._room.hand_ins.all)
                ],
            }

    def _wait(self, paper: Paper) -> None:
        if len(self._waiting) >= MOST_HANDED_IN:
            raise InputError(wording.TOO_MANY_AT_ONCE.format(limit=MOST_HANDED_IN))
        if not any(it.text == paper.text for it in self._waiting):
            self._waiting.append(paper)

    def _paper(self, place: int) -> Paper:
        if not self._waiting:
            raise InputError(wording.NO_HAND_IN)
        return self._waiting[values.whole(place, "The file", 0, len(self._waiting) - 1)]

    def _owners(self, ownership: Ownership) -> list[Owner]:
        students = self._room.roster.students.values()
        chosen = {paper: it for paper, it in self._chosen.items() if it is paper or it in students}
        proposed = zip(self._waiting, owners_of(self._waiting, ownership), strict=True)
        # A later file of a newcomer goes wherever the teacher sends their first.
        return [
            chosen.get(paper) or (chosen.get(it, it) if isinstance(it, Paper) else it)
            for paper, it in proposed
        ]


def _waiting_file(paper: Paper, owner: Owner, ownership: Ownership) -> WaitingFile:
    is_new = isinstance(owner, Paper)
    namesake = next(iter(ownership.namesakes(paper.nickname)), None) if is_new else None
    contributor = ownership.contributor(paper.file) if is_new else None
    return {
        **_summary(paper),
        "student": owner.id if isinstance(owner, Student) else None,
        "follows": owner.name if isinstance(owner, Paper) and owner is not paper else None,
        "namesake": namesake.id if namesake else None,
        "contributor": contributor.id if contributor else None,
    }


def _summary(paper: Paper) -> FileSummary:
    others = sorted({*paper.file.strangers.values()})
    return {"file": paper.name, "nickname": paper.nickname, "answers": paper.file.answers, "others": others}
