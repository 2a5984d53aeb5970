"""An `experiment` step: how it is read, and a learner's way through it."""

from collections.abc import Mapping

from fujiwidgets.core import values
from fujiwidgets.core.chance import Chance, Stream, read_seed
from fujiwidgets.core.errors import InputError, within
from fujiwidgets.core.kit import AnyKit
from fujiwidgets.core.sampling import Sample, Trial
from fujiwidgets.core.values import Json
from fujiwidgets.lessons import wording
from fujiwidgets.lessons.lesson import Experiment
from fujiwidgets.lessons.marks import Mark, Run

MOST_SETTINGS = 4
ENOUGH_RUNS = 100
"""The verdict waits until two settings have had this many."""


def read_trials(step: Json, kit: AnyKit) -> tuple[Trial, ...]:
    if not kit.measures:
        raise InputError(f"{kit.title} has nothing for an experiment to measure.")
    measure = kit.measures[values.one_of(step["measure"], "measure", kit.measures)]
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
            trials.append(measure.prepare(values.text(setup["label"], "'label'", 60), setup))
    if len({trial.label for trial in trials}) < len(trials):
        raise InputError("Two settings have the same label, so the learner could not tell them apart.")
    if len({trial.hits is None for trial in trials}) > 1:
        raise InputError("Some settings measure an average and others a chance, so they cannot be compared.")
    return tuple(trials)


def right_guesses(step: Experiment) -> list[int]:
    """The settings with the highest figure. The number after the last stands for "all the same"."""
    figures = [trial.figure(trial.exact) for trial in step.trials]
    highest = [place for place, figure in enumerate(figures) if figure == max(figures)]
    return [len(figures)] if len(highest) == len(figures) else highest


class ExperimentRun(Run):
    step: Experiment
    guess: int | None = None

    def __init__(self, step: Experiment, mark: Mark) -> None:
        super().__init__(step, mark)
        self.samples = [Sample(trial) for trial in step.trials]
        self.labels = [*(trial.label for trial in step.trials), wording.ALL_THE_SAME]
        self.setting = 0
        self._chance = Chance(read_seed(None), Stream.EXPERIMENT)

    @property
    def may_go_on(self) -> bool:
        return self.mark.attempts > 0

    @property
    def finished(self) -> bool:
        return sum(sample.size >= ENOUGH_RUNS for sample in self.samples) >= 2

    def make_guess(self, choice: object) -> None:
        if self.guess is not None:
            raise InputError(wording.GUESSED)
        self.guess = values.whole(choice, "The guess", 0, len(self.samples))
        self.setting = self.guess % len(self.samples)
        self._count(self.labels[self.guess], self.guess in right_guesses(self.step))

    def choose(self, setting: object) -> None:
        self.setting = values.whole(setting, "The setting", 0, len(self.samples) - 1)

    def run(self, count: object) -> None:
        if self.guess is None:
            raise InputError(wording.GUESS_FIRST)
        self.samples[self.setting].grow(count, self._chance)
