"""How two runs differ: game by game on the same seeds, or as two separate samples."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from math import floor, log10
from operator import eq, sub
from statistics import fmean
from typing import Literal

from fujiwidgets.engine.speech import percent
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab import intervals, wording
from fujiwidgets.lab.run import Run
from fujiwidgets.spec.lab import DECISIONS, Figure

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


def differences(
    first: Run, second: Run, kinds: Collection[Figure], paired: bool = True
) -> dict[Figure, Difference]:
    """Return how two runs differ in their measures, shares of wins, length, and these kinds of event.

    The verdicts may share the risk of a false one: see `shares_risk`.
    """
    if first.plan.name != second.plan.name:
        raise InputError(f"One run is of {first.plan.spec.title} and the other of {second.plan.spec.title}.")
    if paired and first.plan.seed != second.plan.seed:
        raise InputError(
            f"The runs have the seeds {first.plan.seed} and {second.plan.seed}. Give both the same seed, "
            "so that their games can be paired, or compare them with paired=False."
        )
    if not (len(first) and len(second)):
        raise InputError("A run with no finished game cannot be compared.")
    measures = [name for name in first.measures if name in second.measures]
    shares = [share for share in first.shares if share in second.shares]
    figures = [*measures, *shares, DECISIONS, *(kind for kind in first.plan.spec.events if kind in kinds)]
    risk = intervals.RISK / (len(figures) if shares_risk(first, second, paired) else 1)
    found = {figure: difference(first, second, figure, risk, paired) for figure in figures}
    taken = [*map(str, shares), DECISIONS, *first.plan.spec.events]
    names = wording.headings([first.measures[name] for name in measures], taken)
    return found | {figure: replace(found[figure], name=name) for figure, name in names.items()}


def shares_risk(first: Run, second: Run, paired: bool) -> bool:
    """Whether one risk of a false finding covers all the verdicts on two runs together.

    Programs rely on the verdicts of paired runs without measures, where each has a risk of its own.
    """
    return not paired or bool(first.measures.keys() & second.measures.keys())


def change_in(
    first: Run, second: Run, figure: Figure, paired: bool = True, factor: float = 1
) -> Callable[[float], tuple[float, float]]:
    """Return a function from a risk to the interval of the second mean less `factor` times the first."""
    games = min(len(first), len(second)) if paired else None
    before, after = first.measured(figure, games), [*second.measured(figure, games)]
    step = intervals.step_of(Counter(first.measured(figure, games)), Counter(after))
    before = before if factor == 1 else (factor * value for value in before)
    if paired:
        return partial(intervals.of_a_difference, Counter(map(sub, after, before)), step)
    return partial(intervals.of_two_means, Counter(before), Counter(after), step)


def difference(first: Run, second: Run, figure: Figure, risk: float, paired: bool = True) -> Difference:
    """Return how one figure differs. `risk` is the chance of calling a rise or fall where there is none."""
    games = min(len(first), len(second))
    before, after = (fmean(run.measured(figure, games if paired else None)) for run in (first, second))
    interval, is_share = change_in(first, second, figure, paired), first.is_share(figure)
    (low, high), (surely_low, surely_high) = interval(intervals.RISK), interval(risk)
    least, most = first.limits(figure)
    low, high = max(low, float(least - most)), min(high, float(most - least))
    # A count under 1 is judged as if it were 1. A measure may be in any unit.
    size = 1 if is_share else abs(before) if figure in first.measures else max(1, before)
    is_same = paired and all(map(eq, first.measured(figure, games), second.measured(figure, games)))
    verdict: Verdict
    if games < FEWEST_GAMES:
        verdict, sentence = "unsure", wording.FAR_TOO_FEW
    elif surely_low > 0 or surely_high < 0:
        verdict, sentence = ("higher", wording.RISES) if low > 0 else ("lower", wording.FALLS)
    elif max(-low, high) <= _NEGLIGIBLE * (size or 1):
        verdict, sentence = "same", wording.SAME if is_same else wording.NEGLIGIBLE
    else:
        verdict, sentence = "unsure", wording.MAY_BE_LUCK if low > 0 or high < 0 else wording.TOO_FEW

    scale = 100 if is_share else 1
    # A user's measure may be in a very small unit.
    places = decimals(scale * (high - low), 12 if figure in first.measures and not is_share else 4)
    ends = [f"{scale * end:+.{places}f}" for end in (low, high)]
    ends = [end[1:] for end in ends] if verdict in ("higher", "lower") else ends
    last = 0 if verdict == "lower" else 1
    ends[last] = wording.POINTS.format(number=ends[last]) if is_share else ends[last]
    averages = {
        name: percent(mean, places) if is_share else f"{mean:.{places}f}"
        for name, mean in (("before", before), ("after", after))
    }
    measure = first.measures.get(figure)
    label = measure.subject if measure else wording.label(first.plan.spec, figure)
    sentence = sentence.format(label=label, low=ends[0], high=ends[1], **averages)
    return Difference(str(figure), before, after, low, high, verdict, sentence)


def decimals(width: float, most: int = 4) -> int:
    """Return how many decimal places tell apart the ends of an interval this wide."""
    return max(1, min(most, -floor(log10(width / 2)))) if width else most
