"""The decisions of Fuji that a rule change can adjust, and the comparison that is built from them."""

from typing import ClassVar

from fujiwidgets.engine.hooks import Rulebook, WholeNumber
from fujiwidgets.engine.house_rules import yes_or_no
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.fuji.model.gear import FULL_STAMINA
from fujiwidgets.games.fuji.model.scores import DiceComparison, Score
from fujiwidgets.games.fuji.model.state import FujiState
from fujiwidgets.games.fuji.model.terrain import Land, Location, Locations, Route
from fujiwidgets.odds.contest import stamina_loss
from fujiwidgets.odds.faces import Dice, Die
from fujiwidgets.odds.symbols import Symbol

_REROLLS_FOR_STEPS = (2, 1, 1, 0)


def neighbours(seat: Seat, players: int) -> Seats:
    """Return the seats on either side of a seat. With two players there is only one."""
    return tuple(sorted({(seat - 1) % players, (seat + 1) % players}))


class FujiRules(Rulebook):
    """The hooks of Fuji, with their usual answers."""

    hooks = (
        "worth",
        "rivals",
        "rival_symbol",
        "rival_bonus",
        "to_beat",
        "succeeds",
        "rerolls",
        "loss",
        "triggered",
        "spread",
    )

    public_hooks: ClassVar = {
        "worth": WholeNumber(0, 999),
        "to_beat": WholeNumber(0, 9999),
        "succeeds": yes_or_no,
        "rerolls": WholeNumber(0, 9),
        "loss": WholeNumber(0, FULL_STAMINA),
        "allows": yes_or_no,
    }
    lookalike_hooks: ClassVar = {"worth": ("table", "seat")}

    def worth(self, die: Die, symbol: Symbol) -> int:
        """What a die adds to a total."""
        return symbol.worth(die)

    def rivals(self, seat: Seat, players: int) -> Seats:
        """The players whose totals a seat must beat."""
        return neighbours(seat, players)

    def rival_symbol(self, mine: Symbol, theirs: Symbol) -> Symbol:
        """The symbol that a neighbour's dice are counted with."""
        return mine

    def rival_bonus(self, bonus: int) -> int:
        """How much of a neighbour's flare and power bars counts against the mover."""
        return 0

    def to_beat(self, totals: tuple[int, ...]) -> int:
        """The total to beat, from the neighbours' totals."""
        return max(totals)

    def succeeds(self, lead: int) -> bool:
        """Whether this lead lets a player move."""
        return lead > 0

    def rerolls(self, steps: int, symbol: Symbol) -> int:
        """The rerolls that a route and its destination give."""
        return _REROLLS_FOR_STEPS[steps] + symbol.bonus if steps < len(_REROLLS_FOR_STEPS) else 0

    def loss(self, lead: int, level: int, stays: bool, in_village: bool) -> int:
        """The stamina that a lead costs. `stays` is true for a player who planned to stay."""
        return stamina_loss(lead, level)

    def triggered(self, land: Land, route: Route) -> tuple[Location, ...]:
        """The markers that a route sets off."""
        return land.markers_on(route)

    def spread(self, land: Land) -> Locations:
        """What the next eruption covers."""
        return frozenset(near for at in land.lava for near in land.terrain.adjacent[at]) - land.lava


def reroll_allowance(rules: FujiRules, state: FujiState, seat: Seat, route: Route) -> int:
    """Return a player's rerolls for a route, allowing for their skill and injuries."""
    player, symbol = state.team[seat], state.symbols[route[-1]]
    from_route = 0 if "eye" in player.injuries else rules.rerolls(len(route) - 1, symbol)
    return (
        (from_route + player.has_skill("survivalist") + player.extra_rerolls) if state.settings.rerolls else 0
    )


def compare(rules: FujiRules, state: FujiState, seat: Seat) -> DiceComparison:
    """Count a player's dice and their neighbours' on the player's destination."""

    def score(owner: Seat | None, dice: Dice, symbol: Symbol, bonus: int) -> Score:
        worths = tuple(rules.worth(die, symbol) for die in dice)
        return Score(owner, dice, worths, bonus, sum(worths) + bonus)

    player = state.team[seat]
    destination = player.destination or player.position
    symbol = state.symbols[destination]
    own, rivals = score(seat, player.dice, symbol, player.bonus), []
    for other in rules.rivals(seat, len(state.team)):
        rival = state.team[other]
        counted_with = rules.rival_symbol(symbol, state.symbols[rival.destination or rival.position])
        rivals.append(score(other, rival.dice, counted_with, rules.rival_bonus(rival.bonus)))
    if state.neutral:
        rivals.append(score(None, state.neutral, symbol, 0))
    to_beat = rules.to_beat(tuple(rival.total for rival in rivals))
    return DiceComparison(
        destination, symbol.text, own, tuple(rivals), to_beat, rules.succeeds(own.total - to_beat)
    )
