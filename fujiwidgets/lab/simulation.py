"""`fujiwidgets.simulate`: play many games of one design between bots."""

from collections.abc import Sequence
from typing import Any

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.games import find_spec, spec_of
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.lab import driver, wording
from fujiwidgets.lab.measures import Measures
from fujiwidgets.lab.playing import Failure, RunPlan
from fujiwidgets.lab.results import Results
from fujiwidgets.lab.run import Run
from fujiwidgets.spec.bots import Bot
from fujiwidgets.spec.game_spec import AnySpec

Bots = str | Bot | Sequence[str | Bot]


class SimulationError(RuntimeError):
    """A bot, a rule or a measure failed in game `number`.

    `game` is the position just before, and `results` holds the earlier games.
    """

    def __init__(self, failure: Failure, game: AnyGame, results: Any, where: str = "") -> None:
        self.number, self.game, self.results = failure.number, game, results
        history = history_of(game)
        if game.is_over:
            sentence = wording.NOT_MEASURED
        elif spec_of(game).lab.is_given_up(history):
            sentence = wording.NOT_MEASURED_UNFINISHED
        else:
            sentence = wording.FAILED
        sentence = sentence.format(
            number=self.number, seed=game.seed, move=history.move_count + 1, cause=failure.cause
        )
        super().__init__(f"{where}: {sentence}" if where else sentence)
        if failure.trace:
            self.add_note(f"\n{failure.trace}")


def error_in(run: Run, failure: Failure, where: str = "") -> SimulationError:
    """Return the error for a run's failure. `where` names the run, if it is one of several."""
    return SimulationError(failure, run.plan.replay(failure.number, failure.moves), Results(run), where)


def simulate(
    game: type[AnyGame] | str,
    games: int = 1000,
    *,
    bots: Bots = "random",
    measures: Measures = (),
    seed: int | None = 0,
    workers: int = 1,
    progress: bool = True,
    **options: Any,
) -> Results:
    """Play many games, such as `fw.simulate(fw.Flush, games=10_000, players=5)`.

    bots: a built-in bot's name or a function, or a list with one for each seat.
    measures: what else to measure in each game: names, or functions from a finished game to a number.
    seed: with a game's number, it fixes that game. Runs with the same seed can be compared.
    workers: how many processes joblib uses. -1 is all cores.
    options: those of the game, `rules` included.
    """
    games = driver.read_games(games)
    run = Run(RunPlan.read(read_kind(game, "simulate"), options, bots, seed, measures))
    if failed := driver.play([driver.Job.of(run)], games, workers, progress):
        raise error_in(run, failed.failure)
    driver.warn(len(run), games, run.findings)
    return Results(run)


def read_kind(game: object, function: str) -> AnySpec:
    """Return the spec of the kind of game that a user gave to one of the lab's functions."""
    if not isinstance(game, str | type):
        raise InputError(wording.NOT_A_KIND_OF_GAME.format(function=function, value=quoted(game)))
    return find_spec(game)
