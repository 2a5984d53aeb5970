"""A position of Fuji, secrets included."""

from collections.abc import Mapping
from typing import NamedTuple

from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.fuji.model.gear import FULL_STAMINA, Phase
from fujiwidgets.games.fuji.model.terrain import Land, Location, Route
from fujiwidgets.odds.faces import Dice, Kinds
from fujiwidgets.odds.symbols import Symbol


class Card(NamedTuple):
    name: str
    fresh: bool = False
    """Picked up this round, and so not usable yet."""
    worn: bool = False
    """Used once by the tinkerer."""


class Signal(NamedTuple):
    seat: Seat
    at: Location
    grade: str
    phase: Phase


class Player(NamedTuple):
    # These last from round to round.
    position: Location
    kinds: Kinds
    stamina: int = FULL_STAMINA
    skill: str | None = None
    injuries: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    bars: int = 0
    # These do not.
    drawn: tuple[str, ...] = ()
    """Cards to choose from at the start."""
    dice: Dice = ()
    aside: Dice = ()
    rolls: int = 0
    destination: Location | None = None
    route: Route = ()
    """Empty until there is a destination, and when no route leads to it any more."""
    rerolls: int = 0
    bonus: int = 0
    bandaged: bool = False
    showing: bool = False
    ordered: bool = False
    injuries_due: int = 0

    def for_next_round(self) -> "Player":
        """The player at the start of the next round."""
        cards = tuple(card._replace(fresh=False) for card in self.cards)
        return Player(self.position, self.kinds, self.stamina, self.skill, self.injuries, cards, self.bars)

    def has_skill(self, skill: str) -> bool:
        return self.skill == skill and "amnesia" not in self.injuries

    @property
    def range(self) -> int:
        return 4 if self.has_skill("scout") else 3


class PendingChoice(NamedTuple):
    """A choice that some seats must make before anything else happens."""

    verb: str
    seats: Seats
    asker: Seat


class GameSettings(NamedTuple):
    seed: int
    level: int
    basic: bool
    talk: bool
    rerolls: bool
    """False in a position that is about the first roll alone."""


class FujiState(NamedTuple):
    settings: GameSettings
    land: Land
    symbols: Mapping[Location, Symbol]
    team: tuple[Player, ...]
    pile: tuple[str, ...]
    phase: Phase
    unconfirmed: Seats
    round: int = 1
    neutral: Dice = ()
    """With two players: one die of each kind, which is shown, and then the other three."""
    signals: tuple[Signal, ...] = ()
    order: Seats = ()
    """Who has still to move, in the move phase."""
    demand: PendingChoice | None = None
    won: bool | None = None

    @property
    def seats(self) -> Seats:
        return tuple(range(len(self.team)))

    @property
    def waiting(self) -> Seats:
        if self.won is not None:
            return ()
        return self.demand.seats if self.demand else self.unconfirmed

    @property
    def winners(self) -> Seats:
        return self.seats if self.won else ()
