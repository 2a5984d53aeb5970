"""`LessonEditorScreen`: opening lessons, saving them, and keeping what is not saved yet."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.lessons.drafts.backups import Backup, Backups
from fujiwidgets.lessons.drafts.document import Document
from fujiwidgets.lessons.drafts.folder import ChangedOnDisk, LessonFolder
from fujiwidgets.lessons.drafts.source import Source
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.files.reader import LONGEST_TITLE
from fujiwidgets.lessons.lesson import Lesson
from fujiwidgets.screens import uploads
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.editing.draft_screen import DraftScreen
from fujiwidgets.screens.editing.moments import MomentPicker, game_in
from fujiwidgets.screens.editing.overview import kept_work, starting_points
from fujiwidgets.screens.screen import Action, Screen

if TYPE_CHECKING:
    from fujiwidgets.wire.editing import DraftView, EditorView, SaveQuestion, StartingPoints
    from fujiwidgets.wire.replies import Extras

_MOST_TICKETS = 20


class LessonEditorScreen(Screen):
    """It reads and writes only the lesson files of one folder, which need not exist yet.

    A page gives each edit a `ticket`, and sends it again until a view lists that ticket. So typing survives
    being dropped as stale, and no edit is made twice.
    """

    _question: "SaveQuestion | None"
    _starts: "StartingPoints | None"
    _draft_view: "DraftView | None"
    """Kept until the next action, since a host may ask for the view several times a second."""

    def __init__(self, folder: Path, can_leave: bool = False) -> None:
        self._folder, self._can_leave = LessonFolder(folder), can_leave
        self._backups = Backups(self._folder)
        self._tickets: deque[str] = deque(maxlen=_MOST_TICKETS)
        self._show(Document(self._folder, None, Source(), is_on_disk=False))

    @classmethod
    def new(cls, folder: Path, *, can_leave: bool = False) -> Self:
        return cls(folder, can_leave)

    @classmethod
    def copy_of(cls, folder: Path, lesson: Lesson, *, can_leave: bool = False) -> Self:
        editor = cls(folder, can_leave)
        editor._copy(lesson)
        return editor

    @classmethod
    def open(cls, folder: Path, path: Path, *, can_leave: bool = False) -> Self:
        """Edit a file, which need not exist. Raise InputError if it is not in the folder, or is not TOML."""
        editor = cls(folder, can_leave)
        editor._show(Document.open(editor._folder, path))
        return editor

    @classmethod
    def from_game(cls, folder: Path, game: AnyGame, *, can_leave: bool = False) -> Self:
        """Start by picking a moment of a game. Raise InputError if it has a rule in Python."""
        editor = cls(folder, can_leave)
        editor.pick_from(game)
        return editor

    @classmethod
    def resumed(cls, folder: Path, key: str, *, can_leave: bool = False) -> Self:
        """Go on with work that was kept unsaved."""
        editor = cls(folder, can_leave)
        editor._restore(key)
        return editor

    @property
    def document(self) -> Document:
        return self._editing.document

    def pick_from(self, game: AnyGame) -> None:
        self._editing.board, self._starts, self._draft_view = MomentPicker(game), None, None

    def _show(self, document: Document) -> None:
        self._editing = DraftScreen(document)
        self._key = secrets.token_hex(8)
        """Names this editor's backup. That of the lesson before stays, to be offered again."""
        self._backed_up, self._is_kept = document.draft, False
        self._question = self._starts = self._draft_view = None
        self._look_for_kept_work()

    def _others_work(self) -> list[Backup]:
        return [it for it in self._backups.all() if it.key != self._key]

    def _look_for_kept_work(self) -> None:
        path = self.document.path
        self._kept = [it for it in self._others_work() if it.file == (path and self._folder.name_of(path))]

    def _unwritten_path(self) -> Path | None:
        """The file that was asked for by name, as long as nothing has been saved in it."""
        return None if self.document.is_on_disk else self.document.path

    def _copy(self, lesson: Lesson) -> None:
        with within(lesson.path.name):
            source = Source(LessonFolder(lesson.path.parent).read(lesson.path) or b"")
        title = wording.COPY_TITLE.format(title=lesson.title[: LONGEST_TITLE - len(wording.COPY_TITLE)])
        source = Source(source.edited(source.head | {"title": title}, [*enumerate(source.steps)]))
        self._show(Document(self._folder, self._unwritten_path(), source, is_on_disk=False))

    def inner(self) -> Screen:
        return self._editing

    def handle(self, action: Action) -> "Extras | None":
        if isinstance(ticket := action.fields.get("ticket"), str):
            if ticket in self._tickets:
                return None
            self._tickets.append(ticket)
        try:
            return super().handle(action)
        finally:
            self._draft_view = None
            self._back_up()

    def _back_up(self) -> None:
        if self.document.draft is self._backed_up:
            return
        self._backed_up = self.document.draft
        self._is_kept = self.document.is_edited and self._backups.keep(self._key, self.document)
        if not self.document.is_edited:
            self._backups.drop(self._key)

    def on_hello(self) -> None:
        self._look_for_kept_work()

    def on_leave_editor(self) -> None:
        """The screen that holds the editor acts on this. It is here so that the action has a type."""

    def on_save_lesson(self, how: Literal["usual", "copy", "anyway"] = "usual") -> None:
        self._question = self._starts = None
        document = self.document
        path = document.path
        if how != "copy" and document.has_changed_on_disk():
            self._question = "changed"
        elif (
            how != "copy"
            and path
            and not document.is_on_disk
            and self._folder.is_taken(path, document.draft.unit)
        ):
            self._question = "taken"
        elif how != "copy" and document.file_opens and not document.report.opens:
            self._question = "in_use"
        elif how == "usual" and not document.report.opens:
            self._question = "unfinished"
        elif how == "usual" and document.in_doubt():
            self._question = "answers"
        else:
            try:
                document.save(as_a_copy=how == "copy")
            except ChangedOnDisk:
                self._question = "changed"

    def on_settle_answers(self, keep: bool) -> None:
        """Say whether the changed steps are the same questions, and save."""
        for step in self.document.in_doubt():
            self.document.edit(self.document.draft.with_step(replace(step, is_new_question=not keep)))
        self.on_save_lesson()

    def on_take_disk_version(self) -> None:
        """The work that this replaces stays among the backups."""
        self._question = None
        if self.document.path:
            self._show(Document.open(self._folder, self.document.path))

    def on_discard_edits(self) -> None:
        self._backups.drop(self._key)
        document = self.document
        self._show(Document(self._folder, document.path, document.source, document.is_on_disk))

    def on_close_dialog(self) -> None:
        self._question = self._starts = None

    def on_browse(self) -> None:
        self._starts = starting_points(self._folder, self._others_work())

    def on_start_from(
        self, kind: Literal["blank", "shipped", "file", "kept", "link"], name: str = ""
    ) -> None:
        starts: dict[str, Callable[[], None]] = {
            "blank": lambda: self._show(Document(self._folder, self._unwritten_path(), Source(), False)),
            "shipped": lambda: self._copy(open_library().find(name)),
            "file": lambda: self._open_listed(name),
            "kept": lambda: self._restore(name),
            "link": lambda: self.pick_from(game_in(name)),
        }
        self._try_to_start(starts[kind])

    def on_open_game(self, name: str, data: str) -> None:
        def start() -> None:
            with within(uploads.name_of_file(name)):
                self.pick_from(game_in(uploads.text_of_file(data)))

        self._try_to_start(start)

    def _try_to_start(self, start: Callable[[], None]) -> None:
        try:
            start()
        except InputError as error:
            # The page's own notices would be behind the dialog.
            if self._starts is None:
                raise
            self._starts = {**self._starts, "problem": str(error)}

    def _open_listed(self, name: str) -> None:
        if name not in map(self._folder.name_of, self._folder.files()):
            raise InputError(wording.FILE_GONE)
        self._show(Document.open(self._folder, self._folder.path / name))

    def _restore(self, key: str) -> None:
        self._show(self._backups.restore(key))
        self._is_kept = self._backups.keep(self._key, self.document)
        if self._is_kept:
            self.on_forget_kept(key)

    def on_forget_kept(self, work: str) -> None:
        self._backups.drop(work)
        self._look_for_kept_work()
        if self._starts:
            self.on_browse()

    def view(self) -> "EditorView":
        document = self.document
        self._draft_view = self._draft_view or self._editing.draft_view()
        return {
            **self.surroundings(),
            **self._draft_view,
            "screen": "editor",
            "canLeave": self._can_leave,
            "tickets": [*self._tickets],
            "file": self._folder.name_of(document.path) if document.path else None,
            "isOnDisk": document.is_on_disk,
            "isEdited": document.is_edited,
            "isKept": self._is_kept,
            "hasChangedOnDisk": document.has_changed_on_disk(),
            "kept": kept_work(self._kept),
            "question": self._question,
            "starts": self._starts,
        }
