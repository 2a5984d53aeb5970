import copy
import pickle
import random
import subprocess
import sys

import pytest

import fujiwidgets as fw
from tests.rl.episodes import GAMES, has_ended, legal_actions, play, random_steps, returns, snapshot

each_game = pytest.mark.parametrize("name", GAMES)


def seeds(env, count=4):
    return [env.reset() or env.game.seed for _ in range(count)]


@each_game
@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_a_seed_deals_the_game_that_has_it(name, seed):
    env, game = fw.env(name, players=5), GAMES[name](players=5, seed=seed)
    env.reset(seed=seed)
    assert [env.game.view(seat) for seat in range(5)] == [game.view(seat) for seat in range(5)]


def test_later_resets_follow_from_the_last_seed_however_the_games_went():
    first, second = fw.env(fw.Flush), fw.env(fw.Flush, seed=3)
    seeds(first)
    first.reset(seed=3)
    returns(first, random.Random(1))
    later = seeds(first)
    assert seeds(second, 5) == [3, *later]
    assert len({3, *later}) == 5


def test_environments_with_no_seed_differ():
    assert seeds(fw.env(fw.Flush)) != seeds(fw.env(fw.Flush))


def test_a_bad_seed_is_refused_and_changes_nothing():
    env, twin = fw.env(fw.Flush, seed=1), fw.env(fw.Flush, seed=1)
    with pytest.raises(ValueError, match="The seed must be"):
        env.reset(seed=-1)
    assert seeds(env) == seeds(twin)


def test_options_that_can_be_read_only_once_serve_every_episode():
    env = fw.env(fw.Flush, hands=iter([[5], [6], [7]]), rules=iter(["no_joining"]))
    seeds(env)
    assert (env.game.view(1).hand, env.game.view(1).rules) == ((6,), ("no_joining",))


def test_each_episode_has_a_fresh_copy_of_a_rule():
    class Counting(fw.Rule):
        def __init__(self):
            self.heard = []

        def after(self, event, act):
            self.heard.append(event.kind)
            if len(self.heard) == 1:
                act.reverse()

    env = fw.env(fw.Flush, hands=[[5, 2], [6], [7]], rules=[Counting()])
    assert [env.reset() or play(env, 5).agent_selection for _ in range(3)] == ["player_2"] * 3


@pytest.mark.parametrize("seed", range(5))
def test_in_flush_each_winner_gets_one_and_the_others_nothing(seed):
    env = fw.env(fw.Flush, seed=seed)
    assert returns(env, random.Random(seed)) == [seat in env.game.winners for seat in range(4)]
    assert env.game.is_over


def test_a_shared_win_pays_both():
    env = play(fw.env(fw.Flush, hands=[[5], [5], [2, 3]]), 5, 5, 2)
    assert env.rewards == {"player_0": 1, "player_1": 1, "player_2": 0}
    assert (all(env.terminations.values()), any(env.truncations.values()), legal_actions(env)) == (
        True,
        False,
        [],
    )


class Fined(fw.Rule):
    def points(self, usual, title):
        return usual or -3


@pytest.mark.parametrize("options", [{}, {"players": 6, "deals": 3}, {"deals": 2, "rules": [Fined]}])
def test_in_daifugo_the_rewards_add_up_to_the_scores(options):
    env = fw.env(fw.Daifugo, seed=1, **options)
    assert returns(env, random.Random(1)) == [*env.game.scores]
    assert env.game.is_over


def test_a_deals_points_are_paid_once_as_it_ends_and_a_player_who_is_out_stays():
    env = play(fw.env(fw.Daifugo, hands=["3C", "4C", "5C 6C"], deals=2), "3C")
    assert (env.rewards["player_0"], env.terminations["player_0"]) == (0, False)
    assert play(env, "4C").rewards == {"player_0": 1, "player_1": 0, "player_2": 0}
    env.step(legal_actions(env)[0])
    assert not any(env.rewards.values())


def test_an_endless_design_is_truncated_where_the_lab_gives_it_up():
    env = fw.env(fw.Flush, seed=1, rules=[{"when": "play", "then": "draw"}])
    while not has_ended(env):
        play(env, env.game.legal_moves()[0])
    assert (len(env.game.moves), env.last()[2:4], legal_actions(env)) == (2000, (False, True), [])
    assert returns(env, None) == [0] * 4


def test_an_open_ended_match_is_truncated_at_a_records_limit(monkeypatch):
    monkeypatch.setattr("fujiwidgets.spec.lab.MOST_MOVES", 400)
    env = fw.env(fw.Daifugo, seed=1, deals=None)
    assert returns(env, random.Random(1)) == [*env.game.scores]
    assert (len(env.game.moves), sum(env.game.scores) > 1) == (400, True)


def test_after_the_end_only_none_is_an_action_and_then_nothing_is():
    env = play(fw.env(fw.Flush, hands=[[9], [2, 2], [2, 3]]), 9, 2, 3)
    with pytest.raises(ValueError, match="its only action is None"):
        env.step(0)
    assert returns(env, None) == [1, 0, 0]
    with pytest.raises(ValueError, match=r"Call reset\(\)"):
        env.step(None)
    assert legal_actions(env) == []


@each_game
def test_built_in_bots_play_through_the_environment(name):
    env, rng = (
        fw.env(name, seed=2, rules=[{"when": "play", "then": "give", "count": 2, "once": True}]),
        random.Random(1),
    )
    while not has_ended(env):
        game = env.game
        play(env, fw.bots.simple(game.view(game.to_move), game.legal_moves(), rng))
    assert fw.load(env.game.to_json()).winners == env.game.winners != ()


def test_a_table_plays_on_without_disturbing_the_episode():
    env = fw.env(fw.Flush, hands=[[5, 9], [6, 2], [8, 3]])
    seen = snapshot(env)
    assert len(fw.Table(env.game, humans=[2]).moves) == 2
    assert snapshot(env) == seen


@each_game
@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alone(name, twin_of):
    env = fw.env(name, seed=1)
    assert len([*random_steps(env, random.Random(1), 5)]) == 5
    twin, seen = twin_of(env), snapshot(env)
    paid = returns(twin, random.Random(2))
    assert snapshot(env) == seen
    assert (returns(env, random.Random(2)), seeds(env)) == (paid, seeds(twin))


def test_the_text_shows_only_the_hand_of_the_player_to_move():
    env = play(fw.env(fw.Flush, hands=[[5, 9], [6, 2], [8, 3]], draw=[4], render_mode="ansi"), 5, 6)
    assert env.render().splitlines()[-4:] == [
        "Aki draws a new card.",
        "  player_0 Aki   2 cards",
        "  player_1 Ben   1 card, [6]: worth 6",
        "> player_2 Chie  holds 3 8",
    ]


def test_the_human_mode_prints_at_each_reset_and_step(capsys):
    hands = ["3C 4C", "7S", "9D KD AD"]
    env = fw.env(fw.Daifugo, hands=hands, previous=[0, 1, 2], exchange=(0, 2), render_mode="human")
    assert capsys.readouterr().out == ""
    env.reset()
    assert "> player_0 Aki   3C 4C KD AD" in capsys.readouterr().out
    play(env, "give 3C")
    assert "Picked so far: give 3C" in capsys.readouterr().out


def test_rendering_with_no_mode_warns():
    with pytest.warns(UserWarning, match="render_mode"):
        assert fw.env(fw.Flush).render() is None


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        (fw.Fuji, {}, "Fuji has no environment, because .* Choose Fuji Flush or Dai Fugō."),
        (fw.Flush(), {}, "a kind of game and its options"),
        ("flsh", {}, "Did you mean 'flush'"),
        (fw.Flush, {"player": 4}, "Did you mean 'players'"),
        (fw.Flush, {"players": 2}, "from 3 to 8"),
        (fw.Flush, {"render_mode": "rgb_array"}, "Choose from: ansi, human"),
    ],
)
def test_bad_arguments_are_refused(game, options, message):
    with pytest.raises(ValueError, match=message):
        fw.env(game, **options)


def test_an_unknown_agent_is_refused():
    with pytest.raises(ValueError, match=r"Unknown agent 0\. Choose from: player_0"):
        fw.env(fw.Flush).observe(0)


def test_without_pettingzoo_the_package_imports_and_env_says_what_to_install():
    code = (
        "import sys; sys.modules.update(pettingzoo=None, gymnasium=None);"
        "import fujiwidgets as fw; fw.Flush(); print('numpy' in sys.modules); fw.env(fw.Flush)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    error = done.stderr.splitlines()[-1]
    assert done.stdout.strip() == "False"
    assert error.startswith("ImportError: fw.env needs PettingZoo")
    assert error.endswith('pip install --only-binary :all: ".[rl]"')
