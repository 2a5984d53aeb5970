"""How the `simple` bot values locations and dice for the whole team, in steps toward the village."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import mul

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.bots.ruled_odds import highest_total, odds_of
from fujiwidgets.games.fuji.model.terrain import Location, Route, Terrain, distances
from fujiwidgets.games.fuji.model.view import FujiView, Tile
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.odds import rerolling
from fujiwidgets.odds.contest import Payoff, by_lead
from fujiwidgets.odds.counting import Ways, highest, ways
from fujiwidgets.odds.faces import Dice, kinds_of, without
from fujiwidgets.odds.symbols import Symbol

# Everything is measured in steps toward the village.
_DANGER = {1: 24.0, 2: 4.0, 3: 1.5, 4: 0.5}
"""The cost of standing on a location, by the number of eruptions until it is covered."""
_CUT_OFF = 20
_HOME = 1.0
TOKEN = 0.5
"""The worth of picking up an equipment token."""
_MARKER = 0.4
_THIRDS = {"poor": 0, "fair": 1, "good": 2}


@lru_cache(maxsize=64)
def _terrain(tiles: tuple[Tile, ...]) -> Terrain:
    return Terrain({tile.at: tile.ground for tile in tiles})


@lru_cache(maxsize=4096)
def part_for_grade(counts: Ways, grade: str) -> Ways:
    """Return the third of a distribution that a signal's grade stands for: lowest, middle or highest."""
    low, high = (sum(counts) * (_THIRDS[grade] + edge) for edge in (0, 1))
    ends = [0, *accumulate(3 * count for count in counts)]
    return tuple(max(0, min(high, ends[total + 1]) - max(low, ends[total])) for total in range(len(counts)))


def grade(symbol: Symbol, dice: Dice) -> str:
    """Return "poor", "fair" or "good": the third of all rolls that these dice are in on a symbol."""
    return grade_among(ways(symbol, kinds_of(dice)), symbol.total(dice))


def grade_among(counts: Ways, total: int) -> str:
    """Return the grade of a total in a distribution. One that cannot be rolled counts as the next up."""
    total = next(higher for higher in range(total, len(counts)) if counts[higher])
    return max(_THIRDS, key=lambda grade: part_for_grade(counts, grade)[total])


def on_chosen_tile(rolled: Ways) -> Ways:
    """Return a player's likely totals on a tile that they chose and reroll for: the best of three."""
    return highest(rolled, rolled, rolled)


class Evaluator:
    """The `simple` bot's evaluator: what routes, dice and stamina are worth to the team, from one view."""

    worth_of_a_card = 0.55

    def __init__(self, view: FujiView) -> None:
        assert view.seat is not None, "an onlooker makes no moves"
        self.view, self.seat, self.me = view, view.seat, view.team[view.seat]
        self.odds, self.symbols = odds_of(view), seat_odds.symbols(view)
        self.terrain = terrain = _terrain(view.tiles)
        lava = frozenset(view.lava)
        lasting = terrain.paths - lava - {*view.next_lava}
        self.steps_home = distances(terrain, terrain.village & lasting, lasting)
        self.eruptions = distances(terrain, lava, frozenset(terrain.grounds))
        self._neighbour_gains: Mapping[Seat, tuple[Symbol, list[float]]] | None = None
        self._to_beat: dict[Symbol, Ways] = {}
        self._location_worths: dict[Location, float] = {}
        self._payoffs: dict[int, tuple[Payoff, Payoff]] = {}

    def danger(self, at: Location, markers: int = 0) -> float:
        """Return the cost of the lava's nearness to a location, after `markers` extra eruptions."""
        return _DANGER.get(max(1, self.eruptions.get(at, _CUT_OFF) - markers), 0.0)

    def location_worth(self, at: Location) -> float:
        """Return how good it is to end the round on a location."""
        if at not in self._location_worths:
            nearby = (self.steps_home.get(near, _CUT_OFF) + 1 for near in self.terrain.adjacent[at])
            steps = self.steps_home.get(at, min(nearby, default=_CUT_OFF))
            self._location_worths[at] = _HOME * (not steps) - steps - self.danger(at)
        return self._location_worths[at]

    def gain(self, seat: Seat, route: Route) -> float:
        """Return what a route gains for the team, if the move succeeds."""
        if not route:
            return 0.0
        view, end = self.view, route[-1]
        gain = self.location_worth(end) - self.location_worth(route[0]) + TOKEN * (end in view.tokens)
        if markers := sum(at in view.markers for at in route[1:]):
            gain -= _MARKER * markers + self.danger(end, markers) - self.danger(end)
            # An extra eruption can catch a teammate who has not got away.
            others = (at for other, at in enumerate(view.positions) if other != seat)
            gain -= sum(self.danger(at, markers) - self.danger(at) for at in others) / 3
        return gain

    def stamina_worth(self, seat: Seat) -> float:
        """Return the worth of one point of a player's stamina."""
        return 0.15 + 3 / self.view.stamina[seat]

    def stake(self, seat: Seat) -> float:
        """Return how much it matters that a player wins this round's comparison."""
        return max(0.0, self.gain(seat, self.view.team[seat].route)) + 2 * self.stamina_worth(seat)

    def to_beat(self, symbol: Symbol) -> Ways:
        """Return the distribution of the higher neighbour's total, given their signals."""
        if symbol not in self._to_beat:
            self._to_beat[symbol] = self._higher_total(symbol)
        return self._to_beat[symbol]

    def _higher_total(self, symbol: Symbol) -> Ways:
        view = self.view
        said = {signal.seat: signal.grade for signal in view.signals if self.symbols[signal.at] == symbol}
        hands, seats = seat_odds.rival_hands(view, self.seat), (*neighbours(self.seat, view.players), None)
        if not said:
            return seat_odds.to_beat(view, symbol, self.seat)
        totals = ((seat_odds.totals(symbol, hand), seat) for hand, seat in zip(hands, seats, strict=False))
        return self.odds.to_beat(
            *(part_for_grade(counts, said[seat]) if seat in said else counts for counts, seat in totals)
        )

    def winning(self, symbol: Symbol) -> Payoff:
        """Return each total's chance to win the comparison on a symbol."""
        return self.odds.winning(self.to_beat(symbol), symbol)

    def saving(self, route: Route) -> Payoff:
        """Return the stamina that each total loses at the end of a route, negated."""
        symbol, is_home = self.symbols[route[-1]], route[-1] in self.terrain.village
        return self.odds.saving(self.to_beat(symbol), symbol, self.view.level, len(route) == 1, is_home)

    def chance(self, symbol: Symbol, rerolls: int) -> float:
        """Return the chance to beat both neighbours on a symbol, with the best use of these rerolls."""
        return float(seat_odds.best_reroll(symbol, self.view.dice, rerolls, self.winning(symbol))[1])

    def chance_after(
        self, dice: Dice, rerolled: tuple[int, ...] = (), rerolls: int = 1, bonus: int = 0
    ) -> float:
        """Return the chance to win at the destination with these dice, once these positions are rerolled."""
        ahead = seat_odds.rerolls_to_search(dice, rerolls)
        return float(rerolling.prospect(self.symbol, dice, rerolled, ahead, self.payoffs(bonus)[0]))

    def worth_of_trying(self, route: Route, chance: float) -> float:
        """Return the expected gain of a route that succeeds this often, less its cost in stamina."""
        if self.odds.is_usual:
            # A likely win tends to be a wide one, which costs less stamina.
            loss = max(0.0, self.view.level + 2 - chance * (1.5 + 1.7 * chance))
        else:
            symbol = self.symbols[route[-1]]
            rerolls = min(1, self.odds.rules.rerolls(len(route) - 1, symbol))
            loss = -float(seat_odds.best_reroll(symbol, self.view.dice, rerolls, self.saving(route))[1])
        return chance * self.gain(self.seat, route) - self.stamina_worth(self.seat) * loss

    @cached_property
    def symbol(self) -> Symbol:
        """The symbol of the seat's destination, or of its position until it has one."""
        return self.symbols[seat_odds.target(self.view, self.seat)]

    def payoffs(self, bonus: int = 0) -> tuple[Payoff, Payoff]:
        """Return, for each total at the destination, the chance to move and the stamina kept."""
        if bonus not in self._payoffs:
            route, extra = self.me.route or (seat_odds.target(self.view, self.seat),), self.me.bonus + bonus
            self._payoffs[bonus] = (
                self.winning(self.symbol).with_bonus(extra),
                self.saving(route).with_bonus(extra),
            )
        return self._payoffs[bonus]

    def worth(self, dice: Dice, rerolled: tuple[int, ...] = (), rerolls: int = 1, bonus: int = 0) -> float:
        """Return what some dice are worth to the team, once these positions are rerolled."""
        own = self.stake(self.seat) * self.chance_after(dice, rerolled, rerolls, bonus)
        if not self.me.bandaged:
            saves = self.payoffs(bonus)[1]
            own += (
                self.stamina_worth(self.seat)
                * float(rerolling.prospect(self.symbol, dice, rerolled, 1, saves))
                / 2
            )
        for gain in self.worth_to_neighbours(dice, rerolled).values():
            own += gain
        return own

    def worth_to_neighbours(self, dice: Dice, rerolled: tuple[int, ...]) -> dict[Seat, float]:
        """Return each neighbour's expected gain against some dice, once these positions are rerolled."""
        kept = without(dice, rerolled)
        kinds = kinds_of(dice[at - 1] for at in rerolled)
        return {
            seat: sum(map(mul, ways(symbol, kinds), worths[symbol.total(kept) :])) / 6 ** len(kinds)
            for seat, (symbol, worths) in self.neighbour_gains().items()
        }

    def neighbour_gains(self) -> Mapping[Seat, tuple[Symbol, list[float]]]:
        """Return each neighbour's symbol, and their expected gain for each of our totals on it."""
        if self._neighbour_gains is None:
            view = self.view
            heading = ((seat, view.team[seat].destination) for seat in neighbours(self.seat, view.players))
            self._neighbour_gains = {
                seat: self._neighbour_gain(seat, self.symbols[at]) for seat, at in heading if at
            }
        return self._neighbour_gains

    def own_total(self, seat: Seat, symbol: Symbol) -> Ways:
        """Return the distribution of a neighbour's total on their own destination."""
        return on_chosen_tile(seat_odds.totals(symbol, seat_odds.hand_of(self.view, seat)))

    def _neighbour_gain(self, seat: Seat, symbol: Symbol) -> tuple[Symbol, list[float]]:
        theirs = self.own_total(seat, symbol)
        stake, rolls = 0.7 * self.stake(seat), sum(theirs)
        if not self.odds.is_usual:
            wins = by_lead(theirs, lambda lead: self.odds.rules.succeeds(-lead), highest_total(symbol))
            return symbol, [stake * count / rolls for count in wins.worths]
        return symbol, [stake * (1 - beaten / rolls) for beaten in accumulate(theirs)]
