"""Saving a learner's record as a file, and opening one."""

from fujiwidgets.core.errors import InputError, within
from fujiwidgets.core.values import Json
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.nicknames import LONGEST_NICKNAME, folded
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.screens import wording
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.uploads import name_of_file, text_of_file


class TravelScreen(Screen):
    """A part of the front page."""

    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self.reset()

    @property
    def name(self) -> str:
        return self._learner.name

    def reset(self) -> None:
        self._opened = ""
        self._in_doubt: ProgressFile | None = None

    def on_save(self, message: Json) -> Json:
        whole = ProgressFile.of(self._learner, str(message.get("name", self.name) or "").strip())
        file = whole.fitted()
        saved: Json = {"download": {"name": file.file_name, "text": file.to_json()}}
        left_out = whole.answers - file.answers
        return saved | ({"notice": wording.PRACTICE_LEFT_OUT.format(count=left_out)} if left_out else {})

    def on_open(self, message: Json) -> None:
        with within(name_of_file(message)):
            file = ProgressFile.read(text_of_file(message))
            if self._may_be_anothers(file):
                self._opened, self._in_doubt = "", file
            else:
                self._add(file)

    def on_whose(self, message: Json) -> None:
        if self._in_doubt is None:
            raise InputError(wording.NO_FILE_OPEN)
        if message.get("mine") is True:
            self._add(self._in_doubt)
        else:
            self._opened, self._in_doubt = wording.PROGRESS_LEFT_OUT, None

    def view(self) -> Json:
        view = {"name": self.name, "longest": LONGEST_NICKNAME, "opened": self._opened}
        return view | {"inDoubt": self._in_doubt.name if self._in_doubt else None}

    def _may_be_anothers(self, file: ProgressFile) -> bool:
        """Merging cannot be undone, so a file under a nickname that is new here is asked about."""
        known = {folded(name) for name in (self.name, *(name for _, name in self._learner.claims))}
        return bool(file.name and self.name) and folded(file.name) not in known

    def _add(self, file: ProgressFile) -> None:
        added = file.add_to(self._learner, self.name or file.name)
        self._opened, self._in_doubt = wording.progress_opened(file.name, added), None
