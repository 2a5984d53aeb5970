"""The scene that the Fuji board draws. Import it only under `TYPE_CHECKING`: see `fujiwidgets.wire`."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.state import ChoiceVerb
from fujiwidgets.games.fuji.model.terrain import Ground

Tile = tuple[str, int, int, int, Ground, str]
"""Its location, row, column, id, ground and symbol. Every frame has every tile, so they go without keys."""


class HeldCard(TypedDict):
    name: str
    fresh: bool
    worn: bool


class Result(TypedDict):
    """How a player's turn in this round's move phase went."""

    route: Sequence[str]
    """It is empty if the lava had cut every way."""
    loss: int | None
    """None until the stamina is paid."""
    injuries: Sequence[str]


class Member(TypedDict):
    at: str
    stamina: int
    ready: bool
    skill: str | None
    injuries: Sequence[str]
    cards: Sequence[HeldCard]
    drawn: Sequence[str]
    bars: int
    holds: int
    dice: Sequence[str] | None
    aside: Sequence[str]
    destination: str | None
    route: Sequence[str]
    bonus: int
    bandaged: bool
    result: Result | None


class RouteOption(TypedDict):
    route: Sequence[str]
    rerolls: int
    heldBy: int | None
    worths: Sequence[int]
    total: int
    chance: float | None
    """None if it counts on rerolls that a house rule may forbid."""


class DestinationOdds(TypedDict):
    rerolls: int
    chance: float | None
    """None if it counts on rerolls that a house rule may forbid."""
    toBeat: Sequence[float]
    """How likely each total to beat is, with the likeliest as 1. It is empty if there are too many."""
    beaten: Sequence[bool]
    """Whether the viewer's total succeeds against each."""
    isUsual: bool
    """Whether the total to beat is the higher neighbour's."""


class OwnSeat(TypedDict):
    seat: int
    neighbours: Sequence[int]
    firstDie: int
    worths: Sequence[int]
    rerolls: int
    options: Sequence[RouteOption]
    odds: DestinationOdds | None


class Score(TypedDict):
    seat: int | None
    """None for the neutral dice."""
    dice: Sequence[str]
    worths: Sequence[int]
    bonus: int
    total: int


class DiceComparison(TypedDict):
    at: str
    scores: Sequence[Score]
    """The mover's own comes first."""
    toBeat: int
    lead: int
    succeeds: bool


class Cause(TypedDict):
    """What the latest event came from or was aimed at."""

    places: Sequence[str]
    gear: Sequence[str]
    """Cards, or an injury."""
    seats: Sequence[int]


class OwedChoice(TypedDict):
    verb: ChoiceVerb
    seats: Sequence[int]


class Scene(TypedDict):
    round: int
    phase: Phase
    basic: bool
    over: bool
    tiles: Sequence[Tile]
    lava: Sequence[str]
    nextLava: Sequence[str]
    erupted: Sequence[str]
    markers: Sequence[str]
    tokens: Sequence[str]
    team: Sequence[Member]
    neutral: Sequence[str]
    signals: Sequence[tuple[int, str, str]]
    """Each one's seat, location and grade."""
    own: OwnSeat | None
    comparisons: Sequence[DiceComparison]
    mover: int | None
    """The seat whose comparison is being played out."""
    closesRound: bool
    """Whether the latest event is the eruption that ends a round which the team survives."""
    cause: Cause
    demand: OwedChoice | None
    guide: Sequence[tuple[int, int]]
    """The least lead of each column of the stamina guide, and its cost."""
    kinds: Mapping[str, Sequence[str]] | None
    """The faces of each kind of die, when a choice can depend on them."""


class Cell(TypedDict):
    """A place on the grid of a map that is being drawn."""

    at: str
    row: int
    column: int
    ground: Ground | None
    symbol: str
    isStart: bool
    hasLava: bool
    hasMarker: bool
    hasToken: bool


class PlacedPlayer(TypedDict):
    at: str
    destination: str
    dice: Sequence[str]
    isRolled: bool
    """Whether chance gave the dice."""
    stamina: int
    isReady: bool
    isShown: bool
    skill: str
    gear: Sequence[str]
    """Cards and injuries."""
    bars: int


class Layout(TypedDict):
    """A position in the lesson editor."""

    cells: Sequence[Cell]
    team: Sequence[PlacedPlayer]
    neutral: Sequence[str]
    symbols: Sequence[str]
    isBasic: bool
    mostStamina: int
    mostBars: int
    skills: Mapping[str, str]
    gear: Mapping[str, str]
    """The title of each card and injury."""
