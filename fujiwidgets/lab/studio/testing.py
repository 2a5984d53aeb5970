"""A design's test as it is played, a moment's worth at a time. So it needs no thread, and can be stopped."""

from dataclasses import replace

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.heavy_work import do_heavy
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.measures import SKILL, is_own
from fujiwidgets.lab.own_code import rule_failures
from fujiwidgets.lab.playing import Failure, RunPlan, play_to_end
from fujiwidgets.lab.run import Run
from fujiwidgets.lab.studio import wording
from fujiwidgets.lab.studio.design import Design, Version, studio_of
from fujiwidgets.lab.studio.findings import LOOKS, Findings, Guess, Row, judge, risk_of, row_of
from fujiwidgets.lab.studio.runs import Runs, play_more
from fujiwidgets.spec.lab import UNFINISHED

SECONDS_AT_A_TIME = 0.1
SKILL_GAMES = 100
_LARGER_SKILL_TESTS = 1
"""One more would take a quarter of an hour."""
_LARGEST = 1e18
"""A larger value would not fit its row, and a far larger one would overflow its interval."""
_ENDLESS_GAMES = 3
"""After this many, a test ends. Each is as slow as fifty others."""


def plan_of(design: Design, version: Version, seed: int) -> RunPlan:
    """Return the plan of one version's games. Raise InputError if its rules do not suit its table."""
    spec = design.spec
    highlight = studio_of(spec).highlight.measure
    with rule_failures():
        plan = RunPlan.read(spec, design.options_of(version), design.bots, seed)
    measures = design.measures
    measures.setdefault(highlight.name, highlight)
    # In `Results.measures`, a name that the user has chosen must lead to what they meant by it.
    taken = {it.shown_name for it in design.parts.measures}
    named_apart = (
        replace(it, alias=wording.BUILT_IN.format(name=it.name)) if it.name in taken and not it.alias else it
        for it in measures.values()
    )
    return replace(plan, measures=tuple(named_apart))


def failure_in(version: Version, failure: Failure) -> InputError:
    return InputError(
        wording.FAILED.format(number=failure.number + 1, name=version.name, cause=failure.cause)
    )


def played(plan: RunPlan, number: int) -> AnyGame:
    """Return one of a plan's games, played to its end."""
    play_to_end(plan, number, game := plan.start(number))
    return game


def games_at(design: Design, look: int) -> int:
    return studio_of(design.spec).games * LOOKS[look][0]


class Test:
    """The rival and the design, being played on the same deals."""

    def __init__(self, design: Design, guess: Guess, seed: int, look: int, runs: Runs) -> None:
        self.design, self.guess, self.look = design, guess, look
        self._runs = [runs.of(self._plan(version, seed)) for version in (design.rival, design.own)]
        self.is_stopped = False

    @property
    def games(self) -> int:
        return games_at(self.design, self.look)

    @property
    def done(self) -> int:
        return min(self.games, *(len(it.run) for it in self._runs))

    @property
    def is_complete(self) -> bool:
        done = self.done
        return done == self.games or any(
            sum(it.run.measured(UNFINISHED, done)) >= _ENDLESS_GAMES for it in self._runs
        )

    @property
    def runs(self) -> list[Run]:
        """The rival's games so far, and as many of the design's."""
        done = self.done
        return [it.run.first(done) for it in self._runs]

    def work(self) -> None:
        if self.is_complete:
            return
        failures = play_more(self._runs, self.games, SECONDS_AT_A_TIME)
        for version, failure in zip((self.design.rival, self.design.own), failures, strict=True):
            if failure:
                raise failure_in(version, failure)
        for measure in filter(is_own, self._runs[0].run.plan.measures):
            if any(abs(value) > _LARGEST for it in self._runs for value in it.run.measured(measure.name)):
                raise InputError(wording.TOO_LARGE.format(name=measure.shown_name, limit=_LARGEST))

    def rows_so_far(self) -> dict[str, Row]:
        """Return the intervals, with no verdicts: whoever stops as soon as they look good would be misled."""
        rival, own = self.runs
        names = [name for name in self.design.shown if name in own.measures]
        return {name: row_of(rival, own, name, None) for name in names} if len(own) else {}

    def findings(self) -> Findings:
        rival, own = self.runs
        return do_heavy(judge, self.design, self.guess, rival, own, self.look)

    def _plan(self, version: Version, seed: int) -> RunPlan:
        return plan_of(self.design, version, seed)


class SkillTest(Test):
    """The games that measure skill, which add a row to a finished test."""

    def __init__(self, found: Findings, runs: Runs) -> None:
        look = [SKILL_GAMES * times for times, _ in LOOKS].index(self.games_after(found))
        super().__init__(found.design, found.guess, found.seed, look, runs)
        self._found = found

    @staticmethod
    def games_after(found: Findings) -> int:
        had = found.rows[SKILL.name].games if SKILL.name in found.rows else 0
        return next(SKILL_GAMES * times for times, _ in LOOKS if SKILL_GAMES * times > had)

    @staticmethod
    def can_follow(found: Findings) -> bool:
        row = found.rows.get(SKILL.name)
        has_room = row is None or (
            row.verdict == "unsure" and row.games < SKILL_GAMES * LOOKS[_LARGER_SKILL_TESTS][0]
        )
        return SKILL.name in found.design.shown and has_room and not any(found.unfinished)

    @property
    def games(self) -> int:
        return SKILL_GAMES * LOOKS[self.look][0]

    def rows_so_far(self) -> dict[str, Row]:
        return self._found.rows | super().rows_so_far()

    def findings(self) -> Findings:
        rival, own = self.runs
        return self._found.with_row(
            SKILL.name, row_of(rival, own, SKILL.name, risk_of(self.design, self.look))
        )

    def _plan(self, version: Version, seed: int) -> RunPlan:
        return RunPlan.read(self.design.spec, self.design.options_of(version), "random", seed, SKILL.name)
