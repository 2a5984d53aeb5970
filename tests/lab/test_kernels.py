"""The batch kernels beside the ordinary engine, move for move."""

import pytest

from fujiwidgets.games import specs
from fujiwidgets.games.daifugo.bots import batch
from fujiwidgets.lab import playing
from fujiwidgets.lab.playing import RunPlan
from fujiwidgets.spec.measures import RACE_MEASURES

R, S = "random", "simple"
MEASURES = [measure.name for measure in RACE_MEASURES]
RUNS = [
    ("flush", {"players": 3}, R, 80),
    ("flush", {"players": 8, "deck": "boxed"}, R, 40),
    ("flush", {"players": 5}, S, 50),
    ("flush", {"players": 6, "deck": "boxed"}, [S, R, R, S, R, S], 40),
    ("flush", {"players": 3, "deck": {1: 9, 50: 2, 99: 7}}, [R, S, R], 60),
    ("daifugo", {"players": 3}, R, 150),
    ("daifugo", {"players": 4, "deals": 3}, R, 40),
    ("daifugo", {"players": 6, "previous": [3, 1, 5, 0, 2, 4], "exchange": (0, 2)}, R, 40),
    ("daifugo", {"players": 3, "deals": 2, "exchange": (2, 2)}, S, 30),
    ("daifugo", {"players": 5, "deals": 2}, [S, R, S, S, R], 30),
    ("daifugo", {"players": 4, "previous": [2, 0, 1, 3], "exchange": (0, 0)}, [R, R, S, R], 30),
]


@pytest.mark.parametrize(("name", "options", "bots", "games"), RUNS)
def test_a_kernel_makes_the_engines_moves_and_counts_its_events(name, options, bots, games):
    plan, numbers, trace = RunPlan.read(specs()[name], options, bots, 5), range(7, 7 + games), []
    plan.kernel()(plan.seeds(numbers), trace)
    made = [[] for _ in numbers]
    for rows, moves in trace:
        for row, move in zip(rows.tolist(), moves.tolist(), strict=True):
            made[row].append(move)
    for number, moves in zip(numbers, made, strict=True):
        game = plan.start(number)
        playing.play_to_end(plan, number, game)
        assert moves == [getattr(move, "mask", move) for move in game.moves], number
    assert playing._on_kernel(plan, plan.kernel(), numbers) == playing._on_engine(plan, numbers)


@pytest.mark.parametrize(("name", "options", "bots", "games"), [*RUNS, ("flush", {"hand": 1}, R, 40)])
def test_a_kernel_takes_the_engines_measures(name, options, bots, games):
    plan, numbers = RunPlan.read(specs()[name], options, bots, 6, MEASURES), range(3 * games)
    assert playing._on_kernel(plan, plan.kernel(), numbers) == playing._on_engine(plan, numbers)


def test_long_matches_are_measured_a_few_at_a_time(monkeypatch):
    plan = RunPlan.read(specs()["daifugo"], {"deals": 4}, R, 6, MEASURES)
    whole = playing.play_batch(plan, range(15))
    monkeypatch.setattr(batch, "_DEALS_MEASURED_AT_ONCE", 20)
    assert playing.play_batch(plan, range(15)) == whole


@pytest.mark.parametrize("measures", ["skill", {"length": lambda game: 1}])
def test_a_measure_that_needs_the_game_itself_runs_on_the_ordinary_engine(measures):
    assert RunPlan.read(specs()["flush"], {}, R, 1, measures).kernel() is None


@pytest.mark.parametrize(
    ("name", "options", "bots"),
    [
        ("flush", {}, lambda view, moves, rng: moves[0]),
        ("flush", {"rules": ["ties_flush"]}, R),
        ("flush", {"hands": [[2], [3], [4]]}, R),
        ("flush", {"draw": [2]}, R),
        ("flush", {"deck": dict.fromkeys(range(1, 23), 3)}, R),
        ("daifugo", {"rules": ["eight_cut"]}, R),
        ("daifugo", {"deals": 2, "exchange": (3, 1)}, R),
        ("daifugo", {"hands": ["3C", "4C", "5C"]}, R),
        ("fuji", {}, R),
    ],
)
def test_anything_else_runs_on_the_ordinary_engine(name, options, bots):
    plan = RunPlan.read(specs()[name], options, bots, 1)
    assert (plan.kernel(), len(playing.play_batch(plan, range(2)))) == (None, 2)
