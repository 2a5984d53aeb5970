"""The move phase and the eruption: compare, arrive, win, pick up, markers, stamina, injury."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.gear import FULL_STAMINA, INJURIES, INJURY_THRESHOLDS, Phase
from fujiwidgets.games.fuji.model.state import Card, MoveReport, PendingChoice
from fujiwidgets.games.fuji.model.terrain import Location, Route, in_order, routes
from fujiwidgets.games.fuji.rules import events
from fujiwidgets.games.fuji.rules.rulebook import compare
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder


def take_turn(builder: StateBuilder, seat: Seat) -> None:
    """Compare a player's dice, move the player if they won, and take the stamina that it costs."""
    comparison = compare(builder.rules, builder.state, seat)
    lead, route = comparison.lead, builder[seat].route
    report = MoveReport(route, len(builder[seat].injuries))
    builder.update(seat, report=report)
    builder.emit(events.Compared(seat, comparison))
    if comparison.succeeds and not route:
        lead = 0
        builder.emit(events.Blocked(seat, comparison.destination))
    elif comparison.succeeds and route[1:]:
        arrive(builder, seat, route, "fuji.order")
    if not builder.is_over:
        _lose_stamina(builder, seat, lead, report)


def arrive(builder: StateBuilder, seat: Seat, route: Route, cause: str) -> None:
    """Move a player along a route. Then check for a win, pick up any token, and set off any markers."""
    builder.update(seat, position=route[-1])
    _update_route(builder, seat)
    builder.emit(events.Moved(seat, cause, route))
    state = builder.state
    if all(player.position in state.land.terrain.village for player in state.team):
        builder.set(won=True)
        builder.emit(events.Won(None))
        return
    if route[-1] in state.land.tokens:
        drawn = state.pile[:1]
        builder.set(land=state.land._replace(tokens=state.land.tokens - {route[-1]}), pile=state.pile[1:])
        builder.update(seat, cards=(*builder[seat].cards, *(Card(name, fresh=True) for name in drawn)))
        builder.emit(events.PickedUp(seat, drawn))
    for marker in builder.rules.triggered(state.land, route):
        if not builder.is_over:
            erupt(builder, seat, marker)


def erupt(
    builder: StateBuilder, seat: Seat | None = None, marker: Location | None = None, cause: str = ""
) -> None:
    """Spread the lava one step, and end the game if it reaches a player.

    `seat` set off `marker`, or else `cause` may be the id of a house rule that called for it.
    """
    land = builder.state.land
    covered = builder.rules.spread(land)
    builder.set(land=land._replace(markers=land.markers - {marker}).covered(covered))
    for other in builder.state.seats:
        _update_route(builder, other)
    places = in_order(covered)
    builder.emit(
        events.EruptedExtra(None, places, cause=cause) if cause else events.Erupted(seat, places, marker)
    )
    if caught := [other for other in builder.state.seats if builder[other].position in covered]:
        builder.set(won=False)
        builder.emit(events.Lost(caught[0], in_lava=True))


def _update_route(builder: StateBuilder, seat: Seat) -> None:
    """Find a new route for a player who has moved, or whose route the lava has cut."""
    player, land = builder[seat], builder.state.land
    if not player.destination or (
        player.route[:1] == (player.position,) and land.lava.isdisjoint(player.route)
    ):
        return
    route = routes(land, player.position, player.range).get(player.destination, [()])[0]
    builder.update(seat, route=route)
    if not route and builder.state.phase is Phase.PLAN:
        builder.update(seat, destination=None)


def _lose_stamina(builder: StateBuilder, seat: Seat, lead: int, report: MoveReport) -> None:
    player, state, stays = builder[seat], builder.state, len(report.route) == 1
    in_village = player.position in state.land.terrain.village
    loss = 0 if player.bandaged else builder.rules.loss(lead, state.settings.level, stays, in_village)
    left, due = set_stamina(builder, seat, player.stamina - loss)
    builder.update(seat, report=report._replace(loss=loss))
    builder.emit(events.LostStamina(seat, lead, loss, left, player.bandaged, due))
    lose_if_exhausted(builder, seat)


def set_stamina(builder: StateBuilder, seat: Seat, stamina: int) -> tuple[int, int]:
    """Change a player's stamina, within its limits. Return what is left, and how many injuries are due."""
    player, left = builder[seat], min(FULL_STAMINA, max(0, stamina))
    lowest = min(player.lowest, player.stamina)
    passed = sum(left <= threshold < lowest for threshold in INJURY_THRESHOLDS)
    due = 0 if builder.state.settings.basic or not left else min(passed, len(INJURIES) - len(player.injuries))
    builder.update(
        seat, stamina=left, injuries_due=due, lowest=lowest if left > player.stamina else player.lowest
    )
    builder.set(demand=PendingChoice("injury", (seat,), seat) if due else None)
    return left, due


def lose_if_exhausted(builder: StateBuilder, seat: Seat) -> None:
    if not builder[seat].stamina:
        builder.set(won=False)
        builder.emit(events.Lost(seat, in_lava=False))


def injure(builder: StateBuilder, seat: Seat, injury: str, lost_kind: str = "") -> None:
    """Give a player the injury that they chose. `lost_kind` is the die that a hurt leg costs."""
    player = builder[seat]
    forgets = injury == "amnesia" and player.skill == "tinkerer"
    builder.update(
        seat,
        injuries=(*player.injuries, injury),
        injuries_due=player.injuries_due - 1,
        cards=tuple(card for card in player.cards if not (forgets and card.worn)),
        # The dice on the table stay as they are, so the loss shows from the next roll.
        kinds=player.kinds.replace(lost_kind, "", 1),
    )
    if not builder[seat].injuries_due:
        builder.set(demand=None)
    builder.emit(events.Injured(seat, injury))
