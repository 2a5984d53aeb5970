"""Who sits where in each game of a tournament."""

from collections.abc import Mapping
from dataclasses import dataclass

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, name_of, quoted, within
from fujiwidgets.lab.playing import RunPlan
from fujiwidgets.lab.tournaments import wording
from fujiwidgets.spec.bots import Bot
from fujiwidgets.spec.game_spec import AnySpec

MOST_BOTS = 1000
_LONGEST_NAME = 100


@dataclass(frozen=True)
class Schedule:
    """All that a worker needs to play any of a tournament's games.

    Each deal is played once for each bot. From one of those games to the next, every seat passes to the next
    bot in the list. So each bot has each seat of each deal exactly once, however many bots there are.
    """

    deals: RunPlan
    """Its games are the deals. Its own bots play none of them."""
    names: tuple[str, ...]
    bots: tuple[str | Bot, ...]

    def deal_of(self, number: int) -> int:
        return number // len(self.bots)

    def seating(self, number: int) -> list[int]:
        """Return, for each seat of a game, the place of its bot in `bots`."""
        deal, turn = divmod(number, len(self.bots))
        return self.turned(self.first_seating(deal), turn)

    def turned(self, seating: list[int], turn: int) -> list[int]:
        return [(bot + turn) % len(self.bots) for bot in seating]

    def first_seating(self, deal: int) -> list[int]:
        """Return the seating of a deal's first game. It is drawn, so that no bot keeps its neighbours."""
        count, seats = len(self.bots), len(self.deals.bots)
        # In a mixed team all would win or lose together, and nothing would tell them apart.
        if self.deals.spec.is_cooperative:
            return [0] * seats
        chance, drawn = Chance(self.deals.seed_of(deal), Stream.GAMES), list[int]()
        while len(drawn) < seats % count:
            if (bot := chance.below(count)) not in drawn:
                drawn.append(bot)
        seating = [seat % count for seat in range(seats - len(drawn))] + drawn
        chance.shuffle(seating)
        return seating


def read_bots(spec: AnySpec, bots: object) -> dict[str, str | Bot]:
    """Check a user's bots, and return them by name. In a list, each goes by its own."""
    if isinstance(bots, Mapping):
        if len(bots) > MOST_BOTS:
            raise InputError(wording.TOO_MANY_BOTS.format(count=len(bots), most=MOST_BOTS))
        named = [*bots.items()]
    else:
        listed = [] if callable(bots) or bots is None else values.items(bots, "bots", MOST_BOTS)
        named = [(name_of(bot) if callable(bot) else bot, bot) for bot in listed]
    if not named:
        raise InputError(wording.NOT_BOTS.format(value=quoted(bots)))
    found: dict[str, str | Bot] = {}
    for name, bot in named:
        # The name is kept as it was typed, since it is the key to every result.
        values.text(name, "A bot's name", _LONGEST_NAME)
        if name in found:
            raise InputError(wording.SAME_NAME.format(name=quoted(name)))
        with within(wording.THE_BOT.format(name=quoted(name))):
            found[str(name)] = bot if callable(bot) else values.one_of(bot, "bot", spec.bots)
    return found
