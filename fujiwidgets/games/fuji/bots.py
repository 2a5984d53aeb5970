"""The simple bot: it heads for the village by the odds, and keeps out of its neighbours' way."""

from collections.abc import Callable, Iterator, Sequence

from fujiwidgets.core.chance import Chance
from fujiwidgets.core.kit import Advice
from fujiwidgets.games.fuji import outlook, reasons
from fujiwidgets.games.fuji.card_play import CARD_RANKS, best_card
from fujiwidgets.games.fuji.gear import MOST_BARS, Phase
from fujiwidgets.games.fuji.judgement import Judge, grade
from fujiwidgets.games.fuji.moves import READY, REFUSE, STAY, Move
from fujiwidgets.games.fuji.rules import beside
from fujiwidgets.games.fuji.view import FujiView, Option
from fujiwidgets.odds.contest import stamina_loss

Moves = Sequence[Move]

# In steps toward the village, as the judge measures.
_WORTH_A_CHANGE = 0.15
_WORTH_A_BAR = 0.12
_WORTH_SHOWING_A_DIE = 0.02


def simple_bot(view: FujiView, moves: Moves, rng: Chance) -> Move:
    return _decide(view, moves, talks=True).move


def advise(view: FujiView, moves: Moves) -> Advice[Move]:
    return _decide(view, moves, talks=False)


def _decide(view: FujiView, moves: Moves, talks: bool) -> Advice[Move]:
    judge = Judge(view)
    if view.demand:
        return _DEMANDS[view.demand.verb](judge, moves)
    advice = _PHASES[view.phase](judge, moves)
    if talks and view.talk and view.phase is Phase.PLAN and advice.move == READY:
        signal = next((move for move in _signals(judge) if move in moves), None)
        return Advice(signal, reasons.SIGNAL) if signal else advice
    return advice


def _with(verb: str, moves: Moves) -> list[Move]:
    return [move for move in moves if move.verb == verb]


def _set_up(judge: Judge, moves: Moves) -> Advice[Move]:
    if keeps := _with("keep", moves):
        return Advice(min(keeps, key=lambda move: sum(map(CARD_RANKS.index, move.words))), reasons.KEEP)
    if leaves := _with("leave", moves):
        return Advice(leaves[-1], reasons.LEAVE)
    return Advice(READY, reasons.SET_UP)


def _plan(judge: Judge, moves: Moves) -> Advice[Move]:
    def worth(option: Option) -> float:
        chance = judge.chance(judge.symbols[option.route[-1]], option.rerolls)
        return judge.worth_of_trying(option.route, chance) + _WORTH_A_CHANGE * (
            option.route == judge.me.route
        )

    options = [
        option for option in judge.view.options if option.held_by is None or option.route == judge.me.route
    ]
    best = max(options, key=worth)
    if best.route != judge.me.route:
        at, via = best.route[-1], Move("go", places=(best.route[-1], *best.route[1:-1]))
        move = (
            via if via.places[1:] and via in moves else Move("go", places=(at,)) if best.route[1:] else STAY
        )
        total = judge.symbols[at].total(judge.view.dice)
        return Advice(move, reasons.destination(best, total, outlook.chance_of(judge.view, best)))
    return best_card(judge, moves, best) or Advice(READY, reasons.PLANNED)


def _signals(judge: Judge) -> Iterator[Move]:
    """A word on where each neighbour is heading, or on the best places for one who has not chosen."""
    view = judge.view
    for seat in beside(judge.seat, view.players):
        chosen, near = view.team[seat].destination, {view.positions[seat]}
        for _ in range(2):
            near |= {step for at in near for step in judge.terrain.beside[at] if step in judge.symbols}
        ahead = sorted(near - {judge.me.destination}, key=lambda at: (-judge.standing(at), at))[:2]
        for at in [chosen] if chosen else ahead:
            said = grade(judge.symbols[at], view.dice)
            if chosen or said != "fair":
                yield Move("signal", (said,), (at,))


def _best_reroll(judge: Judge, moves: Moves, margin: float) -> Advice[Move] | None:
    dice, rerolls = judge.view.dice, max(1, judge.view.rerolls)
    worths = {move: judge.worth(dice, move.dice, rerolls) for move in _with("reroll", moves)}
    best = max(worths, key=worths.__getitem__, default=None)
    if best is None or worths[best] <= judge.worth(dice) + margin:
        return None
    counting = any(judge.symbol.worth(dice[at - 1]) for at in best.dice)
    return Advice(best, (reasons.REROLL_LOW if counting else reasons.REROLL).format(symbol=judge.symbol.text))


def _without(judge: Judge, move: Move) -> float:
    return judge.worth(tuple(die for at, die in enumerate(judge.view.dice, start=1) if at not in move.dice))


def _reroll(judge: Judge, moves: Moves) -> Advice[Move]:
    me = judge.me
    saves = me.skill == "gatherer" and "amnesia" not in me.injuries and me.bars < MOST_BARS
    if advice := _best_reroll(judge, moves, _WORTH_A_BAR if saves else 1e-6):
        return advice
    aside = max(_with("aside", moves), key=lambda move: _without(judge, move), default=None)
    if aside and _without(judge, aside) > judge.worth(judge.view.dice) + _WORTH_SHOWING_A_DIE:
        return Advice(aside, reasons.ASIDE)
    return Advice(READY, reasons.KEEP_DICE if judge.view.rerolls else reasons.NO_REROLLS)


def _equip(judge: Judge, moves: Moves) -> Advice[Move]:
    return _best_reroll(judge, moves, 1e-6) or best_card(judge, moves) or Advice(READY, reasons.SAVE_CARDS)


def _move(judge: Judge, moves: Moves) -> Advice[Move]:
    view, bars = judge.view, judge.me.bars

    def helped(move: Move) -> float:
        (seat,) = move.seats
        lead = view.comparisons[seat].lead
        if -bars < lead <= 0:
            return judge.stake(seat)
        saved = stamina_loss(lead, view.level) - stamina_loss(lead + 1, view.level)
        return saved * judge.price(seat) * (bars == MOST_BARS or view.stamina[seat] <= 8)

    bar = max(_with("bar", moves), key=helped, default=None)
    return Advice(bar, reasons.BAR) if bar and helped(bar) > 0 else Advice(READY, reasons.REVEALED)


def _injury(judge: Judge, moves: Moves) -> Advice[Move]:
    me = judge.me
    skill = {"survivalist": 2.5, "buddy": 1.5, "gatherer": 1.5, "scout": 0.6}.get(me.skill or "", 0.3)
    harm = {"arm": 0.5 + len(me.cards), "amnesia": skill, "eye": 3.0, "leg": 2.8}
    return Advice(min(moves, key=lambda move: harm[move.words[0]]), reasons.INJURY)


def _lend(judge: Judge, moves: Moves) -> Advice[Move]:
    assert judge.view.demand
    asker = judge.view.demand.asker
    wanted = judge.symbols[judge.view.team[asker].destination or judge.view.positions[asker]]

    def worth(move: Move) -> float:
        given = wanted.total(judge.view.dice[at - 1] for at in move.dice)
        return _without(judge, move) + 0.04 * given * judge.stake(asker)

    best = max(moves, key=worth)
    return Advice(best, reasons.NOTHING_TO_LEND if best == REFUSE else reasons.LEND)


def _reroll_one(judge: Judge, moves: Moves) -> Advice[Move]:
    return Advice(max(moves, key=lambda move: judge.worth(judge.view.dice, move.dice)), reasons.LEAST_MISSED)


_Decide = Callable[[Judge, Moves], Advice[Move]]
_PHASES: dict[Phase, _Decide] = {
    Phase.SETUP: _set_up,
    Phase.PLAN: _plan,
    Phase.REROLL: _reroll,
    Phase.EQUIPMENT: _equip,
    Phase.MOVE: _move,
}
_DEMANDS: dict[str, _Decide] = {"injury": _injury, "lend": _lend, "reroll": _reroll_one}
