"""PettingZoo's own checks, in which any warning is a failure."""

import random
from functools import partial

import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import wrappers

import fujiwidgets as fw
from tests.designs.rules import random_design
from tests.games.test_conformance import PROBES
from tests.rl.episodes import GAMES, legal_actions

pytestmark = pytest.mark.filterwarnings("error")

SETUPS = [
    *((name, setup | {"seed": 1}) for name in GAMES for setup in PROBES[name].SETUPS),
    *((name, random_design(name, random.Random(seed))) for name in GAMES for seed in range(4)),
]


@pytest.mark.parametrize(("name", "options"), SETUPS)
def test_the_api_test_and_the_seed_test_pass(name, options, capsys):
    make = partial(fw.env, GAMES[name], **options)
    api_test(make(), num_cycles=100)
    seed_test(make, num_cycles=30)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize("name", GAMES)
def test_the_render_test_passes(name, capsys):
    render_test(partial(fw.env, name))
    assert "> player_" in capsys.readouterr().out


@pytest.mark.parametrize("name", GAMES)
def test_the_classic_games_wrappers_can_make_an_illegal_action_lose(name):
    env = wrappers.OrderEnforcingWrapper(wrappers.TerminateIllegalWrapper(fw.env(name), illegal_reward=-1))
    env.reset(seed=1)
    offender, paid = env.agent_selection, {}
    env.step(next(action for action in range(99) if action not in legal_actions(env)))
    for agent in env.agent_iter():
        paid[agent] = env.last()[1]
        env.step(None)
    assert paid == {agent: -(agent == offender) for agent in env.possible_agents}
