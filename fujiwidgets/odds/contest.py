"""What a total is worth against the higher neighbour's: the chance to beat it, and the stamina it costs."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from fujiwidgets.odds.counting import Ways, highest, ways
from fujiwidgets.odds.faces import FULL_SET
from fujiwidgets.odds.symbols import Symbol

LEVELS = range(1, 5)


class Payoff(NamedTuple):
    """What each total from 0 up is worth, over `scale`. It never falls, and is level past its end."""

    worths: tuple[int, ...]
    scale: int

    def at(self, total: int) -> int:
        return self.worths[min(total, len(self.worths) - 1)]

    def with_bonus(self, bonus: int) -> "Payoff":
        return Payoff(self.worths[bonus:] or self.worths[-1:], self.scale)


def stamina_loss(lead: int, level: int) -> int:
    """Each two points of lead, or part of two, save one stamina."""
    return max(0, level + 2 - (max(0, lead) + 1) // 2)


def free_lead(level: int) -> int:
    """The smallest lead that costs nothing."""
    return 2 * (level + 2) - 1


@lru_cache(maxsize=512)
def two_full_sets(symbol: Symbol) -> Ways:
    return highest(ways(symbol, FULL_SET), ways(symbol, FULL_SET))


def winning(to_beat: Ways) -> Payoff:
    return Payoff((0, *accumulate(to_beat)), sum(to_beat))


@lru_cache(maxsize=1024)
def saving(to_beat: Ways, level: int) -> Payoff:
    """The expected stamina loss, as a negative worth."""
    worths = (
        -sum(count * stamina_loss(total - theirs, level) for theirs, count in enumerate(to_beat) if count)
        for total in range(len(to_beat) + free_lead(level))
    )
    return Payoff(tuple(worths), sum(to_beat))
