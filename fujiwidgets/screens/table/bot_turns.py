"""Letting the bots at a table move, until it is a person's turn."""

import logging
import time

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.games import spec_of
from fujiwidgets.heavy_work import Dropped, do_heavy
from fujiwidgets.lab.own_code import cause_of
from fujiwidgets.screens import wording
from fujiwidgets.screens.table.seating import Seating
from fujiwidgets.spec.bots import bot_move

_log = logging.getLogger(__name__)

# Bots alone at a table stop here and wait to be told to go on, so that no game can hang the kernel.
_MOST_MOVES = 1000
_MOST_SECONDS = 20


def let_bots_move(game: AnyGame, seating: Seating) -> str | None:
    """Make the bots' moves in the game. If a bot fails, stop, and return a sentence about it."""
    history, until = history_of(game), time.monotonic() + _MOST_SECONDS
    holding: set[Seat] = set()
    quick = [spec_of(game).bots[name] for name in ("simple", "random")]
    for _ in range(_MOST_MOVES):
        bots = ((seat, seating.bots[seat]) for seat in history.waiting if seat not in holding)
        seat, bot = next(((seat, bot) for seat, bot in bots if bot), (0, None))
        is_person_waiting = seating.person_to_act(game) is not None
        if bot is None or (not is_person_waiting and time.monotonic() > until):
            break
        try:
            move = bot_move(game, seat, bot) if bot in quick else do_heavy(bot_move, game, seat, bot)
            # While a person is still deciding, a bot does not confirm, so that it can still answer them.
            if is_person_waiting and _only_confirms(game, seat, move):
                holding.add(seat)
            else:
                game.play(move, seat)
                holding.clear()
        except Dropped:  # The table offers to go on when its person is back.
            break
        except Exception as error:  # A bot is a user's own code, and may raise anything.
            cause = cause_of(error)
            failure = wording.BOT_FAILED.format(name=NAMES[seat], number=history.move_count + 1, error=cause)
            _log.exception(failure)
            return failure
    return None


def make_formality(game: AnyGame, seating: Seating) -> bool:
    """Confirm for one person who has nothing to decide. Return whether there was such a person."""
    for seat in history_of(game).waiting:
        if seat in seating.humans and (
            move := spec_of(game).formality(game.view(seat), game.legal_moves(seat))
        ):
            game.play(move, seat)
            return True
    return False


def _only_confirms(game: AnyGame, seat: Seat, move: object) -> bool:
    """Whether a move ends this seat's part in a shared phase, and leaves the others waiting."""
    trial = game.copy()
    trial.play(move, seat)
    return {*history_of(trial).waiting} == {*history_of(game).waiting} - {seat}
