"""The measure that every game has: play whole games between bots, and watch one figure."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from fujiwidgets.engine.chance import Chance
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab.wording import counted
from fujiwidgets.lessons import wording
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.lab import DECISIONS, UNFINISHED, Figure, WinShare
from fujiwidgets.spec.measures import CHOICES, Measure
from fujiwidgets.spec.sampling import Trial, TrialResult
from fujiwidgets.spec.teaching import ExperimentKind

_WINS, _MOVES = "wins", "moves"
_OWN_KEYS = ("label", "watch", "bots")


@dataclass(frozen=True, slots=True)
class _Watched:
    """The figure that an experiment takes from each game, and the words for it."""

    figure: Figure
    axis: str
    story: Callable[[int], str]
    """Returns a sentence about one game, from its outcome."""
    is_yes_or_no: bool = False
    measures: tuple[Measure, ...] = ()
    scale: int = 1
    """An outcome is a whole number, so a fraction is counted in hundredths."""


def measure_of(spec: AnySpec) -> ExperimentKind:
    options = [name for name in spec.options if name != "seed"]
    return ExperimentKind(("watch",), ("bots", *options), lambda label, setup: _prepare(spec, label, setup))


def figures_of(spec: AnySpec) -> dict[str, str]:
    """Return what `watch` can name, each with its words."""
    return {name: watched.axis for name, watched in _watchable(spec).items()}


def _watchable(spec: AnySpec) -> dict[str, _Watched]:
    wins = WinShare() if spec.is_cooperative else WinShare(0)
    return {
        _WINS: _Watched(wins, wording.SHARE_WON, wording.LAST_GAME_WON.__getitem__, is_yes_or_no=True),
        _MOVES: _count(DECISIONS, _MOVES),
        **{measure.name: _measured(measure) for measure in spec.lab.measures if measure.title},
        **{kind: _count(kind, counted(spec, kind)) for kind in spec.events},
    }


def _count(figure: Figure, things: str) -> _Watched:
    axis = wording.IN_A_GAME.format(things=things.capitalize())
    return _Watched(figure, axis, lambda count: wording.LAST_GAME.format(count=count, things=things))


def _measured(measure: Measure) -> _Watched:
    def story(value: int) -> str:
        return wording.LAST_GAME_MEASURED.format(title=measure.title, value=value)

    watched = _Watched(measure.name, measure.subject, story, measures=(measure,))
    if measure is CHOICES:
        return replace(watched, axis=wording.IN_PERCENT.format(subject=measure.subject), scale=100)
    if measure.is_share:
        return replace(watched, story=wording.LAST_GAME_COUNTS.__getitem__, is_yes_or_no=True)
    return watched


def _prepare(spec: AnySpec, label: str, setup: Json) -> Trial:
    # A static site starts sooner without these.
    from fujiwidgets.lab.playing import RunPlan, play_batch
    from fujiwidgets.lab.run import Run

    watchable = _watchable(spec)
    watch = values.one_of(setup["watch"], "figure to watch", watchable)
    watched = watchable[watch]
    options = spec.confine({name: value for name, value in setup.items() if name not in _OWN_KEYS}, None)
    plan = replace(RunPlan.read(spec, options, setup.get("bots", "simple"), 0), measures=watched.measures)

    def play(chance: Chance, games: int) -> Run:
        run = Run(replace(plan, seed=chance.getrandbits(64)))
        batch = play_batch(run.plan, range(games), on_kernel=games > 1)
        if batch.failure:
            raise InputError(f"A game failed: {batch.failure.cause}")
        run.add(batch)
        return run

    def outcomes(run: Run) -> list[int]:
        return [round(watched.scale * value) for value in run.measured(watched.figure)]

    def one(chance: Chance) -> TrialResult:
        (outcome,) = outcomes(run := play(chance, 1))
        if any(run.measured(UNFINISHED)):
            return TrialResult(
                outcome, story=wording.LAST_GAME_ENDLESS.format(moves=max(run.measured(DECISIONS)))
            )
        return TrialResult(outcome, story=watched.story(outcome))

    return Trial(
        label,
        watched.axis,
        one,
        hits={1} if watched.is_yes_or_no else None,
        watches=watch,
        in_bulk=lambda chance, games: outcomes(play(chance, games)) if plan.kernel() else None,
    )
