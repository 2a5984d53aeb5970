import copy
import random

import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.games.daifugo.model.cards import CODES
from tests.designs.rules import random_design
from tests.games.test_conformance import with_other_secrets
from tests.paths import ROOT
from tests.rl.episodes import GAMES, part, play, random_steps, snapshot


def cards(env, seat, name):
    return " ".join(CODES[card] for card in np.flatnonzero(part(env, seat, name)))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", GAMES)
def test_an_observation_fits_its_space_and_is_the_same_whatever_is_hidden(name, seed):
    rng = random.Random(seed)
    env = fw.env(name, **random_design(name, rng))
    for _ in random_steps(env, rng, 150):
        seat = rng.randrange(env.num_agents)
        twin, agent = copy.copy(env), env.agents[seat]
        twin._game = with_other_secrets(env.game, seat, rng)
        assert env.observation_space(agent).contains(env.observe(agent))
        np.testing.assert_equal(twin.observe(agent), env.observe(agent))
        assert env.observe(agent)["action_mask"].any() == (agent == env.agent_selection)


def test_two_deals_that_differ_only_in_other_hands_look_the_same():
    first, second = (fw.env(fw.Flush, hands=[[5, 9], *rest]) for rest in ([[2], [3]], [[20], [7]]))
    np.testing.assert_equal(first.observe("player_0"), second.observe("player_0"))
    assert part(first, 1, "hand") != part(second, 1, "hand")


def test_only_the_picker_sees_a_pick_and_only_the_two_players_see_a_gift():
    def exchange(*gifts):
        hands = ["3C 4C 5C", "7S 8S", "9D KD AD"]
        return play(fw.env(fw.Daifugo, hands=hands, previous=[0, 1, 2], exchange=(0, 2)), *gifts)

    picking = exchange("give 3C")
    assert cards(picking, 0, "picked") == "3C"
    assert (part(picking, 0, "owed"), part(picking, 0, "owed_to")) == ([2, 0], [0, 0, 1])
    for agent in ("player_1", "player_2"):
        np.testing.assert_equal(picking.observe(agent), exchange().observe(agent))
    given = exchange("give 3C 4C")
    np.testing.assert_equal(given.observe("player_1"), exchange("give 4C 5C").observe("player_1"))
    assert [cards(given, seat, "given") for seat in range(3)] == ["3C 4C", "", "KD AD"]


def test_flush_is_observed_from_the_observers_seat():
    rules = [{"when": "join", "then": "give"}]
    env = fw.env(fw.Flush, hands=[[5, 9], [5, 2, 2, 9], [9]], deck={2: 4, 5: 3, 9: 5}, rules=rules)
    play(env, 5, 5, "give 9")
    assert {name: part(env, 1, name) for name in env.layout} == {
        "hand": [2, 0, 0],
        "picked": [0, 0, 0],
        "unseen": [2, 1, 5],
        "given": [0, 0, 1],
        "table": [0, 1, 0, 0, 0, 0, 0, 1, 0],
        "worths": [10, 0, 10],
        "hand_sizes": [2, 2, 1],
        "piles": [5, 0],
        "to_move": [0, 1, 0],
        "direction": [0],
        "skips": [0, 0, 0],
        "owed": [0, 0],
        "owed_to": [0, 0, 0],
    }


def test_skips_and_the_direction_are_observed():
    rules = [{"when": "play", "then": "reverse"}, {"when": "play", "then": "skip", "who": "player"}]
    env = play(fw.env(fw.Flush, hands=[[5, 9], [5, 2], [9, 3]], rules=rules), 5)
    assert [part(env, 1, name) for name in ("direction", "skips", "to_move")] == [[1], [0, 0, 1], [0, 1, 0]]


def test_daifugo_is_observed_from_the_observers_seat():
    hands = ["5H", "JH 4C", "3H 9S", "KD KS"]
    env = fw.env(fw.Daifugo, hands=hands, deals=3, rules=["jack_back", "suit_lock"])
    play(env, "5H", "JH", "pass")
    of_cards = {"hand": "3H 9S", "picked": "", "given": "", "trick": "5H JH", "top": "JH"}
    assert {name: cards(env, 2, name) for name in of_cards} == of_cards
    assert {*CODES} - {*cards(env, 2, "unseen").split()} == {"3H", "9S", "5H", "JH"}
    expected = {
        "top_kind": [1, 0, 0],
        "top_rank": [rank == 8 for rank in range(14)],
        "top_size": [1],
        "top_seat": [0, 0, 0, 1],
        "passed": [1, 0, 0, 0],
        "to_answer": [0, 1, 0, 0],
        "reversed": [1, 0],
        "lock": [0, 0, 1, 0],
        "hand_sizes": [2, 2, 0, 1],
        "out": [0, 0, 1, 0],
        "deals_left": [3],
    }
    assert {name: part(env, 2, name) for name in expected} == expected


def test_the_match_so_far_is_observed():
    env = play(fw.env(fw.Daifugo, hands=["3C", "4C", "5C 6C"], deals=3), "3C", "4C")
    assert [part(env, 1, name) for name in ("ranking", "behind", "deals_left")] == [[2, 3, 1], [1, 1, 0], [2]]


def test_a_number_past_its_bound_is_observed_as_the_bound():
    class Huge(fw.Rule):
        def worth(self, usual, table, seat):
            return usual * 100

    assert part(play(fw.env(fw.Flush, hands=[[5, 9], [2], [3]], rules=[Huge]), 5), 0, "worths") == [60, 0, 0]


def test_changing_an_observation_changes_no_later_one():
    env = fw.env(fw.Flush, seed=1)
    seen = snapshot(env)
    for array in env.last()[0].values():
        array.fill(0)
    assert snapshot(env) == seen


@pytest.mark.parametrize("name", GAMES)
def test_rules_change_neither_space(name):
    usual, changed = fw.env(name), fw.env(name, rules=[{"when": "play", "then": "give", "count": 3}])
    assert usual.observation_space("player_0") == changed.observation_space("player_0")
    assert usual.action_space("player_0") == changed.action_space("player_0")


@pytest.mark.parametrize("name", GAMES)
def test_every_part_of_an_observation_is_documented(name):
    page = (ROOT / "docs" / "env.md").read_text(encoding="utf-8")
    assert [feature for feature in fw.env(name).layout if f"`{feature}`" not in page] == []
