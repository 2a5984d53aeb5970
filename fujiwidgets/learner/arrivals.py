"""When work from a file reached a class, which is the only sign of when it was done.

A browser at home counts its facts from 1. By their counters alone, homework would come before the class's
lesson that it followed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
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


def write_arrivals(store: Store, arrivals: Sequence[Arrival]) -> None:
    store.write(_ENTRY, {"arrivals": arrivals})


def arrivals_after(known: Sequence[Fact], facts: Iterable[Fact]) -> list[Arrival]:
    """Return arrivals that put the new ones of these facts after the known, in the order that they have.

    Work from version 1 stays before all the rest.
    """
    ids, last = {fact.id for fact in known}, max((fact.order[0] for fact in known), default=0)
    new = (fact for fact in facts if fact.id not in ids and not fact.is_migrated)
    arrivals: list[Arrival] = []
    for _, together in groupby(sorted(new, key=attrgetter("order")), attrgetter("arrived")):
        at, counters = max(0, last) + 1, dict[str, list[int]]()
        for fact in together:
            counters.setdefault(fact.who, []).append(fact.n)
            last = max(at, fact.n)
        arrivals += [Arrival(who, min(its), max(its), at) for who, its in counters.items()]
    return arrivals


def placed(fact: Fact, arrivals: Sequence[Arrival]) -> Fact:
    """Return the fact with its first arrival, if it had one."""
    for arrival in arrivals:
        if fact.who == arrival.who and arrival.first <= fact.n <= arrival.last:
            return replace(fact, arrived=arrival.at)
    return fact
