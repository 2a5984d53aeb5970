"""The runs that designs' tests share, each growing a batch at a time."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from weakref import WeakSet

from fujiwidgets.heavy_work import Dropped, start_heavy
from fujiwidgets.lab.measures import is_own
from fujiwidgets.lab.playing import BatchResult, Failure, RunPlan, play_batch
from fujiwidgets.lab.run import LARGEST_BATCH, Run

_RUNS_KEPT = 16
_LONGEST_WAIT = 1.0
"""After this many seconds the page is answered anyway, so that Stop can be pressed."""
_FEWEST_A_SECOND = 1000
"""A kernel is hardly faster on a batch smaller than this many games for each second allowed."""
_FASTEST_GROWTH = 25


class SharedRun:
    """A run, and the one batch of it that is being played. The size of a batch has no effect on any game."""

    def __init__(self, plan: RunPlan) -> None:
        self.run = Run(plan)
        self.playing: Future[tuple[BatchResult, float]] | None = None
        self._lock, self._pace = threading.Lock(), 0.0
        """The games played in a second, once that is known."""

    def start_batch(self, up_to: int, seconds: float) -> None:
        with self._lock:
            if self.playing is None and (start := len(self.run)) < up_to:
                plan = self.run.plan
                # The first game is played alone, so that everybody sees progress at once.
                fewest = round(_FEWEST_A_SECOND * seconds) if start and plan.kernel() else 1
                size = max(fewest, min(round(self._pace * seconds), _FASTEST_GROWTH * start, LARGEST_BATCH))
                self.playing = start_heavy(_timed, plan, range(start, min(up_to, start + size)))

    def collect(self) -> Failure | None:
        """Add the batch to the run if it is ready, and return what stopped it, if anything did."""
        with self._lock, suppress(Dropped):
            if self.playing and self.playing.done():
                played, self.playing = self.playing, None
                batch, seconds = played.result()
                self.run.add(batch)
                self._pace = len(batch) / max(seconds, 1e-6)
                return batch.failure
        return None


def _timed(plan: RunPlan, numbers: range) -> tuple[BatchResult, float]:
    began = time.perf_counter()
    return play_batch(plan, numbers, on_kernel=len(numbers) > 1), time.perf_counter() - began


def play_more(runs: Sequence[SharedRun], up_to: int, seconds: float) -> list[Failure | None]:
    """Play about `seconds` more of the shortest run that nobody else is playing, or wait for them.

    Return what stopped each run, if anything did.
    """
    if free := [it for it in runs if it.playing is None and len(it.run) < up_to]:
        min(free, key=lambda it: len(it.run)).start_batch(up_to, seconds)
    # Only the shortest run holds the test back, so a batch of the other would show nothing new.
    if batches := [batch for it in sorted(runs, key=lambda it: len(it.run)) if (batch := it.playing)]:
        wait(batches[:1], _LONGEST_WAIT)
    return [it.collect() for it in runs]


class Runs:
    """The latest runs, and any others in use. So a rival is played once, however often it is tested against.

    A class shares them, so thirty students who try one question wait no longer than one.
    """

    def __init__(self) -> None:
        self._in_use: WeakSet[SharedRun] = WeakSet()
        self._latest: list[SharedRun] = []
        self._lock = threading.Lock()

    def of(self, plan: RunPlan) -> SharedRun:
        # A user's code may read a variable that has changed since the last run.
        if not plan.is_repeatable or any(map(is_own, plan.measures)):
            return SharedRun(plan)
        with self._lock:
            found = next((it for it in self._in_use if it.run.plan == plan), None) or SharedRun(plan)
            self._in_use.add(found)
            self._latest = [found, *(other for other in self._latest if other is not found)][:_RUNS_KEPT]
        return found
