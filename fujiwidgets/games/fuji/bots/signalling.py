"""What the bots signal, once they are ready to confirm."""

from collections.abc import Iterator

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.bots.evaluation import Evaluator, grade, grade_among, on_chosen_tile
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.terrain import Location
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.odds.counting import Ways, ways
from fujiwidgets.odds.faces import kinds_of, without


def simple_signals(evaluator: Evaluator) -> Iterator[Move]:
    """Yield signals on the dice as they are, while planning.

    They are about each neighbour's destination, or the best locations for one who has not chosen.
    """
    view = evaluator.view
    for seat in neighbours(evaluator.seat, view.players) if view.phase is Phase.PLAN else ():
        chosen = view.team[seat].destination
        for at in [chosen] if chosen else _ahead(evaluator, seat, steps=2)[:2]:
            said = grade(evaluator.symbols[at], view.dice)
            if chosen or said != "fair":
                yield Move("signal", (said,), (at,))


def strong_signals(evaluator: Evaluator) -> Iterator[Move]:
    """Yield signals that allow for the reroll that the bot intends.

    It also signals about its own destination, and signals again in the equipment phase.
    """
    view, planning = evaluator.view, evaluator.view.phase is Phase.PLAN
    if not planning and view.phase is not Phase.EQUIPMENT:
        return
    rerolls = next(
        (option.rerolls for option in view.options if planning and option.route == evaluator.me.route), 0
    )
    rerolled = (
        seat_odds.best_reroll(evaluator.symbol, view.dice, rerolls, evaluator.payoffs()[0])[0]
        if rerolls
        else ()
    )
    kept = without(view.dice, rerolled)
    rolling = kinds_of(view.dice[place - 1] for place in rerolled)

    def signal(at: Location) -> Move:
        symbol = evaluator.symbols[at]
        usual = ways(symbol, kinds_of(view.dice))
        expected = symbol.total(kept) + _mean(ways(symbol, rolling))
        return Move(
            "signal",
            (grade_among(on_chosen_tile(usual) if at == evaluator.me.destination else usual, expected),),
            (at,),
        )

    # After the rerolls, only somebody with a card can still act on what they hear.
    listeners = [
        seat for seat in neighbours(evaluator.seat, view.players) if planning or view.team[seat].cards
    ]
    if listeners and evaluator.me.destination:
        yield signal(evaluator.me.destination)
    for seat in listeners:
        if chosen := view.team[seat].destination:
            yield signal(chosen)
        else:
            yield from (
                said for said in map(signal, _ahead(evaluator, seat, steps=3)[:5]) if said.words != ("fair",)
            )


def _ahead(evaluator: Evaluator, seat: Seat, steps: int) -> list[Location]:
    """Return the locations within some steps of a player, best first."""
    near = {evaluator.view.positions[seat]}
    for _ in range(steps):
        near |= {step for at in near for step in evaluator.terrain.adjacent[at] if step in evaluator.symbols}
    return sorted(near - {evaluator.me.destination}, key=lambda at: (-evaluator.location_worth(at), at))


def _mean(counts: Ways) -> int:
    return round(sum(total * count for total, count in enumerate(counts)) / sum(counts))
