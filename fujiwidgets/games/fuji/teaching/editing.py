"""Fuji in the lesson editor."""

from fujiwidgets.games.fuji.teaching.placing import FujiPieces
from fujiwidgets.games.fuji.teaching.sketch import SYMBOLS
from fujiwidgets.games.fuji.text import editor_wording as say
from fujiwidgets.inputs.values import Json
from fujiwidgets.odds.faces import FULL_SET
from fujiwidgets.odds.rerolling import MOST_REROLLS
from fujiwidgets.spec.editing import EditingSpec, MeasureForm, MeasureOption, plain_choices
from fujiwidgets.spec.settings import Setting, SettingValue

_ROLL = "P3 Y2 P5 B4 B2 Y4"
_TILES = plain_choices(*dict.fromkeys(symbol.removesuffix(" ↻") for symbol in SYMBOLS))
_SETS = tuple(SettingValue(kinds, str(len(kinds))) for kinds in (FULL_SET, "AABBC", "AABC", "ABC", "AB", "A"))

_SYMBOL = MeasureOption(Setting("symbol", say.SYMBOL, _TILES))
_DICE = MeasureOption(Setting("dice", say.DICE, ()), "dice")
_KINDS = MeasureOption(Setting("kinds", say.HOW_MANY_DICE, _SETS))
_TOTALS = MeasureOption(Setting("totals", say.WANTED_TOTALS, plain_choices(*range(37)), many=True), "chips")
_REROLLS = MeasureOption(Setting("rerolls", say.REROLLS, plain_choices(*range(MOST_REROLLS + 1))))
_SYMBOLS = MeasureOption(Setting("symbols", say.SYMBOLS, _TILES, many=True), "chips")
_SEES = MeasureOption(Setting("sees", say.SEES, plain_choices(0, 1, 2)))


def _on_two_tiles(**more: str) -> tuple[Json, ...]:
    return tuple(
        {"label": say.ON_A_TILE.format(symbol=it), "symbol": it, **more} for it in ("even", "pink odd")
    )


_SEEING = tuple(
    {"label": label, "symbols": ["even", "pink or 5"], "sees": sees}
    for label, sees in ((say.DICE_HIDDEN, 0), (say.DICE_SHOWN, 2))
)

EDITING = EditingSpec(
    pieces=FujiPieces(),
    first_position={
        "basic": True,
        "talk": False,
        "map": "V R L L L H\n. L S L L H\n",
        "dice": [_ROLL, "B1 P4 Y6 B3 P1 Y3", "P3 Y5 P2 Y1 B5 B6"],
        "destinations": ["none", "e2", "e1"],
    },
    questions=say.QUESTIONS,
    question_notes=say.QUESTION_NOTES,
    goals=say.GOALS,
    measures={
        "totals": MeasureForm(say.TOTALS, (_SYMBOL, _KINDS, _TOTALS), _on_two_tiles()),
        "neighbours": MeasureForm(say.NEIGHBOURS, (_SYMBOL, _DICE), _on_two_tiles(dice=_ROLL)),
        "success": MeasureForm(say.SUCCESS, (_SYMBOL, _REROLLS, _DICE), _on_two_tiles(dice=_ROLL)),
        "choice": MeasureForm(say.CHOICE, (_SEES, _SYMBOLS), _SEEING),
    },
    more_settings=(Setting("rerolls", say.REROLLS, say.WITH_REROLLS),),
    closing_moves=dict.fromkeys(("succeed", "fresh", "survive", "escape"), "ready"),
)
