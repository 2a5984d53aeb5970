"""The course of a round, from one confirmed phase to the next."""

from fujiwidgets.engine.seats import Seats
from fujiwidgets.games.fuji.model.gear import MOST_BARS, Phase
from fujiwidgets.games.fuji.model.state import FujiState
from fujiwidgets.games.fuji.rules import events, movement
from fujiwidgets.games.fuji.rules.rulebook import allowance
from fujiwidgets.games.fuji.rules.state_builder import StateBuilder
from fujiwidgets.odds.faces import FACES, roll

NEUTRAL_KINDS = "".join(FACES) * 2
NEUTRAL_SHOWN = len(FACES)


def go_on(game: StateBuilder) -> None:
    """Run on to the next choice, if nobody has one now."""
    state = game.state
    if state.waiting or game.is_over:
        return
    if state.phase is Phase.SETUP:
        begin_round(game, 1)
    elif state.phase is Phase.PLAN:
        _enter(game, Phase.REROLL)
    elif state.phase is Phase.MOVE:
        _move_everyone(game)
    else:
        _gather(game)
        last = state.phase is Phase.EQUIPMENT or state.settings.basic
        _enter(game, Phase.MOVE if last else Phase.EQUIPMENT)


def begin_round(game: StateBuilder, number: int) -> None:
    state = game.state
    team = tuple(player.rested() for player in state.team)
    game.set(round=number, phase=Phase.PLAN, team=team, unconfirmed=state.seats, signals=(), neutral=())
    game.emit(events.RoundBegan(None, number))
    for seat in state.seats:
        game.update(seat, dice=roll(game[seat].kinds, game.chance(seat)))
        game.emit(events.Rolled(seat, "fuji.plan", game[seat].dice))
    if len(team) == 2:
        game.set(neutral=roll(NEUTRAL_KINDS, game.chance(None)))
        game.emit(events.NeutralRolled(None, game.state.neutral[:NEUTRAL_SHOWN]))


def open_phase(game: StateBuilder, phase: Phase) -> None:
    state = game.state
    for seat, player in enumerate(state.team):
        rerolls = allowance(game.rules, state, seat, player.route) if phase is Phase.REROLL else 0
        game.update(seat, rerolls=rerolls, showing=False)
    game.set(phase=phase, unconfirmed=state.seats, order=_usual_order(state) if phase is Phase.MOVE else ())


def _enter(game: StateBuilder, phase: Phase) -> None:
    open_phase(game, phase)
    game.emit(events.PhaseBegan(None, phase))


def _usual_order(state: FujiState) -> Seats:
    return tuple(sorted(state.seats, key=lambda seat: bool(state.land.markers_on(state.team[seat].route))))


def _gather(game: StateBuilder) -> None:
    for seat, player in enumerate(game.state.team if game.state.phase is Phase.REROLL else ()):
        if player.can("gatherer") and (gained := min(player.rerolls, MOST_BARS - player.bars)):
            game.update(seat, bars=player.bars + gained)
            game.emit(events.Gathered(seat, gained))


def _move_everyone(game: StateBuilder) -> None:
    while game.state.order:
        seat, *later = game.state.order
        game.set(order=tuple(later))
        movement.take_turn(game, seat)
        if game.is_over or game.state.demand:
            return
    movement.erupt(game)
    if not game.is_over:
        begin_round(game, game.state.round + 1)
