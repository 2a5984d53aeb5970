"""What learners wrongly believe about Fuji, each as a rule that the engine can play."""

from fujiwidgets.engine.hooks import Rule
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games.fuji.model.terrain import Land, Location, Locations, Route, coordinates
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.house_rules import TiesSucceed
from fujiwidgets.games.fuji.rules.rulebook import FujiRules
from fujiwidgets.games.fuji.text import lesson_wording
from fujiwidgets.odds.faces import VALUE, Die
from fujiwidgets.odds.symbols import WORDS, Symbol, matching
from fujiwidgets.spec.teaching import Misconception, RuleOption


def _sides_matched(die: Die, symbol: Symbol) -> int:
    return sum(die in matching(alternative) for alternative in symbol.alternatives)


class CountDice(Rule):
    def worth(self, usual: int, die: Die, symbol: Symbol) -> int:
        return min(usual, 1)


class AllDiceCount(Rule):
    def worth(self, usual: int, die: Die, symbol: Symbol) -> int:
        return VALUE[die]


class CountsTwice(Rule):
    def worth(self, usual: int, die: Die, symbol: Symbol) -> int:
        return usual * _sides_matched(die, symbol)


class OrNeedsBoth(Rule):
    def worth(self, usual: int, die: Die, symbol: Symbol) -> int:
        return usual if _sides_matched(die, symbol) == len(symbol.alternatives) else 0


class AndMeansOr(Rule):
    def worth(self, usual: int, die: Die, symbol: Symbol) -> int:
        return VALUE[die] * any(die in WORDS[word] for words in symbol.alternatives for word in words)


class OwnDestination(Rule):
    def rival_symbol(self, usual: Symbol, mine: Symbol, theirs: Symbol) -> Symbol:
        return theirs


class BeatOne(Rule):
    def to_beat(self, usual: int, totals: tuple[int, ...]) -> int:
        return min(totals)


class AllAreNeighbours(Rule):
    def rivals(self, usual: Seats, seat: Seat, players: int) -> Seats:
        return tuple(other for other in range(players) if other != seat)


class DistanceIsFree(Rule):
    def rerolls(self, usual: int, steps: int, symbol: Symbol) -> int:
        return FujiRules().rerolls(1, symbol)


class ArrowIgnored(Rule):
    def rerolls(self, usual: int, steps: int, symbol: Symbol) -> int:
        return max(0, usual - symbol.bonus)


class SuccessIsFree(Rule):
    def loss(self, usual: int, lead: int, level: int, stays: bool, in_village: bool) -> int:
        return 0 if lead > 0 else usual


class StayingIsFree(Rule):
    def loss(self, usual: int, lead: int, level: int, stays: bool, in_village: bool) -> int:
        return 0 if stays else usual


class VillageIsSafe(Rule):
    def loss(self, usual: int, lead: int, level: int, stays: bool, in_village: bool) -> int:
        return 0 if in_village else usual


class OneWave(Rule):
    def triggered(self, usual: tuple[Location, ...], land: Land, route: Route) -> tuple[Location, ...]:
        return ()


class MarkersNeedAStop(Rule):
    def triggered(self, usual: tuple[Location, ...], land: Land, route: Route) -> tuple[Location, ...]:
        return tuple(at for at in usual if at == route[-1])


class LavaCutsCorners(Rule):
    def spread(self, usual: Locations, land: Land) -> Locations:
        def touches(at: Location, lava: Location) -> bool:
            return all(abs(a - b) <= 1 for a, b in zip(coordinates(at), coordinates(lava), strict=True))

        return (
            frozenset(at for at in land.terrain.grounds for lava in land.lava if touches(at, lava))
            - land.lava
        )


class VillageStopsLava(Rule):
    def spread(self, usual: Locations, land: Land) -> Locations:
        return usual - land.terrain.village


class BonusHurts(Rule):
    def rival_bonus(self, usual: int, bonus: int) -> int:
        return bonus


def _misconception(name: str, wrong_rule: Rule, rule: str, *asks: str) -> tuple[str, Misconception[FujiView]]:
    return name, Misconception(wrong_rule, f"fuji.{rule}", lesson_wording.MISCONCEPTIONS[name], asks)


RULE_OPTIONS = {
    "level": RuleOption(1, "fuji.stamina", lesson_wording.OTHER_LEVEL, lesson_wording.THIS_LEVEL.format),
    "rerolls": RuleOption(
        True, "fuji.rerolls", lesson_wording.COUNTED_ON_REROLLS, lambda _: lesson_wording.NO_REROLLS
    ),
}
MISCONCEPTIONS = dict(
    [
        _misconception("count-dice", CountDice(), "total", "total"),
        _misconception("all-dice-count", AllDiceCount(), "total", "total", "dice"),
        _misconception("counts-twice", CountsTwice(), "total", "total"),
        _misconception("or-needs-both", OrNeedsBoth(), "total", "dice", "total"),
        _misconception("and-means-or", AndMeansOr(), "total", "dice", "total"),
        _misconception("own-destination", OwnDestination(), "compare", "stoppers"),
        _misconception("tie-succeeds", TiesSucceed(), "compare", "stoppers"),
        _misconception("beat-one", BeatOne(), "compare", "stoppers"),
        _misconception("all-are-neighbours", AllAreNeighbours(), "neighbours", "stoppers"),
        _misconception("distance-is-free", DistanceIsFree(), "rerolls", "rerolls"),
        _misconception("arrow-ignored", ArrowIgnored(), "rerolls", "rerolls"),
        _misconception("success-is-free", SuccessIsFree(), "stamina", "loss"),
        _misconception("staying-is-free", StayingIsFree(), "stamina", "loss"),
        _misconception("village-is-safe", VillageIsSafe(), "win", "loss"),
        _misconception("one-wave", OneWave(), "marker", "lava"),
        _misconception("markers-need-a-stop", MarkersNeedAStop(), "marker", "lava"),
        _misconception("lava-cuts-corners", LavaCutsCorners(), "lava", "lava"),
        _misconception("village-stops-lava", VillageStopsLava(), "lava", "lava"),
        _misconception("bonus-hurts", BonusHurts(), "equipment", "stoppers"),
    ]
)
