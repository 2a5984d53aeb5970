"""A map's locations, its lava, and the routes across it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

Location = str
"""A column's letters and a row's number, as in a spreadsheet: "d1"."""
Locations = frozenset[Location]
Route = tuple[Location, ...]
"""The locations of a journey, including the one where it starts."""

LOCATION = re.compile(r"([a-z]{1,2})([1-9][0-9]{0,2})")


class Ground(StrEnum):
    """What a location is. Players can stand only on land and in the village."""

    VOLCANO = "volcano"
    RUBBLE = "rubble"
    LAND = "land"
    VILLAGE = "village"

    __repr__ = str.__repr__


def location(row: int, column: int) -> Location:
    """Return the name of the location in a row and a column, which count from 0."""
    first, last = divmod(column, 26)
    return f"{chr(96 + first) if first else ''}{chr(97 + last)}{row + 1}"


@lru_cache(maxsize=4096)
def coordinates(at: Location) -> tuple[int, int]:
    """Return a location's row and column, from 0."""
    letters, number = LOCATION.findall(at)[0]
    return int(number) - 1, sum(26**power * (ord(c) - 96) for power, c in enumerate(letters[::-1])) - 1


def in_order(locations: Iterable[Location]) -> tuple[Location, ...]:
    """Sort locations in reading order."""
    return tuple(sorted(locations, key=coordinates))


class Terrain:
    """The part of a map that never changes: each location's ground, and what is next to it."""

    def __init__(self, grounds: Mapping[Location, Ground]) -> None:
        self.grounds = dict(grounds)
        self.adjacent = {at: tuple(near for near in _around(at) if near in grounds) for at in grounds}
        self.village = self.of(Ground.VILLAGE)
        self.paths = self.village | self.of(Ground.LAND)
        """Where a player can stand."""
        self._key = frozenset(self.grounds.items())

    def of(self, ground: Ground) -> Locations:
        """Return the locations that have this ground."""
        return frozenset(at for at, found in self.grounds.items() if found is ground)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Terrain) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)


def _around(at: Location) -> Iterator[Location]:
    row, column = coordinates(at)
    for near_row, near_column in ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)):
        if near_row >= 0 and near_column >= 0:
            yield location(near_row, near_column)


class Land(NamedTuple):
    """A map as it is now: its terrain, its lava, and the markers and tokens that are left."""

    terrain: Terrain
    lava: Locations
    markers: Locations
    tokens: Locations

    @property
    def open(self) -> Locations:
        """The locations where a player can stand now."""
        return self.terrain.paths - self.lava

    def markers_on(self, route: Route) -> tuple[Location, ...]:
        """Return the eruption markers that a route enters or crosses."""
        return tuple(at for at in route[1:] if at in self.markers)

    def covered(self, locations: Locations) -> "Land":
        """Return the land after lava has covered these locations."""
        return Land(self.terrain, self.lava | locations, self.markers - locations, self.tokens - locations)


@lru_cache(maxsize=1024)
def routes(land: Land, start: Location, steps: int) -> Mapping[Location, tuple[Route, ...]]:
    """Return the useful routes to each location within `steps`, with the usual one first.

    The usual one has the fewest markers, then the fewest steps. Another is useful only if it is shorter.
    """
    passable, found = land.open, [(start,)] if start in land.open else list[Route]()
    for route in found:
        if len(route) <= steps:
            onward = (near for near in land.terrain.adjacent[route[-1]] if near in passable)
            found += [(*route, near) for near in onward if near not in route]
    best: dict[Location, tuple[Route, ...]] = {}
    for route in sorted(found, key=lambda route: (len(land.markers_on(route)), len(route))):
        known = best.get(route[-1], ())
        if not known or len(route) < len(known[-1]):
            best[route[-1]] = (*known, route)
    return {at: best[at] for at in in_order(best)}


@lru_cache(maxsize=1024)
def distances(terrain: Terrain, sources: Locations, over: Locations) -> Mapping[Location, int]:
    """Return the steps from the nearest source to each location that can be reached through `over`."""
    steps, queue = dict.fromkeys(sources, 0), [*sources]
    for at in queue:
        for near in terrain.adjacent[at]:
            if near in over and near not in steps:
                steps[near] = steps[at] + 1
                queue.append(near)
    return steps
