"""A teacher's page: which classes its secret opens, and which of them it shows."""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.connections import bare_reply
from fujiwidgets.classroom.storage import class_files
from fujiwidgets.classroom.teacher.classes import Classes, Host, OpenClass
from fujiwidgets.classroom.teacher.screen import TeacherScreen
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.screens.screen import ProblemScreen, Screen
from fujiwidgets.screens.session import Session
from fujiwidgets.wire.classroom import ClassesView
from fujiwidgets.wire.replies import DescriptionReply, Reply, ScreenView

_PAGES_KEPT = 20
_REFRESH = {"do": "refresh"}

Leader = Callable[[], str]
"""Returns the id of the class on the page that opened a projector, or nothing if there is no such page."""


class ClassesScreen(Screen):
    """It holds the screen of one class. With `only`, that class is all that it can reach."""

    def __init__(
        self, classes: Classes, host: Host, only: OpenClass | None, first: str, leader: Leader | None
    ) -> None:
        """`first` is the id of the class that the page showed last. A projector has a `leader`."""
        self._classes, self._host, self._only, self._leader = classes, host, only, leader
        self._shown: TeacherScreen | None = None
        self._is_listing, self._problem = False, ""
        self._show(only) if only else self._show_by_id(first)

    @property
    def class_id(self) -> str:
        return self._current.open.room.id if self._current else ""

    @property
    def is_deleted(self) -> bool:
        """Whether it has nothing left to show."""
        return bool(self._only and self._only.room.is_deleted)

    def inner(self) -> Screen | None:
        return self._current

    def on_list_classes(self) -> None:
        self._require_all()
        self._is_listing = True

    def on_new_class(self, name: str) -> None:
        self._require_all()
        self._switch_to(self._classes.create(name))

    def on_open_class(self, of: str) -> None:
        self._require_all()
        self._switch_to(self._classes.with_id(of))

    def on_delete(self, of: str | None = None) -> None:
        """Delete a class, by default the open one."""
        if of is not None and not (self._only and self._only.room.id == of):
            self._require_all()
        elif self._current is None:
            raise InputError(wording.NO_SUCH_CLASS)
        self._classes.delete(
            self._current.open if self._current and of is None else self._classes.with_id(of or "")
        )

    def view(self) -> ScreenView:
        if self.is_deleted:
            return {"screen": "waiting", "message": wording.DELETED}
        if not self._leader:
            return self._current.view() if self._current and not self._is_listing else self._list()
        if not self._only:
            self._show_by_id(self._leader())
        return (
            self._current.projector_view()
            if self._current
            else {"screen": "waiting", "message": wording.NO_OPEN_CLASS}
        )

    @property
    def _current(self) -> TeacherScreen | None:
        return None if self._shown is None or self._shown.open.room.is_deleted else self._shown

    def _require_all(self) -> None:
        if self._only:
            raise InputError(wording.ONE_CLASS_ONLY)

    def _show(self, it: OpenClass) -> None:
        if self._shown is None or self._shown.open is not it:
            self._shown = TeacherScreen(it, self._classes, self._host, has_others=self._only is None)

    def _show_by_id(self, id: str) -> None:
        """Show a class, or with no id the one that was opened last."""
        id = id or self._classes.preferences["latest"]
        try:
            if found := self._classes.open.get(id) or self._classes.find(lambda file: file.id == id):
                self._show(found)
        except InputError as error:
            self._problem = str(error)

    def _switch_to(self, it: OpenClass) -> None:
        self._show(it)
        self._is_listing, self._problem = False, ""
        with suppress(InputError):  # With a full disk, it is kept until the server stops.
            self._classes.preferences["latest"] = it.room.id

    def _list(self) -> ClassesView:
        files = class_files.classes_in(self._classes.data)
        unreadable = (wording.UNREADABLE_CLASS.format(file=path.name) for path, it in files.items() if not it)
        return {
            "screen": "classes",
            "classes": [{"id": it.id, "name": it.name} for it in self._classes.listed()],
            "current": self.class_id or None,
            "problems": [*filter(None, (self._problem, *unreadable))],
            "folder": str(self._classes.data.resolve()),
        }


class _KeptScreen:
    def __init__(self, screen: ClassesScreen) -> None:
        self.screen, self.session, self.lock = screen, Session(screen, Store()), threading.Lock()


class TeacherScreens:
    """The screens of the teacher's latest pages, so that a reload or a cut connection loses no draft."""

    def __init__(self, classes: Classes, host: Host) -> None:
        self._classes, self._host, self._lock = classes, host, threading.Lock()
        self._kept: dict[tuple[str, str, bool], _KeptScreen] = {}

    def open(self, secret: str, page: str, is_projector: bool, first: str) -> _KeptScreen | None:
        """Return a page's screen, or None if its secret opens nothing."""
        classes, key = self._classes, (secret, page, is_projector)
        only = None
        if not _is_same(secret, classes.secret) and not (
            only := classes.find(lambda it: _is_same(secret, it.secret))
        ):
            return None
        leader = partial(self._class_on, secret, page) if is_projector else None
        with self._lock:
            kept = self._kept.pop(key, None) or _KeptScreen(
                ClassesScreen(classes, self._host, only, first, leader)
            )
            self._kept = dict([*self._kept.items(), (key, kept)][-_PAGES_KEPT:])
        return kept

    def _class_on(self, secret: str, page: str) -> str:
        kept = self._kept.get((secret, page, False))
        return kept.screen.class_id if kept else ""


class TeacherPage:
    """Every message must carry a secret, and so must the last one for any news to be sent."""

    student = None

    def __init__(
        self, screens: TeacherScreens, id: str = "", is_projector: bool = False, first: str = ""
    ) -> None:
        """A projector has the `id` of the page that opened it."""
        self._first = first
        self._screens, self._id, self._is_projector = screens, id or secrets.token_hex(8), is_projector
        self._secret, self._refusal = "", wording.NOT_THE_TEACHER
        self._kept: _KeptScreen | None = None

    @property
    def is_known(self) -> bool:
        return self._kept is not None

    @property
    def is_deleted(self) -> bool:
        return bool(self._kept and self._kept.screen.is_deleted)

    def receive(self, message: Json) -> Reply | DescriptionReply:
        given = key if isinstance(key := message.get("key"), str) else ""
        if self._kept is None or not _is_same(given, self._secret):
            self._secret, self._kept, self._refusal = given, None, wording.NOT_THE_TEACHER
            try:
                self._kept = self._screens.open(given, self._id, self._is_projector, self._first)
            except InputError as error:
                self._refusal = str(error)
        return self._answer(message | {"storage": None})

    def refresh(self) -> Reply | DescriptionReply:
        return self._answer(_REFRESH)

    def close(self) -> None:
        """A teacher's page holds nothing that must be given back."""

    def _answer(self, message: Json) -> Reply | DescriptionReply:
        if not (kept := self._kept):
            return bare_reply(message, ProblemScreen(self._refusal).view())
        with kept.lock:
            return kept.session.receive(message)


def _is_same(given: str, secret: str | None) -> bool:
    return bool(
        secret and secrets.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))
    )
