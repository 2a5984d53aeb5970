"""How the `strong` bot values a position: by the forecast chance to escape, and by what signals reveal."""

from functools import cached_property, lru_cache
from itertools import product
from math import exp, log, prod
from statistics import fmean

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.bots import inference, seat_odds
from fujiwidgets.games.fuji.bots.evaluation import TOKEN, Evaluator, part_for_grade
from fujiwidgets.games.fuji.bots.forecast import LEADS, Arrival, Pace, forecast_of, team_escape_chance
from fujiwidgets.games.fuji.bots.ruled_odds import USUAL_ODDS, RuledOdds
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.terrain import Land, Location, Route
from fujiwidgets.games.fuji.model.view import FujiView, Tile
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.odds.counting import Ways, shifted, ways
from fujiwidgets.odds.faces import FULL_SET
from fujiwidgets.odds.rerolling import before_rolling
from fujiwidgets.odds.symbols import Symbol, read_symbol

_USUAL_SUCCESS = 0.75
_STEP = 0.15
"""The share of the team's chance that counts as one step."""
_TRUST = 0.7
"""The weight of the forecast in a worth."""
_HASTE = 0.7
"""The weight of the plain count of steps. By the forecast alone, whoever is ahead would dawdle."""
_STEPS_A_ROUND = 1.5
_CARD = 0.45
_DOUBT_BEFORE_REROLLS, _DOUBT_AFTER_REROLLS = 0.35, 0.02
_HOPELESS = 1e-4
_SHIFT, _SLOPE = -0.5, 1.17


def calibrated(chance: float) -> float:
    """Convert a forecast chance to the share of such games that strong bots win.

    benchmarks/coach.py fits the constants.
    """
    chance = min(1 - _HOPELESS, max(_HOPELESS**2, chance))
    return 1 / (1 + exp(-_SHIFT - _SLOPE * log(chance / (1 - chance))))


@lru_cache(maxsize=16)
def _pace(odds: RuledOdds, tiles: tuple[Tile, ...]) -> Pace:
    """Compare one roll of a full set on each tile, under these rules and under the usual ones."""

    def first_roll_odds(under: RuledOdds) -> float:
        chances = []
        for symbol in dict.fromkeys(under.symbols(tiles).values()):
            wins = under.winning(under.to_beat(*[ways(symbol, FULL_SET)] * 2), symbol)
            chances.append(float(before_rolling(symbol, FULL_SET, 0, wins)))
        chance = min(1 - _HOPELESS, max(_HOPELESS, fmean(chances)))
        return chance / (1 - chance)

    rerolls = tuple(odds.rules.rerolls(steps, read_symbol("any")) for steps in range(4))
    return Pace(rerolls, 1.0 if odds.is_usual else first_roll_odds(odds) / first_roll_odds(USUAL_ODDS))


class Forecaster(Evaluator):
    """The `strong` bot's evaluator. It blends the `simple` bot's worths with a forecast of later rounds."""

    def __init__(self, view: FujiView) -> None:
        super().__init__(view)
        self.land = Land(self.terrain, frozenset(view.lava), frozenset(view.markers), frozenset())
        self._pace = _pace(self.odds, view.tiles)
        self._losses = tuple(self.odds.rules.loss(lead, view.level, False, False) for lead in LEADS)
        self._gains: dict[tuple[Seat, Route], float] = {}
        self._stamina_worths: dict[Seat, float] = {}
        # A card is worth keeping only while there are rounds left to use it in.
        rounds = max(self.steps_home.get(at, 0) for at in view.positions) / _STEPS_A_ROUND
        self.worth_of_a_card = _CARD * min(1.0, rounds / (1 + len(self.me.cards)))

    def gain(self, seat: Seat, route: Route) -> float:
        if route and (seat, route) not in self._gains:
            better = self.escape_chance({seat: (route, 1.0)}) - self.escape_chance({seat: (route, 0.0)})
            forecast = better / self.chance_per_step + TOKEN * (route[-1] in self.view.tokens)
            self._gains[seat, route] = _TRUST * forecast + _HASTE * super().gain(seat, route)
        return self._gains.get((seat, route), 0.0)

    def stamina_worth(self, seat: Seat) -> float:
        if seat not in self._stamina_worths:
            better = self.escape_chance({}, (seat, 1)) - self.escape_chance({}, (seat, -1))
            self._stamina_worths[seat] = _TRUST * better / 2 / self.chance_per_step + (
                1 - _TRUST
            ) * super().stamina_worth(seat)
        return self._stamina_worths[seat]

    @cached_property
    def chance_per_step(self) -> float:
        """The change in the chance to escape that is worth as much as one step."""
        return _STEP * max(_HOPELESS, self.escape_chance({}))

    def escape_chance(
        self, tries: dict[Seat, tuple[Route, float]], tired: tuple[Seat, int] = (0, 0)
    ) -> float:
        """Return the forecast chance that the team escapes.

        `tries` gives some seats a route and its chance of success, in place of their own plans. `tired` is a
        seat and a change in its stamina.
        """
        view = self.view
        planned = {
            seat: (member.route, self._pace.chance(_USUAL_SUCCESS))
            for seat, member in enumerate(view.team)
            if member.route
        }
        # Otherwise the worth of each destination would depend on which one is chosen now.
        if view.phase is Phase.PLAN:
            planned.pop(self.seat, None)
        tries = planned | tries
        stamina = [left + tired[1] * (seat == tired[0]) for seat, left in enumerate(view.stamina)]
        # A marker erupts on everybody, so each way that the moves across markers can go is taken apart.
        risky = [seat for seat, (route, _) in tries.items() if self.land.markers_on(route)]
        chance = 0.0
        for results in product((0, 1), repeat=len(risky)):
            odds = (
                tries[seat][1] if won else 1 - tries[seat][1]
                for seat, won in zip(risky, results, strict=True)
            )
            if likely := prod(odds):
                sure = {seat: (tries[seat][0], won) for seat, won in zip(risky, results, strict=True)}
                fired = {at for route, won in sure.values() if won for at in self.land.markers_on(route)}
                arrivals = [
                    self._arrival(seat, (tries | sure).get(seat), fired) for seat in range(view.players)
                ]
                chance += likely * team_escape_chance(arrivals, stamina, self._losses)
        return chance

    def _arrival(self, seat: Seat, tried: tuple[Route, float] | None, fired: set[Location]) -> Arrival:
        at = self.view.positions[seat]
        forecast = forecast_of(self.land._replace(markers=self.land.markers - fired), self._pace)
        if tried is None:
            return forecast.arrival(at, 0, len(fired))
        route, success = tried
        there, here = (forecast.arrival(end, 1 + len(fired)) for end in (route[-1], at))
        later = [success * new + (1 - success) * old for new, old in zip(there, here, strict=True)]
        village = self.terrain.village
        return 0.0, success * (route[-1] in village) + (1 - success) * (at in village), *later[1:-1]

    def _higher_total(self, symbol: Symbol) -> Ways:
        view, totals = self.view, []
        seats = (*neighbours(self.seat, view.players), None)
        for (seen, hidden), seat in zip(seat_odds.rival_hands(view, self.seat), seats, strict=False):
            clues = self._clues(seat, symbol) if hidden and seat is not None else ()
            totals.append(shifted(inference.total_given_clues(symbol, hidden, clues), symbol.total(seen)))
        return self.odds.to_beat(*totals)

    def _clues(self, seat: Seat, symbol: Symbol) -> tuple[inference.Clue, ...]:
        """Return a seat's signals as clues to its total on a symbol.

        A signal after the rerolls replaces earlier ones, and one on this very symbol replaces the others.
        """
        own = self.view.team[seat].destination
        said = [signal for signal in self.view.signals if signal.seat == seat and signal.at != own]
        late = [signal for signal in said if signal.phase is Phase.EQUIPMENT]
        doubt = _DOUBT_AFTER_REROLLS if late else _DOUBT_BEFORE_REROLLS
        clues = tuple((self.symbols[signal.at], signal.grade, doubt) for signal in late or said)
        return tuple(clue for clue in clues if clue[0] == symbol)[:1] or clues

    def own_total(self, seat: Seat, symbol: Symbol) -> Ways:
        usual, own = super().own_total(seat, symbol), self.view.team[seat].destination
        said = (signal.grade for signal in self.view.signals if (signal.seat, signal.at) == (seat, own))
        return next((part_for_grade(usual, grade) for grade in said), usual)
