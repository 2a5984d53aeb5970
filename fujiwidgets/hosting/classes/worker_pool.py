"""The processes that do a class's heavy work, shared fairly among those who ask for it."""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from fujiwidgets.heavy_work import Dropped
from fujiwidgets.hosting.classes import worker
from fujiwidgets.inputs.errors import InputError

_log = logging.getLogger(__name__)

MOST_PROCESSES = 6
"""Each takes about 50 MB."""
_READY_AT_THE_START = 2
_TRIES = 2
_DIED = "A worker process has stopped (status %s). Another takes its place."
_FAILED = "The teacher's computer could not finish that. Try again."
# A server's current folder may hold anything, and NumPy would start a thread for each core.
_COMMAND = (sys.executable, "-P", "-m", worker.__name__)
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1"}


@dataclass(eq=False)
class _Job:
    owner: Hashable
    pickled: bytes
    turn: float
    """The seconds of work that its owner counts as having had. The lowest goes first."""
    future: Future[Any] = field(default_factory=Future)


class WorkerPool:
    """Whoever has had the least work done goes next, so a hint does not wait behind thirty long tests."""

    def __init__(self, size: int = min(MOST_PROCESSES, os.cpu_count() or 1)) -> None:
        self._size, self._change = size, threading.Condition()
        self._waiting: list[_Job] = []
        self._running: list[_Job] = []
        self._had: dict[Hashable, float] = {}
        self._now = 0.0
        """The turn of the job that began last. Nobody saves up time by being idle."""
        self.processes: list[subprocess.Popen[bytes]] = []
        self._threads: list[threading.Thread] = []
        self._is_closed = False
        for _ in range(min(size, _READY_AT_THE_START)):
            self._add_worker()

    def submit(self, owner: Hashable, work: Callable[[], Any]) -> Future[Any]:
        pickled = pickle.dumps(work)
        with self._change:
            if self._is_closed:
                raise Dropped
            job = _Job(owner, pickled, max(self._now, self._had.get(owner, 0)))
            self._waiting.append(job)
            if len(self._threads) < min(self._size, len(self._waiting) + len(self._running)):
                self._add_worker()
            self._change.notify()
        return job.future

    def drop(self, owner: Hashable) -> None:
        """Give up somebody's jobs. One that has begun runs on, but nobody waits for it."""
        with self._change:
            jobs = [job for job in (*self._waiting, *self._running) if job.owner == owner]
            self._had.pop(owner, None)
        self._give_up(jobs)

    def close(self) -> None:
        with self._change:
            self._is_closed, jobs = True, [*self._waiting, *self._running]
            self._change.notify_all()
            for process in self.processes:
                process.kill()
        self._give_up(jobs)
        for thread in self._threads:
            thread.join()

    def _give_up(self, jobs: list[_Job]) -> None:
        for job in jobs:
            self._settle(job, (None, Dropped()))

    def _settle(self, job: _Job, outcome: worker.Outcome) -> None:
        """Hand over a job's outcome, unless it has had one already."""
        with self._change:
            if not (place := next((it for it in (self._waiting, self._running) if job in it), None)):
                return
            place.remove(job)
        result, error = outcome
        job.future.set_exception(error) if error else job.future.set_result(result)

    def _add_worker(self) -> None:
        self._threads.append(threading.Thread(target=self._serve, name="worker", daemon=True))
        self._threads[-1].start()

    def _serve(self) -> None:
        """Feed one process with jobs, and replace it whenever it dies."""
        process = self._start()
        while job := self._next():
            began, outcome = time.perf_counter(), None
            for _ in range(_TRIES):
                if process and (outcome := _ask(process, job)):
                    break
                self._bury(process)
                process = self._start()
            with self._change:
                self._had[job.owner] = job.turn + time.perf_counter() - began
            self._settle(job, outcome or (None, InputError(_FAILED)))
        self._bury(process)

    def _next(self) -> _Job | None:
        with self._change:
            self._change.wait_for(lambda: self._waiting or self._is_closed)
            if self._is_closed:
                return None
            job = min(self._waiting, key=lambda job: job.turn)
            self._waiting.remove(job)
            self._running.append(job)
            self._now = job.turn
            return job

    def _start(self) -> "subprocess.Popen[bytes] | None":
        # The path is ours, wherever the package was found.
        environment = os.environ | _ENVIRONMENT | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        with self._change:
            if self._is_closed:
                return None
            try:
                process = subprocess.Popen(
                    _COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
                )
            except OSError:
                _log.exception("A worker process could not be started.")
                return None
            self.processes.append(process)
            return process

    def _bury(self, process: "subprocess.Popen[bytes] | None") -> None:
        if process is None:
            return
        with suppress(OSError), process:
            process.kill()
        with self._change:
            self.processes.remove(process)
            if not self._is_closed:
                _log.error(_DIED, process.wait())


def _ask(process: "subprocess.Popen[bytes]", job: _Job) -> worker.Outcome | None:
    """Return a job's outcome, or None if the process has died."""
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(job.pickled)
        process.stdin.flush()
        outcome: worker.Outcome = pickle.load(process.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        return None
    return outcome
