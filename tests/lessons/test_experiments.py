import pytest

import fujiwidgets as fw
from fujiwidgets.engine.chance import Chance
from fujiwidgets.games import specs
from fujiwidgets.lessons import whole_games
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.spec.sampling import Sample
from tests.screens.visitor import Visitor

DICE = "Y5 P3 B4 Y1 Y4 P1"


@pytest.mark.parametrize(
    ("measure", "setup"),
    [
        ("totals", {"symbol": "yellow or 6"}),
        ("neighbours", {"symbol": "pink or 4", "dice": DICE}),
        ("success", {"symbol": "2 or 4", "dice": DICE, "rerolls": 2}),
        ("success", {"symbol": "blue odd", "rerolls": 1}),
    ],
)
def test_a_sample_approaches_the_exact_odds(measure, setup):
    sample = Sample(specs()["fuji"].teaching.measures[measure].prepare("", setup))
    sample.grow(3000, Chance(1))
    assert sum(sample.trial.exact.values()) == 1
    assert {*sample.counts} <= {*sample.trial.exact}
    assert max(abs(sample.counts[at] / 3000 - exact) for at, exact in sample.trial.exact.items()) < 0.025


def test_the_learner_guesses_first_and_the_verdict_waits_for_the_rolls():
    page = Visitor("fuji/distributions")
    assert [sample["exact"] for sample in page.view["experiment"]["samples"]] == [None] * 3
    page.send("sample", count=100)
    assert page.notice == "Make your guess first."
    page.send("guess", choice=3)
    page.send("guess", choice=1)
    assert "guessed already" in page.notice
    assert "right" not in page.send("sample", count=100)["experiment"]
    page.send("sample", count=10_001)
    assert "from 1 to 10000" in page.notice
    page.send("setting", setting=1)
    step = page.send("sample", count=100)["experiment"]
    assert (step["right"], [sample["exact"] for sample in step["samples"]]) == (
        [1],
        ["2.8%", "16.7%", "5.6%"],
    )
    assert page.reload()["marks"][0] == {"kind": "experiment", "right": False, "hints": 0}


def run(page, setting, count):
    page.send("setting", setting=setting)
    step = page.send("sample", count=count)["experiment"]
    while step["series"]["pending"]:
        step = page.send("play_on")["experiment"]
    return step


def test_without_exact_odds_the_verdict_comes_from_the_intervals():
    page = Visitor("mechanics/feedback-loops")
    page.send("guess", choice=1)
    assert "right" not in run(page, 0, 200)
    page.send("next")
    assert page.notice == "Give an answer first."
    step = run(page, 1, 200)
    winner, loser = step["series"]["tallies"]
    assert (step["right"], winner["size"], page.view["marks"][0]["right"]) == ([0], 200, False)
    assert loser["interval"][1] < winner["interval"][0] < winner["figure"]


def test_twenty_games_end_in_no_clear_difference(monkeypatch):
    monkeypatch.setattr("fujiwidgets.lessons.experiments.read_seed", lambda seed: 1)
    page = Visitor("mechanics/testing-a-rule")
    page.send("guess", choice=2)
    run(page, 0, 20)
    step = run(page, 1, 20)
    assert (step["labels"][step["right"][0]], step["series"]["batches"]) == ("No clear difference", [1, 20])


def test_a_long_run_can_be_stopped():
    page = Visitor("flush/table-size")
    page.send("guess", choice=1)
    assert page.send("sample", count=10_000)["experiment"]["series"]["pending"]
    series = page.send("halt")["experiment"]["series"]
    assert (series["pending"], 0 < series["tallies"][1]["size"] < 10_000) == (0, True)


@pytest.mark.parametrize(
    ("game", "body", "message"),
    [
        ("fuji", 'setup = { symbol = "any", label = "A" }\nsettings = [{}, {}]', "same label"),
        ("flush", "settings = []", "Choose from: survival, games"),
        ("fuji", 'settings = [{ label = "A", symbol = "even" }]', "two tables or more"),
        (
            "fuji",
            'settings = [{ label = "A", symbol = "even" }, { label = "B" }]',
            "setting 2: .*'symbol' is missing",
        ),
        ("fuji", 'settings = [{ label = "A", symbol = "evn" }, {}]', "step 1: setting 1: Word 1"),
        (
            "fuji",
            'setup = { symbol = "any" }\nsettings = [{ label = "A", totals = 9 }, { label = "B" }]',
            "cannot be compared",
        ),
    ],
)
def test_a_broken_experiment_is_refused_with_its_place(tmp_path, game, body, message):
    step = f'[[step]]\nkind = "experiment"\nsay = "Which?"\nmeasure = "totals"\n{body}'
    (tmp_path / "a.toml").write_text(f'title = "A"\ngame = "{game}"\nobjective = "B."\n{step}')
    with pytest.raises(ValueError, match=message):
        read_lesson(tmp_path / "a.toml")


def watching(game, watch, **setup):
    return whole_games.measure_of(specs()[game]).prepare("", {"watch": watch, **setup})


@pytest.mark.parametrize(
    ("game", "watch", "scale", "is_share"),
    [
        ("flush", "lead_changes", 1, False),
        ("flush", "comeback", 1, True),
        ("flush", "choices", 100, False),
        ("daifugo", "first_wins", 1, True),
        ("daifugo", "length", 1, False),
    ],
)
def test_whole_games_give_the_same_measures_as_the_lab(game, watch, scale, is_share):
    trial, seed = watching(game, watch), Chance(1).getrandbits(64)
    results = fw.simulate(
        specs()[game].game, games=50, bots="simple", seed=seed, measures=[watch], progress=False
    )
    expected = [round(scale * value) for value in results.measures[watch]]
    assert len({*expected}) > 1
    assert (trial.run(Chance(1)).outcome, trial.in_bulk(Chance(1), 50)) == (expected[0], expected)
    assert (trial.hits == {1}) == is_share


def test_a_watched_measure_is_named_and_tells_of_each_game():
    chance, comeback = Chance(1), watching("flush", "comeback")
    assert comeback.axis == "The share of games with a comeback"
    assert {(outcome, story) for outcome, _, story in (comeback.run(chance) for _ in range(40))} == {
        (0, "The last game was not one of them."),
        (1, "The last game was one of them."),
    }
    outcome, _, story = watching("fuji", "stamina gap", basic=True).run(chance)
    assert story == f"Stamina gap in the last game: {outcome}."


def test_games_under_a_recipe_are_played_one_at_a_time_so_that_they_can_be_stopped():
    trial = watching("flush", "comeback", rules=[{"when": "push", "then": "discard"}])
    assert trial.in_bulk(Chance(1), 10_000) is None


@pytest.mark.parametrize(("game", "watch"), [("fuji", "comeback"), ("flush", "skill"), ("flush", "deficit")])
def test_a_figure_that_cannot_be_watched_is_refused(game, watch):
    with pytest.raises(ValueError, match=f"figure to watch.*{watch}"):
        watching(game, watch)
