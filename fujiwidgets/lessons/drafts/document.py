"""`Document`: a draft together with its file, from opening it to saving it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Self

from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.lessons.drafts.checking import Checker, Report
from fujiwidgets.lessons.drafts.draft import Draft, DraftStep
from fujiwidgets.lessons.drafts.folder import LessonFolder
from fujiwidgets.lessons.drafts.identities import Identity, identity, is_new_question, with_ids
from fujiwidgets.lessons.drafts.problems import as_text
from fujiwidgets.lessons.drafts.source import Source
from fujiwidgets.lessons.drafts.starters import blank_lesson

_MOST_UNDOS = 200


class Document:
    def __init__(self, folder: LessonFolder, path: Path | None, source: Source, is_on_disk: bool) -> None:
        """Without a `path`, the first save names the file after the lesson's title."""
        self.folder, self.path = folder, path
        self._checker = Checker(path.parent if path else folder.path)
        self._begin(source, is_on_disk, Draft.of(source) if source.head or source.steps else blank_lesson())

    @classmethod
    def open(cls, folder: LessonFolder, path: Path) -> Self:
        """Open a file, or a blank lesson that will be saved there."""
        path = folder.file(path)
        with within(folder.name_of(path)):
            content = folder.read(path)
            return cls(folder, path, Source(content or b""), content is not None)

    def _begin(self, source: Source, is_on_disk: bool, draft: Draft) -> None:
        self.source, self.is_on_disk = source, is_on_disk
        self._undos: list[Draft] = []
        self._redos: list[Draft] = []
        self._last_field: object = None
        self._untouched = draft.content
        self._show(draft)
        self._saved: list[Identity] = [identity(it, self.report) for it in draft.steps if is_on_disk]
        self.file_opens = is_on_disk and self.report.opens
        """Whether the saved lesson works, so that a class may be using it."""

    def _show(self, draft: Draft) -> None:
        self.report: Report = self._checker.check(draft)
        self.draft = draft
        self.is_edited = draft.content != self._untouched

    @property
    def title(self) -> str:
        return " ".join(as_text(self.draft.head.get("title")).split())

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    def edit(self, draft: Draft, field: object = None) -> None:
        """Go on to a new draft. Typing on in one `field` is undone as one edit."""
        before = self.draft
        self._show(draft)
        if draft.content != before.content:
            if field is None or field != self._last_field:
                self._undos = [*self._undos[-_MOST_UNDOS:], before]
            self._redos, self._last_field = [], field

    def undo(self) -> None:
        self._step(self._undos, self._redos)

    def redo(self) -> None:
        self._step(self._redos, self._undos)

    def _step(self, taken_from: list[Draft], put_on: list[Draft]) -> None:
        if taken_from:
            put_on.append(self.draft)
            self._show(taken_from.pop())
            self._last_field = None

    def is_new_question(self, step: DraftStep) -> bool | None:
        return is_new_question(step, identity(step, self.report), self._saved)

    def in_doubt(self) -> list[DraftStep]:
        """Return the changed steps that would keep their answers, though the teacher has not said so."""
        return [
            it for it in self.draft.steps if it.is_new_question is None and self.is_new_question(it) is False
        ]

    def has_changed_on_disk(self) -> bool:
        try:
            return self.path is not None and self.folder.read(self.path) != self._expected()
        except InputError:
            return True

    def _expected(self) -> bytes | None:
        return self.source.content if self.is_on_disk else None

    def content(self) -> bytes:
        """Return the file as it would be saved."""
        return self.source.edited(self.draft.head, with_ids(self.draft, self.report, self._saved))

    def save(self, as_a_copy: bool = False) -> None:
        """Raise ChangedOnDisk in place of writing over what this document has not seen."""
        content = self.content()
        if self.path and not as_a_copy:
            self.folder.save(self.path, content, self._expected())
        else:
            path = self.folder.free_path(self.title, self.path)
            self.folder.save(path, content, None)
            self.path = path
        source = Source(content)
        self._begin(source, True, replace(self.draft, steps=tuple(self._as_saved(source))))

    def _as_saved(self, source: Source) -> Iterator[DraftStep]:
        for step, saved in zip(self.draft.steps, Draft.of(source).steps, strict=True):
            yield replace(saved, key=step.key, typed=step.typed)
