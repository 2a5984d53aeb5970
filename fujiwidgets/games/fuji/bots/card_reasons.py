"""What the coach says of using a card: whom it helps, and by how much."""

from collections.abc import Callable
from statistics import fmean

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.speech import percent
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.bots.card_play import dice_after
from fujiwidgets.games.fuji.bots.evaluation import Evaluator
from fujiwidgets.games.fuji.model.gear import FLARE_BONUS
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.games.fuji.text import wording
from fujiwidgets.odds.counting import highest, ways
from fujiwidgets.odds.faces import Dice, without
from fujiwidgets.odds.rerolling import before_rolling


def explain_card(evaluator: Evaluator, move: Move) -> str:
    return " ".join(_REASONS[move.card](evaluator, move))


def for_neighbours(evaluator: Evaluator, after: Dice) -> list[str]:
    """Return a sentence for each neighbour whose total to beat these dice would change."""
    said = []
    for seat, (symbol, _) in evaluator.neighbour_gains().items():
        if change := symbol.total(after) - symbol.total(evaluator.view.dice):
            phrase = wording.WHY_HINDERS if change > 0 else wording.WHY_SPARES
            said.append(phrase.format(amount=abs(change), name=NAMES[seat], symbol=symbol.text))
    return said


def _own_chance(evaluator: Evaluator, after: float, before: float | None = None) -> str:
    before = evaluator.chance_after(evaluator.view.dice) if before is None else before
    phrase = wording.WHY_SAME_CHANCE if percent(before) == percent(after) else wording.WHY_OWN_CHANCE
    return phrase.format(before=percent(before), after=percent(after))


def _changed_dice(evaluator: Evaluator, after: Dice, bonus: int = 0) -> list[str]:
    symbol, held = evaluator.symbol, evaluator.me.bonus
    old, new = symbol.total(evaluator.view.dice) + held, symbol.total(after) + held + bonus
    total = [wording.WHY_OWN_TOTAL.format(symbol=symbol.text, before=old, after=new)] * (old != new)
    chance = _own_chance(evaluator, evaluator.chance_after(after, bonus=bonus))
    return [*total, chance, *for_neighbours(evaluator, after)]


def _turn(evaluator: Evaluator, move: Move) -> list[str]:
    return _changed_dice(evaluator, dice_after(evaluator.view.dice, move))


def _map(evaluator: Evaluator, move: Move) -> list[str]:
    view, (to,) = evaluator.view, move.seats
    lent, symbol = view.dice[move.dice[0] - 1], evaluator.symbols[seat_odds.target(view, to)]
    gift = wording.WHY_LEND.format(die=wording.die(lent), amount=symbol.worth(lent), name=NAMES[to])
    return [gift, *_changed_dice(evaluator, without(view.dice, move.dice))]


def _torch(evaluator: Evaluator, move: Move) -> list[str]:
    view = evaluator.view
    rerolls = next((option.rerolls for option in view.options if option.route == evaluator.me.route), 0)
    after = evaluator.chance_after(view.dice, move.dice, rerolls + 1)
    return [_own_chance(evaluator, after, evaluator.chance(evaluator.symbol, rerolls))]


def _water_flask(evaluator: Evaluator, move: Move) -> list[str]:
    view = evaluator.view
    if not move.seats:
        best = seat_odds.best_reroll(evaluator.symbol, view.dice, 2, evaluator.payoffs()[0])
        return [_own_chance(evaluator, float(best[1]))]
    (to,) = move.seats
    symbol, kinds = evaluator.symbols[seat_odds.target(view, to)], "".join(sorted(view.team[to].kinds))
    payoff = seat_odds.winning(view, symbol, to)
    before, after = (percent(before_rolling(symbol, kinds, rerolls, payoff)) for rerolls in (0, 1))
    return [wording.WHY_REROLL_GIVEN.format(name=NAMES[to], symbol=symbol.text, before=before, after=after)]


def _first_aid(evaluator: Evaluator, move: Move) -> list[str]:
    saves = evaluator.payoffs()[1]
    loss = -saves.at(evaluator.symbol.total(evaluator.view.dice)) / saves.scale
    return [wording.WHY_FIRST_AID.format(amount=0 if evaluator.me.bandaged else loss)]


def _rope(evaluator: Evaluator, move: Move) -> list[str]:
    (at,), steps = move.places, evaluator.steps_home
    if at not in steps:
        return [wording.WHY_ROPE_NOWHERE.format(at=at)]
    before = steps.get(evaluator.view.positions[evaluator.seat], steps[at] + 1)
    return [wording.WHY_ROPE.format(before=before, after=wording.steps(steps[at]))]


def _binoculars(evaluator: Evaluator, move: Move) -> list[str]:
    rerolls = {option.route[-1]: option.rerolls for option in reversed(evaluator.view.options)}
    said = []
    for at, other in (move.places, move.places[::-1]):
        if at in rerolls:
            old, new = evaluator.symbols[at], evaluator.symbols[other]
            after = evaluator.chance(new, max(0, rerolls[at] - old.bonus + new.bonus))
            said.append(
                wording.WHY_SWAP.format(
                    at=at, before=percent(evaluator.chance(old, rerolls[at])), after=percent(after)
                )
            )
    return said or [wording.WHY_SWAP_UNREACHED]


def _wireless(evaluator: Evaluator, move: Move) -> list[str]:
    view = evaluator.view
    symbols = {
        seat: evaluator.symbols[seat_odds.target(view, seat)]
        for seat in neighbours(evaluator.seat, view.players)
    }
    return [
        wording.WHY_SHOWS.format(name=NAMES[seat], total=symbol.total(view.dice), symbol=symbol.text)
        for seat, symbol in symbols.items()
    ]


def _fire_lighter(evaluator: Evaluator, move: Move) -> list[str]:
    (lender,), symbol = move.seats, evaluator.symbol
    seen, hidden = seat_odds.hand_of(evaluator.view, lender)
    best = highest(ways(symbol, ""), *(ways(symbol, kind) for kind in hidden))
    amount = round(max([fmean(range(len(best)), best), *map(symbol.worth, seen)]))
    chance = evaluator.chance_after(evaluator.view.dice, bonus=amount)
    return [wording.WHY_BORROWS.format(name=NAMES[lender], amount=amount), _own_chance(evaluator, chance)]


def _carabiner(evaluator: Evaluator, move: Move) -> list[str]:
    dice = evaluator.view.dice
    chances = [evaluator.chance_after(dice, (at,)) for at in range(1, len(dice) + 1)]
    return [
        _own_chance(evaluator, max(chances, default=evaluator.chance_after(dice))),
        wording.WHY_ALL_REROLL,
    ]


_REASONS: dict[str, Callable[[Evaluator, Move], list[str]]] = {
    "binoculars": _binoculars,
    "torch": _torch,
    "rope": _rope,
    "wireless": _wireless,
    "flare-gun": lambda evaluator, move: _changed_dice(evaluator, evaluator.view.dice, FLARE_BONUS),
    "shovel": _turn,
    "water-flask": _water_flask,
    "first-aid-kit": _first_aid,
    "tape": _turn,
    "compass": _turn,
    "machete": lambda evaluator, move: _changed_dice(evaluator, without(evaluator.view.dice, move.dice)),
    "fire-lighter": _fire_lighter,
    "carabiner": _carabiner,
    "map": _map,
}
