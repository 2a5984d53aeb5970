"""What an `experiment` step can measure with Fuji's dice."""

from fractions import Fraction

from fujiwidgets.engine.chance import Chance
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.games.fuji.text import lesson_wording as say
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.odds import trials
from fujiwidgets.odds.contest import winning
from fujiwidgets.odds.counting import highest
from fujiwidgets.odds.faces import FULL_SET, read_dice, read_kinds, roll
from fujiwidgets.odds.rerolling import MOST_DICE, MOST_REROLLS
from fujiwidgets.odds.symbols import Symbol, read_symbol
from fujiwidgets.spec.sampling import Trial, TrialResult
from fujiwidgets.spec.teaching import ExperimentKind

_MOST_TILES = 12


def _total(label: str, setup: Json) -> Trial:
    kinds = read_kinds(setup.get("kinds", FULL_SET))
    if len(kinds) > MOST_DICE:
        raise InputError(f"An experiment rolls up to {MOST_DICE} dice, and this is {len(kinds)}.")
    hits = None
    if "totals" in setup:
        listed = [setup["totals"]] if isinstance(setup["totals"], int) else setup["totals"]
        most = 6 * len(kinds)
        hits = {
            values.whole(total, "Each total", 0, most) for total in values.items(listed, "totals", most + 1)
        }
    return trials.rolling(label, read_symbol(setup["symbol"]), kinds, hits)


def _success(label: str, setup: Json) -> Trial:
    dice = read_dice(setup["dice"], len(FULL_SET)) if "dice" in setup else None
    rerolls = values.whole(setup.get("rerolls", 0), "The number of rerolls", 0, MOST_REROLLS)
    return trials.contesting(label, read_symbol(setup["symbol"]), dice, rerolls)


def _neighbours(label: str, setup: Json) -> Trial:
    return trials.facing(label, read_symbol(setup["symbol"]), read_dice(setup["dice"], len(FULL_SET)))


def _choice(label: str, setup: Json) -> Trial:
    """The player takes the tile with the best odds, and sees the dice of so many neighbours."""
    tiles = [setup["symbols"]] if isinstance(setup["symbols"], str) else setup["symbols"]
    symbols = [*map(read_symbol, values.items(tiles, "symbols", _MOST_TILES))]
    sees = values.whole(setup.get("sees", 0), "'sees'", 0, 2)
    if not symbols:
        raise InputError("symbols must name at least one tile.")

    def run(chance: Chance) -> TrialResult:
        own, *others = (roll(FULL_SET, chance) for _ in range(3))
        hands = tuple((dice, "") if place < sees else ((), FULL_SET) for place, dice in enumerate(others))

        def odds_on(tile: Symbol) -> Fraction:
            to_beat = highest(*(seat_odds.totals(tile, hand) for hand in hands))
            return seat_odds.best_reroll(tile, own, 0, winning(to_beat))[1]

        best = max(symbols, key=odds_on)
        total, theirs = best.total(own), max(map(best.total, others))
        return TrialResult(
            total > theirs, story=say.CHOSE.format(symbol=best.text, total=total, theirs=theirs)
        )

    return Trial(label, say.CHOOSING, run, hits={1})


MEASURES = {
    "choice": ExperimentKind(("symbols",), ("sees",), _choice),
    "totals": ExperimentKind(("symbol",), ("kinds", "totals"), _total),
    "neighbours": ExperimentKind(("symbol", "dice"), (), _neighbours),
    "success": ExperimentKind(("symbol",), ("dice", "rerolls"), _success),
}
