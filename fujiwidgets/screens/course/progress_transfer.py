"""Saving a learner's record as a file, and opening one."""

from typing import TYPE_CHECKING

from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.learner.facts import Answered, Fact, LabWork, Won
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.nicknames import may_be_one
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.screens import wording
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.uploads import name_of_file, text_of_file

if TYPE_CHECKING:
    from fujiwidgets.wire.course import ProgressTransferView
    from fujiwidgets.wire.replies import Extras


class ProgressTransferScreen(Screen):
    """A part of the front page, so it has `content` and no view of its own."""

    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self.reset()

    @property
    def name(self) -> str:
        return self._learner.name

    def reset(self) -> None:
        self._opened = ""
        self._in_doubt: ProgressFile | None = None
        self._added: list[Fact] = []

    def download(self, name: str) -> "Extras":
        """The learner's progress file, saved under this nickname."""
        whole = ProgressFile.of(self._learner, name.strip())
        file = whole.trimmed_to_fit()
        saved: Extras = {"download": {"name": file.file_name, "text": file.to_json()}}
        if left_out := whole.answers - file.answers:
            saved["notice"] = wording.PRACTICE_LEFT_OUT.format(count=left_out)
        return saved

    def on_save(self, name: str) -> "Extras":
        return self.download(name)

    def on_open(self, name: str, data: str) -> None:
        with within(name_of_file(name)):
            file = ProgressFile.read(text_of_file(data))
            if self._may_be_anothers(file):
                self._opened, self._in_doubt, self._added = "", file, []
            else:
                self._add(file)

    def on_whose(self, mine: bool) -> None:
        if self._in_doubt is None:
            raise InputError(wording.NO_FILE_OPEN)
        if mine:
            self._add(self._in_doubt)
        else:
            self._opened, self._in_doubt = wording.PROGRESS_LEFT_OUT, None

    def on_take_out(self) -> None:
        if not self._added:
            raise InputError(wording.NO_FILE_OPEN)
        self._learner.forget(self._added)
        self._changed()
        self._opened, self._added = wording.PROGRESS_LEFT_OUT, []

    def content(self) -> "ProgressTransferView":
        return {
            "name": self.name,
            "opened": self._opened,
            "inDoubt": self._in_doubt.name if self._in_doubt else None,
            "canTakeOut": bool(self._added),
        }

    def _may_be_anothers(self, file: ProgressFile) -> bool:
        """Whether to ask whose file it is: the learner has a nickname, and the file has a different one."""
        if not self.name or (not file.name and file.id in self._learner.authors):
            return False
        names = (self.name, *(name for _, name in self._learner.claims if name))
        return not file.name or not any(may_be_one(name, file.name) for name in names)

    def _add(self, file: ProgressFile) -> None:
        learner = self._learner
        before, counted = {fact.id for fact in learner.kept}, learner.facts
        # A browser with work of its own and no nickname may be anybody's, so it claims nothing yet.
        is_theirs = bool(self.name) or not any(isinstance(fact, Answered) for fact in counted)
        file.add_to(learner, self.name or file.name, is_theirs)
        self._changed()
        answers = _answers(learner.facts) - _answers(counted)
        added = [fact for fact in learner.kept if fact.id not in before]
        worked_on = {(fact.game, fact.key) for fact in added if isinstance(fact, LabWork)}
        designs = sum(key in learner.work_in_lab(game).designs for game, key in worked_on)
        wins = _wins(learner.facts) - _wins(counted)
        self._added = added if answers or designs or wins else []
        self._opened, self._in_doubt = wording.progress_opened(file.name, answers, designs, wins), None

    def _changed(self) -> None:
        """Called after a file's facts are added to the record, or taken out of it."""


def _wins(facts: list[Fact]) -> int:
    return len({(fact.game, fact.key) for fact in facts if isinstance(fact, Won)})


def _answers(facts: list[Fact]) -> int:
    return sum(isinstance(fact, Answered) for fact in facts)
