"""The goals that a `do` step can set in Fuji. Each returns why it was missed, or None."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import percent
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.bots.evaluation import grade
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.events import ChoseRoute, Compared, LostStamina, Signalled
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.games.fuji.teaching.questions import FujiOutcome
from fujiwidgets.games.fuji.text import lesson_wording as say
from fujiwidgets.odds import counting, rerolling
from fujiwidgets.odds.faces import kinds_of
from fujiwidgets.spec.teaching import Goal


def _narration(outcome: FujiOutcome, seat: Seat | None, *kinds: str) -> str:
    events = (event for event in outcome.events if event.kind in kinds and seat in (None, event.seat))
    return " ".join(event.tell(outcome.after.seat) for event in events)


def _did_not_move(outcome: FujiOutcome, seat: Seat) -> str | None:
    won = any(isinstance(e, Compared) and e.seat == seat and e.comparison.succeeds for e in outcome.events)
    if won and seat not in outcome.seats("blocked"):
        return None
    return _narration(outcome, seat, "compare", "blocked") or say.DID_NOT_MOVE.about(seat, outcome.after.seat)


def _tired(outcome: FujiOutcome, seat: Seat) -> str | None:
    losses = [event.loss for event in outcome.events if isinstance(event, LostStamina) and event.seat == seat]
    return None if losses == [0] else _narration(outcome, seat, "compare", "stamina") or say.NOT_SURVIVED


def _ending(outcome: FujiOutcome) -> str:
    you = outcome.after.seat
    failures = [e.tell(you) for e in outcome.events if isinstance(e, Compared) and not e.comparison.succeeds]
    markers = [event.tell(you) for event in outcome.events if event.rule == "fuji.marker"]
    return " ".join([*(markers or failures)[:1], _narration(outcome, None, "lose")]).strip()


def _lost(outcome: FujiOutcome, seat: Seat) -> str | None:
    after = outcome.after
    if after.winners or after.round > outcome.before.round:
        return None
    return _ending(outcome) if after.is_over else say.NOT_SURVIVED


def _not_won(outcome: FujiOutcome, seat: Seat) -> str | None:
    if outcome.after.winners:
        return None
    return _ending(outcome) if outcome.after.is_over else f"{_ending(outcome)} {say.NOT_WON}".strip()


def _riskier(outcome: FujiOutcome, seat: Seat) -> str | None:
    view = outcome.before
    chances = {
        option.route: seat_odds.chance_of(view, option) for option in view.options if option.held_by is None
    }
    route = next((event.route for event in outcome.events if isinstance(event, ChoseRoute)), ())
    if route not in chances:
        return say.NO_DESTINATION
    if chances[route] == max(chances.values()):
        return None
    symbol = seat_odds.symbols(view)[route[-1]]
    slots = {"total": symbol.total(view.dice), "symbol": symbol.text, "chance": percent(chances[route])}
    return say.RISKIER.format(**slots, assumes=say.ASSUMES)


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
    return say.WORSE_REROLL.format(chance=percent(chance), best=percent(best), assumes=say.ASSUMES)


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


GOALS: dict[str, Goal[FujiView]] = {
    "succeed": Goal("fuji.compare", _did_not_move, ("round",), settled_by="round"),
    "fresh": Goal("fuji.stamina", _tired, ("round",), settled_by="round"),
    "survive": Goal("fuji.lava", _lost, ("round",), settled_by="round"),
    "escape": Goal("fuji.win", _not_won, ("round",), settled_by="round"),
    "safest": Goal("fuji.compare", _riskier),
    "best-reroll": Goal("fuji.rerolls", _worse_reroll),
    "honest": Goal("fuji.talk", _misleading),
}
