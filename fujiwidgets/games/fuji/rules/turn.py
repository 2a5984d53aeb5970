"""Make one legal move."""

from collections.abc import Callable

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.gear import SKILLS, Phase
from fujiwidgets.games.fuji.model.moves import STAY, Move
from fujiwidgets.games.fuji.model.state import Card, Signal
from fujiwidgets.games.fuji.rules import equipment, events, legal_moves, movement, phases
from fujiwidgets.games.fuji.rules.referee import PHASE_RULES
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder


def make(game: StateBuilder, seat: Seat, move: Move) -> None:
    _VERBS[move.verb](game, seat, move)
    phases.go_on(game)


def keep_first_cards(game: StateBuilder, seat: Seat) -> None:
    player = game[seat]
    if player.drawn and player.skill:
        _keep(game, seat, Move("keep", player.drawn[: SKILLS[player.skill].kept]))


def _ready(game: StateBuilder, seat: Seat, move: Move) -> None:
    phase = game.state.phase
    if phase is Phase.SETUP:
        keep_first_cards(game, seat)
        if legal_moves.has_spare_die(game[seat]):
            _leave(game, seat, Move("leave", (game[seat].kinds[-1],)))
    elif phase is Phase.PLAN and not game[seat].destination:
        _choose(game, seat, STAY)
    game.set(unconfirmed=tuple(other for other in game.state.unconfirmed if other != seat))
    game.emit(events.Confirmed(seat, PHASE_RULES[phase]))


def _keep(game: StateBuilder, seat: Seat, move: Move) -> None:
    drawn = game[seat].drawn
    kept = tuple(name for name in drawn if name in move.words)
    game.update(seat, drawn=(), cards=tuple(map(Card, kept)))
    game.set(pile=(*game.state.pile, *(name for name in drawn if name not in kept)))
    game.emit(events.Kept(seat, kept))


def _leave(game: StateBuilder, seat: Seat, move: Move) -> None:
    game.update(seat, kinds=game[seat].kinds.replace(move.words[0], "", 1))
    game.emit(events.Left(seat, move.words[0]))


def _choose(game: StateBuilder, seat: Seat, move: Move) -> None:
    start = game[seat].position
    at, *via = move.places or (start,)
    route = (start, *via, at) if via else legal_moves.reach(game.state, seat)[at][0]
    game.update(seat, destination=at, route=route)
    game.unconfirm(seat)
    game.emit(events.Chose(seat, route, game.state.symbols[at].text))


def _signal(game: StateBuilder, seat: Seat, move: Move) -> None:
    state, (at,), (grade,) = game.state, move.places, move.words
    others = (signal for signal in state.signals if (signal.seat, signal.at) != (seat, at))
    game.set(signals=(*others, Signal(seat, at, grade, state.phase)))
    game.emit(events.Signalled(seat, at, state.symbols[at].text, grade))


def _reroll(game: StateBuilder, seat: Seat, move: Move) -> None:
    if demand := game.state.demand:
        later = tuple(other for other in demand.seats if other != seat)
        game.set(demand=demand._replace(seats=later) if later else None)
    else:
        game.update(seat, rerolls=game[seat].rerolls - 1)
    equipment.reroll(game, seat, move.dice, PHASE_RULES[game.state.phase])


def _answer_request(game: StateBuilder, seat: Seat, move: Move) -> None:
    demand = game.state.demand
    assert demand, "only a fire lighter asks for a die"
    game.set(demand=None)
    if move.dice:
        equipment.lend(game, seat, move.dice, demand.asker)
    else:
        game.emit(events.Refused(seat))


def _bar(game: StateBuilder, seat: Seat, move: Move) -> None:
    (to,) = move.seats
    game.update(seat, bars=game[seat].bars - 1)
    game.update(to, bonus=game[to].bonus + 1)
    game.unconfirm(*game.state.seats)
    game.emit(events.Boosted(seat, to))


def _order(game: StateBuilder, seat: Seat, move: Move) -> None:
    game.update(seat, ordered=True)
    game.set(order=move.seats, unconfirmed=game.state.seats)
    game.emit(events.Ordered(seat, move.seats))


_VERBS: dict[str, Callable[[StateBuilder, Seat, Move], None]] = {
    "ready": _ready,
    "keep": _keep,
    "leave": _leave,
    "go": _choose,
    "stay": _choose,
    "signal": _signal,
    "reroll": _reroll,
    "aside": lambda game, seat, move: equipment.set_aside(game, seat, move.dice, "fuji.rerolls"),
    "use": equipment.use,
    "give": equipment.give,
    "lend": _answer_request,
    "refuse": _answer_request,
    "bar": _bar,
    "order": _order,
    "injury": lambda game, seat, move: movement.injure(game, seat, *move.words),
}
