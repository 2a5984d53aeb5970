"""`fujiwidgets.simulate`: play many games between bots, in this process or in several."""

import warnings
from collections.abc import Generator, Sequence
from contextlib import closing
from math import ceil
from typing import Any

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.lab import wording
from fujiwidgets.lab.measures import Measures
from fujiwidgets.lab.playing import BatchResult, Failure, RunPlan, play_batch
from fujiwidgets.lab.progress import progress_bar
from fujiwidgets.lab.results import Results
from fujiwidgets.lab.run import LARGEST_BATCH, Run
from fujiwidgets.spec.bots import Bot
from fujiwidgets.spec.game_spec import AnySpec

MOST_GAMES = 10_000_000
MOST_WORKERS = 1000

# Small enough that workers finish together and an interrupt loses little.
_TASKS_A_WORKER = 16
_LARGEST_ORDINARY_TASK = 250


class SimulationError(RuntimeError):
    """A bot or a rule failed in game `number`. `game` is the position just before, and `results` the rest."""

    def __init__(self, run: Run, failure: Failure) -> None:
        self.number = failure.number
        self.game = run.plan.replay(failure.number, failure.moves)
        self.results = Results(run)
        place = {"number": self.number, "seed": self.game.seed, "move": history_of(self.game).move_count + 1}
        super().__init__(wording.FAILED.format(**place, cause=failure.cause))
        if failure.trace:
            self.add_note(f"\n{failure.trace}")


def simulate(
    game: type[AnyGame] | str,
    games: int = 1000,
    *,
    bots: str | Bot | Sequence[str | Bot] = "random",
    measures: Measures = (),
    seed: int | None = 0,
    workers: int = 1,
    progress: bool = True,
    **options: Any,
) -> Results:
    """Play many games, such as `fw.simulate(fw.Flush, games=10_000, players=5)`.

    bots: a name or a function, or one of those a seat.
    measures: what else to measure in each game: names, or functions from a finished game to a number.
    seed: with a game's number, it fixes that game. Runs with the same seed can be compared.
    workers: how many processes joblib uses. -1 is all cores.
    options: those of the game, `rules` included.
    """
    games = values.whole(games, "The number of games", 1, MOST_GAMES)
    workers = -1 if workers == -1 else values.whole(workers, "workers", 1, MOST_WORKERS)
    run = Run(RunPlan.read(_spec_of(game), options, bots, seed, measures))
    batches = _play_here(run, games) if workers == 1 else _play_in_workers(run, games, workers)
    try:
        with closing(batches), progress_bar(games, values.flag(progress, "progress")) as show:
            for batch in batches:
                if batch.failure:
                    raise SimulationError(run, batch.failure)
                if batch.interrupted:
                    break
                show(len(run))
    except KeyboardInterrupt:
        pass
    if len(run) < games:
        warnings.warn(wording.INTERRUPTED.format(done=len(run), games=games), stacklevel=2)
    for finding in run.findings:
        warnings.warn(finding, stacklevel=2)
    return Results(run)


def _spec_of(game: object) -> AnySpec:
    if not isinstance(game, str | type):
        raise InputError(
            f"simulate takes a kind of game and its options, such as fw.Flush, not {quoted(game)}."
        )
    return find_spec(game)


def _play_here(run: Run, games: int) -> Generator[BatchResult, None, None]:
    # A kernel is far slower on small batches, and the ordinary engine is not.
    seconds = 2 if run.plan.kernel() else 0.2
    while len(run) < games:
        yield run.play_more(games, seconds)


def _play_in_workers(run: Run, games: int, workers: int) -> Generator[BatchResult, None, None]:
    from joblib import Parallel, delayed, effective_n_jobs

    # More processes than cores gain nothing, and hundreds would use up a laptop's memory.
    cores = max(2, effective_n_jobs(-1))
    workers = cores if workers == -1 else min(workers, cores)
    each = ceil(games / effective_n_jobs(workers))
    size = (
        min(LARGEST_BATCH, each)
        if run.plan.kernel()
        else min(_LARGEST_ORDINARY_TASK, ceil(each / _TASKS_A_WORKER))
    )
    tasks = (
        delayed(play_batch)(run.plan, range(games)[start : start + size]) for start in range(0, games, size)
    )
    with warnings.catch_warnings():
        # Leaving early is meant, after a failure or an interrupt.
        warnings.filterwarnings("ignore", ".*adjusting the input task iterator")
        with closing(Parallel(workers, return_as="generator")(tasks)) as batches:
            for batch in batches:
                run.add(batch)
                yield batch
