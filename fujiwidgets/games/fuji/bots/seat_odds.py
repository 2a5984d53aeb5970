"""A seat's odds in the comparison, from its view alone.

Dice that the seat can see count as they are. The neighbours' other dice are taken to be rolled once.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.terrain import Location
from fujiwidgets.games.fuji.model.view import FujiView, RouteOption, Tile
from fujiwidgets.games.fuji.rules.phases import NEUTRAL_KINDS
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.odds import rerolling
from fujiwidgets.odds.contest import Payoff, winning
from fujiwidgets.odds.counting import Ways, highest, shifted, ways
from fujiwidgets.odds.faces import KIND, Dice, Kinds
from fujiwidgets.odds.symbols import Symbol, read_symbol

Hand = tuple[Dice, Kinds]
"""The dice that can be seen, and the kinds of those that cannot."""


@lru_cache(maxsize=64)
def symbols(tiles: tuple[Tile, ...]) -> Mapping[Location, Symbol]:
    """Return the symbol of each location that has one."""
    return {tile.at: read_symbol(tile.symbol) for tile in tiles if tile.symbol}


def target(view: FujiView, seat: Seat) -> Location:
    """Return a seat's destination, or its position until it has one."""
    return view.team[seat].destination or view.positions[seat]


def hand_of(view: FujiView, seat: Seat) -> Hand:
    """Return what the viewer knows of a seat's dice."""
    member = view.team[seat]
    if member.dice is not None:
        return member.dice, ""
    kinds = member.kinds
    for die in member.aside:
        kinds = kinds.replace(KIND[die], "", 1)
    return (), kinds


def rival_hands(view: FujiView, seat: Seat) -> tuple[Hand, ...]:
    """Return the hands that a seat must beat: its neighbours', then any neutral dice."""
    hands = tuple(hand_of(view, other) for other in neighbours(seat, view.players))
    return (*hands, (view.neutral, NEUTRAL_KINDS[len(view.neutral) :])) if view.neutral else hands


def totals(symbol: Symbol, hand: Hand) -> Ways:
    """Return the distribution of a hand's total on a symbol."""
    return shifted(ways(symbol, hand[1]), symbol.total(hand[0]))


@lru_cache(maxsize=2048)
def to_beat(symbol: Symbol, hands: tuple[Hand, ...]) -> Ways:
    """Return the distribution of the highest total among these hands."""
    return highest(*(totals(symbol, hand) for hand in hands))


def best_reroll(symbol: Symbol, dice: Dice, rerolls: int, payoff: Payoff) -> tuple[tuple[int, ...], Fraction]:
    """Return the best positions to reroll, and the expected payoff of doing so."""
    return rerolling.best(symbol, dice, rerolls_to_search(dice, rerolls), payoff)


def rerolls_to_search(dice: Dice, rerolls: int) -> int:
    """Return how many rerolls to look ahead: only one if loans have given a player too many dice."""
    return min(rerolls, 1) if len(dice) > rerolling.MOST_DICE else rerolls


def chance(view: FujiView, at: Location, rerolls: int) -> Fraction:
    """Return the viewer's chance to win the comparison on a location, with the best rerolls."""
    assert view.seat is not None, "an onlooker has no dice"
    symbol = symbols(view.tiles)[at]
    payoff = winning(to_beat(symbol, rival_hands(view, view.seat))).with_bonus(view.team[view.seat].bonus)
    return best_reroll(symbol, view.dice, rerolls, payoff)[1]


def chance_of(view: FujiView, option: RouteOption) -> Fraction:
    """Return the viewer's chance to win the comparison at the end of a route."""
    return chance(view, option.route[-1], option.rerolls)
