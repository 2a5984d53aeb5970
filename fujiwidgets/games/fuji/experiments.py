"""What an `experiment` step can measure with Fuji's dice."""

from fujiwidgets.core import values
from fujiwidgets.core.errors import InputError
from fujiwidgets.core.sampling import Trial
from fujiwidgets.core.teaching import Measure
from fujiwidgets.core.values import Json
from fujiwidgets.odds import trials
from fujiwidgets.odds.faces import FULL_SET, read_dice, read_kinds
from fujiwidgets.odds.rerolling import MOST_DICE, MOST_REROLLS
from fujiwidgets.odds.symbols import read_symbol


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


MEASURES = {
    "totals": Measure(("symbol",), ("kinds", "totals"), _total),
    "neighbours": Measure(("symbol", "dice"), (), _neighbours),
    "success": Measure(("symbol",), ("dice", "rerolls"), _success),
}
