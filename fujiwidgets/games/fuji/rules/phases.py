"""Move a round from one phase to the next, once every player is ready."""

from fujiwidgets.engine.seats import Seats
from fujiwidgets.games.fuji.model.gear import MOST_BARS, Phase
from fujiwidgets.games.fuji.model.state import FujiState
from fujiwidgets.games.fuji.rules import events, movement
from fujiwidgets.games.fuji.rules.rulebook import reroll_allowance
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder
from fujiwidgets.odds.faces import FACES, roll

NEUTRAL_KINDS = "".join(FACES) * 2
"""The kinds of the six neutral dice in a game for two. The first NEUTRAL_SHOWN are shown."""
NEUTRAL_SHOWN = len(FACES)


def advance(builder: StateBuilder) -> None:
    """If no seat has to act, play on until one does."""
    state = builder.state
    if state.waiting or builder.is_over:
        return
    if state.phase is Phase.SETUP:
        begin_round(builder, 1)
    elif state.phase is Phase.PLAN:
        _enter(builder, Phase.REROLL)
    elif state.phase is Phase.MOVE:
        _move_everyone(builder)
    else:
        _gather(builder)
        last = state.phase is Phase.EQUIPMENT or state.settings.basic
        _enter(builder, Phase.MOVE if last else Phase.EQUIPMENT)


def begin_round(builder: StateBuilder, number: int) -> None:
    """Start a round: reset the players, and roll everybody's dice."""
    state = builder.state
    team = tuple(player.for_next_round() for player in state.team)
    builder.set(round=number, phase=Phase.PLAN, team=team, unconfirmed=state.seats, signals=(), neutral=())
    builder.emit(events.RoundBegan(None, number))
    for seat in state.seats:
        builder.update(seat, dice=roll(builder[seat].kinds, builder.chance(seat)))
        builder.emit(events.Rolled(seat, "fuji.plan", builder[seat].dice))
    if len(team) == 2:
        builder.set(neutral=roll(NEUTRAL_KINDS, builder.chance(None)))
        builder.emit(events.NeutralRolled(None, builder.state.neutral[:NEUTRAL_SHOWN]))


def open_phase(builder: StateBuilder, phase: Phase) -> None:
    """Switch to a phase, and give out the rerolls if it is that one. It emits no event."""
    state = builder.state
    for seat, player in enumerate(state.team):
        rerolls = reroll_allowance(builder.rules, state, seat, player.route) if phase is Phase.REROLL else 0
        extra = 0 if phase is Phase.REROLL else player.extra_rerolls
        builder.update(seat, rerolls=rerolls, showing=False, extra_rerolls=extra)
    builder.set(
        phase=phase, unconfirmed=state.seats, order=_usual_order(state) if phase is Phase.MOVE else ()
    )


def _enter(builder: StateBuilder, phase: Phase) -> None:
    open_phase(builder, phase)
    builder.emit(events.PhaseBegan(None, phase))


def _usual_order(state: FujiState) -> Seats:
    """Return the seats in order, with those who would set off a marker last."""
    return tuple(sorted(state.seats, key=lambda seat: bool(state.land.markers_on(state.team[seat].route))))


def _gather(builder: StateBuilder) -> None:
    """Turn the gatherer's unused rerolls into power bars, as the reroll phase ends."""
    for seat, player in enumerate(builder.state.team if builder.state.phase is Phase.REROLL else ()):
        if player.has_skill("gatherer") and (gained := min(player.rerolls, MOST_BARS - player.bars)):
            builder.update(seat, bars=player.bars + gained)
            builder.emit(events.Gathered(seat, gained))


def _move_everyone(builder: StateBuilder) -> None:
    while builder.state.order:
        seat, *later = builder.state.order
        builder.set(order=tuple(later))
        movement.take_turn(builder, seat)
        builder.settle()
        if builder.is_over or builder.state.demand:
            return
    movement.erupt(builder)
    if not builder.is_over:
        begin_round(builder, builder.state.round + 1)
