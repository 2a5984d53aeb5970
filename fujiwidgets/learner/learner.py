"""One learner's record, kept in a store."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner import wording
from fujiwidgets.learner.coursework import Coursework
from fujiwidgets.learner.editions import catalogue_of
from fujiwidgets.learner.facts import Edition, Fact, Named, Work
from fujiwidgets.learner.mastery import EvidenceByConcept
from fujiwidgets.learner.record import LearnerRecord
from fujiwidgets.learner.storage import version1
from fujiwidgets.learner.storage.packing import MOST_FACTS
from fujiwidgets.learner.storage.pages import Pages
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Lesson

_DEVICE = "device"

Claim = tuple[str, str]
"""The id of a browser or of a member of a class, and a nickname that went with it."""


class Learner:
    """In a class a teacher's thread reads it while the student's adds to it, so it has a lock."""

    def __init__(self, store: Store | None = None, id: str | None = None) -> None:
        """A member of a class is given an id. A browser gets one of its own when it first needs it."""
        self.store = store or Store()
        self.lock = self.store.lock
        self._id = id
        self._tab = secrets.token_urlsafe(6)
        self._pages = Pages(self.store)
        self._record = LearnerRecord()
        self._handed_in: list[Sequence[Fact]] = []
        self._foreign_authors: set[str] = set()
        self._authors: set[str] = set()
        self._own_editions: set[str] = set()
        self._coursework: Coursework | None = None
        self._coursework_size = 0

    @property
    def id(self) -> str:
        if id := self._id or self.store.read(_DEVICE, lambda entry: str(entry["id"])[:40]):
            return id
        self.store.write(_DEVICE, {"id": (id := secrets.token_hex(8))})
        return id

    @property
    def facts(self) -> list[Fact]:
        with self.lock:
            return self._current().facts

    @property
    def kept(self) -> list[Fact]:
        """The facts in its own store, without those of files that were handed in."""
        with self.lock:
            self._current()
            return [*self._pages]

    @property
    def authors(self) -> set[str]:
        """Who first recorded each of those."""
        with self.lock:
            self._current()
            return {*self._authors}

    @property
    def size(self) -> int:
        with self.lock:
            return len(self._current())

    @property
    def concepts(self) -> EvidenceByConcept:
        with self.lock:
            return dict(self._current().concepts)

    @property
    def claims(self) -> list[Claim]:
        """Those made here, the latest last. Another's file brings its own, and they do not count."""
        with self.lock:
            names = self._current().names
            return [(named.learner, named.name) for named in names if named.who == self.id]

    @property
    def ids_in_version_1(self) -> set[str]:
        with self.lock:
            return {it.learner for it in self._current().names if it.is_migrated and it.who == self.id}

    @property
    def name(self) -> str:
        return next((name for id, name in reversed(self.claims) if id == self.id), "")

    def on_puzzle(self, game: str, key: int) -> list[Work]:
        with self.lock:
            return [*self._current().on_puzzle.get((game, key), ())]

    def has_practised(self, concept: str, seed: int, number: int) -> bool:
        with self.lock:
            return (concept, seed, number) in self._current().practised

    def coursework(self, library: Library) -> Coursework:
        with self.lock:
            record, catalogue = self._current(), catalogue_of(library)
            known = self._coursework
            if known is None or known.catalogue is not catalogue or self._coursework_size != len(record):
                self.add(*version1.matched_editions(record, catalogue))
                known = self._coursework = Coursework(record, catalogue, known)
                self._coursework_size = len(record)
            return known

    def edition(self, lesson: Lesson, library: Library) -> str:
        """The key by which facts name a lesson as it is now. The record gets a copy of its questions."""
        edition = catalogue_of(library).edition(lesson)
        with self.lock:
            self._current()
            if edition.key not in self._own_editions:
                self.add(edition)
        return edition.key

    def add(self, *facts: Fact) -> None:
        """What has just happened."""
        with self.lock:
            first = max(0, self._current().last[0]) + 1
            self._store_facts(
                [replace(it, n=n, who=self.id, tab=self._tab) for n, it in enumerate(facts, first)]
            )

    def claim(self, claims: Iterable[Claim]) -> None:
        known = {*self.claims}
        self.add(
            *(Named(learner=id, name=name) for id, name in dict.fromkeys(claims) if (id, name) not in known)
        )

    def set_nickname(self, name: str) -> None:
        """Take a nickname. Whatever was claimed under none goes with it."""
        if name != self.name:
            self.claim((id, name) for id, earlier in self.claims if not earlier and id != self.id)
            self.add(Named(learner=self.id, name=name))

    def merge(self, facts: Iterable[Fact]) -> None:
        """Take in another copy of the record."""
        with self.lock:
            own = {fact.id for fact in self.kept}
            new = [fact for fact in facts if fact.id not in own]
            if new and len(own) + len(new) > MOST_FACTS:
                raise InputError(wording.TOO_MANY_FACTS.format(limit=MOST_FACTS))
            self._store_facts(new)

    def forget(self, facts: Iterable[Fact]) -> None:
        """Take out what came from somebody else's file. Editions stay, since other facts may name them."""
        with self.lock:
            self._current()
            self._pages.remove({fact.id for fact in facts if not isinstance(fact, Edition)})
            self._rebuild()

    def credit(self, handed_in: list[Sequence[Fact]], foreign_authors: set[str]) -> None:
        """In a class: count these files' facts too, without keeping them, and no work by these authors."""
        with self.lock:
            if (handed_in, foreign_authors) != (self._handed_in, self._foreign_authors):
                self._handed_in, self._foreign_authors = handed_in, foreign_authors
                self._rebuild()

    def _store_facts(self, facts: Sequence[Fact]) -> None:
        if facts:
            self._pages.write(facts)
            self._note_stored(facts)

    def _note_stored(self, facts: Sequence[Fact]) -> None:
        self._own_editions |= {fact.key for fact in facts if isinstance(fact, Edition)}
        self._authors |= {fact.who for fact in facts}
        self._add_to_record(facts)

    def _add_to_record(self, facts: Iterable[Fact]) -> None:
        self._record.add(
            fact for fact in facts if fact.who not in self._foreign_authors or isinstance(fact, Edition)
        )

    def _rebuild(self) -> None:
        self._record, self._own_editions, self._coursework = LearnerRecord(), set(), None
        self._note_stored([*self._pages])
        self._add_to_record(chain.from_iterable(self._handed_in))

    def _current(self) -> LearnerRecord:
        """The record, with whatever other tabs have stored since it was last looked at."""
        if arrived := self.store.take_arrived():
            facts, has_shrunk = self._pages.read(arrived)
            self._rebuild() if has_shrunk else self._note_stored(facts)
            self._migrate(sorted(key for key in arrived if version1.kind_of(key) in version1.KINDS))
        return self._record

    def _migrate(self, keys: list[str]) -> None:
        read = {key: self.store.read(key, partial(version1.check_entry, key)) for key in keys}
        saver = self.store.read(version1.LEARNER_KEY, version1.read_learner)
        if entries := {key: entry for key, entry in read.items() if entry}:
            # Under the id of the files that it saved, so that theirs are the same facts.
            facts = version1.migrate(entries, saver[0] if saver else self.id)
            self._store_facts([fact for fact in facts if fact not in self._record])
        if saver:
            self._store_facts([version1.named(self.id, *saver)])
            self.set_nickname(saver[1])
        for key in (*entries, version1.LEARNER_KEY):
            self.store.remove(key)
