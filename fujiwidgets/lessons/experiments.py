"""Read and run an `experiment` step: the learner guesses which setting scores highest, then samples each."""

from collections.abc import Mapping
from functools import partial

from fujiwidgets.engine.chance import Chance, Stream, read_seed
from fujiwidgets.engine.house_rules import entries_of, is_own_rule
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab import intervals
from fujiwidgets.lessons import whole_games, wording
from fujiwidgets.lessons.attempts import Attempt, RawAnswer, StepRunner
from fujiwidgets.lessons.lesson import Experiment
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.sampling import BATCHES, Sample, Trial
from fujiwidgets.spec.teaching import ExperimentKind

MOST_SETTINGS = 4
LONGEST_LABEL = 60
ENOUGH_RUNS = 100
"""The runs needed for a verdict: of two settings if the odds are exact, and otherwise of all."""
FEW_RUNS = 20
_SECONDS_AT_A_TIME = 0.2


def measures_of(spec: AnySpec) -> dict[str, ExperimentKind]:
    return {**spec.teaching.measures, "games": whole_games.measure_of(spec)}


def read_trials(step: Json, spec: AnySpec) -> tuple[Trial, ...]:
    """Return a Trial for each of the step's `settings`. Raise InputError if they cannot be compared."""
    name = values.one_of(step["measure"], "measure", measures := measures_of(spec))
    measure = measures[name]
    known = ("label", *measure.required, *measure.optional)
    with within("setup"):
        shared = values.keyed(step.get("setup", {}), "option", known)
    settings = (
        []
        if isinstance(step["settings"], Mapping)
        else values.items(step["settings"], "'settings'", MOST_SETTINGS)
    )
    if len(settings) < 2:
        raise InputError("'settings' must be a list of two tables or more, for the learner to compare.")
    trials = []
    for number, setting in enumerate(settings, start=1):
        with within(f"setting {number}"):
            setup = shared | values.keyed(setting, "option", known)
            values.keyed(setup, "option", known, required=("label", *measure.required))
            label = values.text(setup["label"], "'label'", LONGEST_LABEL)
            trials.append(Trial.made_by(partial(_prepare, spec.name, name, label, setup)))
            # An author's rule that raises should do so now, and not in front of a learner.
            if any(map(is_own_rule, entries_of(setup.get("rules", ())))):
                trials[-1].run(Chance(0, Stream.EXPERIMENT))
    if len({trial.label for trial in trials}) < len(trials):
        raise InputError("Two settings have the same label, so the learner could not tell them apart.")
    if len({trial.hits is None for trial in trials}) > 1:
        raise InputError("Some settings measure an average and others a chance, so they cannot be compared.")
    if len({trial.watches for trial in trials}) > 1:
        raise InputError("The settings watch different figures, so they cannot be compared.")
    return tuple(trials)


def _prepare(game: str, measure: str, label: str, setup: Json) -> Trial:
    return measures_of(find_spec(game))[measure].prepare(label, setup)


def read_enough(step: Json, trials: tuple[Trial, ...]) -> int:
    """Return the step's `enough`: the runs of each setting after which a tie is declared."""
    if trials[0].exact and "enough" in step:
        raise InputError("This measure has exact odds, so it takes no 'enough'.")
    return values.whole(step.get("enough", 2000), "'enough'", FEW_RUNS, BATCHES[-1])


def interval(sample: Sample) -> tuple[float, float] | None:
    """Return the confidence interval of a sample's share or mean, or None if it has too few runs."""
    if sample.trial.hits is not None:
        return intervals.of_a_share(sample.counts[1], sample.size) if sample.size else None
    return intervals.of_a_mean(sample.counts) if sample.size > 1 else None


def right_guesses(step: Experiment) -> list[int]:
    """Return the indexes of the settings with the highest exact figure.

    If all tie, return the index after the last, which stands for "all the same".
    """
    figures = [trial.statistic(trial.exact) for trial in step.trials]
    highest = [place for place, figure in enumerate(figures) if figure == max(figures)]
    return [len(figures)] if len(highest) == len(figures) else highest


class ExperimentRunner(StepRunner):
    """Runs an `experiment` step: takes one guess, then grows a sample of each setting."""

    step: Experiment
    guess: int | None = None
    right: list[int] | None = None
    """The right guesses, once the runs are enough for a verdict."""

    def __init__(self, step: Experiment) -> None:
        super().__init__(step)
        self.samples = [Sample(trial) for trial in step.trials]
        self.is_exact = bool(step.trials[0].exact)
        tie = wording.ALL_THE_SAME if self.is_exact else wording.NO_CLEAR_DIFFERENCE
        self.labels = [*(trial.label for trial in step.trials), tie]
        self.fewest = min(ENOUGH_RUNS, step.enough)
        self.setting = self.pending = 0
        self._chance = Chance(read_seed(None), Stream.EXPERIMENT)

    def make_guess(self, choice: object) -> None:
        if self.guess is not None:
            raise InputError(wording.GUESSED)
        self.guess = values.whole(choice, "The guess", 0, len(self.samples))
        self.setting = self.guess % len(self.samples)
        # Without exact odds, only the learner's own runs can judge the guess.
        right = self.guess in right_guesses(self.step) if self.is_exact else None
        self.attempts.append(Attempt(self.guess, self.labels[self.guess], right))

    def repeat(self, given: RawAnswer) -> None:
        self.make_guess(given)

    def choose(self, setting: object) -> None:
        """Select the setting to sample next, and drop any pending runs."""
        self.setting = values.whole(setting, "The setting", 0, len(self.samples) - 1)
        self.pending = 0

    def run(self, count: object) -> None:
        """Queue `count` runs of the selected setting, and start on them."""
        if self.guess is None:
            raise InputError(wording.GUESS_FIRST)
        self.pending = values.whole(count, "The number of runs", 1, BATCHES[-1])
        self.work()

    def work(self) -> None:
        """Do pending runs for a moment, and update the verdict.

        Dice are rolled all at once. Games are played one at a time, so that the learner can stop them.
        """
        sample = self.samples[self.setting]
        if self.is_exact:
            runs, self.pending = self.pending, 0
            if runs:
                sample.grow(runs, self._chance)
            enough = sum(sample.size >= ENOUGH_RUNS for sample in self.samples) >= 2
            self.right = right_guesses(self.step) if enough else None
            return
        if self.pending:
            self.pending -= sample.grow(self.pending, self._chance, _SECONDS_AT_A_TIME)
        if self.guess is not None and (highest := self._sampled_verdict()):
            self.right = highest

    def _sampled_verdict(self) -> list[int] | None:
        """Return the right guesses going by the samples, or None if it is too early to tell.

        They are the settings whose intervals overlap the highest. A tie counts only after `step.enough` runs.
        """
        size = min(sample.size for sample in self.samples)
        if size < self.fewest:
            return None
        found = [*filter(None, map(interval, self.samples))]
        highest_low = max(low for low, _ in found)
        highest = [place for place, (_, high) in enumerate(found) if high >= highest_low]
        if highest[1:] and size < self.step.enough:
            return None
        return [len(found)] if len(highest) == len(found) else highest
