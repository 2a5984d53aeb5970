"""Apply one legal move of Fuji, with a function for each verb."""

from collections.abc import Callable

from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.fuji.model.gear import SKILLS, Phase
from fujiwidgets.games.fuji.model.moves import STAY, Move
from fujiwidgets.games.fuji.model.state import Card, Signal
from fujiwidgets.games.fuji.rules import equipment, events, legal_moves, movement, phases
from fujiwidgets.games.fuji.rules.referee import PHASE_RULES
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder


def make_move(builder: StateBuilder, seat: Seat, move: Move) -> None:
    """Make a legal move, and play on until some seat has to act."""
    _VERBS[move.verb](builder, seat, move)
    builder.settle()
    phases.advance(builder)
    builder.settle()


def keep_first_cards(builder: StateBuilder, seat: Seat) -> None:
    """Keep the first of a player's drawn cards, for one who has not chosen."""
    player = builder[seat]
    if player.drawn and player.skill:
        _keep(builder, seat, Move("keep", player.drawn[: SKILLS[player.skill].kept]))


def _ready(builder: StateBuilder, seat: Seat, move: Move) -> None:
    phase = builder.state.phase
    if phase is Phase.SETUP:
        keep_first_cards(builder, seat)
        if legal_moves.has_spare_die(builder[seat]):
            _leave(builder, seat, Move("leave", (builder[seat].kinds[-1],)))
    elif phase is Phase.PLAN and not builder[seat].destination:
        _choose(builder, seat, STAY)
    builder.set(unconfirmed=tuple(other for other in builder.state.unconfirmed if other != seat))
    builder.emit(events.Confirmed(seat, PHASE_RULES[phase]))


def _keep(builder: StateBuilder, seat: Seat, move: Move) -> None:
    drawn = builder[seat].drawn
    kept = tuple(name for name in drawn if name in move.words)
    builder.update(seat, drawn=(), cards=(*builder[seat].cards, *map(Card, kept)))
    builder.set(pile=(*builder.state.pile, *(name for name in drawn if name not in kept)))
    builder.emit(events.Kept(seat, kept))


def _leave(builder: StateBuilder, seat: Seat, move: Move) -> None:
    builder.update(seat, kinds=builder[seat].kinds.replace(move.words[0], "", 1))
    builder.emit(events.LeftDie(seat, move.words[0]))


def _choose(builder: StateBuilder, seat: Seat, move: Move) -> None:
    start = builder[seat].position
    at, *via = move.places or (start,)
    route = (start, *via, at) if via else legal_moves.routes_in_range(builder.state, seat)[at][0]
    builder.update(seat, destination=at, route=route)
    builder.unconfirm(seat)
    builder.emit(events.ChoseRoute(seat, route, builder.state.symbols[at].text))


def _signal(builder: StateBuilder, seat: Seat, move: Move) -> None:
    state, (at,), (grade,) = builder.state, move.places, move.words
    others = (signal for signal in state.signals if (signal.seat, signal.at) != (seat, at))
    builder.set(signals=(*others, Signal(seat, at, grade, state.phase)))
    builder.emit(events.Signalled(seat, at, state.symbols[at].text, grade))


def _reroll(builder: StateBuilder, seat: Seat, move: Move) -> None:
    if demand := builder.state.demand:
        later = tuple(other for other in demand.seats if other != seat)
        builder.set(demand=demand._replace(seats=later) if later else None)
    else:
        builder.update(seat, rerolls=builder[seat].rerolls - 1)
    equipment.reroll(builder, seat, move.dice, PHASE_RULES[builder.state.phase])


def _answer_request(builder: StateBuilder, seat: Seat, move: Move) -> None:
    demand = builder.state.demand
    assert demand, "only a fire lighter asks for a die"
    builder.set(demand=None)
    if move.dice:
        equipment.lend(builder, seat, move.dice, demand.asker)
    else:
        builder.emit(events.Refused(seat))


def _bar(builder: StateBuilder, seat: Seat, move: Move) -> None:
    (to,) = move.seats
    builder.update(seat, bars=builder[seat].bars - 1)
    builder.update(to, bonus=builder[to].bonus + 1)
    builder.unconfirm(*builder.state.seats)
    builder.emit(events.SpentBar(seat, to))


def _order(builder: StateBuilder, seat: Seat, move: Move) -> None:
    builder.update(seat, ordered=True)
    builder.set(order=move.seats, unconfirmed=builder.state.seats)
    builder.emit(events.Ordered(seat, move.seats))


_VERBS: dict[str, Callable[[StateBuilder, Seat, Move], None]] = {
    "ready": _ready,
    "keep": _keep,
    "leave": _leave,
    "go": _choose,
    "stay": _choose,
    "signal": _signal,
    "reroll": _reroll,
    "aside": lambda builder, seat, move: equipment.set_aside(builder, seat, move.dice, "fuji.rerolls"),
    "use": equipment.use,
    "give": equipment.give,
    "lend": _answer_request,
    "refuse": _answer_request,
    "bar": _bar,
    "order": _order,
    "injury": lambda builder, seat, move: movement.injure(builder, seat, *move.words),
}
