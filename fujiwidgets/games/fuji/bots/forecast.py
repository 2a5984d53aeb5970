"""A rough model of the escape: when one player reaches the village, and whether their stamina lasts.

Each round, each destination turns out to suit the player's dice well, fairly or badly, independently of the
others, and the player takes the best. It is worked back from the eruption that covers the last house.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from fujiwidgets.games.fuji.model.terrain import Land, Location, Route, distances, routes

HORIZON = 14
"""Rounds. Stamina seldom lasts longer."""

Arrival = tuple[float, ...]
"""The chance to be safe in the village after 0, 1, 2... more rounds."""
NEVER: Arrival = (0.0,) * (HORIZON + 1)

# For each number of rerolls: how often a tile suits the dice so well that a move succeeds this often.
_SUCCESS_RATES = (
    ((0.15, 0.93), (0.25, 0.62), (0.6, 0.18)),
    ((0.3, 0.93), (0.4, 0.64), (0.3, 0.35)),
    ((0.45, 0.93), (0.4, 0.68), (0.15, 0.42)),
)
_MOST_OPTIONS = 7
_IMPATIENCE = 0.8
# How often a round costs the whole loss of the level, one less, two less...
_SAVINGS = (0.25, 0.13, 0.13, 0.12, 0.11, 0.09, 0.17)

LEADS = (0, 1, 3, 5, 7, 9, 11)
"""A lead for each of those."""


class Pace(NamedTuple):
    """How the rules in force help or hinder a move."""

    rerolls: tuple[int, ...]
    """For each number of steps."""
    odds: float = 1.0
    """How many times the usual odds a comparison has."""

    def success_rates(self, steps: int) -> list[tuple[float, float]]:
        rates = _SUCCESS_RATES[min(self.rerolls[steps], len(_SUCCESS_RATES) - 1)]
        return [(often, self.chance(success)) for often, success in rates]

    def chance(self, usual: float) -> float:
        """Convert a chance to succeed under the usual rules."""
        return usual if self.odds == 1 else self.odds * usual / (self.odds * usual + 1 - usual)


class Forecast:
    """Forecasts on one map for a single player. It only caches pure results, so it can be shared."""

    def __init__(self, land: Land, pace: Pace) -> None:
        self._pace, self._rates = pace, [*map(pace.success_rates, range(len(pace.rerolls)))]
        self.land, terrain = land, land.terrain
        self.covered_by: Mapping[Location, int] = distances(terrain, land.lava, frozenset(terrain.grounds))
        """For each location, the number of eruptions until lava covers it."""
        self._steps_home = distances(terrain, terrain.village - land.lava, land.open)
        self._known: dict[tuple[Location, int, int], tuple[float, Arrival]] = {}

    def arrival(self, at: Location, eruptions: int, extra: int = 0) -> Arrival:
        """Return when a player who starts a round here, after so many eruptions, will be in the village.

        `extra` is the number of eruptions that teammates set off in that round.
        """
        return self._best(at, eruptions, extra)[1]

    def _is_clear(self, at: Location, eruptions: int) -> bool:
        return self.covered_by.get(at, 2 * HORIZON) > eruptions

    def _best(self, at: Location, eruptions: int, extra: int = 0) -> tuple[float, Arrival]:
        if (at, eruptions, extra) not in self._known:
            arrival = self._work_out(at, eruptions, eruptions + 1 + extra)
            worth = sum(chance * _IMPATIENCE**rounds for rounds, chance in enumerate(arrival))
            self._known[at, eruptions, extra] = round(worth, 9), arrival
        return self._known[at, eruptions, extra]

    def _work_out(self, at: Location, eruptions: int, then: int) -> Arrival:
        steps = self._steps_home.get(at)
        if steps is None or steps > 3 * (HORIZON - eruptions) or not self._is_clear(at, eruptions):
            return NEVER
        worth_here, here = self._best(at, then)
        tries = []
        for route, markers in self._options(at, eruptions):
            worth, there = self._best(route[-1], then + markers)
            if worth > worth_here:
                tries.append(
                    (
                        worth - worth_here,
                        self._pace.rerolls[len(route) - 1],
                        there,
                        self._rates[len(route) - 1],
                    )
                )
        tries = sorted(tries, reverse=True)[:_MOST_OPTIONS]
        later = [*here]
        for share, (_, _, there, _) in zip(
            _shares([(gain, rates) for gain, _, _, rates in tries]), tries, strict=True
        ):
            later = [
                chance + share * (new - old) for chance, new, old in zip(later, there, here, strict=True)
            ]
        # The game is won before the round's eruption, so whoever is home now is safe for one more round.
        if steps == 0:
            return 1.0, 1.0, *later[1:-1]
        return 0.0, *later[:-1]

    def _options(self, at: Location, eruptions: int) -> list[tuple[Route, int]]:
        """The routes that do not lead away from the village, each with its markers."""
        steps = self._steps_home
        return [
            (route, len(self.land.markers_on(route)))
            for end, found in routes(self.land, at, 3).items()
            for route in found
            if end != at and steps[end] <= steps[at] and all(self._is_clear(on, eruptions) for on in route)
        ]


def _shares(tries: list[tuple[float, list[tuple[float, float]]]]) -> list[float]:
    """How often each try is the best of them and succeeds, from its gain and its rates of success."""
    draws = [
        (gain * success, place, often, success)
        for place, (gain, rates) in enumerate(tries)
        for often, success in rates
    ]
    shares, undrawn, open_ = [0.0] * len(tries), [1.0] * len(tries), 1.0
    for _, place, often, success in sorted(draws, reverse=True):
        taken = open_ * min(1.0, often / undrawn[place])
        shares[place] += taken * success
        undrawn[place] -= often
        open_ -= taken
    return shares


forecast_of = lru_cache(maxsize=32)(Forecast)


def team_escape_chance(arrivals: Sequence[Arrival], stamina: Sequence[int], losses: tuple[int, ...]) -> float:
    """Return the chance that the last player is home before anybody's stamina is gone.

    `losses` are what each of LEADS costs.
    """
    chance, home = 0.0, 0.0
    for rounds in range(1, HORIZON + 1):
        all_home = prod(arrival[rounds] for arrival in arrivals)
        if all_home > home:
            # In the last round, only those who move before the last arrival tire.
            lasting = (
                (_lasts(left, rounds - 1, losses) + _lasts(left, rounds, losses)) / 2 for left in stamina
            )
            chance, home = chance + (all_home - home) * prod(lasting), all_home
    return chance


@lru_cache(maxsize=4096)
def _lasts(stamina: int, rounds: int, losses: tuple[int, ...]) -> float:
    """The chance that some stamina is left after so many rounds."""
    if stamina <= 0 or not rounds:
        return float(stamina > 0)
    return sum(
        often * _lasts(stamina - loss, rounds - 1, losses)
        for often, loss in zip(_SAVINGS, losses, strict=True)
    )
