"""Still pictures of dice and of their odds, as SVG."""

from fujiwidgets.odds.faces import Dice
from fujiwidgets.spec import svg
from fujiwidgets.spec.sampling import Trial

_COLOURS = {"B": "#8cc0ee", "Y": "#f2c14e", "P": "#f5a3c0"}
_INK = "#1c2233"
_WIDTH = 480
_TALLEST_BAR = 90


def row(dice: Dice, y: int, width: int) -> list[str]:
    """Return a centred row of dice."""
    return [
        f'<rect x="{x - 17}" y="{y}" width="34" height="34" rx="7" fill="{_COLOURS[die[0]]}"/>'
        + svg.label(x, y + 23, die, 16, _INK)
        for die, x in zip(dice, svg.spread(len(dice), 40, width), strict=True)
    ]


def dice_and_odds(dice: Dice, trial: Trial) -> str:
    """Return a whole picture: any dice, above a bar for the exact chance of each total."""
    totals, floor = range(max(trial.exact) + 1), (64 if dice else 16) + _TALLEST_BAR
    step = min(40, (_WIDTH - 32) // len(totals))
    parts = row(dice, 16, _WIDTH)
    for total, x in zip(totals, svg.spread(len(totals), step, _WIDTH), strict=True):
        if height := round(_TALLEST_BAR * trial.exact.get(total, 0) / max(trial.exact.values())):
            parts.append(f'<path d="M{x} {floor}v-{height}" stroke="{svg.GOLD}" stroke-width="{step - 2}"/>')
        if total % 5 == 0:
            parts.append(svg.label(x, floor + 14, total, 10))
    parts.append(svg.label(_WIDTH // 2, floor + 32, trial.axis, 12))
    return svg.canvas(_WIDTH, floor + 44, trial.axis, parts)
