"""How the bots value using or giving an equipment card, compared with keeping it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.bots.evaluation import Evaluator
from fujiwidgets.games.fuji.model.gear import CARDS, FLARE_BONUS, Phase
from fujiwidgets.games.fuji.model.moves import Move
from fujiwidgets.games.fuji.model.view import RouteOption
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.odds.faces import Dice, turned, without

CARD_RANKS = (
    *("shovel", "rope", "water-flask", "flare-gun", "pocketknife", "machete", "tape", "torch", "map"),
    *("fire-lighter", "first-aid-kit", "binoculars", "compass", "carabiner", "wireless"),
)
"""The cards, from the most useful to the least."""

_WORTH_A_GIFT = 0.001
_WORTH_OF_A_PIP = 0.04


@dataclass
class _Situation:
    """What the value of a card depends on. `plan` is the chosen route, and None outside planning."""

    evaluator: Evaluator
    plan: RouteOption | None

    @cached_property
    def now(self) -> float:
        """The worth of the dice as they are."""
        return self.evaluator.worth(self.evaluator.view.dice)

    def gain(self, dice: Dice, rerolled: tuple[int, ...] = (), rerolls: int = 1, bonus: int = 0) -> float:
        """Return how much more these dice would be worth than the present ones."""
        return self.evaluator.worth(dice, rerolled, rerolls, bonus) - self.now

    def without(self, move: Move) -> Dice:
        """Return the dice that a move does not name."""
        return without(self.evaluator.view.dice, move.dice)

    def best_reroll(self, rerolls: int) -> tuple[int, ...]:
        evaluator = self.evaluator
        return seat_odds.best_reroll(evaluator.symbol, evaluator.view.dice, rerolls, evaluator.payoffs()[0])[
            0
        ]


def weigh_cards(
    evaluator: Evaluator, moves: Sequence[Move], plan: RouteOption | None = None
) -> dict[Move, float]:
    """Return what each use of a card gains, less the worth of keeping it, and any useful gift."""
    situation, uses = _Situation(evaluator, plan), (move for move in moves if move.verb == "use")
    gains = {move: _GAINS[move.card](situation, move) - evaluator.worth_of_a_card for move in uses}
    team = evaluator.view.team
    gifts = [move for move in moves if move.verb == "give" and "arm" not in team[move.seats[0]].injuries]
    gift = max(gifts, key=lambda move: evaluator.stake(move.seats[0]), default=None)
    if gift and evaluator.view.phase is Phase.EQUIPMENT:
        (to,) = gift.seats
        if "arm" in evaluator.me.injuries or (
            not team[to].cards and evaluator.stake(to) > 2 * evaluator.stake(evaluator.seat)
        ):
            gains[gift] = _WORTH_A_GIFT
    return gains


def dice_after(dice: Dice, move: Move) -> Dice:
    """Return the dice once a card has turned some of them."""
    turns = CARDS[move.card].turns
    return tuple(
        turned(die, turns[1] if turns else move.face) if at in move.dice else die
        for at, die in enumerate(dice, 1)
    )


def _turn(situation: _Situation, move: Move) -> float:
    return situation.gain(dice_after(situation.evaluator.view.dice, move))


def _torch(situation: _Situation, move: Move) -> float:
    assert situation.plan, "a torch is used while planning"
    evaluator, rerolls = situation.evaluator, situation.plan.rerolls
    if rerolls > 1:
        return 0.0
    with_torch = evaluator.chance_after(evaluator.view.dice, move.dice, rerolls + 1)
    return evaluator.stake(evaluator.seat) * (with_torch - evaluator.chance(evaluator.symbol, rerolls))


def _rope(situation: _Situation, move: Move) -> float:
    # Later in the round a rope is best kept, unless the lava is about to arrive.
    evaluator = situation.evaluator
    gain = evaluator.gain(evaluator.seat, (evaluator.view.positions[evaluator.seat], *move.places))
    return (
        gain
        if situation.plan or evaluator.view.positions[evaluator.seat] in evaluator.view.next_lava
        else 0.0
    )


def _binoculars(situation: _Situation, move: Move) -> float:
    assert situation.plan, "binoculars are used while planning"
    evaluator, plan = situation.evaluator, situation.plan
    free = {option.route[-1]: option for option in evaluator.view.options if option.held_by is None}
    tries = [
        evaluator.worth_of_trying(free[at].route, evaluator.chance(evaluator.symbols[other], 0))
        for at, other in (move.places, move.places[::-1])
        if at in free
    ]
    if not tries:
        return 0.0
    return max(tries) - evaluator.worth_of_trying(
        plan.route, evaluator.chance(evaluator.symbol, plan.rerolls)
    )


def _wireless(situation: _Situation, move: Move) -> float:
    evaluator, view = situation.evaluator, situation.evaluator.view
    stakes = (evaluator.danger(view.positions[seat]) for seat in neighbours(evaluator.seat, view.players))
    shown = any(event.kind == "card" and event.seat == evaluator.seat for event in view.events[-8:])
    return 0.2 * max(stakes) if situation.plan and not shown else 0.0


def _water_flask(situation: _Situation, move: Move) -> float:
    if move.seats:
        return 0.08 * situation.evaluator.stake(move.seats[0])
    return situation.gain(situation.evaluator.view.dice, situation.best_reroll(2), 2)


def _first_aid(situation: _Situation, move: Move) -> float:
    evaluator = situation.evaluator
    saves = evaluator.payoffs()[1]
    loss = -saves.at(evaluator.symbol.total(evaluator.view.dice)) / saves.scale
    return 0.0 if evaluator.me.bandaged else evaluator.stamina_worth(evaluator.seat) * loss * 0.7


def _map(situation: _Situation, move: Move) -> float:
    evaluator, (to,) = situation.evaluator, move.seats
    wanted = evaluator.symbols[seat_odds.target(evaluator.view, to)]
    lent = evaluator.view.dice[move.dice[0] - 1]
    # The lent die stands against the lender too, if the borrower is a neighbour.
    against = evaluator.symbol.worth(lent) * evaluator.stake(evaluator.seat)
    return situation.gain(situation.without(move)) + _WORTH_OF_A_PIP * (
        wanted.worth(lent) * evaluator.stake(to) - against
    )


def _carabiner(situation: _Situation, move: Move) -> float:
    dice = situation.evaluator.view.dice
    return 2 * max((situation.gain(dice, (at,)) for at in range(1, len(dice) + 1)), default=0.0)


_GAINS: dict[str, Callable[[_Situation, Move], float]] = {
    "binoculars": _binoculars,
    "torch": _torch,
    "rope": _rope,
    "wireless": _wireless,
    "flare-gun": lambda situation, move: situation.gain(situation.evaluator.view.dice, bonus=FLARE_BONUS),
    "shovel": _turn,
    "water-flask": _water_flask,
    "first-aid-kit": _first_aid,
    "tape": _turn,
    "compass": _turn,
    "machete": lambda situation, move: situation.gain(situation.without(move)),
    "fire-lighter": lambda situation, move: situation.gain(situation.evaluator.view.dice, bonus=FLARE_BONUS),
    "carabiner": _carabiner,
    "map": _map,
}
