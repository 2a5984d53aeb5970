"""A seat's odds in the comparison, from its view alone.

Dice that the seat can see count as they are. The neighbours' other dice are taken to be rolled once.
"""

from collections.abc import Mapping
from fractions import Fraction

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.bots.ruled_odds import odds_of
from fujiwidgets.games.fuji.model.terrain import Ground, Location
from fujiwidgets.games.fuji.model.view import FujiView, RouteOption
from fujiwidgets.games.fuji.rules.phases import NEUTRAL_KINDS
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.odds import rerolling
from fujiwidgets.odds.contest import Payoff
from fujiwidgets.odds.counting import Ways, shifted, ways
from fujiwidgets.odds.faces import KIND, Dice, Kinds
from fujiwidgets.odds.symbols import Symbol

Hand = tuple[Dice, Kinds]
"""The dice that can be seen, and the kinds of those that cannot."""


def symbols(view: FujiView) -> Mapping[Location, Symbol]:
    """Return the symbol of each location that has one, scored by the rules in force."""
    return odds_of(view).symbols(view.tiles)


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


def to_beat(view: FujiView, symbol: Symbol, seat: Seat) -> Ways:
    """Return the distribution of the total that a seat must beat on a symbol."""
    return odds_of(view).to_beat(*(totals(symbol, hand) for hand in rival_hands(view, seat)))


def winning(view: FujiView, symbol: Symbol, seat: Seat) -> Payoff:
    """Return the chance of each of a seat's totals on a symbol, before its bonus."""
    return odds_of(view).winning(to_beat(view, symbol, seat), symbol).with_bonus(view.team[seat].bonus)


def best_reroll(symbol: Symbol, dice: Dice, rerolls: int, payoff: Payoff) -> tuple[tuple[int, ...], Fraction]:
    """Return the best positions to reroll, and the expected payoff of doing so."""
    return rerolling.best(symbol, dice, rerolls_to_search(dice, rerolls), payoff)


def rerolls_to_search(dice: Dice, rerolls: int) -> int:
    """Return how many rerolls to look ahead: only one if loans have given a player too many dice."""
    return min(rerolls, 1) if len(dice) > rerolling.MOST_DICE else rerolls


def chance(view: FujiView, at: Location, rerolls: int) -> Fraction:
    """Return the viewer's chance to win the comparison on a location, with the best rerolls."""
    assert view.seat is not None, "an onlooker has no dice"
    symbol = symbols(view)[at]
    return best_reroll(symbol, view.dice, rerolls, winning(view, symbol, view.seat))[1]


def chance_of(view: FujiView, option: RouteOption) -> Fraction:
    """Return the viewer's chance to win the comparison at the end of a route."""
    return chance(view, option.route[-1], option.rerolls)


def terms_of_loss(view: FujiView, seat: Seat) -> tuple[int, bool, bool]:
    """Return what the `loss` hook takes after a lead: the level, whether a seat stays, and if it is home."""
    at = target(view, seat)
    in_village = any(tile.at == at and tile.ground is Ground.VILLAGE for tile in view.tiles)
    return view.level, len(view.team[seat].route) == 1, in_village


def can_be_known(view: FujiView, rerolls: int) -> bool:
    """Whether a chance that counts on so many rerolls is true. A rule with `allows` might forbid them."""
    return not (rerolls and odds_of(view).rules.forbids)
