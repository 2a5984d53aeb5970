"""Handed-in files that wait for the teacher to say whose they are."""

import threading

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.storage.hand_ins import Owner, UploadedFile, owners_of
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
        self._waiting: list[UploadedFile] = []
        self._chosen: dict[UploadedFile, Owner] = {}
        self._problems: dict[str, str] = {}
        self._added: list[int] = []

    def handle(self, action: Action) -> Extras | None:
        with self._lock:
            return super().handle(action)

    def on_hand_in(self, name: str, data: str, is_too_large: bool = False) -> None:
        """Take one file. Many come at once, so a problem is listed: the next notice would wipe it."""
        name, self._added = name_of_file(name), []
        self._problems.pop(name, None)
        try:
            if is_too_large:
                raise InputError(wording.TOO_LARGE)
            self._wait(UploadedFile.read(name, text_of_file(data)))
        except InputError as error:
            self._problems[name] = str(error)

    def on_give_to(self, file: int, student: int | None) -> None:
        """Say whose a waiting file is. With no student, it makes a new one."""
        upload = self._upload(file)
        self._chosen[upload] = upload if student is None else self._room.roster.find(student)

    def on_leave_out(self, file: int) -> None:
        self._waiting.remove(self._upload(file))

    def on_add_files(self) -> None:
        room, owners = self._room, self._owners(self._room.hand_ins.ownership())
        newcomers = {owner for owner in owners if isinstance(owner, UploadedFile)}
        if len(newcomers) + sum(not it.has_seat for it in room.roster.students.values()) > MOST_HANDED_IN:
            raise InputError(wording.TOO_MANY_FILES.format(limit=MOST_HANDED_IN))
        room.hand_ins.add(zip(self._waiting, owners, strict=True))
        texts = {upload.text for upload in self._waiting}
        self._added = [*dict.fromkeys(it.student for it in room.hand_ins.all if it.upload.text in texts)]
        self._waiting, self._chosen, self._problems = [], {}, {}
        room.records_changed()

    def on_take_back(self, hand_in: int) -> None:
        """Undo a hand-in. Its file waits here again, to be given to somebody else or left out."""
        upload = self._room.hand_ins.take_back(hand_in)
        self._added = []
        self._room.records_changed()
        self._wait(upload)

    def content(self) -> InboxView:
        """Its part of the teacher's view."""
        with self._lock:
            ownership = self._room.hand_ins.ownership()
            owned = zip(self._waiting, self._owners(ownership), strict=True)
            return {
                "waiting": [_waiting_file(upload, owner, ownership) for upload, owner in owned],
                "problems": [{"file": name, "problem": problem} for name, problem in self._problems.items()],
                "added": self._added,
                "handedIn": [
                    {**_summary(it.upload), "id": it.id, "student": it.student}
                    for it in reversed(self._room.hand_ins.all)
                ],
            }

    def _wait(self, upload: UploadedFile) -> None:
        if len(self._waiting) >= MOST_HANDED_IN:
            raise InputError(wording.TOO_MANY_AT_ONCE.format(limit=MOST_HANDED_IN))
        if not any(it.text == upload.text for it in self._waiting):
            self._waiting.append(upload)

    def _upload(self, place: int) -> UploadedFile:
        if not self._waiting:
            raise InputError(wording.NO_HAND_IN)
        return self._waiting[values.whole(place, "The file", 0, len(self._waiting) - 1)]

    def _owners(self, ownership: Ownership) -> list[Owner]:
        students = self._room.roster.students.values()
        chosen = {upload: it for upload, it in self._chosen.items() if it is upload or it in students}
        proposed = zip(self._waiting, owners_of(self._waiting, ownership), strict=True)
        # A later file of a newcomer goes wherever the teacher sends their first.
        return [
            chosen.get(upload) or (chosen.get(it, it) if isinstance(it, UploadedFile) else it)
            for upload, it in proposed
        ]


def _waiting_file(upload: UploadedFile, owner: Owner, ownership: Ownership) -> WaitingFile:
    is_new = isinstance(owner, UploadedFile)
    namesake = next(iter(ownership.namesakes(upload.nickname)), None) if is_new else None
    contributor = ownership.contributor(upload.file) if is_new else None
    return {
        **_summary(upload),
        "student": owner.id if isinstance(owner, Student) else None,
        "follows": owner.name if isinstance(owner, UploadedFile) and owner is not upload else None,
        "namesake": namesake.id if namesake else None,
        "contributor": contributor.id if contributor else None,
    }


def _summary(upload: UploadedFile) -> FileSummary:
    others = sorted({*upload.file.strangers.values()})
    return {
        "file": upload.name,
        "nickname": upload.nickname,
        "answers": upload.file.answers,
        "others": others,
    }
