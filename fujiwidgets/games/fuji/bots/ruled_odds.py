"""The odds of a comparison under the rules in force. With the usual rules they come straight from `odds`."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from math import prod

from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.fuji.model.terrain import Location
from fujiwidgets.games.fuji.model.view import FujiView, Tile
from fujiwidgets.games.fuji.rules.rulebook import FujiRules
from fujiwidgets.odds import contest
from fujiwidgets.odds.contest import Payoff
from fujiwidgets.odds.counting import Ways, highest
from fujiwidgets.odds.faces import KIND
from fujiwidgets.odds.rerolling import MOST_DICE
from fujiwidgets.odds.symbols import RescoredSymbol, Symbol, read_symbol

_LARGEST_BONUS = 30
_MOST_TOTALS = 150
"""`to_beat` is asked about each pair of totals, so beyond this many, close ones are counted together."""


class RuledOdds:
    """Asks a rulebook what dice are worth, what must be beaten, and what a lead wins and costs."""

    def __init__(self, rules: FujiRules) -> None:
        self.rules = rules
        self.is_usual = not rules.adjusting("worth", "to_beat", "succeeds", "rerolls", "loss")
        self._changed = {hook for hook in rules.public_hooks if rules.adjusting(hook)}
        self.symbols = lru_cache(16)(self._symbols)
        self.to_beat = lru_cache(512)(self._to_beat)
        self.winning = lru_cache(512)(self._winning)
        self.saving = lru_cache(512)(self._saving)

    def _symbols(self, tiles: tuple[Tile, ...]) -> Mapping[Location, Symbol]:
        """The symbol of each location that has one."""
        printed = {tile.at: read_symbol(tile.symbol) for tile in tiles if tile.symbol}
        if "worth" not in self._changed:
            return printed
        return {
            at: RescoredSymbol(
                it.text, it.bonus, it.alternatives, it.faces, tuple(self.rules.worth(die, it) for die in KIND)
            )
            for at, it in printed.items()
        }

    def _to_beat(self, *totals: Ways) -> Ways:
        """The distribution of the total to beat, from those of the neighbours' totals."""
        if "to_beat" not in self._changed:
            return highest(*totals)
        found = Counter[int]()
        for rolls in product(*map(_thinned, totals)):
            found[self.rules.to_beat(tuple(total for total, _ in rolls))] += prod(count for _, count in rolls)
        return tuple(found[total] for total in range(max(found) + 1))

    def _winning(self, to_beat: Ways, symbol: Symbol) -> Payoff:
        """Each total's chance to succeed."""
        if "succeeds" not in self._changed:
            return contest.winning(to_beat)
        return contest.by_lead(to_beat, self.rules.succeeds, highest_total(symbol))

    def _saving(self, to_beat: Ways, symbol: Symbol, level: int, stays: bool, in_village: bool) -> Payoff:
        """Each total's expected loss of stamina, negated."""
        if self.is_usual:
            return contest.saving(to_beat, level)
        return contest.by_lead(
            to_beat, lambda lead: -self.rules.loss(lead, level, stays, in_village), highest_total(symbol)
        )


def highest_total(symbol: Symbol) -> int:
    """Return a total that nobody can exceed on a symbol."""
    return MOST_DICE * max(map(symbol.worth, KIND)) + _LARGEST_BONUS


def _thinned(counts: Ways) -> list[tuple[int, int]]:
    """Return each total that can be rolled, with its count."""
    totals = [total for total, count in enumerate(counts) if count]
    size = -(-len(totals) // _MOST_TOTALS)
    parts = (totals[start : start + size] for start in range(0, len(totals), size))
    return [(part[len(part) // 2], sum(counts[total] for total in part)) for part in parts]


USUAL_ODDS = RuledOdds(FujiRules())
_ruled = lru_cache(maxsize=8)(RuledOdds)


def odds_of(view: FujiView) -> RuledOdds:
    """Return the odds under a view's rules."""
    return _ruled(rulebook_of(view)) if view.rules else USUAL_ODDS
