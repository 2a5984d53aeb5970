"""The measure that every game has: play whole games between bots, and watch one figure."""

from collections.abc import Iterable
from dataclasses import replace

from fujiwidgets.engine.chance import Chance
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.playing import RunPlan, play_batch
from fujiwidgets.lab.run import Run
from fujiwidgets.lab.wording import counted
from fujiwidgets.lessons import wording
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.lab import DECISIONS, UNFINISHED
from fujiwidgets.spec.sampling import Trial, TrialResult
from fujiwidgets.spec.teaching import ExperimentKind

_WINS, _MOVES = "wins", "moves"
_OWN_KEYS = ("label", "watch", "bots")


def measure_of(spec: AnySpec) -> ExperimentKind:
    options = [name for name in spec.options if name != "seed"]
    return ExperimentKind(("watch",), ("bots", *options), lambda label, setup: _prepare(spec, label, setup))


def _prepare(spec: AnySpec, label: str, setup: Json) -> Trial:
    watch = values.one_of(setup["watch"], "figure to watch", (_WINS, _MOVES, *spec.events))
    options = spec.confine({name: value for name, value in setup.items() if name not in _OWN_KEYS}, None)
    plan = RunPlan.read(spec, options, setup.get("bots", "simple"), 0)

    def play(chance: Chance, games: int) -> Run:
        run = Run(replace(plan, seed=chance.getrandbits(64)))
        batch = play_batch(run.plan, range(games), on_kernel=games > 1)
        if batch.failure:
            raise InputError(f"A game failed: {batch.failure.cause}")
        run.add(batch)
        return run

    def figures(run: Run) -> Iterable[int]:
        return run.measured({_WINS: run.shares[0], _MOVES: DECISIONS}.get(watch, watch))

    def one(chance: Chance) -> TrialResult:
        (figure,) = figures(run := play(chance, 1))
        if any(run.measured(UNFINISHED)):
            return TrialResult(
                figure, story=wording.LAST_GAME_ENDLESS.format(moves=max(run.measured(DECISIONS)))
            )
        if watch == _WINS:
            return TrialResult(figure, story=wording.LAST_GAME_WON if figure else wording.LAST_GAME_LOST)
        return TrialResult(figure, story=wording.LAST_GAME.format(count=figure, things=things))

    things = _MOVES if watch == _MOVES else counted(spec, watch)
    return Trial(
        label,
        wording.SHARE_WON if watch == _WINS else wording.IN_A_GAME.format(things=things.capitalize()),
        one,
        hits={1} if watch == _WINS else None,
        watches=watch,
        in_bulk=lambda chance, games: figures(play(chance, games)) if plan.kernel() else None,
    )
