"""How two runs differ, game by game on the same seeds."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from math import floor, log10
from operator import sub
from typing import Literal

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab import intervals, wording
from fujiwidgets.lab.run import Run
from fujiwidgets.spec.lab import DECISIONS, Figure, WinShare

FEWEST_GAMES = 30
"""With fewer games than this, every verdict is "unsure"."""
# An interval around 0 that is within this many points of share, or this part of a count, rules a change out.
_NEGLIGIBLE = 0.01

Verdict = Literal["higher", "lower", "same", "unsure"]


@dataclass(frozen=True, slots=True)
class Difference:
    """How one figure differs between two runs. `low` and `high` are the 95% interval of its `change`."""

    name: str
    before: float
    after: float
    low: float
    high: float
    verdict: Verdict
    sentence: str

    @property
    def change(self) -> float:
        return self.after - self.before

    def __str__(self) -> str:
        return self.sentence


def differences(first: Run, second: Run, kinds: Collection[Figure]) -> dict[Figure, Difference]:
    """Return how two runs differ in their shares of wins, their length, and these kinds of event."""
    if first.plan.name != second.plan.name:
        raise InputError(f"One run is of {first.plan.spec.title} and the other of {second.plan.spec.title}.")
    if first.plan.seed != second.plan.seed:
        raise InputError(
            f"The runs have the seeds {first.plan.seed} and {second.plan.seed}. Give both the same seed, "
            "so that their games can be paired."
        )
    if not (games := min(len(first), len(second))):
        raise InputError("A run with no finished game cannot be compared.")
    shares = [share for share in first.shares if share in second.shares]
    figures: list[Figure] = [*shares, DECISIONS, *(kind for kind in first.plan.spec.events if kind in kinds)]
    return {figure: _difference(first, second, figure, games) for figure in figures}


def _difference(first: Run, second: Run, figure: Figure, games: int) -> Difference:
    before, after = (sum(run.measured(figure, games)) / games for run in (first, second))
    tally = Counter(map(sub, second.measured(figure, games), first.measured(figure, games)))
    low, high = intervals.of_a_difference(tally)
    is_share = isinstance(figure, WinShare)
    verdict: Verdict
    if games < FEWEST_GAMES:
        verdict, sentence = "unsure", wording.FAR_TOO_FEW
    elif low > 0 or high < 0:
        verdict, sentence = ("higher", wording.RISES) if low > 0 else ("lower", wording.FALLS)
    elif max(-low, high) <= _NEGLIGIBLE * (1 if is_share else max(1, before)):
        verdict, sentence = "same", wording.SAME if tally.keys() == {0} else wording.NEGLIGIBLE
    else:
        verdict, sentence = "unsure", wording.TOO_FEW

    scale, unit = (100, "%") if is_share else (1, "")
    places = decimals(scale * (high - low))
    ends = [f"{scale * end:+.{places}f}" for end in (low, high)]
    ends = [end[1:] for end in ends] if verdict in ("higher", "lower") else ends
    last = 0 if verdict == "lower" else 1
    ends[last] = wording.POINTS.format(number=ends[last]) if is_share else ends[last]
    averages = {"before": f"{scale * before:.{places}f}{unit}", "after": f"{scale * after:.{places}f}{unit}"}
    sentence = sentence.format(
        label=wording.label(first.plan.spec, figure), low=ends[0], high=ends[1], **averages
    )
    return Difference(str(figure), before, after, low, high, verdict, sentence)


def decimals(width: float) -> int:
    """Return how many decimal places tell apart the ends of an interval this wide."""
    return max(1, min(4, -floor(log10(width / 2))))
