"""Fuji's coach: each move's chance by the strong bot's forecast, its reason, and the lesson for it."""

from collections.abc import Sequence

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.speech import percent
from fujiwidgets.games.fuji.bots import policies, seat_odds
from fujiwidgets.games.fuji.bots.forecaster import Forecaster, calibrated
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.moves import READY, Move
from fujiwidgets.games.fuji.model.view import FujiView, RouteOption
from fujiwidgets.games.fuji.text import rule_text, wording
from fujiwidgets.odds import rerolling
from fujiwidgets.spec.coaching import SMALLEST_GAP, Coach, Estimate

_LONG_SHOT = 0.2


def _weigh(view: FujiView, moves: Sequence[Move], rng: Chance, keep: Move | None) -> list[Estimate[Move]]:
    # A destination can be changed until it is confirmed, so the confirmation is the decision.
    if keep and keep.verb in ("go", "stay"):
        return []
    evaluator = Forecaster(view)
    worths = policies.weigh(evaluator, moves)
    (best, most), *_ = worths.items()
    level = _best_chance(evaluator, best, moves)
    return [
        Estimate(move, calibrated(level - evaluator.chance_per_step * max(0.0, most - worth)), SMALLEST_GAP)
        for move, worth in worths.items()
    ]


def _best_chance(evaluator: Forecaster, best: Move, moves: Sequence[Move]) -> float:
    """Return the forecast chance to escape after the best move, before calibration."""
    view = evaluator.view
    if view.phase is Phase.MOVE:
        results = zip(view.team, view.comparisons, strict=True)
        return evaluator.escape_chance(
            {
                seat: (member.route, result.succeeds)
                for seat, (member, result) in enumerate(results)
                if member.route
            }
        )
    option = _option(view, best)
    if not (route := option.route if option else evaluator.me.route):
        return evaluator.escape_chance({})
    success = (
        evaluator.chance(evaluator.symbols[route[-1]], option.rerolls)
        if option
        else _success(evaluator, best)
    )
    moved, stayed = (evaluator.escape_chance({evaluator.seat: (route, outcome)}) for outcome in (1, 0))
    return success * moved + (1 - success) * stayed


def _option(view: FujiView, move: Move) -> RouteOption | None:
    """Return the route that the player has after a move, or None outside planning."""
    assert view.seat is not None, "an onlooker makes no moves"
    if move.verb not in ("go", "stay"):
        return next((option for option in view.options if option.route == view.team[view.seat].route), None)
    end, *via = move.places or [view.positions[view.seat]]
    fitting = (option for option in view.options if option.route[-1] == end)
    return next(option for option in fitting if not via or [*option.route[1:-1]] == via)


def _success(evaluator: Forecaster, move: Move) -> float:
    """Return the chance to win this round's comparison after a move."""
    view = evaluator.view
    rerolled = move.dice if move.verb == "reroll" else ()
    ahead = seat_odds.rerolls_to_search(view.dice, max(1, view.rerolls))
    return float(rerolling.prospect(evaluator.symbol, view.dice, rerolled, ahead, evaluator.payoffs()[0]))


def _name(view: FujiView, move: Move) -> str:
    if move != READY:
        return wording.instruct(move)
    option = _option(view, move)
    return wording.KEEP_TO.format(at=option.route[-1]) if option else wording.CONFIRM[view.phase]


def _explain(view: FujiView, move: Move) -> str:
    evaluator = Forecaster(view)
    picked = [view.dice[at - 1] for at in move.dice]
    match move.verb:
        case "keep" | "use" | "injury":
            texts = rule_text.CARDS | rule_text.INJURIES
            named = (texts[word] for word in move.words if word in texts)
            return " ".join(wording.WHY_KEEP.format(card=each.title, text=each.text) for each in named)
        case "give":
            return wording.WHY_GIFT.format(name=NAMES[move.seats[0]])
        case "bar":
            lead = view.comparisons[move.seats[0]].lead
            return wording.WHY_BAR.format(name=NAMES[move.seats[0]], before=lead, after=lead + 1)
        case "lend" if view.demand:
            asker = view.demand.asker
            wanted = evaluator.symbols[seat_odds.target(view, asker)]
            slots = {"die": wording.dice(picked), "amount": wanted.total(picked), "name": NAMES[asker]}
            return wording.WHY_LEND.format(**slots)
        case "refuse" | "leave":
            return wording.WHY_REFUSE if move.verb == "refuse" else wording.WHY_LEAVE
        case "aside":
            return wording.WHY_ASIDE.format(die=wording.dice(picked)) + _spared(evaluator, move)
    if option := _option(view, move):
        return _of_a_tile(evaluator, option)
    if view.phase in (Phase.SETUP, Phase.MOVE):
        return wording.WHY_SET_UP if view.phase is Phase.SETUP else wording.WHY_REVEALED
    symbol, chance = evaluator.symbol, percent(_success(evaluator, move))
    total = symbol.total(view.dice) - symbol.total(picked) + evaluator.me.bonus
    if not picked:
        return wording.WHY_STANDS.format(total=total, symbol=symbol.text, chance=chance)
    rolled = wording.WHY_REROLL.format(
        total=total, symbol=symbol.text, dice=wording.dice(picked), chance=chance
    )
    return rolled + _spared(evaluator, move)


def _spared(evaluator: Forecaster, move: Move) -> str:
    """Return a sentence on the neighbour who gains most when these dice go, or "" if none does."""
    picked = [evaluator.view.dice[at - 1] for at in move.dice]
    symbols = {seat: symbol for seat, (symbol, _) in evaluator.neighbour_gains().items()}
    amount, seat = max(((symbol.total(picked), seat) for seat, symbol in symbols.items()), default=(0, 0))
    if not amount:
        return ""
    return " " + wording.WHY_SPARES.format(amount=amount, name=NAMES[seat], symbol=symbols[seat].text)


def _of_a_tile(evaluator: Forecaster, option: RouteOption) -> str:
    view, at = evaluator.view, option.route[-1]
    symbol, steps = evaluator.symbols[at], evaluator.steps_home.get(at)
    chance, rerolls = percent(evaluator.chance(symbol, option.rerolls)), wording.rerolls(option.rerolls)
    said = [
        wording.WHY_TILE.format(
            total=symbol.total(view.dice), symbol=symbol.text, rerolls=rerolls, chance=chance
        )
    ]
    if at in view.next_lava:
        said.append(wording.WHY_LAVA)
    elif steps is not None:
        distance = wording.STEPS[steps > 1].format(count=steps)
        said.append(wording.WHY_STEPS.format(steps=distance) if steps else wording.WHY_HOME)
    if (
        evaluator.chance(symbol, option.rerolls) < _LONG_SHOT
        and view.positions[evaluator.seat] not in view.next_lava
    ):
        said.append(wording.WHY_NOT_FATAL)
    if {*option.route[1:]} & {*view.markers}:
        said.append(wording.WHY_MARKER)
    return " ".join(said)


def _lesson(view: FujiView, made: Move, better: Move) -> str:
    verbs = {made.verb, better.verb}
    if verbs & {"injury", "reroll"}:
        return "fuji/stamina" if "injury" in verbs else "fuji/rerolls"
    one, other = _option(view, made), _option(view, better)
    if not one or not other or one == other:
        return "fuji/teamwork"
    if one.route[-1] in view.next_lava or {*one.route[1:]} & {*view.markers} - {*other.route}:
        return "fuji/lava"
    if seat_odds.chance_of(view, one) > seat_odds.chance_of(view, other):
        return "fuji/the-escape"
    return "fuji/rerolls" if one.rerolls < other.rerolls else "fuji/choosing-a-tile"


COACH: Coach[Move, FujiView] = Coach(
    weigh=_weigh,
    name=_name,
    explain=_explain,
    aim=lambda view: wording.AIM,
    assumes=wording.ASSUMES,
    lesson=_lesson,
    settles=lambda event, seat: True if event.kind == "win" else None,
)
