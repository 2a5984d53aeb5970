"""How any bot takes its turn. A bot is a function of a view, the legal moves and a generator."""

from collections.abc import Callable, Sequence
from typing import Any

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.game import AnyGame, can_be_played_out, history_of, playouts_like
from fujiwidgets.engine.interface import M
from fujiwidgets.engine.playouts import Playouts, Policy
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import View

Bot = Callable[[Any, Sequence[Any], Chance], Any]


def random_bot(view: View, moves: Sequence[M], rng: Chance) -> M:
    return rng.choice(moves)


def first_move_bot(view: View, moves: Sequence[M], rng: Chance) -> M:
    return moves[0]


BOTS_FOR_ANY_GAME: dict[str, Bot] = {"simple": first_move_bot, "random": random_bot}

POLICIES: dict[Bot, Callable[[Any], Policy[Any] | None]] = {random_bot: lambda view: None}
"""For each built-in bot that can do without views: what makes its `Policy` from the view of any deal.

A policy can see secrets, so a test must show that it makes the bot's own moves.
"""


def playouts_of(
    game: AnyGame, bots: Sequence[Bot], most_moves: Callable[[Any], int]
) -> Playouts[Any, Any] | None:
    """Return what quickly plays games like this one between these bots, or None if nothing can."""
    # A user's bot may have no hash.
    if not (can_be_played_out(game) and all(any(bot is known for known in POLICIES) for bot in bots)):
        return None
    view = game.view(None)
    return playouts_like(game, [POLICIES[bot](view) for bot in bots], most_moves)


def bot_move(game: AnyGame, seat: Seat, bot: Bot) -> object:
    """Return the move that a bot chooses for a seat. It is not checked, and not played."""
    rng, moves = Chance.for_move(game.seed, history_of(game).move_count), game.legal_moves(seat)
    # A view costs more than a move does, and this bot never looks at it.
    return rng.choice(moves) if bot is random_bot else bot(game.view(seat), moves, rng)
