"""The rolls that a class makes while it is held on experiments, added together."""

import threading
from collections import Counter
from collections.abc import Hashable

from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.lesson import Experiment


class PooledRolls:
    """Rolls are added as they are made, so nothing that a student does later takes them out."""

    def __init__(self) -> None:
        self._counts: dict[Hashable, Counter[int]] = {}
        self._lock = threading.Lock()

    def add(self, step: Experiment, setting: int, counts: Counter[int]) -> None:
        with self._lock:
            key = _key(step, setting)
            self._counts[key] = self._counts.get(key, Counter()) + counts

    def as_runner(self, step: Experiment) -> ExperimentRunner:
        runner = ExperimentRunner(step)
        for setting, sample in enumerate(runner.samples):
            sample.counts = self._counts.get(_key(step, setting), sample.counts)
        return runner


def _key(step: Experiment, setting: int) -> Hashable:
    """A roll of two dice says as much about a total of 2 as of 7, whichever the student was looking for."""
    return step.fingerprint, step.trials[setting].rolls or setting
