"""The confirmations that leave a player nothing to decide, which a table can make for them."""

from collections.abc import Sequence
from itertools import takewhile

from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.moves import READY, Move
from fujiwidgets.games.fuji.model.terrain import Route
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.events import Signalled
from fujiwidgets.games.fuji.rules.rulebook import neighbours


def formality(view: FujiView, moves: Sequence[Move]) -> Move | None:
    """Return "ready" if the viewer could do nothing else that matters, and otherwise None."""
    verbs = {move.verb for move in moves} - {"ready"}
    if READY not in moves or view.phase is Phase.SETUP:
        return None
    if view.phase is Phase.PLAN:
        return READY if _is_plan_settled(view) else None
    # Once the rerolls are over, a signal can only help somebody to use a card.
    if not any(not card.fresh for member in view.team for card in member.cards):
        verbs.discard("signal")
    if view.phase is Phase.MOVE and not _can_order_matter(view):
        verbs.discard("order")
    return None if verbs else READY


def _is_plan_settled(view: FujiView) -> bool:
    """Whether the viewer has just chosen a tile, and every neighbour has answered with no new warning."""
    assert view.seat is not None, "an onlooker has no moves"
    at = view.team[view.seat].destination
    since = [*takewhile(lambda it: (it.kind, it.seat) != ("plan", view.seat), reversed(view.events))]
    if not at or any(event.kind in ("card", "give", "erupt") for event in since):
        return False
    answered = {signal.seat for signal in view.signals if signal.at == at}
    warned = {it.seat for it in since if isinstance(it, Signalled) and (it.at, it.grade) == (at, "good")}
    return not view.talk or {*neighbours(view.seat, view.players)} <= answered - warned


def _can_order_matter(view: FujiView) -> bool:
    """Whether one player's move could change what becomes of another's."""
    rules = rulebook_of(view)
    if rules.listeners or rules.adjusting("loss"):
        return True
    routes = [member.route for member, it in zip(view.team, view.comparisons, strict=True) if it.succeeds]
    tokens = [route[-1] for route in routes if route and route[-1] in view.tokens]
    return (
        _can_markers_catch(view, routes)
        or len({*tokens}) < len(tokens)
        # The last player home wins at once, before anybody after them can run out of stamina.
        or min(view.stamina) <= rules.loss(0, view.level, False, False)
    )


def _can_markers_catch(view: FujiView, routes: Sequence[Route]) -> bool:
    """Whether the eruptions that these routes set off would reach a player, or anybody's route."""
    land, rules = view._blanked.land, rulebook_of(view)
    for _ in {marker for route in routes for marker in rules.triggered(land, route)}:
        land = land.covered(rules.spread(land))
    return not land.lava.isdisjoint((*view.positions, *(at for member in view.team for at in member.route)))
