"""`Learner`, through which the rest of the package reads and adds to one learner's record."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner import wording
from fujiwidgets.learner.arrivals import arrivals_after, placed, read_arrivals, write_arrivals
from fujiwidgets.learner.coursework import Coursework
from fujiwidgets.learner.editions import catalogue_of
from fujiwidgets.learner.facts import Edition, Fact, Named, Won, Work
from fujiwidgets.learner.mastery import EvidenceByConcept
from fujiwidgets.learner.record import LabRecord, LearnerRecord
from fujiwidgets.learner.storage import version1
from fujiwidgets.learner.storage.packing import MOST_FACTS
from fujiwidgets.learner.storage.pages import PREFIX as PAGE_PREFIX
from fujiwidgets.learner.storage.pages import Pages
from fujiwidgets.learner.storage.store import Store
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.lesson import Lesson

_DEVICE = "device"

Claim = tuple[str, str]
"""An author's id and a nickname: "the work recorded under this id is mine, and this is my name"."""


class Learner:
    """One learner's facts, kept in step with the `Store` that saves them.

    In a class the teacher's thread reads it while the student's adds to it, so it has a lock.
    """

    def __init__(
        self,
        store: Store | None = None,
        id: str | None = None,
        keeps_all_practice: bool = False,
        is_in_class: bool = False,
    ) -> None:
        """A member of a class is given an id. A browser gets one of its own when it first needs it."""
        self.keeps_all_practice = keeps_all_practice
        """Whether practice is kept with its hints, and its answers in words, for a grader."""
        self.store = store or Store()
        self.lock = self.store.lock
        self._id, self._is_in_class = id, is_in_class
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
        """Every fact that counts as this learner's, in order, including those of files handed in."""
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
        """The ids of the browsers and class members that first recorded the facts in `kept`."""
        with self.lock:
            self._current()
            return {*self._authors}

    @property
    def size(self) -> int:
        """The number of facts."""
        with self.lock:
            return len(self._current())

    @property
    def has_begun(self) -> bool:
        """Whether they have answered, designed or won anything."""
        with self.lock:
            return self._current().has_begun

    @property
    def concepts(self) -> EvidenceByConcept:
        with self.lock:
            return dict(self._current().concepts)

    @property
    def claims(self) -> list[Claim]:
        """The claims made under this learner's id, the latest last. Those in others' files do not count."""
        with self.lock:
            names = self._current().names
            return [(named.learner, named.name) for named in names if named.who == self.id]

    @property
    def ids_in_version_1(self) -> set[str]:
        """The ids under which this learner saved files in version 1."""
        with self.lock:
            return {it.learner for it in self._current().names if it.is_migrated and it.who == self.id}

    @property
    def name(self) -> str:
        """The latest nickname, or "" for none."""
        return next((name for id, name in reversed(self.claims) if id == self.id), "")

    def work_on_puzzle(self, game: str, key: int) -> list[Work]:
        """Return the hints taken and answers given on one puzzle."""
        with self.lock:
            return [*self._current().work_on_puzzle.get((game, key), ())]

    def work_in_lab(self, game: str) -> LabRecord:
        with self.lock:
            return self._current().lab.get(game, LabRecord()).copy()

    def help_in_practice(self, game: str, seed: int, number: int) -> list[Work]:
        """Return the help that is on record for one practice position."""
        with self.lock:
            return [*self._current().help_in_practice.get((game, seed, number), ())]

    def wins(self, game: str) -> dict[str, Won]:
        """Return the wins in one game, by their keys."""
        with self.lock:
            return {**self._current().wins.get(game, {})}

    def has_practised(self, concept: str, seed: int, number: int) -> bool:
        with self.lock:
            return (concept, seed, number) in self._current().practised

    def coursework(self, library: Library) -> Coursework:
        """Return the progress in all of a library's lessons. It is cached until either side changes."""
        with self.lock:
            record, catalogue = self._current(), catalogue_of(library)
            known = self._coursework
            if known is None or known.catalogue is not catalogue or self._coursework_size != len(record):
                self.add(*version1.matched_editions(record, catalogue))
                known = self._coursework = Coursework(record, catalogue, known)
                self._coursework_size = len(record)
            return known

    def edition(self, lesson: Lesson, library: Library) -> str:
        """Return the key of a lesson's present edition, and add the edition to the record if it is new."""
        edition = catalogue_of(library).edition(lesson)
        with self.lock:
            self._current()
            if edition.key not in self._own_editions:
                self.add(edition)
        return edition.key

    def add(self, *facts: Fact) -> None:
        """Record what has just happened, giving each fact its id."""
        with self.lock:
            first = max(0, self._current().last[0]) + 1
            self._store_facts(
                [replace(it, n=n, who=self.id, tab=self._tab) for n, it in enumerate(facts, first)]
            )

    def claim(self, claims: Iterable[Claim]) -> None:
        """Record each claim that has not been made already."""
        known = {*self.claims}
        self.add(
            *(Named(learner=id, name=name) for id, name in dict.fromkeys(claims) if (id, name) not in known)
        )

    def set_nickname(self, name: str) -> None:
        """Record a nickname. Ids that were claimed without one are claimed again under it."""
        if name != self.name:
            self.claim((id, name) for id, earlier in self.claims if not earlier and id != self.id)
            self.add(Named(learner=self.id, name=name))

    def merge(self, facts: Iterable[Fact]) -> None:
        """Store the facts of another copy of the record, keeping their ids. Known facts are skipped."""
        with self.lock:
            new = self._new_among(facts)
            if self._is_in_class:
                self.note_arrival(new)
            self._store_facts(new)

    def absorb(self, other: "Learner", is_later: bool) -> None:
        """Merge another member of the class. Its work goes after this one's if it `is_later`, else before.

        Of the entries that are not facts, such as a saved game, it takes those that this one lacks.
        """
        earlier, later = (self, other) if is_later else (other, self)
        arrivals = read_arrivals(earlier.store) + arrivals_after(earlier.facts, later.facts)
        facts = other.kept
        with self.lock:
            self._pages.write(self._new_among(facts))
            for key in {*other.store.names()} - {*other.store.names(PAGE_PREFIX), *self.store.names()}:
                if entry := other.store.read(key, dict):
                    self.store.write(key, entry)
            write_arrivals(self.store, arrivals)
            self._rebuild()

    def forget(self, facts: Iterable[Fact]) -> None:
        """Remove facts that came from somebody else's file. Editions stay, as other facts may name them."""
        with self.lock:
            self._current()
            self._pages.remove({fact.id for fact in facts if not isinstance(fact, Edition)})
            self._rebuild()

    def note_arrival(self, facts: Iterable[Fact]) -> None:
        """Before a file is merged or credited, place its new facts after the learner's work so far."""
        with self.lock:
            if new := arrivals_after(self.facts, facts):
                write_arrivals(self.store, read_arrivals(self.store) + new)

    def credit(self, handed_in: list[Sequence[Fact]], foreign_authors: set[str]) -> None:
        """Set whose work counts, in a class.

        The facts of `handed_in` files count, but are not stored. Work by `foreign_authors` does not count,
        but is not deleted.
        """
        with self.lock:
            if (handed_in, foreign_authors) != (self._handed_in, self._foreign_authors):
                self._handed_in, self._foreign_authors = handed_in, foreign_authors
                self._rebuild()

    def _new_among(self, facts: Iterable[Fact]) -> list[Fact]:
        """Return the facts that are not stored yet. Raise InputError if there is no room for them."""
        own = {fact.id for fact in self.kept}
        new = [fact for fact in facts if fact.id not in own]
        if new and len(own) + len(new) > MOST_FACTS:
            raise InputError(wording.TOO_MANY_FACTS.format(limit=MOST_FACTS))
        return new

    def _store_facts(self, facts: Sequence[Fact]) -> None:
        if facts:
            self._pages.write(facts)
            self._note_stored(facts)

    def _note_stored(self, facts: Sequence[Fact]) -> None:
        self._own_editions |= {fact.key for fact in facts if isinstance(fact, Edition)}
        self._authors |= {fact.who for fact in facts}
        self._add_to_record(facts)

    def _add_to_record(self, facts: Iterable[Fact]) -> None:
        if arrivals := read_arrivals(self.store):
            facts = (placed(fact, arrivals) for fact in facts)
        self._record.add(
            fact for fact in facts if fact.who not in self._foreign_authors or isinstance(fact, Edition)
        )

    def _rebuild(self) -> None:
        self._record, self._own_editions, self._coursework = LearnerRecord(), set(), None
        self._note_stored([*self._pages])
        self._add_to_record(chain.from_iterable(self._handed_in))

    def _current(self) -> LearnerRecord:
        """Return the record, after taking in whatever other tabs have stored since the last call."""
        if arrived := self.store.take_arrived():
            facts, has_shrunk = self._pages.read(arrived)
            self._rebuild() if has_shrunk else self._note_stored(facts)
            self._migrate(sorted(key for key in arrived if version1.kind_of(key) in version1.KINDS))
        return self._record

    def _migrate(self, keys: list[str]) -> None:
        """Replace these entries of version 1 with facts."""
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
