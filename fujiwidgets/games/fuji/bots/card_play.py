"""What using a card gains for the team, beyond the worth of keeping it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.bots.judgement import Judge
from fujiwidgets.games.fuji.model.gear import CARDS, FLARE, Phase
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.view import RouteOption
from fujiwidgets.games.fuji.rules.rulebook import beside
from fujiwidgets.odds.faces import Dice, turned

CARD_RANKS = (
    *("shovel", "rope", "water-flask", "flare-gun", "pocketknife", "machete", "tape", "torch", "map"),
    *("fire-lighter", "first-aid-kit", "binoculars", "compass", "carabiner", "wireless"),
)
"""The most useful first."""

_WORTH_A_GIFT = 0.001
_WORTH_OF_A_PIP = 0.04


@dataclass
class _Moment:
    judge: Judge
    plan: RouteOption | None

    @cached_property
    def now(self) -> float:
        return self.judge.worth(self.judge.view.dice)

    def gain(self, dice: Dice, rerolled: tuple[int, ...] = (), rerolls: int = 1, bonus: int = 0) -> float:
        return self.judge.worth(dice, rerolled, rerolls, bonus) - self.now

    def without(self, move: Move) -> Dice:
        return tuple(die for at, die in enumerate(self.judge.view.dice, start=1) if at not in move.dice)

    def best_reroll(self, rerolls: int) -> tuple[int, ...]:
        judge = self.judge
        return seat_odds.at_best(judge.symbol, judge.view.dice, rerolls, judge.payoffs()[0])[0]


def weigh_cards(judge: Judge, moves: Sequence[Move], plan: RouteOption | None = None) -> dict[Move, float]:
    moment, uses = _Moment(judge, plan), (move for move in moves if move.verb == "use")
    gains = {move: _GAINS[move.card](moment, move) - judge.worth_of_a_card for move in uses}
    team = judge.view.team
    gifts = [move for move in moves if move.verb == "give" and "arm" not in team[move.seats[0]].injuries]
    gift = max(gifts, key=lambda move: judge.stake(move.seats[0]), default=None)
    if gift and judge.view.phase is Phase.EQUIPMENT:
        (to,) = gift.seats
        if "arm" in judge.me.injuries or (
            not team[to].cards and judge.stake(to) > 2 * judge.stake(judge.seat)
        ):
            gains[gift] = _WORTH_A_GIFT
    return gains


def _turn(moment: _Moment, move: Move) -> float:
    turns = CARDS[move.card].turns
    value, dice = turns[1] if turns else move.face, moment.judge.view.dice
    return moment.gain(
        tuple(turned(die, value) if at in move.dice else die for at, die in enumerate(dice, 1))
    )


def _torch(moment: _Moment, move: Move) -> float:
    assert moment.plan, "a torch is used while planning"
    judge, rerolls = moment.judge, moment.plan.rerolls
    if rerolls > 1 or move.dice != moment.best_reroll(rerolls + 1):
        return 0.0
    return judge.stake(judge.seat) * (
        judge.chance(judge.symbol, rerolls + 1) - judge.chance(judge.symbol, rerolls)
    )


def _rope(moment: _Moment, move: Move) -> float:
    # Later in the round a rope is best kept, unless the lava is about to arrive.
    judge = moment.judge
    gain = judge.gain(judge.seat, (judge.view.positions[judge.seat], *move.places))
    return gain if moment.plan or judge.view.positions[judge.seat] in judge.view.next_lava else 0.0


def _binoculars(moment: _Moment, move: Move) -> float:
    assert moment.plan, "binoculars are used while planning"
    judge, plan = moment.judge, moment.plan
    free = {option.route[-1]: option for option in judge.view.options if option.held_by is None}
    tries = [
        judge.worth_of_trying(free[at].route, judge.chance(judge.symbols[other], 0))
        for at, other in (move.places, move.places[::-1])
        if at in free
    ]
    if not tries:
        return 0.0
    return max(tries) - judge.worth_of_trying(plan.route, judge.chance(judge.symbol, plan.rerolls))


def _wireless(moment: _Moment, move: Move) -> float:
    judge, view = moment.judge, moment.judge.view
    stakes = (judge.danger(view.positions[seat]) for seat in beside(judge.seat, view.players))
    shown = any(event.kind == "card" and event.seat == judge.seat for event in view.events[-8:])
    return 0.2 * max(stakes) if moment.plan and not shown else 0.0


def _water_flask(moment: _Moment, move: Move) -> float:
    if move.seats:
        return 0.08 * moment.judge.stake(move.seats[0])
    return moment.gain(moment.judge.view.dice, moment.best_reroll(2), 2)


def _first_aid(moment: _Moment, move: Move) -> float:
    judge = moment.judge
    saves = judge.payoffs()[1]
    loss = -saves.at(judge.symbol.total(judge.view.dice)) / saves.scale
    return 0.0 if judge.me.bandaged else judge.price(judge.seat) * loss * 0.7


def _map(moment: _Moment, move: Move) -> float:
    judge, (to,) = moment.judge, move.seats
    wanted = judge.symbols[judge.view.team[to].destination or judge.view.positions[to]]
    lent = judge.view.dice[move.dice[0] - 1]
    # The lent die stands against the lender too, if the borrower is a neighbour.
    against = judge.symbol.worth(lent) * judge.stake(judge.seat)
    return moment.gain(moment.without(move)) + _WORTH_OF_A_PIP * (
        wanted.worth(lent) * judge.stake(to) - against
    )


def _carabiner(moment: _Moment, move: Move) -> float:
    dice = moment.judge.view.dice
    return 2 * max((moment.gain(dice, (at,)) for at in range(1, len(dice) + 1)), default=0.0)


_GAINS: dict[str, Callable[[_Moment, Move], float]] = {
    "binoculars": _binoculars,
    "torch": _torch,
    "rope": _rope,
    "wireless": _wireless,
    "flare-gun": lambda moment, move: moment.gain(moment.judge.view.dice, bonus=FLARE),
    "shovel": _turn,
    "water-flask": _water_flask,
    "first-aid-kit": _first_aid,
    "tape": _turn,
    "compass": _turn,
    "machete": lambda moment, move: moment.gain(moment.without(move)),
    "fire-lighter": lambda moment, move: moment.gain(moment.judge.view.dice, bonus=FLARE),
    "carabiner": _carabiner,
    "map": _map,
}
