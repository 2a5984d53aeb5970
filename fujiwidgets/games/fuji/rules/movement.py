"""The move phase and the eruption: compare, arrive, win, pick up, markers, stamina, injury."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.gear import INJURIES, THRESHOLDS, Phase
from fujiwidgets.games.fuji.model.state import Card, Demand
from fujiwidgets.games.fuji.model.terrain import Location, Route, in_order, routes
from fujiwidgets.games.fuji.rules import events
from fujiwidgets.games.fuji.rules.rulebook import compare
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder


def take_turn(game: StateBuilder, seat: Seat) -> None:
    comparison = compare(game.rules, game.state, seat)
    game.emit(events.Compared(seat, comparison))
    lead, route = comparison.lead, game[seat].route
    if comparison.succeeds and not route:
        lead = 0
        game.emit(events.Blocked(seat, comparison.destination))
    elif comparison.succeeds and route[1:]:
        arrive(game, seat, route, "fuji.order")
    if not game.is_over:
        _tire(game, seat, lead, stays=len(route) == 1)


def arrive(game: StateBuilder, seat: Seat, route: Route, cause: str) -> None:
    game.update(seat, position=route[-1])
    _mend_route(game, seat)
    game.emit(events.Moved(seat, cause, route))
    state = game.state
    if all(player.position in state.land.terrain.village for player in state.team):
        game.set(won=True)
        game.emit(events.Won(None))
        return
    if route[-1] in state.land.tokens:
        drawn = state.pile[:1]
        game.set(land=state.land._replace(tokens=state.land.tokens - {route[-1]}), pile=state.pile[1:])
        game.update(seat, cards=(*game[seat].cards, *(Card(name, fresh=True) for name in drawn)))
        game.emit(events.PickedUp(seat, drawn))
    for marker in game.rules.triggered(state.land, route):
        if not game.is_over:
            erupt(game, seat, marker)


def erupt(game: StateBuilder, seat: Seat | None = None, marker: Location | None = None) -> None:
    land = game.state.land
    covered = game.rules.spread(land)
    game.set(land=land._replace(markers=land.markers - {marker}).covered(covered))
    for other in game.state.seats:
        _mend_route(game, other)
    game.emit(events.Erupted(seat, in_order(covered), marker))
    if caught := [other for other in game.state.seats if game[other].position in covered]:
        game.set(won=False)
        game.emit(events.Lost(caught[0], in_lava=True))


def _mend_route(game: StateBuilder, seat: Seat) -> None:
    """Find the way afresh for a player who has moved, or whose route the lava has cut."""
    player, land = game[seat], game.state.land
    if not player.destination or (
        player.route[:1] == (player.position,) and land.lava.isdisjoint(player.route)
    ):
        return
    route = routes(land, player.position, player.range).get(player.destination, [()])[0]
    game.update(seat, route=route)
    if not route and game.state.phase is Phase.PLAN:
        game.update(seat, destination=None)


def _tire(game: StateBuilder, seat: Seat, lead: int, stays: bool) -> None:
    player, state = game[seat], game.state
    in_village = player.position in state.land.terrain.village
    loss = 0 if player.bandaged else game.rules.loss(lead, state.settings.level, stays, in_village)
    left = max(0, player.stamina - loss)
    passed = sum(left <= threshold < player.stamina for threshold in THRESHOLDS)
    due = 0 if state.settings.basic or not left else min(passed, len(INJURIES) - len(player.injuries))
    game.update(seat, stamina=left, injuries_due=due)
    game.set(demand=Demand("injury", (seat,), seat) if due else None)
    game.emit(events.Tired(seat, lead, loss, left, player.bandaged, due))
    if not left:
        game.set(won=False)
        game.emit(events.Lost(seat, in_lava=False))


def injure(game: StateBuilder, seat: Seat, injury: str, lost_kind: str = "") -> None:
    player = game[seat]
    forgets = injury == "amnesia" and player.skill == "tinkerer"
    game.update(
        seat,
        injuries=(*player.injuries, injury),
        injuries_due=player.injuries_due - 1,
        cards=tuple(card for card in player.cards if not (forgets and card.worn)),
        # The dice on the table stay as they are, so the loss shows from the next roll.
        kinds=player.kinds.replace(lost_kind, "", 1),
    )
    if not game[seat].injuries_due:
        game.set(demand=None)
    game.emit(events.Injured(seat, injury))
