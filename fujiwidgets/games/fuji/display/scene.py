"""What the Fuji board draws."""

from itertools import pairwise, takewhile
from typing import TYPE_CHECKING

from fujiwidgets.engine.events import Event
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.display.piece_ids import FIRST_DIE, place_id
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.scores import DiceComparison
from fujiwidgets.games.fuji.model.terrain import coordinates
from fujiwidgets.games.fuji.model.view import FujiView, PlayerView, RouteOption
from fujiwidgets.games.fuji.rules import events
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.odds.faces import FACES

if TYPE_CHECKING:
    from fujiwidgets.games.fuji.display import wire

_WIDEST_LEAD = 40
_GUIDE_COLUMNS = 8
_MOST_BARS = 80


def scene(view: FujiView) -> "wire.Scene":
    last = view.events[-1] if view.events else None
    return {
        "round": view.round,
        "phase": view.phase,
        "basic": view.basic,
        "over": view.is_over,
        "tiles": [(at, *coordinates(at), place_id(at), ground, symbol) for at, ground, symbol in view.tiles],
        "lava": view.lava,
        "nextLava": () if view.is_over else view.next_lava,
        "erupted": last.covered if isinstance(last, events.Erupted) else (),
        "markers": view.markers,
        "tokens": view.tokens,
        "team": [_member(view, seat, member) for seat, member in enumerate(view.team)],
        "neutral": view.neutral,
        "signals": [(seat, at, grade) for seat, at, grade, _ in view.signals],
        "own": None if view.seat is None else _own(view, view.seat),
        "comparisons": [_comparison(found) for found in view.comparisons],
        "mover": _mover(view),
        "closesRound": bool(last and last.rule == "fuji.lava" and {*view.lava}.isdisjoint(view.positions)),
        "cause": _cause(view, last),
        "demand": {"verb": view.demand.verb, "seats": view.demand.seats} if view.demand else None,
        "guide": _guide(view),
        "kinds": FACES if view.phase in (Phase.SETUP, Phase.EQUIPMENT) or view.demand else None,
    }


def concealed(scene: "wire.Scene") -> "wire.Scene":
    """Each comparison keeps only whose dice it is between."""
    own = scene["own"]
    return {
        **scene,
        "nextLava": [],
        "own": {**own, "worths": [], "rerolls": 0, "options": [], "odds": None} if own else None,
        "comparisons": [
            {
                "at": comparison["at"],
                "scores": [{**score, "worths": [], "total": 0} for score in comparison["scores"]],
                "toBeat": 0,
                "lead": 0,
                "succeeds": False,
            }
            for comparison in scene["comparisons"]
        ],
    }


def _guide(view: FujiView) -> list[tuple[int, int]]:
    """Return each lead at which the viewer's loss of stamina changes. It is empty if there are too many."""
    loss, terms = rulebook_of(view).loss, seat_odds.terms_of_loss(view, view.seat or 0)
    losses = [loss(lead, *terms) for lead in range(-_WIDEST_LEAD, _WIDEST_LEAD)]
    steps = [
        (lead, now) for lead, (before, now) in enumerate(pairwise(losses), 1 - _WIDEST_LEAD) if now != before
    ]
    return (
        [(0, losses[0]), *steps] if len(steps) < _GUIDE_COLUMNS and all(lead > 0 for lead, _ in steps) else []
    )


def _member(view: FujiView, seat: int, member: PlayerView) -> "wire.Member":
    report = view._blanked.team[seat].report
    return {
        "skill": member.skill,
        "injuries": member.injuries,
        "cards": [{"name": card.name, "fresh": card.fresh, "worn": card.worn} for card in member.cards],
        "drawn": member.drawn,
        "bars": member.bars,
        "holds": member.holds,
        "dice": member.dice,
        "aside": member.aside,
        "destination": member.destination,
        "route": member.route,
        "bonus": member.bonus,
        "bandaged": member.bandaged,
        "result": report
        and {"route": report.route, "loss": report.loss, "injuries": member.injuries[report.old_injuries :]},
        "at": view.positions[seat],
        "stamina": view.stamina[seat],
        "ready": seat not in view.waiting and not view.demand and bool(view.waiting),
    }


def _own(view: FujiView, seat: int) -> "wire.OwnSeat":
    at = view.team[seat].destination
    own: wire.OwnSeat = {
        "seat": seat,
        "neighbours": neighbours(seat, view.players),
        "firstDie": FIRST_DIE,
        "worths": view.worths,
        "rerolls": view.rerolls,
        "options": [_option(view, option) for option in view.options if view.dice],
        "odds": None,
    }
    if at and not view.comparisons and not view.is_over:
        route = view.team[seat].route
        planned = (option.rerolls for option in view.options if option.route == route)
        rerolls, symbol = next(planned, view.rerolls), seat_odds.symbols(view)[at]
        to_beat = seat_odds.to_beat(view, symbol, seat)
        rules, total = rulebook_of(view), sum(view.worths) + view.team[seat].bonus
        tallest, is_drawable = max(to_beat), len(to_beat) <= _MOST_BARS
        own["odds"] = {
            "rerolls": rerolls,
            "chance": _chance(view, at, rerolls),
            "toBeat": [round(count / tallest, 3) for count in to_beat] if is_drawable else [],
            "beaten": [rules.succeeds(total - theirs) for theirs in range(len(to_beat) * is_drawable)],
            "isUsual": not rules.adjusting("to_beat"),
        }
    return own


def _chance(view: FujiView, at: str, rerolls: int) -> float | None:
    return float(seat_odds.chance(view, at, rerolls)) if seat_odds.can_be_known(view, rerolls) else None


def _option(view: FujiView, option: RouteOption) -> "wire.RouteOption":
    symbol = seat_odds.symbols(view)[option.route[-1]]
    return {
        "route": option.route,
        "rerolls": option.rerolls,
        "heldBy": option.held_by,
        "worths": [*map(symbol.worth, view.dice)],
        "total": symbol.total(view.dice),
        "chance": _chance(view, option.route[-1], option.rerolls),
    }


def _comparison(found: DiceComparison) -> "wire.DiceComparison":
    return {
        "at": found.destination,
        "scores": [
            {"seat": it.seat, "dice": it.dice, "worths": it.worths, "bonus": it.bonus, "total": it.total}
            for it in (found.own, *found.rivals)
        ],
        "toBeat": found.to_beat,
        "lead": found.lead,
        "succeeds": found.succeeds,
    }


def _mover(view: FujiView) -> int | None:
    since = takewhile(lambda event: event.seat is not None, reversed(view.events))
    return next((event.seat for event in since if isinstance(event, events.Compared)), None)


def _cause(view: FujiView, event: Event | None) -> "wire.Cause":
    cause: wire.Cause = {"places": (), "gear": (), "seats": ()}
    match event:
        case events.ChoseRoute() | events.Moved():
            cause["places"] = event.route
        case events.Signalled() | events.Blocked():
            cause["places"] = (event.at,)
        case events.Erupted(marker=str(marker)):
            cause["places"] = (marker,)
        case events.Lost(in_lava=True):
            cause["places"] = (view.positions[event.seat],)
        case events.Used():
            cause = {"places": event.places, "gear": (event.card,), "seats": event.to}
        case events.Gave():
            cause["gear"], cause["seats"] = (event.card,), (event.to,)
        case events.Lent() | events.SpentBar():
            cause["seats"] = (event.to,)
        case events.PickedUp():
            cause["places"], cause["gear"] = (view.positions[event.seat],), event.cards
        case events.Kept() | events.DrewCards():
            cause["gear"] = event.cards
        case events.Injured():
            cause["gear"] = (event.injury,)
    return cause
