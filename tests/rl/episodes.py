"""Ways to play an environment."""

import numpy as np

import fujiwidgets as fw

GAMES = {"flush": fw.Flush, "daifugo": fw.Daifugo}


def legal_actions(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"]).tolist()


def has_ended(env):
    return any(env.last(observe=False)[2:4])


def random_steps(env, rng, most=10_000):
    """Yield before each of some random actions."""
    for _ in range(most):
        if has_ended(env):
            return
        yield
        env.step(rng.choice(legal_actions(env)))


def returns(env, rng):
    """Finish an episode at random, and return what `last` paid each agent in all."""
    totals = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        totals[agent] += env.last(observe=False)[1]
        env.step(None if has_ended(env) else rng.choice(legal_actions(env)))
    return [*totals.values()]


def play(env, *moves):
    for move in moves:
        for action in env.actions_of(move):
            env.step(action)
    return env


def part(env, seat, name):
    return env.observe(f"player_{seat}")["observation"][env.layout[name]].tolist()


def snapshot(env):
    """All that a user can see of an environment."""
    seen = [array.tolist() for agent in env.possible_agents for array in env.observe(agent).values()]
    return seen, env.game.to_json(), env.agent_selection, {**env.rewards}, env.last(observe=False)
