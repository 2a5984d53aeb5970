"""Progress files that learners have handed in, as members of a class."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import PurePath
from typing import TypeVar

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.answers import parsed
from fujiwidgets.classroom.database import Pupil
from fujiwidgets.classroom.roster import Student
from fujiwidgets.core.documents import PROGRESS
from fujiwidgets.screens.nicknames import LONGEST_NICKNAME
from fujiwidgets.screens.progress_file import LEARNER, ProgressFile
from fujiwidgets.screens.store import Store

Member = TypeVar("Member", Pupil, Student)


def owner(file: ProgressFile, members: Iterable[Member]) -> Member | None:
    """Whoever saved this file, or handed in an earlier one. A name alone would merge two people."""
    wanted = asdict(file.learner).items()
    return next((each for each in members if wanted <= parsed(each.entries.get(LEARNER, "{}")).items()), None)


def nickname(file: ProgressFile, file_name: str) -> str:
    """A file with no name in it goes by its own, which a teacher may have changed."""
    stem = "".join(filter(str.isprintable, PurePath(file_name).stem.removeprefix(PROGRESS)))
    return file.learner.name or stem.strip(" -_")[:LONGEST_NICKNAME] or wording.NO_NAME


def with_file(pupils: list[Pupil], file: ProgressFile, file_name: str) -> list[Pupil]:
    """For a report, which changes no class."""
    number = max((pupil.id for pupil in pupils), default=0) + 1
    pupil, store = owner(file, pupils) or Pupil(number, nickname(file, file_name), "", {}), Store()
    store.receive(dict(pupil.entries))
    file.add_to(store)
    added = {key: text for key, text in store.take_unsent().items() if text}
    by_id = {each.id: each for each in pupils}
    return [*(by_id | {pupil.id: pupil._replace(entries={**pupil.entries, **added})}).values()]
