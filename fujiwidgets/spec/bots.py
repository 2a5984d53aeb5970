"""How any bot takes its turn. A bot is a function of a view, the legal moves and a generator."""

from collections.abc import Callable, Sequence
from typing import Any

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.interface import M
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import View

Bot = Callable[[Any, Sequence[Any], Chance], Any]


def random_bot(view: View, moves: Sequence[M], rng: Chance) -> M:
    return rng.choice(moves)


def first_move_bot(view: View, moves: Sequence[M], rng: Chance) -> M:
    return moves[0]


BOTS_FOR_ANY_GAME: dict[str, Bot] = {"simple": first_move_bot, "random": random_bot}


def bot_move(game: AnyGame, seat: Seat, bot: Bot) -> object:
    """Return the move that a bot chooses for a seat. It is not checked, and not played."""
    rng, moves = Chance.for_move(game.seed, history_of(game).move_count), game.legal_moves(seat)
    # A view costs more than a move does, and this bot never looks at it.
    return rng.choice(moves) if bot is random_bot else bot(game.view(seat), moves, rng)
