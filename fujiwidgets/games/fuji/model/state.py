"""A position of Fuji, secrets included."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from fujiwidgets.engine.effects.state import NO_HOUSE, HouseState
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.fuji.model.gear import FULL_STAMINA, Phase
from fujiwidgets.games.fuji.model.terrain import Land, Location, Route
from fujiwidgets.odds.faces import Dice, Kinds
from fujiwidgets.odds.symbols import Symbol


class Card(NamedTuple):
    """An equipment card that a player holds."""

    name: str
    fresh: bool = False
    """Picked up this round, and so not usable yet."""
    worn: bool = False
    """Used once by the tinkerer."""


class Signal(NamedTuple):
    """What a seat has said about how well a location suits its dice."""

    seat: Seat
    at: Location
    grade: str
    phase: Phase


class MoveReport(NamedTuple):
    """How a player's turn in the move phase went. Everybody saw it."""

    route: Route
    """As it was when the turn began. It is empty if the lava had cut every way."""
    old_injuries: int
    """How many injuries the player had then."""
    loss: int | None = None
    """None until the stamina is paid."""


class Player(NamedTuple):
    """Everything about one player, secrets included."""

    # These last from round to round.
    position: Location
    kinds: Kinds
    """The kind of each die that the player rolls, as a letter."""
    stamina: int = FULL_STAMINA
    skill: str | None = None
    injuries: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    bars: int = 0
    """The gatherer's power bars."""
    lowest: int = FULL_STAMINA
    """The least stamina that a house rule has healed the player from. No threshold injures twice."""
    extra_rerolls: int = 0
    """From a house rule, for the next time that rerolls are given out."""
    # These do not.
    drawn: tuple[str, ...] = ()
    """Cards to choose from at the start."""
    dice: Dice = ()
    aside: Dice = ()
    rolls: int = 0
    """How often the player has rolled this round, which seeds the next roll."""
    destination: Location | None = None
    route: Route = ()
    """Empty until there is a destination, and when no route leads to it any more."""
    rerolls: int = 0
    bonus: int = 0
    bandaged: bool = False
    """Whether a first aid kit prevents this round's loss of stamina."""
    showing: bool = False
    """Whether a wireless shows the dice to everyone."""
    ordered: bool = False
    """Whether the player has set the order of moving this round."""
    injuries_due: int = 0
    report: MoveReport | None = None

    def for_next_round(self) -> "Player":
        """Return the player as at the start of the next round."""
        cards = tuple(card._replace(fresh=False) for card in self.cards)
        lasting = self.skill, self.injuries, cards, self.bars, self.lowest, self.extra_rerolls
        return Player(self.position, self.kinds, self.stamina, *lasting)

    def has_skill(self, skill: str) -> bool:
        """Whether the player has this skill and can use it. Amnesia takes it away."""
        return self.skill == skill and "amnesia" not in self.injuries

    @property
    def range(self) -> int:
        """The most steps that the player can travel."""
        return 4 if self.has_skill("scout") else 3


ChoiceVerb = Literal["injury", "lend", "reroll"]


class PendingChoice(NamedTuple):
    """A choice that some seats must make before play goes on: an injury, a loan or a reroll."""

    verb: ChoiceVerb
    seats: Seats
    asker: Seat
    """The seat that caused it."""


class GameSettings(NamedTuple):
    """The options that stay the same for the whole game."""

    seed: int
    level: int
    basic: bool
    talk: bool
    rerolls: bool
    """False in a position that is about the first roll alone."""


class FujiState(NamedTuple):
    """The map, the players, and how far the round has got."""

    settings: GameSettings
    land: Land
    symbols: Mapping[Location, Symbol]
    team: tuple[Player, ...]
    pile: tuple[str, ...]
    """The equipment cards that are still to be drawn, top first."""
    phase: Phase
    unconfirmed: Seats
    """The seats that have not said "ready" in this phase."""
    round: int = 1
    neutral: Dice = ()
    """With two players: one die of each kind, which is shown, and then the other three."""
    signals: tuple[Signal, ...] = ()
    order: Seats = ()
    """Who has still to move, in the move phase."""
    demand: PendingChoice | None = None
    """The choice that must be made before anything else, if there is one."""
    won: bool | None = None
    """None until the game is over."""
    house: HouseState = NO_HOUSE

    def with_house(self, house: HouseState) -> "FujiState":
        return self._replace(house=house)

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
