"""Fuji's `simple` and `strong` bots. They head for the village by the odds, and avoid blocking neighbours.

Both take the move that their evaluator finds worth most. `simple` counts steps, and `strong` also makes a
forecast.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.moves import LegalMoves
from fujiwidgets.games.fuji.bots import seat_odds, signalling
from fujiwidgets.games.fuji.bots.card_play import CARD_RANKS, weigh_cards
from fujiwidgets.games.fuji.bots.evaluation import Evaluator
from fujiwidgets.games.fuji.bots.forecaster import Forecaster
from fujiwidgets.games.fuji.model.gear import MOST_BARS, Phase
from fujiwidgets.games.fuji.model.moves import READY, STAY, Move
from fujiwidgets.games.fuji.model.terrain import Route
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.events import ChoseRoute
from fujiwidgets.odds.faces import without

Moves = Sequence[Move]
Worths = dict[Move, float]
"""Each move's worth, in steps toward the village. Of equal moves, the first is preferred."""

_MOST_CHOICES = 5
_WORTH_A_CHANGE = 0.15
_WORTH_A_BAR = 0.12
_WORTH_SHOWING_A_DIE = 0.02
_WORTH_A_RANK = 0.03
_WORTH_OF_HARM = 0.3


def simple_bot(view: FujiView, moves: Moves, rng: Chance) -> Move:
    return _decide(Evaluator(view), moves, signalling.simple_signals)


def strong_bot(view: FujiView, moves: Moves, rng: Chance) -> Move:
    return _decide(Forecaster(view), moves, signalling.strong_signals)


def _decide(evaluator: Evaluator, moves: Moves, signals: Callable[[Evaluator], Iterator[Move]]) -> Move:
    view, move = evaluator.view, next(iter(weigh(evaluator, moves)))
    # Two bots who each answer the other's choice could go on for ever.
    if (
        move.verb in ("go", "stay")
        and evaluator.me.route
        and _choices_made(view) >= _MOST_CHOICES
        and READY in moves
    ):
        move = READY
    if view.talk and move == READY:
        return next((signal for signal in signals(evaluator) if signal in moves), move)
    return move


def _choices_made(view: FujiView) -> int:
    this_round = takewhile(lambda event: event.kind != "round", reversed(view.events))
    return sum(isinstance(event, ChoseRoute) and event.seat == view.seat for event in this_round)


def weigh(evaluator: Evaluator, moves: Moves) -> Worths:
    """Return the worth of each move that can be valued, best first. Signals and orders of moving cannot."""
    view = evaluator.view
    worths = (_PENDING_CHOICES[view.demand.verb] if view.demand else _PHASES[view.phase])(evaluator, moves)
    # A house rule or a user's bot may have left some moves out.
    if evaluator.odds.rules.forbids or not isinstance(moves, LegalMoves):
        worths = {move: worth for move, worth in worths.items() if move in moves} or dict.fromkeys(moves, 0.0)
    # Rounded, so that the last bits of a sum cannot break a tie differently on another machine.
    return dict(sorted(worths.items(), key=lambda entry: -round(entry[1], 6)))


def move_for(route: Route, moves: Moves) -> Move:
    """Return the move that chooses a route."""
    via = Move("go", places=(route[-1], *route[1:-1]))
    return via if via.places[1:] and via in moves else Move("go", places=route[-1:]) if route[1:] else STAY


def _with(verb: str, moves: Moves) -> list[Move]:
    return [move for move in moves if move.verb == verb]


def _set_up(evaluator: Evaluator, moves: Moves) -> Worths:
    keeps = {move: -_WORTH_A_RANK * sum(map(CARD_RANKS.index, move.words)) for move in _with("keep", moves)}
    return keeps or dict.fromkeys(reversed(_with("leave", moves)), 0.0) or {READY: 0.0}


def _plan(evaluator: Evaluator, moves: Moves) -> Worths:
    worths, chosen = Worths(), None
    for option in evaluator.view.options:
        if option.held_by is None or option.route == evaluator.me.route:
            chance = evaluator.chance(evaluator.symbols[option.route[-1]], option.rerolls)
            worth = evaluator.worth_of_trying(option.route, chance)
            if option.route == evaluator.me.route:
                chosen, worths[READY] = option, worth + _WORTH_A_CHANGE
            else:
                worths[move_for(option.route, moves)] = worth
    if chosen:
        worths |= {move: worths[READY] + gain for move, gain in weigh_cards(evaluator, moves, chosen).items()}
    return worths


def _rerolls(evaluator: Evaluator, moves: Moves, price: float) -> Worths:
    if not (rerolls := _with("reroll", moves)):
        return {}
    dice, left = evaluator.view.dice, max(1, evaluator.view.rerolls)
    now = evaluator.worth(dice) + price
    return {move: evaluator.worth(dice, move.dice, left) - now for move in rerolls}


def _without(evaluator: Evaluator, move: Move) -> float:
    """Return the change in worth from losing the dice that a move names."""
    dice = evaluator.view.dice
    return evaluator.worth(without(dice, move.dice)) - evaluator.worth(dice)


def saves_a_bar(evaluator: Evaluator) -> bool:
    """Whether an unused reroll would become a power bar."""
    me = evaluator.me
    return me.skill == "gatherer" and "amnesia" not in me.injuries and me.bars < MOST_BARS


def _reroll(evaluator: Evaluator, moves: Moves) -> Worths:
    rerolls = _rerolls(evaluator, moves, _WORTH_A_BAR * saves_a_bar(evaluator))
    # Setting a die aside uses up nothing, so it can wait until no reroll is worth making.
    waits = max(rerolls.values(), default=0.0) > 1e-6
    asides = {
        move: _without(evaluator, move) - _WORTH_SHOWING_A_DIE for move in _with("aside", moves) if not waits
    }
    return {READY: 0.0} | rerolls | asides


def _equip(evaluator: Evaluator, moves: Moves) -> Worths:
    rerolls = _rerolls(evaluator, moves, 0.0)
    waits = max(rerolls.values(), default=0.0) > 1e-6
    return {READY: 0.0} | rerolls | ({} if waits else weigh_cards(evaluator, moves))


def _move(evaluator: Evaluator, moves: Moves) -> Worths:
    view, bars, rules = evaluator.view, evaluator.me.bars, evaluator.odds.rules

    def helped(seat: int) -> float:
        lead = view.comparisons[seat].lead
        if not rules.succeeds(lead) and any(rules.succeeds(lead + more) for more in range(1, bars + 1)):
            return evaluator.stake(seat)
        if rules.succeeds(lead) and not rules.succeeds(lead + 1):
            return -evaluator.stake(seat)
        terms = seat_odds.terms_of_loss(view, seat)
        saved = rules.loss(lead, *terms) - rules.loss(lead + 1, *terms)
        return saved * evaluator.stamina_worth(seat) * (bars == MOST_BARS or view.stamina[seat] <= 8)

    return {READY: 0.0} | {move: helped(*move.seats) or -_WORTH_A_BAR for move in _with("bar", moves)}


def _injury(evaluator: Evaluator, moves: Moves) -> Worths:
    me = evaluator.me
    skill = {"survivalist": 2.5, "buddy": 1.5, "gatherer": 1.5, "scout": 0.6}.get(me.skill or "", 0.3)
    harm = {"arm": 0.5 + len(me.cards), "amnesia": skill, "eye": 3.0, "leg": 2.8}
    return {move: -_WORTH_OF_HARM * harm[move.words[0]] for move in moves}


def _lend(evaluator: Evaluator, moves: Moves) -> Worths:
    assert evaluator.view.demand
    asker = evaluator.view.demand.asker
    wanted = evaluator.symbols[seat_odds.target(evaluator.view, asker)]

    def worth(move: Move) -> float:
        given = wanted.total(evaluator.view.dice[at - 1] for at in move.dice)
        return _without(evaluator, move) + 0.04 * given * evaluator.stake(asker)

    return {move: worth(move) for move in moves}


_Weigh = Callable[[Evaluator, Moves], Worths]
_PHASES: dict[Phase, _Weigh] = {
    Phase.SETUP: _set_up,
    Phase.PLAN: _plan,
    Phase.REROLL: _reroll,
    Phase.EQUIPMENT: _equip,
    Phase.MOVE: _move,
}
_PENDING_CHOICES: dict[str, _Weigh] = {
    "injury": _injury,
    "lend": _lend,
    "reroll": lambda evaluator, moves: {
        move: evaluator.worth(evaluator.view.dice, move.dice) for move in moves
    },
}
