"""The runs behind what the lessons say."""

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.chance import Chance
from fujiwidgets.lessons.experiments import interval
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.lesson import Experiment
from fujiwidgets.spec.sampling import Sample

RUNS = 1000

# For each experiment with no exact odds: the range that its words need of each setting's figure.
CLAIMS = {
    "flush/table-size": [[(0.7, 0.9), (0.3, 0.5)], [(0.4, 0.55), (0, 0.1)], [(0.42, 0.55), (0.2, 0.38)]],
    "mechanics/rules-to-feelings": [[(33, 37), (48, 54)], [(31, 34), (27, 30)]],
    "mechanics/feedback-loops": [[(0.5, 0.7), (0, 0.06)], [(0.16, 0.24), (0.5, 0.7)]],
    "mechanics/luck-and-choice": [[(0.17, 0.27), (0.35, 0.46)]],
    "mechanics/hidden-information": [[(0.63, 0.75), (0.42, 0.6)]],
    "mechanics/testing-a-rule": [[(0.2, 0.3), (0.2, 0.3)], *[[(0.33, 0.45), (0.53, 0.65)]] * 2],
    "mechanics/tension": [[(0.1, 0.35), (0.65, 1)], [(0.65, 1), (0.65, 1)], [(0.11, 0.18), (-0.01, 0.025)]],
    "mechanics/catching-up": [
        [(0.11, 0.18), (0.26, 0.38)],
        [(33, 37), (46, 53)],
        [(0.36, 0.47), (0.2, 0.31)],
    ],
}


def experiments(lesson):
    return [step for step in lesson.steps if isinstance(step, Experiment) and not step.trials[0].exact]


def sampled(trial, runs, chance):
    sample = Sample(trial)
    sample.counts.update(trial.in_bulk(chance, runs) or (trial.run(chance)[0] for _ in range(runs // 2)))
    return sample


def test_every_such_experiment_is_listed():
    assert [address for address, lesson in open_library().lessons.items() if experiments(lesson)] == [*CLAIMS]


@pytest.mark.parametrize("address", CLAIMS)
def test_the_figures_are_what_the_words_need(address):
    for step, ranges in zip(experiments(open_library().lessons[address]), CLAIMS[address], strict=True):
        for trial, (low, high) in zip(step.trials, ranges, strict=True):
            assert low < trial.statistic(sampled(trial, RUNS, Chance(1)).counts) < high, trial.label


def test_twenty_games_seldom_tell():
    _, twenty, _ = experiments(open_library().lessons["mechanics/testing-a-rule"])
    chance = Chance(1)
    pairs = [[interval(sampled(trial, 20, chance)) for trial in twenty.trials] for _ in range(30)]
    assert sum(one[1] < two[0] for one, two in pairs) <= 6


def average(measure, **options):
    return (
        fw.simulate(
            fw.Flush, games=2000, bots="simple", seed=1, measures=[measure], progress=False, **options
        )
        .measures[measure]
        .mean()
    )


def test_seven_players_take_about_sixty_moves_and_four_about_thirty_five():
    assert 55 < average("length", players=7) < 65
    assert 33 < average("length", players=4) < 37


def test_a_hundred_games_seldom_tell_the_lead_changes_of_four_players_from_those_of_seven():
    _, tables, _ = experiments(open_library().lessons["mechanics/tension"])
    chance = Chance(1)
    pairs = [
        sorted(interval(sampled(trial, tables.enough, chance)) for trial in tables.trials) for _ in range(40)
    ]
    assert sum(lower[1] < higher[0] for lower, higher in pairs) <= 2


def test_slowing_the_leader_about_doubles_the_comebacks_too():
    rule = {"when": "flush", "standing": "first", "then": "draw"}
    assert 1.6 < average("comeback", rules=[rule]) / average("comeback") < 2.4
