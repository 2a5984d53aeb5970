"""Play the games of a simulation, a sweep or a tournament, in this process or in several."""

import pickle
import time
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any, NamedTuple, Protocol, Self

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab import wording
from fujiwidgets.lab.playing import Failure, play_batch
from fujiwidgets.lab.progress import progress_bar
from fujiwidgets.lab.run import LARGEST_BATCH, Run

MOST_GAMES = 10_000_000
MOST_WORKERS = 1000

# A batch is short, so that the bar moves and an interrupt loses little. A kernel is far slower on small ones.
_SECONDS_A_BATCH, _SECONDS_ON_A_KERNEL = 0.3, 2
# A kernel can take seconds over a long match, however few the games, so the first few go to the engine.
_OPENING = 10
# Whatever the pace, a kernel's batches grow from the first size to the second, where it is near full speed.
_FIRST_ON_A_KERNEL, _AMPLE_ON_A_KERNEL = 2000, 10_000
_FASTEST_GROWTH = 25


class Batch(Protocol):
    """Some consecutive games. After a failure or an interrupt, it has those that finished."""

    failure: Failure | None
    interrupted: bool

    def __len__(self) -> int: ...


class Store(Protocol):
    """What keeps a job's games."""

    def __len__(self) -> int: ...
    def add(self, batch: Any) -> None: ...


@dataclass
class Job:
    """A series of numbered games. How they are split into batches must have no effect on any of them."""

    store: Store
    play: Callable[[range], Batch]
    """It is sent to the workers."""
    size: int = 1
    """How many games the next batch should have, going by the pace."""
    opening: Callable[[range], Batch] | None = None
    """What plays the first few games, if `play` is a kernel."""

    @classmethod
    def of(cls, run: Run) -> Self:
        play = partial(play_batch, run.plan)
        return cls(run, play, opening=partial(play, on_kernel=False) if run.plan.kernel() else None)

    @property
    def is_on_kernel(self) -> bool:
        return self.opening is not None

    def add(self, batch: Batch, seconds: float) -> None:
        """Keep a batch, and size the next by how long this one took."""
        self.store.add(batch)
        pace = (_SECONDS_ON_A_KERNEL if self.is_on_kernel else _SECONDS_A_BATCH) / max(seconds, 1e-6)
        self.size = max(1, min(LARGEST_BATCH, round(len(batch) * min(pace, _FASTEST_GROWTH))))


class Failed(NamedTuple):
    """What stopped the games, and the place of its job among the jobs."""

    job: int
    failure: Failure


class _Task(NamedTuple):
    job: int
    play: Callable[[range], Batch]
    numbers: range


class _Played(NamedTuple):
    job: int
    batch: Batch
    seconds: float


def read_games(games: object) -> int:
    return values.whole(games, "The number of games", 1, MOST_GAMES)


def play(jobs: Sequence[Job], games: int, workers: object, progress: object) -> Failed | None:
    """Play `games` games of each job, or as many as come before a failure or an interrupt."""
    count = -1 if values.as_whole(workers) == -1 else values.whole(workers, "workers", 1, MOST_WORKERS)
    bar = progress_bar(games * len(jobs), values.flag(progress, "progress"))
    batches = _play_here(jobs, games) if count == 1 else _play_in_workers(jobs, games, count)
    done = 0
    with suppress(KeyboardInterrupt), closing(batches), bar as show:
        for job, batch, seconds in batches:
            jobs[job].add(batch, seconds)
            if batch.failure:
                return Failed(job, batch.failure)
            if batch.interrupted:
                break
            show(done := done + len(batch))
    return None


def warn(done: int, games: int, findings: Sequence[str]) -> None:
    """Warn of an interrupt and of each finding, at the line that called the function that calls this."""
    stopped = [wording.INTERRUPTED.format(done=done, games=games)] if done < games else []
    for sentence in (*stopped, *findings):
        warnings.warn(sentence, stacklevel=3)


def _tasks(jobs: Sequence[Job], games: int, workers: int) -> Iterator[_Task]:
    """Yield a batch of each job in turn. Each is sized only when it is asked for, by the pace so far."""
    waiting, left = deque((place, 0) for place in range(len(jobs))), games * len(jobs)
    while waiting:
        place, start = waiting.popleft()
        job, play = jobs[place], jobs[place].play
        if job.opening:
            # With too few jobs to go round, the workers take equal parts of one, and so finish together.
            parts = ceil(workers / (len(waiting) + 1))
            size = _size_on_kernel(job.size, start, games, parts) if start else ceil(_OPENING / parts)
            play = play if start else job.opening
        else:
            # The workers should finish together, and an interrupt should find the jobs about level.
            parts, size = 1, job.size if workers == 1 else min(job.size, ceil(left / workers / 3))
            size = min(size, start // 2 + 1) if waiting else size
        numbers = range(start, min(games, start + size * parts))
        left -= len(numbers)
        if numbers.stop < games:
            waiting.append((place, numbers.stop))
        for first in range(0, len(numbers), size):
            yield _Task(place, play, numbers[first : first + size])


def _size_on_kernel(paced: int, start: int, games: int, parts: int) -> int:
    """Return the size of each of a kernel's next `parts` batches, which begin at game `start`."""
    wanted = max(paced, _FIRST_ON_A_KERNEL, min(_AMPLE_ON_A_KERNEL, 5 * start // parts))
    # The rest is divided evenly, since a few games left over would take nearly as long as a whole batch.
    rest = ceil((games - start) / parts)
    return ceil(rest / max(round(rest / wanted), ceil(rest / LARGEST_BATCH)))


def _play_task(job: int, play: Callable[[range], Batch], numbers: range) -> _Played:
    began = time.perf_counter()
    return _Played(job, play(numbers), time.perf_counter() - began)


def _play_here(jobs: Sequence[Job], games: int) -> Generator[_Played, None, None]:
    for task in _tasks(jobs, games, 1):
        yield _play_task(*task)


def _play_in_workers(jobs: Sequence[Job], games: int, workers: int) -> Generator[_Played, None, None]:
    from joblib import Parallel, delayed, effective_n_jobs

    # More processes than cores gain nothing, and hundreds would use up a laptop's memory.
    cores = max(2, effective_n_jobs(-1))
    workers = cores if workers == -1 else min(workers, cores)
    tasks = (delayed(_play_task)(*task) for task in _tasks(jobs, games, workers))
    # A batch that waits in a queue was sized by an older pace, which costs a kernel more than a pause does.
    ahead = workers * (1 if any(job.is_on_kernel for job in jobs) else 2)
    parallel = Parallel(workers, return_as="generator", batch_size=1, pre_dispatch=ahead)
    with warnings.catch_warnings():
        # Leaving early is meant, after a failure or an interrupt.
        warnings.filterwarnings("ignore", ".*adjusting the input task iterator")
        try:
            with closing(parallel(tasks)) as batches:
                yield from batches
        except pickle.PicklingError as error:
            raise InputError(wording.CANNOT_BE_SENT) from error
