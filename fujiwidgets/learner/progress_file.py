"""A learner's record as a file, to take to another device or to hand in."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import PROGRESS, read_document
from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.files import LARGEST_FILE
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner import wording
from fujiwidgets.learner.facts import PRACTICE, Answered, Fact, Named, Work
from fujiwidgets.learner.learner import Claim, Learner
from fujiwidgets.learner.nicknames import may_be_one, read_nickname
from fujiwidgets.learner.storage import version1
from fujiwidgets.learner.storage.packing import MOST_FACTS, pack, unpack, version_for
from fujiwidgets.learner.storage.store import READ_ERRORS
from fujiwidgets.lessons.files.reader import slug

VERSION = 5

_HEAD = ("format", "version", "name", "id")
_KEYS = {1: (*_HEAD, "entries"), **dict.fromkeys(range(2, VERSION + 1), (*_HEAD, "facts", "packed"))}
_LONGEST_KEY = 300


@dataclass(frozen=True, eq=False)
class ProgressFile:
    """The contents of a progress file: a nickname, the id of whoever saved it, and their facts."""

    name: str
    id: str
    """The id of the browser, or the member of a class, that saved it."""
    facts: Sequence[Fact]

    @classmethod
    def of(cls, learner: Learner, nickname: object) -> "ProgressFile":
        """Return a file of all the learner's facts. The nickname is also recorded, for next time."""
        name = read_nickname(nickname) if nickname else ""
        learner.set_nickname(name)
        return cls(name, learner.id, learner.facts)

    @classmethod
    def read(cls, text: str) -> "ProgressFile":
        """Parse a file of any version. Raise InputError if it is not a valid progress file."""
        document = {key.lower(): value for key, value in read_document(text, PROGRESS, VERSION).items()}
        keys = _KEYS[values.whole(document["version"], "The version", 1, VERSION)]
        data = values.keyed(document, "key", keys, keys)
        id, name = version1.read_learner(data)
        if "entries" not in data:
            return cls(name, id, unpack(data))
        named = version1.named(id, id, name)
        return cls(name, id, [*version1.migrate(_read_entries(data["entries"]), id, is_a_copy=True), named])

    @cached_property
    def claims(self) -> set[Claim]:
        """The authors whose work it calls its own: its `id`, and any id claimed under its nickname.

        An id alone is not enough, since people share computers and open each other's files.
        """
        own = (it.learner for it in self._names if may_be_one(it.name, self.name))
        return {(id, self.name) for id in (self.id, *own)}

    @cached_property
    def strangers(self) -> dict[str, str]:
        """By id, the nicknames of others whose files its learner has opened and never claimed."""
        taken = {id for id, _ in self.claims} | {it.learner for it in self._names if it.who != it.learner}
        return {it.learner: it.name for it in self._names if it.learner not in taken}

    @cached_property
    def ids_in_version_1(self) -> set[str]:
        """The ids under which its learner saved files in version 1."""
        own = {id for id, _ in self.claims}
        return {it.learner for it in self._names if it.is_migrated and it.who in own}

    @cached_property
    def authors(self) -> set[str]:
        return {fact.who for fact in self.facts}

    @cached_property
    def _names(self) -> list[Named]:
        return [fact for fact in self.facts if isinstance(fact, Named)]

    @cached_property
    def answers(self) -> int:
        """The number of answers in it."""
        return sum(isinstance(fact, Answered) for fact in self.facts)

    @property
    def file_name(self) -> str:
        return "-".join(filter(None, (PROGRESS, self.name and slug(self.name)))) + ".json"

    def to_json(self) -> str:
        head = PROGRESS, version_for(self.facts), self.name, self.id
        return json.dumps(dict(zip(_HEAD, head, strict=True)) | pack(self.facts))

    def trimmed_to_fit(self) -> "ProgressFile":
        """Return it without as much of the oldest practice as would make it too large to open."""
        file = self
        while len(file.facts) > MOST_FACTS or len(file.to_json()) > LARGEST_FILE:
            practice = [fact.id for fact in file.facts if isinstance(fact, Work) and fact.place == PRACTICE]
            if not practice:
                raise InputError(wording.TOO_LARGE_TO_SAVE.format(limit=LARGEST_FILE))
            oldest = {*practice[: len(file.facts) // 10 + 1]}
            file = replace(file, facts=[fact for fact in file.facts if fact.id not in oldest])
        return file

    def add_to(self, learner: Learner, name: str, is_theirs: bool = True) -> None:
        """Merge it into a learner's record, and set their nickname. If `is_theirs`, claim its work too."""
        learner.merge(self.facts)
        if is_theirs:
            learner.claim((id, each) for each in (self.name, name) for id, _ in sorted(self.claims))
        learner.set_nickname(name)


def _read_entries(entries: object) -> dict[str, Json]:
    if not isinstance(entries, dict):
        raise InputError(f"'entries' must be a table, not {quoted(entries)}.")
    return {key.strip().lower(): _read_entry(key.strip().lower(), entry) for key, entry in entries.items()}


def _read_entry(key: str, entry: Json) -> Json:
    with within(f"entry {quoted(key)}"):
        kind = version1.kind_of(values.text(key, "Its name", _LONGEST_KEY))
        values.one_of(kind, "kind of entry", version1.FILE_KINDS)
        try:
            return version1.check_entry(key, entry)
        except InputError:
            raise
        except KeyError as error:
            raise InputError(f"The key {error} is missing.") from None
        except READ_ERRORS:
            raise InputError(wording.CHANGED) from None
