"""The built-in rules together, and games that were saved before a rule was mended."""

import json
from itertools import combinations

import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from tests.designs.rules import Mirrored
from tests.games.playing import finished
from tests.games.test_conformance import PROBES
from tests.paths import SAMPLES

PAIR = {"hands": [[8, 2], [4, 3], [4, 5], [2, 3]], "rules": ["ties_flush", "no_joining"]}


def names(game):
    return [
        it.value for setting in specs()[game].settings if setting.name == "rules" for it in setting.choices
    ]


@pytest.mark.parametrize("name", ["flush", "daifugo"])
def test_every_pair_plays_the_same_in_either_order_and_replays(name):
    spec, more = specs()[name], {"deals": 2} if name == "daifugo" else {}
    for seed, pair in enumerate(combinations(names(name), 2)):
        game, other = (finished(spec.game(5, seed=seed, rules=rules, **more)) for rules in (pair, pair[::-1]))
        assert game.view(0) == other.view(0) == fw.load(game.to_json()).view(0)
        assert len({str(PROBES[name].pieces(state)) for state in history_of(game).states}) == 1


def test_with_ties_and_no_joining_only_a_higher_number_flushes():
    for seed in range(30):
        events = finished(fw.Flush(6, seed=seed, rules=PAIR["rules"]), seed).view(None).events
        assert all(event.by_card > event.card for event in events if event.kind == "flush")
    game = fw.Flush(**PAIR)
    for card in (8, 4, 4):
        game.play(card)
    assert (game.view(0).table, game.view(0).groups) == ((8, 4, 4, None), ())
    assert fw.load(game.to_json()).view(0) == game.view(0)


def test_a_version_1_game_with_that_pair_opens_as_it_was_played():
    path = SAMPLES / "game-v1-flush-ties-no-joining.json"
    game = fw.load(path)
    assert (len(game.moves), game.winners) == (13, (1,))
    assert json.loads(game.to_json()) == json.loads(path.read_text())


def test_one_in_which_the_fault_never_showed_goes_on_under_the_mended_rule():
    record = json.loads((SAMPLES / "game-v1-flush-ties-no-joining.json").read_text())
    game = fw.load(json.dumps(record | {"moves": ["8", "4"]}))
    assert [event.kind for event in game.play(4)] == ["play", "rule"]


def test_the_tribute_follows_strength_but_in_a_version_1_game_the_printed_ranks():
    game = fw.Daifugo(hands=["4C 5C", "6C", "3D 9D 2D"], previous=[0, 1, 2], rules=[Mirrored])
    assert game.view(0).hand == ("3D", "4C", "5C")
    path = SAMPLES / "game-v1-daifugo-mirrored.json"
    old = fw.load(path, rules=[Mirrored])
    assert (len(old.moves), old.scores) == (382, (3, 1, 2, 3, 0))
    assert json.loads(old.to_json()) == json.loads(path.read_text())


@pytest.mark.parametrize(
    ("name", "moves", "winners"), [("flush", 25, (1,)), ("daifugo", 230, (1,)), ("fuji", 139, ())]
)
def test_a_version_2_record_replays_to_the_same_end(name, moves, winners):
    game = fw.load(SAMPLES / f"game-v2-{name}.json")
    assert (len(game.moves), game.winners, game.is_over) == (moves, winners, True)
