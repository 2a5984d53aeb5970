"""How any bot takes its turn. A bot is a function of a view, the legal moves and a generator."""

from collections.abc import Sequence

from fujiwidgets.core.chance import Chance, Stream
from fujiwidgets.core.engine import M
from fujiwidgets.core.events import View
from fujiwidgets.core.game import AnyGame, move_count
from fujiwidgets.core.kit import AnyKit, Bot
from fujiwidgets.core.seats import Seat
from fujiwidgets.core.values import one_of


def random_bot(view: View, moves: Sequence[M], rng: Chance) -> M:
    return rng.choice(moves)


def find_bot(kit: AnyKit, bot: object) -> Bot:
    return bot if callable(bot) else kit.bots[one_of(bot, "bot", kit.bots)]


def bot_move(game: AnyGame, seat: Seat, bot: Bot) -> object:
    # Keyed by the move's number, so a resumed or undone game goes on as it would have.
    rng = Chance(game.seed, Stream.BOT, move_count(game))
    return bot(game.view(seat), game.legal_moves(seat), rng)
