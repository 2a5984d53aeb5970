"""Compare a total with the higher neighbour's: the chance to beat it, and the stamina that is lost."""

from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from fujiwidgets.odds.counting import Ways, highest, ways
from fujiwidgets.odds.faces import FULL_SET
from fujiwidgets.odds.symbols import Symbol

LEVELS = range(1, 5)


class Payoff(NamedTuple):
    """The value of each total from 0 up, times `scale`. It stays level past the last."""

    worths: tuple[int, ...]
    scale: int

    def at(self, total: int) -> int:
        return self.worths[min(total, len(self.worths) - 1)]

    @property
    def rises(self) -> bool:
        """Whether a higher total is never worse, as under the usual rules."""
        return [*self.worths] == sorted(self.worths)

    def with_bonus(self, bonus: int) -> "Payoff":
        return Payoff(self.worths[bonus:] or self.worths[-1:], self.scale)


def stamina_loss(lead: int, level: int) -> int:
    """Return the stamina lost. Each two points of lead, rounded up, save one."""
    return max(0, level + 2 - (max(0, lead) + 1) // 2)


def free_lead(level: int) -> int:
    """Return the smallest lead that costs no stamina."""
    return 2 * (level + 2) - 1


@lru_cache(maxsize=512)
def two_full_sets(symbol: Symbol) -> Ways:
    """Return the distribution of the higher total of two neighbours who each roll a full set."""
    return highest(ways(symbol, FULL_SET), ways(symbol, FULL_SET))


def winning(to_beat: Ways) -> Payoff:
    """Return each total's chance to beat a total with this distribution."""
    return Payoff((0, *accumulate(to_beat)), sum(to_beat))


@lru_cache(maxsize=1024)
def saving(to_beat: Ways, level: int) -> Payoff:
    """Return each total's expected stamina loss, negated so that higher is better."""
    worths = (
        -sum(count * stamina_loss(total - theirs, level) for theirs, count in enumerate(to_beat) if count)
        for total in range(len(to_beat) + free_lead(level))
    )
    return Payoff(tuple(worths), sum(to_beat))


def by_lead(to_beat: Ways, worth_of_lead: Callable[[int], int], highest_total: int) -> Payoff:
    """Return each total's expected worth, for any function of its lead."""
    leads = range(1 - len(to_beat), highest_total + 1)
    worths, at_most = [*map(worth_of_lead, leads)], [*accumulate(to_beat)]
    # Such a function seldom changes, so it is added up from its steps.
    steps = [
        (lead, new - old) for lead, old, new in zip(leads, [0, *worths], worths, strict=False) if new != old
    ]
    expected = (
        sum(step * at_most[min(total - lead, len(at_most) - 1)] for lead, step in steps if lead <= total)
        for total in range(highest_total + 1)
    )
    return Payoff(tuple(expected), at_most[-1])
