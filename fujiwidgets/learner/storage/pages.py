"""Keep facts in a store, as pages. A page is one entry that holds a batch of facts.

Its key is a digest of its contents and it is never rewritten, so no browser tab can overwrite another's.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from fujiwidgets.inputs.documents import digest
from fujiwidgets.learner import wording
from fujiwidgets.learner.facts import Fact, FactId
from fujiwidgets.learner.storage.packing import pack, unpack, version_for
from fujiwidgets.learner.storage.store import Store

PREFIX = "facts/"

# Facts pack far smaller together, so small pages are merged into one once they hold this many.
_FACTS_A_PAGE = 128


class Pages:
    """The pages of one store. Iterating gives all their facts."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._pages: dict[str, Sequence[Fact]] = {}
        self._small: set[str] = set()

    def __iter__(self) -> Iterator[Fact]:
        return chain.from_iterable(self._pages.values())

    def read(self, keys: set[str]) -> tuple[list[Fact], bool]:
        """Reload the pages among these changed keys. Return their facts, and whether any may have gone."""
        arrived: list[Fact] = []
        dropped: list[Fact] = []
        for key in sorted(key for key in keys if key.startswith(PREFIX)):
            dropped += self._pages.pop(key, ())
            self._small.discard(key)
            if self._store.is_from_later_version(key):
                self._store.warning = wording.FROM_A_LATER_VERSION
            elif facts := self._store.read(key, unpack):
                self._remember(key, facts)
                arrived += facts
        return arrived, bool(dropped) and not {fact.id for fact in dropped} <= {fact.id for fact in arrived}

    def write(self, facts: Sequence[Fact]) -> None:
        """Store facts as a new page, together with those of the small pages if that fills one."""
        small = [fact for key in self._small for fact in self._pages[key]]
        if len(small) + len(facts) >= _FACTS_A_PAGE:
            facts = sorted({fact.id: fact for fact in (*small, *facts)}.values(), key=lambda fact: fact.id)
            for key in self._small:
                del self._pages[key]
                self._store.remove(key)
            self._small = set()
        if facts:
            page = pack(facts)
            self._store.write(key := PREFIX + digest(page), page, version_for(facts))
            self._remember(key, facts)

    def remove(self, ids: set[FactId]) -> None:
        """Replace the pages that hold these facts by one without them."""
        touched = [key for key, facts in self._pages.items() if any(fact.id in ids for fact in facts)]
        rest = [fact for key in touched for fact in self._pages.pop(key) if fact.id not in ids]
        self._small -= {*touched}
        for key in touched:
            self._store.remove(key)
        self.write(rest)

    def _remember(self, key: str, facts: Sequence[Fact]) -> None:
        self._pages[key] = facts
        if len(facts) < _FACTS_A_PAGE:
            self._small.add(key)
