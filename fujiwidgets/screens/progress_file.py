"""Progress as a file, to take to another device or to hand in."""

import json
import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial

from fujiwidgets.core import values
from fujiwidgets.core.documents import PROGRESS, read_document
from fujiwidgets.core.errors import InputError, quoted, within
from fujiwidgets.core.files import LARGEST_FILE
from fujiwidgets.core.values import Json
from fujiwidgets.lessons.marks import Mark
from fujiwidgets.lessons.runs import LONGEST_REFLECTION
from fujiwidgets.screens import wording
from fujiwidgets.screens.mastery import parse_results
from fujiwidgets.screens.nicknames import read_nickname
from fujiwidgets.screens.progress import (
    PUZZLE_MARKS,
    Progress,
    parse_progress,
    parse_puzzle_marks,
    parse_slips,
)
from fujiwidgets.screens.store import Store

VERSION = 1
LEARNER = "learner"

_KEYS = ("format", "version", "name", "id", "entries")
_LONGEST_KEY = 300


@dataclass(frozen=True, slots=True)
class Learner:
    name: str
    id: str
    """Random, and carried from device to device. It tells two learners of one name apart."""


@dataclass(frozen=True, slots=True)
class ProgressFile:
    learner: Learner
    entries: dict[str, Json]

    @classmethod
    def of(cls, store: Store, name: object) -> "ProgressFile":
        """The name is remembered for next time."""
        known = read_learner(store)
        learner = Learner(read_nickname(name) if name else "", known.id if known else secrets.token_hex(8))
        store.write(LEARNER, asdict(learner))
        return cls(learner, _entries_in(store))

    @classmethod
    def read(cls, text: str) -> "ProgressFile":
        data = values.keyed(read_document(text, PROGRESS, VERSION), "key", _KEYS, _KEYS)
        if not isinstance(data["entries"], dict):
            raise InputError(f"'entries' must be a table, not {quoted(data['entries'])}.")
        name = read_nickname(data["name"]) if data["name"] else ""
        entries = {key.strip().lower(): _checked(key, entry) for key, entry in data["entries"].items()}
        return cls(Learner(name, values.text(data["id"], "The id", 40).lower()), entries)

    def to_json(self) -> str:
        fields = (PROGRESS, VERSION, self.learner.name, self.learner.id, self.entries)
        return json.dumps(dict(zip(_KEYS, fields, strict=True)))

    def add_to(self, store: Store) -> None:
        """All or nothing. No first answer that is here already is replaced."""
        here = _entries_in(store)
        merged = {key: _KINDS[_kind(key)](entry, here.get(key)) for key, entry in self.entries.items()}
        if len(ProgressFile(self.learner, here | merged).to_json()) > LARGEST_FILE:
            raise InputError(wording.TOO_MUCH_PROGRESS.format(limit=LARGEST_FILE))
        for key, entry in merged.items():
            store.write(key, entry)
        store.write(LEARNER, asdict(read_learner(store) or self.learner))


def read_learner(store: Store) -> Learner | None:
    return store.read(LEARNER, lambda entry: Learner(str(entry["name"]), str(entry["id"])))


def _lesson(new: Json, old: Json | None) -> Json:
    theirs, ours = parse_progress(new), parse_progress(old or new)
    if any(len(mark.first_answer or "") > LONGEST_REFLECTION for mark in theirs.marks):
        raise InputError(f"An answer is over the limit of {LONGEST_REFLECTION} characters.")
    further = max(theirs, ours, key=lambda progress: progress.reached)
    marks = [*map(_fuller, ours.marks, theirs.marks)]
    longer = max(theirs.marks, ours.marks, key=len)
    return asdict(Progress(further.at, further.reached, (*marks, *longer[len(marks) :])))


def _fuller(ours: Mark, theirs: Mark) -> Mark:
    if ours.attempts and ours.first_answer != theirs.first_answer:
        return ours
    return max(ours, theirs, key=lambda mark: (mark.attempts, mark.hints))


def _puzzles(new: Json, old: Json | None) -> Json:
    earned = [*parse_puzzle_marks(new).items(), *parse_puzzle_marks(old or new).items()]
    return {"marks": dict(sorted(earned, key=lambda pair: PUZZLE_MARKS.index(pair[1])))}


def _fresh(new: Json, old: Json | None) -> Json:
    theirs = parse_results(new)
    covered = {skill for skill, _ in theirs}
    return {"results": [*(pair for pair in parse_results(old or new) if pair[0] not in covered), *theirs]}


# For each kind of entry that travels, how a file's is joined to the one that is here, if any.
_KINDS: dict[str, Callable[[Json, Json | None], Json]] = {
    "lesson": _lesson,
    "puzzles": _puzzles,
    "fresh": _fresh,
    "slips": lambda new, old: {"slips": parse_slips(old or new) | parse_slips(new)},
    "latest": lambda new, old: {"lesson": values.text(new["lesson"], "The lesson", _LONGEST_KEY)},
}


def _kind(key: str) -> str:
    return key.partition("/")[0]


def _entries_in(store: Store) -> dict[str, Json]:
    found = {key: store.read(key, partial(_checked, key)) for key in store.names() if _kind(key) in _KINDS}
    return {key: entry for key, entry in found.items() if entry}


def _checked(key: str, entry: Json) -> Json:
    with within(f"entry {quoted(key)}"):
        kind = values.one_of(_kind(values.text(key, "Its name", _LONGEST_KEY)), "kind of entry", _KINDS)
        try:
            return _KINDS[kind](entry, None)
        except InputError:
            raise
        except KeyError as error:
            raise InputError(f"The key {error} is missing.") from None
        except (TypeError, ValueError, LookupError, AttributeError, RecursionError):
            raise InputError("It has been changed, and cannot be read. Save the file again.") from None
