import copy
import os
import random

import numpy as np
import pytest

import fujiwidgets as fw
from tests.designs.rules import Fussy, random_design
from tests.rl.episodes import GAMES, has_ended, legal_actions, play, snapshot

DESIGNS = int(os.environ.get("FUJIWIDGETS_DESIGNS", 12))
DISCARD_TWO = {"when": "play", "card": 9, "then": "discard", "count": 2}
EXCHANGE = {"hands": ["3C 4C 5C 6C", "7S 8S", "9D KD AD"], "previous": [0, 1, 2], "exchange": (0, 2)}


def reachable(env):
    """Every move that some legal actions make from here, found by trying them in every order."""
    made, found = len(env.game.moves), set()
    assert legal_actions(env), "a pick led to a dead end"
    for action in legal_actions(env):
        twin = fork(env)
        twin.step(action)
        found |= {*twin.game.moves[made:]} or reachable(twin)
    return found


def fork(env):
    """As `copy.deepcopy`, which is too slow to do at every action."""
    twin = copy.copy(env)
    twin._game, twin._cumulative_rewards = env.game, {**env._cumulative_rewards}
    return twin


@pytest.mark.parametrize("seed", range(DESIGNS))
@pytest.mark.parametrize("name", GAMES)
def test_the_actions_reach_every_legal_move_and_no_other(name, seed):
    rng = random.Random(seed)
    options = random_design(name, rng)
    env, game = fw.env(name, **options), GAMES[name](**options)
    for _ in range(120):
        if has_ended(env):
            break
        moves = game.legal_moves()
        move = rng.choice(moves)
        actions = [*env.actions_of(move)]
        assert env.agent_selection == f"player_{game.to_move}"
        assert {*legal_actions(env)} == {action for each in moves for action in env.actions_of(each)}
        if len(actions) <= 4 and len(moves) * len(actions) ** len(actions) < 700:
            assert reachable(env) == {*moves}
        rng.shuffle(actions)
        for action in actions:
            env.step(action)
        game.play(move)
    assert env.game.to_json() == game.to_json()


@pytest.mark.parametrize("rules", [[], [Fussy]])
def test_every_gift_in_a_large_exchange_is_reachable(rules):
    hands = ["3C 4C 5C 6C JK", "7S", "9D KD AD"]
    env = fw.env(fw.Daifugo, hands=hands, previous=[0, 1, 2], exchange=(0, 3), rules=rules)
    assert len(env.game.legal_moves()) > 30
    assert reachable(env) == {*env.game.legal_moves()}


@pytest.mark.parametrize(("name", "count"), [("flush", 42), ("daifugo", 2421)])
def test_each_action_stands_for_a_move_of_its_own(name, count):
    env = fw.env(name)
    assert env.action_space("player_0").n == count
    for action in range(count):
        assert env.actions_of(env.move_of(action)) == env.actions_of(str(env.move_of(action))) == (action,)


def test_the_numbering_that_trained_agents_rely_on():
    flush, daifugo = fw.env(fw.Flush), fw.env(fw.Daifugo)
    assert [flush.move_of(action) for action in (0, 13, 14, 28)] == [2, 20, "give 2", "discard 2"]
    assert {action: daifugo.move_of(action) for action in (0, 52, 53, 378, 2314, 2315, 2420)} == {
        0: "3C",
        52: "JK",
        53: "3C 3D",
        378: "3C 4C 5C",
        2314: "pass",
        2315: "give 3C",
        2420: "discard JK",
    }


def test_each_reading_of_the_joker_is_an_action():
    env = fw.env(fw.Daifugo, hands=["5H 6H 7H JK", "3C", "4C"])
    legal = [str(env.move_of(action)) for action in legal_actions(env)]
    assert {"JK=4H 5H 6H", "5H 6H JK=7H", "5H JK 7H", "5H 6H 7H"} <= {*legal}
    with pytest.raises(fw.IllegalMove, match="JK=7H"):
        env.actions_of("5H 6H JK")


def test_a_seat_goes_on_acting_until_it_has_picked_all_its_cards():
    env = play(fw.env(fw.Flush, hands=[[9, 2, 2, 3, 4], [5], [6]], rules=[DISCARD_TWO]), 9, "discard 2")
    assert (env.agent_selection, env.game.moves) == ("player_0", (9,))
    assert [env.move_of(action) for action in legal_actions(env)] == ["discard 2", "discard 3", "discard 4"]
    play(env, "discard 2")
    assert (env.agent_selection, env.game.moves) == ("player_1", (9, "discard 2 2"))


def test_a_pick_is_masked_if_a_rule_forbids_every_move_that_it_leads_to():
    class OnlyNeighbours(fw.Rule):
        def allows(self, usual, move, view):
            return move in ("discard 2 3", "discard 3 4", 9)

    env = play(fw.env(fw.Flush, hands=[[9, 2, 3, 4, 7], [5], [6]], rules=[DISCARD_TWO, OnlyNeighbours]), 9)
    assert legal_actions(env) == [*env.actions_of("discard 2 3 4")]
    assert legal_actions(play(env, "discard 4")) == [*env.actions_of("discard 3")]


@pytest.mark.parametrize(
    ("before", "move", "rule", "message"),
    [
        ([], "3C", "daifugo.exchange", "one card at a time, for a move such as 'give 3C 4C'"),
        (["give 3C"], "give 3C", "daifugo.exchange", r"allows 2319 \('give 4C'\)"),
        (["give 3C 4C"], "pass", "daifugo.lead", r"Action 2314 \('pass'\) is not legal for player_2"),
        (["give 3C 4C"], "JK", "daifugo.lead", "does not hold the joker"),
    ],
)
def test_an_illegal_action_is_refused_with_its_reason_and_changes_nothing(before, move, rule, message):
    env = play(fw.env(fw.Daifugo, **EXCHANGE), *before)
    seen = snapshot(env)
    with pytest.raises(fw.IllegalMove, match=message) as refusal:
        play(env, move)
    assert (refusal.value.rule, snapshot(env)) == (rule, seen)


@pytest.mark.parametrize("action", [None, -1, 42, 1.5, True, "pass", [1], np.array([1, 2])])
def test_what_is_no_action_is_refused(action):
    env = fw.env(fw.Flush)
    seen = snapshot(env)
    with pytest.raises(ValueError, match="An action must be a whole number from 0 to 41"):
        env.step(action)
    assert snapshot(env) == seen


@pytest.mark.parametrize(
    ("name", "move", "message"),
    [
        ("flush", 10, "No action stands for 10"),
        ("flush", "give 2 10", "No action stands for 'give 2 10'"),
        ("flush", "give", "No action stands for 'give'"),
        ("flush", "pass", "no passing"),
        ("daifugo", "give", "No action stands for 'give'"),
        ("daifugo", "3C 4D", "not a pair"),
        ("daifugo", "", "is not a move"),
        ("daifugo", 5, "5 is not a move"),
    ],
)
def test_what_is_no_move_has_no_actions(name, move, message):
    with pytest.raises(ValueError, match=message):
        fw.env(name).actions_of(move)


def test_a_rule_that_raises_leaves_the_last_pick_unmade():
    class Broken(fw.Rule):
        def after(self, event, act):
            if event.kind == "exchange" and event.seat == 0:
                raise ZeroDivisionError

    env = play(fw.env(fw.Daifugo, rules=[Broken], **EXCHANGE), "give 3C")
    seen = snapshot(env)
    with pytest.raises(ZeroDivisionError):
        play(env, "give 4C")
    assert snapshot(env) == seen
