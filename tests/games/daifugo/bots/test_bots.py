import itertools
import random

import pytest

import fujiwidgets as fw
from fujiwidgets.coach.advice import Advice
from fujiwidgets.engine.game import history_of
from fujiwidgets.games.daifugo.bots.simple import simple_bot
from fujiwidgets.games.daifugo.bots.worlds import sample_worlds
from fujiwidgets.spec.bots import bot_move, random_bot
from tests.games.daifugo.rules.test_rules import played

OTHERS = "3S 4S 6S 10S JS | 3D 6D 10D QD KD"


@pytest.mark.parametrize(
    ("top", "hand", "move"),
    [
        (None, "4C 7H 9C KH 2C", "4C"),
        (None, "4C 4H 9C KH 2C", "4C 4H"),
        (None, "3H 4H 5H 9C KH", "3H 4H 5H"),
        (None, "4C 2C", "2C"),
        ("5S", "7C 7H 9C KH 2C", "9C"),
        ("5S", "3C 4H 9C 9H", "9C"),
        ("5S", "7H 8H 9H QC", "QC"),
        ("KS", "3C 4H 5D 7C 9H JC 2C JK", "pass"),
        ("KS", "4H 2C", "2C"),
    ],
)
def test_simple_sheds_low_keeps_groups_splits_a_set_and_saves_its_controls(top, hand, move):
    first, second = OTHERS.split(" | ")
    game = played(f"{top} {first} | {hand} | {second}", top) if top else played(f"{hand} | {OTHERS}")
    assert str(bot_move(game, game.to_move, simple_bot)) == move


def test_simple_gives_away_its_worst():
    game = played(f"4C 4H 7C KH 2C | {OTHERS}", previous=[0, 1, 2])
    assert str(bot_move(game, 0, simple_bot)) == "give 7C"


def test_simple_knows_that_low_is_strong_in_a_revolution():
    game = played(f"9C 9D 9H 9S 4C 7H AH | {OTHERS}", "9C 9D 9H 9S", "pass", "pass", rules=["revolution"])
    assert str(bot_move(game, 0, simple_bot)) == "AH"


def test_simple_does_not_leave_itself_a_foul():
    game = played(f"4C 5H 2C | {OTHERS}", "4C", "pass", "pass", rules=["forbidden_finish"])
    assert str(bot_move(game, 0, simple_bot)) == "2C"


def test_simple_is_first_out_in_most_deals_against_three_random_bots():
    firsts = 0
    for seed in range(9000, 9120):
        game = fw.Daifugo(players=4, seed=seed)
        while not game.view(None).out:
            game.play(bot_move(game, game.to_move, simple_bot if game.to_move == seed % 4 else random_bot))
        firsts += game.view(None).out[0] == seed % 4
    assert firsts >= 120 * 0.7


@pytest.mark.parametrize(
    ("hand", "rules", "move"),
    [
        ("4C 9C 9H 2C JK", [], "9C 9H"),
        ("4C 8H", ["eight_cut"], "8H"),
        ("4C 2C", ["forbidden_finish"], "2C"),
        ("4C KC KD KH KS", ["revolution"], "KC KD KH KS"),
    ],
)
def test_strong_finds_the_way_out_past_a_player_with_one_card(hand, rules, move):
    game = played(f"{hand} | QS | 5D 6S", rules=rules)
    scores = {str(found.move): found.chance for found in Advice(game, 0).estimates}
    assert scores[move] > scores["4C"] + 0.2


def sampled(game, seat, count=300):
    return list(itertools.islice(sample_worlds(game.view(seat), random.Random(1).random), count))


def test_worlds_fit_the_view_and_keep_a_gift_with_its_taker():
    game = fw.Daifugo(players=4, seed=3, previous=[0, 1, 2, 3])
    gift = game.legal_moves()[-1]
    game.play(gift)
    for _ in range(3):
        game.play(game.legal_moves()[0])
    view, others = game.view(0), sum(history_of(game).states[-1].hands[1:])
    for hands in sampled(game, 0, 20):
        assert [hand.bit_count() for hand in hands] == [0, *view.hand_sizes[1:]]
        assert sum(hands) == others
        assert hands[3] & gift.mask


def test_a_pass_makes_a_cheap_answer_less_likely():
    game = fw.Daifugo(hands=["3C 9S 4D", "4C 5C 5D 6H", "7C 7D JC JD", "8C 8D QC QD"])
    game.play("9S")
    game.play("pass")
    ten_to_ace = (1 << 4 * 12) - (1 << 4 * 7)
    passer, silent = (sum(bool(hands[seat] & ten_to_ace) for hands in sampled(game, 0)) for seat in (1, 2))
    assert passer < silent / 2
