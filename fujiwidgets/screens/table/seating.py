"""Who plays each seat of a table."""

from dataclasses import dataclass

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat, Seats, read_seat
from fujiwidgets.games import spec_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.spec.bots import Bot

DEFAULT_HUMANS = (0,)
DEFAULT_BOT = "simple"


@dataclass(frozen=True, slots=True)
class Seating:
    humans: Seats
    bots: tuple[Bot | None, ...]
    """One a seat, and None for a person."""
    bot_name: str
    """The name that all the bots share. A file cannot hold a function, so mixed bots save as the default."""
    has_own_bots: bool = False
    """Whether some bot is not the one of that name."""

    def bots_for(self, players: int) -> list[Bot]:
        """Return a bot for every seat of a new table: the one that sat there, or else the first of them."""
        first = next(filter(None, self.bots))
        return [bot or first for bot in (*self.bots, *[first] * players)[:players]]

    def person_to_act(self, game: AnyGame) -> Seat | None:
        """The first person whom the game is waiting for, if any."""
        return next((seat for seat in history_of(game).waiting if seat in self.humans), None)

    def to_json(self) -> dict[str, object]:
        return {"humans": list(self.humans), "bots": self.bot_name}


def read_seating(game: AnyGame, humans: object = DEFAULT_HUMANS, bots: object = DEFAULT_BOT) -> Seating:
    spec, players = spec_of(game), game.players
    listed = values.one_or_more(humans, "humans", 100)
    seats = tuple(sorted({read_seat(seat, players, "Each seat in humans") for seat in listed}))
    name = values.one_of(bots, "bot", spec.bots) if isinstance(bots, str) else DEFAULT_BOT
    each = [bots] * players if isinstance(bots, str) or callable(bots) else values.items(bots, "bots", 100)
    if len(each) != players:
        raise InputError(f"bots must be one bot, or one for each of the {players} seats, not {len(each)}.")
    found = tuple(None if seat in seats else spec.find_bot(bot) for seat, bot in enumerate(each))
    return Seating(seats, found, name, any(bot and bot is not spec.bots[name] for bot in found))
