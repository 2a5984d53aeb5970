"""What one seat knows in Fuji."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.engine.views import View
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.scores import DiceComparison
from fujiwidgets.games.fuji.model.state import Card, FujiState, PendingChoice, Signal
from fujiwidgets.games.fuji.model.terrain import Ground, Location, Route
from fujiwidgets.odds.faces import Dice, Kinds


class Tile(NamedTuple):
    """One location of the map."""

    at: Location
    ground: Ground
    symbol: str
    """Empty for the volcano and rubble. It ends in ↻ where the tile gives a reroll."""


class RouteOption(NamedTuple):
    """A route that the viewer can take, and the rerolls that it would give."""

    route: Route
    rerolls: int
    held_by: Seat | None
    """The neighbour whose choice of this destination bars it, or None."""


class PlayerView(NamedTuple):
    """One player, as the viewer sees them."""

    skill: str | None
    injuries: tuple[str, ...]
    cards: tuple[Card, ...]
    drawn: tuple[str, ...]
    bars: int
    kinds: Kinds
    holds: int
    """How many dice the player holds."""
    dice: Dice | None
    """None while they are hidden from the viewer."""
    aside: Dice
    destination: Location | None
    route: Route
    bonus: int
    bandaged: bool


@dataclass(frozen=True, slots=True, repr=False)
class FujiView(View):
    """All that one seat may know of a game of Fuji."""

    round: int
    phase: Phase
    dice: Dice
    rerolls: int
    positions: tuple[Location, ...]
    stamina: tuple[int, ...]
    lava: tuple[Location, ...]
    next_lava: tuple[Location, ...]
    markers: tuple[Location, ...]
    tokens: tuple[Location, ...]
    tiles: tuple[Tile, ...]
    team: tuple[PlayerView, ...]
    neutral: Dice
    """The neutral dice that are shown."""
    signals: tuple[Signal, ...]
    options: tuple[RouteOption, ...]
    """The viewer's routes, only while planning. A location's usual route comes first."""
    worths: tuple[int, ...]
    """What each of the viewer's dice adds at their destination, once there is one."""
    comparisons: tuple[DiceComparison, ...]
    """Each seat's comparison, once the dice are revealed."""
    order: Seats
    waiting: Seats
    demand: PendingChoice | None
    """The choice that must be made before anything else, if there is one."""
    is_over: bool
    level: int
    basic: bool
    talk: bool
    _blanked: FujiState = field(hash=False)
    """The state with no seed, no hidden dice and a sorted pile."""

    def __repr__(self) -> str:
        dice = " ".join(self.dice)
        return f"FujiView(seat={self.seat}, round={self.round}, phase='{self.phase}', dice={dice!r})"
