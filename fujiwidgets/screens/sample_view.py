"""The chart of a sample over its exact odds, for experiments and the dice lab."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.chance import Chance
from fujiwidgets.spec.sampling import Sample

if TYPE_CHECKING:
    from fujiwidgets.wire.common import Bar, SampleView


def sample_view(sample: Sample, shows_odds: bool = True) -> "SampleView":
    trial = sample.trial
    outcomes = range(min(trial.exact), max(trial.exact) + 1)
    return {
        "label": trial.label,
        "axis": trial.axis,
        "assumes": trial.assumes,
        "size": sample.size,
        "bars": [_bar(sample, outcome) for outcome in outcomes] if shows_odds else [],
        "average": trial.hits is None,
        "seen": trial.format_statistic(sample.counts) if sample.size else None,
        "exact": trial.format_statistic(trial.exact) if shows_odds else None,
        "last": sample.latest and sample.latest.drawing,
        "example": trial.run(Chance()).drawing,
    }


def _bar(sample: Sample, outcome: int) -> "Bar":
    trial = sample.trial
    return {
        "name": trial.names.get(outcome, str(outcome)),
        "count": sample.counts[outcome],
        "exact": float(trial.exact.get(outcome, 0)),
        "hit": trial.hits is not None and outcome in trial.hits,
        "last": sample.latest is not None and outcome == sample.latest.outcome,
    }
