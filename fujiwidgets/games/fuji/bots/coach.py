"""Fuji's coach: each move's chance by the strong bot's forecast, its reason, and the lesson for it."""

from collections.abc import Sequence
from dataclasses import replace

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.speech import listed
from fujiwidgets.games.fuji.bots import policies, seat_odds
from fujiwidgets.games.fuji.bots.card_reasons import explain_card, for_neighbours
from fujiwidgets.games.fuji.bots.evaluation import Evaluator
from fujiwidgets.games.fuji.bots.forecaster import Forecaster, calibrated
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.moves import READY, Move
from fujiwidgets.games.fuji.model.view import FujiView, RouteOption
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.games.fuji.text import rule_text, wording
from fujiwidgets.odds.faces import FACES, KIND, without
from fujiwidgets.spec.coaching import SMALLEST_GAP, Coach, Estimate

_LONG_SHOT = 0.2
_NOTHING = 1e-9


def _weigh(view: FujiView, moves: Sequence[Move], rng: Chance, keep: Move | None) -> list[Estimate[Move]]:
    evaluator = Forecaster(view)
    worths = policies.weigh(evaluator, moves)
    (best, most), *_ = worths.items()
    level = _best_chance(evaluator, best, moves)
    # The forecast knows nothing of what a rule with `after` or `allows` will do in later rounds.
    is_a_chance = not (evaluator.odds.rules.listeners or evaluator.odds.rules.forbids)
    return [
        Estimate(
            move,
            calibrated(level - evaluator.chance_per_step * max(0.0, most - worth)),
            SMALLEST_GAP,
            is_a_chance,
        )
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


def _success(evaluator: Evaluator, move: Move) -> float:
    """Return the chance to win this round's comparison after a move."""
    view = evaluator.view
    rerolled = move.dice if move.verb == "reroll" else ()
    return evaluator.chance_after(view.dice, rerolled, max(1, view.rerolls))


def _name(view: FujiView, move: Move) -> str:
    if move != READY:
        return wording.instruct(move)
    option = _option(view, move)
    return wording.KEEP_TO.format(at=option.route[-1]) if option else wording.CONFIRM[view.phase]


def _explain(view: FujiView, move: Move) -> str:
    evaluator = Forecaster(view)
    picked = [view.dice[at - 1] for at in move.dice]
    match move.verb:
        case "use":
            return explain_card(evaluator, move)
        case "keep" | "injury":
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
    symbol = evaluator.symbol
    total = symbol.total(view.dice) - symbol.total(picked) + evaluator.me.bonus
    if not seat_odds.can_be_known(view, max(0, view.rerolls - 1) if picked else 0):
        return wording.WHY_KEEPS.format(total=total, symbol=symbol.text) + _on_average(evaluator, move)
    chance = wording.roughly(_success(_unsignalled(view), move))
    heeded = _by_signals(view, chance, _success(evaluator, move))
    if not picked:
        stands = wording.WHY_STANDS.format(total=total, symbol=symbol.text, chance=chance)
        return stands + heeded + _against_rerolling(evaluator)
    rolled = wording.WHY_REROLL.format(
        total=total, symbol=symbol.text, dice=wording.dice(picked), chance=chance
    )
    return rolled + heeded + _on_average(evaluator, move)


def _reroll_of_misses(view: FujiView) -> Move | None:
    """Return the reroll of the dice that add nothing at the destination, if there is one to make."""
    if view.seat is None or view.phase is not Phase.REROLL or not view.rerolls:
        return None
    symbol = seat_odds.symbols(view)[seat_odds.target(view, view.seat)]
    misses = tuple(place for place, die in enumerate(view.dice, 1) if not symbol.total([die]))
    return Move("reroll", dice=misses) if misses else None


def _against_rerolling(evaluator: Forecaster) -> str:
    """Return a sentence on what the most tempting reroll would gain and cost, or "" if there is none."""
    view = evaluator.view
    if view.phase is not Phase.REROLL or not view.rerolls or not seat_odds.can_be_known(view, view.rerolls):
        return ""
    best, chance = seat_odds.best_reroll(evaluator.symbol, view.dice, view.rerolls, evaluator.payoffs()[0])
    if float(chance) <= _success(evaluator, READY):
        return f" {wording.WHY_NO_BETTER}"
    misses = _reroll_of_misses(view)
    now, then = (
        evaluator.worth_to_neighbours(view.dice, rolled) for rolled in ((), misses.dice if misses else best)
    )
    if hindered := [NAMES[seat] for seat in now if then[seat] < now[seat] - _NOTHING]:
        return f" {wording.WHY_REROLL_HINDERS.format(names=listed(hindered))}"
    return (
        f" {wording.WHY_REROLL_COSTS_A_BAR if policies.saves_a_bar(evaluator) else wording.WHY_REROLL_HELPS}"
    )


def _unsignalled(view: FujiView) -> Evaluator:
    """Return an evaluator whose odds are the board's, which heed no signal."""
    return Evaluator(replace(view, signals=()))


def _by_signals(view: FujiView, shown: str, heeded: float) -> str:
    """Return a sentence on what the neighbours' signals make of the board's chance, or "" if little."""
    near = neighbours(view.seat or 0, view.players)
    names = [NAMES[seat] for seat in near if any(signal.seat == seat for signal in view.signals)]
    if not names or wording.roughly(heeded) == shown:
        return ""
    return " " + wording.WHY_SIGNALS.format(names=listed(names), chance=wording.roughly(heeded))


def _spared(evaluator: Forecaster, move: Move) -> str:
    """Return a sentence on each neighbour who gains when these dice go."""
    return "".join(f" {said}" for said in for_neighbours(evaluator, without(evaluator.view.dice, move.dice)))


def _on_average(evaluator: Forecaster, move: Move) -> str:
    """Return a sentence on each neighbour whose total to beat is changed by rerolling these dice."""
    picked, said = [evaluator.view.dice[at - 1] for at in move.dice], ""
    for seat, (symbol, _) in evaluator.neighbour_gains().items():
        expected = sum(symbol.total(FACES[KIND[die]]) for die in picked) / 6
        if change := round(expected - symbol.total(picked)):
            sentence = wording.WHY_MAY_HINDER if change > 0 else wording.WHY_MAY_SPARE
            said += " " + sentence.format(amount=abs(change), name=NAMES[seat])
    return said


def _of_a_tile(evaluator: Forecaster, option: RouteOption) -> str:
    view, at = evaluator.view, option.route[-1]
    symbol, steps = evaluator.symbols[at], evaluator.steps_home.get(at)
    total, heeded = symbol.total(view.dice), evaluator.chance(symbol, option.rerolls)
    if seat_odds.can_be_known(view, option.rerolls):
        chance, rerolls = wording.roughly(seat_odds.chance_of(view, option)), wording.rerolls(option.rerolls)
        odds = wording.WHY_TILE.format(total=total, symbol=symbol.text, rerolls=rerolls, chance=chance)
        said = [odds + _by_signals(view, chance, heeded)]
    else:
        said = [wording.WHY_TILE_UNKNOWN.format(total=total, symbol=symbol.text)]
    if at in view.next_lava:
        said.append(wording.WHY_LAVA)
    elif steps is not None:
        distance = wording.STEPS[steps > 1].format(count=steps)
        said.append(wording.WHY_STEPS.format(steps=distance) if steps else wording.WHY_HOME)
    if heeded < _LONG_SHOT and view.positions[evaluator.seat] not in view.next_lava:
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
    settles=lambda view, event: True if event.kind == "win" else None,
    is_provisional=lambda move: move.verb in ("go", "stay"),
    obvious=_reroll_of_misses,
)
