"""Playouts beside `Game.play` with the ordinary bots: the same moves, events and results."""

import random

import pytest

import fujiwidgets as fw
from fujiwidgets.games import specs
from fujiwidgets.lab import playing
from fujiwidgets.lab.playing import RunPlan
from fujiwidgets.spec.bots import playouts_of, random_bot
from fujiwidgets.spec.measures import RACE_MEASURES, PlayedGame
from tests.designs.rules import Fussy, LuckySeven, random_design

MEASURES = [measure.name for measure in RACE_MEASURES]
BUILT_IN = [
    (name, choice.value)
    for name in ("flush", "daifugo")
    for setting in specs()[name].settings
    if setting.name == "rules"
    for choice in setting.choices
]


def assert_plays_the_same(name, options, bots, games):
    plan = RunPlan.read(specs()[name], options, bots, 3)
    spec, lab = plan.spec, plan.spec.lab
    playouts = playouts_of(plan.start(0), [*map(spec.find_bot, plan.bots)], lab.most_moves)
    for number in range(games):
        playout = playouts.play(plan.seed_of(number), with_standings=True)
        game = plan.start(number)
        assert playing.play_to_end(plan, number, game) is None
        played = PlayedGame(game, number, lab.standings)
        assert playout.moves == played.moves
        assert playout.events == [*played.events()]
        assert (playout.first, playout.state) == (played.first, played.state)
        assert (playout.choices, playout.standings) == (played.real_choices, played.standings)


@pytest.mark.parametrize(("name", "rule"), BUILT_IN)
def test_under_each_built_in_rule(name, rule):
    options = {"players": 5, "rules": [rule], **({"deals": 2} if name == "daifugo" else {})}
    assert_plays_the_same(name, options, ["random", "simple", "random", "simple", "random"], 4)


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("name", ["flush", "daifugo"])
def test_under_a_random_design(name, seed):
    options = random_design(name, rng := random.Random(seed))
    del options["seed"]
    options["rules"] = [rule for rule in options["rules"] if isinstance(rule, str | dict)]
    assert_plays_the_same(name, options, rng.choices(["random", "simple"], k=options["players"]), 2)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("flush", {"hands": [[2, 2, 9], [2, 5], [5, 20]], "draw": [3]}),
        ("flush", {"draw": [2, 3], "rules": ["no_joining", "ties_flush"]}),
        ("daifugo", {"hands": ["3C 4C 5C JK", "3S 8H 8D", "2S 7D"], "previous": [2, 0, 1]}),
    ],
)
def test_from_a_position(name, options):
    assert_plays_the_same(name, options, "random", 10)


def test_an_endless_game_is_given_up_at_the_same_move():
    options = {"rules": [{"when": "push", "then": "draw"}]}
    assert_plays_the_same("flush", options, "random", 1)
    assert [
        *playing.play_batch(RunPlan.read(specs()["flush"], options, "random", 3), range(1)).columns[
            "unfinished"
        ]
    ] == [1]


@pytest.mark.parametrize(
    ("name", "options"),
    [("flush", {"rules": ["ties_flush"]}), ("daifugo", {"deals": 2, "rules": ["seven_give"]})],
)
def test_a_run_has_the_same_columns_as_with_a_users_copy_of_the_bot(name, options):
    measures = [*MEASURES, lambda game: len(game.view(0).events)]
    quick, checked = (
        playing.play_batch(RunPlan.read(specs()[name], options, bot, 1, measures), range(12))
        for bot in ("random", lambda view, moves, rng: rng.choice(moves))
    )
    assert quick.columns == checked.columns


@pytest.mark.parametrize(
    ("game", "bot"),
    [
        (fw.Flush(rules=[LuckySeven]), random_bot),
        (fw.Daifugo(rules=[Fussy]), random_bot),
        (fw.Flush(), lambda view, moves, rng: moves[0]),
        (fw.Fuji(players=4), random_bot),
    ],
)
def test_a_users_code_is_never_played_unchecked(game, bot):
    assert playouts_of(game, [bot] * 4, lambda origin: 100) is None
