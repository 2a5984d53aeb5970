"""How any bot takes its turn. A bot is a function of a view, the legal moves and a generator."""

from collections.abc import Sequence

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.interface import M
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.views import View
from fujiwidgets.inputs.values import one_of
from fujiwidgets.spec.game_spec import AnySpec, Bot


def random_bot(view: View, moves: Sequence[M], rng: Chance) -> M:
    return rng.choice(moves)


def find_bot(spec: AnySpec, bot: object) -> Bot:
    return bot if callable(bot) else spec.bots[one_of(bot, "bot", spec.bots)]


def bot_move(game: AnyGame, seat: Seat, bot: Bot) -> object:
    rng, moves = Chance.for_move(game.seed, history_of(game).move_count), game.legal_moves(seat)
    # A view costs more than a move does, and this bot never looks at it.
    return rng.choice(moves) if bot is random_bot else bot(game.view(seat), moves, rng)
