"""When handed-in work reached a class, which is the only sign of when it was done.

A browser at home counts its facts from 1. By their counters alone, homework would come before the class's
lesson that it followed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from fujiwidgets.learner.facts import Fact
from fujiwidgets.learner.storage.store import Store

_ENTRY = "arrivals"


class Arrival(NamedTuple):
    """One author's facts, from counter `first` to `last`, came when the record's next counter was `at`."""

    who: str
    first: int
    last: int
    at: int


def read_arrivals(store: Store) -> list[Arrival]:
    return store.read(_ENTRY, lambda entry: [Arrival(*it) for it in entry["arrivals"]]) or []


def add_arrival(store: Store, facts: Iterable[Fact], at: int) -> None:
    """Store that these facts have come. Work from version 1 stays before all the rest."""
    counters: dict[str, list[int]] = {}
    for fact in facts:
        if not fact.is_migrated:
            counters.setdefault(fact.who, []).append(fact.n)
    if new := [Arrival(who, min(its), max(its), at) for who, its in counters.items()]:
        store.write(_ENTRY, {"arrivals": [*read_arrivals(store), *new]})


def placed(fact: Fact, arrivals: Sequence[Arrival]) -> Fact:
    """Return the fact with its first arrival, if it had one."""
    for arrival in arrivals:
        if fact.who == arrival.who and arrival.first <= fact.n <= arrival.last:
            return replace(fact, arrived=arrival.at)
    return fact
