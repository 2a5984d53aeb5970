"""The goals that a `do` step can set in Fuji. Each returns why it was missed, or None."""

from collections.abc import Hashable

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import percent
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.bots.evaluation import grade
from fujiwidgets.games.fuji.model.terrain import Route
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.events import ChoseRoute, Compared, LostStamina, Signalled
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.games.fuji.teaching.questions import FujiOutcome, explain_loss
from fujiwidgets.games.fuji.text import lesson_wording as say
from fujiwidgets.games.fuji.text.wording import roughly
from fujiwidgets.odds import counting, rerolling
from fujiwidgets.odds.faces import kinds_of
from fujiwidgets.spec.teaching import Goal


def _narration(outcome: FujiOutcome, seat: Seat | None, *kinds: str) -> str:
    events = (event for event in outcome.events if event.kind in kinds and seat in (None, event.seat))
    return " ".join(event.tell(outcome.after.seat) for event in events)


def _falls_short(outcome: FujiOutcome) -> dict[Seat, str]:
    """Return a sentence for each seat that failed its comparison."""
    compared = ((event.seat, event.comparison) for event in outcome.events if isinstance(event, Compared))
    return {
        seat: say.FALLS_SHORT.about(seat, outcome.after.seat, total=found.own.total, theirs=found.to_beat)
        for seat, found in compared
        if not found.succeeds
    }


def _did_not_move(outcome: FujiOutcome, seat: Seat) -> str | None:
    won = any(isinstance(e, Compared) and e.seat == seat and e.comparison.succeeds for e in outcome.events)
    if won and seat not in outcome.seats("blocked"):
        return None
    why = _falls_short(outcome).get(seat) or _narration(outcome, seat, "blocked")
    return why or say.DID_NOT_MOVE.about(seat, outcome.after.seat)


def _tired(outcome: FujiOutcome, seat: Seat) -> str | None:
    losses = [event.loss for event in outcome.events if isinstance(event, LostStamina) and event.seat == seat]
    return None if losses == [0] else explain_loss(outcome, seat) or say.NOT_SURVIVED


def _ending(outcome: FujiOutcome) -> str:
    you = outcome.after.seat
    markers = [say.SETS_OFF.about(it.seat or 0, you) for it in outcome.events if it.rule == "fuji.marker"]
    causes = markers[:1] or _falls_short(outcome).values()
    return " ".join([*causes, _narration(outcome, None, "lose")]).strip()


def _lost(outcome: FujiOutcome, seat: Seat) -> str | None:
    after = outcome.after
    if after.winners or after.round > outcome.before.round:
        return None
    return _ending(outcome) if after.is_over else say.NOT_SURVIVED


def _not_won(outcome: FujiOutcome, seat: Seat) -> str | None:
    if outcome.after.winners:
        return None
    return _ending(outcome) or say.NOT_WON


def _route(outcome: FujiOutcome) -> Route:
    """The route that the learner chose last, if any. Saying "ready" without one chooses to stay."""
    chosen = (event for event in reversed(outcome.events) if isinstance(event, ChoseRoute))
    return next((event.route for event in chosen if event.seat == outcome.before.seat), ())


def _riskier(outcome: FujiOutcome, seat: Seat) -> str | None:
    view = outcome.before
    chances = {
        option.route: seat_odds.chance_of(view, option) for option in view.options if option.held_by is None
    }
    route = _route(outcome)
    if route not in chances:
        return say.NO_DESTINATION
    if chances[route] == max(chances.values()):
        return None
    symbol = seat_odds.symbols(view)[route[-1]]
    slots = {"total": symbol.total(view.dice), "symbol": symbol.text, "chance": roughly(chances[route])}
    assumes = [say.ASSUMES] * any(option.rerolls for option in view.options)
    return " ".join([say.RISKIER.format(**slots), *assumes])


def _worse_reroll(outcome: FujiOutcome, seat: Seat) -> str | None:
    view, move = outcome.before, outcome.played[0]
    assert view.seat is not None, "a learner has a seat"
    symbol = seat_odds.symbols(view)[seat_odds.target(view, view.seat)]
    payoff = seat_odds.winning(view, symbol, view.seat)
    rerolled = move.dice if move.verb == "reroll" else ()
    chance = rerolling.prospect(symbol, view.dice, rerolled, max(1, view.rerolls), payoff)
    best = seat_odds.best_reroll(symbol, view.dice, view.rerolls, payoff)[1]
    if chance >= best:
        return None
    return f"{say.WORSE_REROLL.format(chance=percent(chance), best=percent(best))} {say.ASSUMES}"


def _misleading(outcome: FujiOutcome, seat: Seat) -> str | None:
    view = outcome.before
    wanted = {view.team[other].destination for other in neighbours(seat, view.players)}
    said = (event for event in outcome.events if isinstance(event, Signalled) and event.seat == seat)
    signal = next((event for event in said if event.at in wanted), None)
    if signal is None:
        return say.NO_SIGNAL.about(seat, view.seat)
    symbol = seat_odds.symbols(view)[signal.at]
    if signal.grade == grade(symbol, view.dice):
        return None
    chances = counting.chances(counting.ways(symbol, kinds_of(view.dice)))
    average = float(sum(total * chance for total, chance in chances.items()))
    return say.MISLEADING.format(total=symbol.total(view.dice), symbol=symbol.text, average=average)


def way_of(outcome: FujiOutcome) -> Hashable:
    """Tell solutions apart by where the learner goes and what is counted, however the moves were put."""
    compared = [event.comparison.own for event in outcome.events if isinstance(event, Compared)]
    counted = frozenset((score.seat, tuple(sorted(score.dice)), score.bonus) for score in compared)
    others = frozenset(move for move in outcome.played if move.verb not in ("go", "stay", "ready"))
    return _route(outcome)[-1:], counted or others


GOALS: dict[str, Goal[FujiView]] = {
    "succeed": Goal("fuji.compare", _did_not_move, say.ADVICE["succeed"], ("round",), settled_by="round"),
    "fresh": Goal("fuji.stamina", _tired, say.ADVICE["fresh"], ("round",), settled_by="round"),
    "survive": Goal("fuji.lava", _lost, say.ADVICE["survive"], ("round",), settled_by="round"),
    "escape": Goal("fuji.win", _not_won, say.ADVICE["escape"], ("round",), settled_by="round"),
    "safest": Goal("fuji.compare", _riskier, say.ADVICE["safest"]),
    "best-reroll": Goal("fuji.rerolls", _worse_reroll, say.ADVICE["best-reroll"]),
    "honest": Goal("fuji.talk", _misleading, say.ADVICE["honest"]),
}
