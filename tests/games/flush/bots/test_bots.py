import itertools
import random
from collections import Counter

import pytest

import fujiwidgets as fw
from fujiwidgets.games.flush.bots.playout import Playout
from fujiwidgets.games.flush.bots.search import strong_bot
from fujiwidgets.games.flush.bots.simple import simple_bot
from fujiwidgets.games.flush.bots.worlds import read_rivals, sample_worlds
from fujiwidgets.spec.bots import bot_move, random_bot
from tests.games.playing import random_moves


@pytest.mark.parametrize(("hand", "card"), [([3, 6, 20], 6), ([2, 9, 14], 14), ([2, 5, 9], 2)])
def test_simple_joins_or_plays_strong_or_swaps_its_weakest(hand, card):
    game = fw.Flush(hands=[[6, 2], [3, 2], hand, [4]])
    game.play(6)
    game.play(3)
    assert bot_move(game, 2, simple_bot) == card


def test_strong_flushes_a_last_card_where_simple_would_carry_it_home():
    game = fw.Flush(hands=[[7], [3, 4, 5], [2, 7, 9]])
    game.play(7)
    game.play(3)
    assert (bot_move(game, 2, simple_bot), bot_move(game, 2, strong_bot)) == (7, 9)


@pytest.mark.parametrize("rules", [[], ["ties_flush"], ["no_joining"]])
def test_a_playout_flushes_what_the_engine_does_in_worlds_that_fit_the_view(rules):
    game = fw.Flush(players=6, seed=2, rules=rules)
    for _ in random_moves(game, 2):
        if game.is_over:
            break
        view = game.view(game.to_move)
        playout = Playout(view, [True] * 6)
        for card in game.legal_moves():
            table = [card if seat == view.seat else other for seat, other in enumerate(playout.table)]
            flushed = sorted(event.seat for event in game.copy().play(card) if event.kind == "flush")
            assert playout.flushed(table, card) == flushed
        world = next(sample_worlds(view, read_rivals(view), playout.turns, random.Random(1).random))
        assert (tuple(map(len, world.hands)), tuple(world.hands[view.seat])) == (view.hand_sizes, view.hand)
        assert Counter(filter(None, itertools.chain(*world.hands, view.table))) <= Counter(dict(view.deck))


def test_simple_wins_well_over_its_share_against_random_bots():
    wins = 0
    for seed in range(5000, 5150):
        game = fw.Flush(players=5, seed=seed)
        while not game.is_over:
            game.play(bot_move(game, game.to_move, simple_bot if game.to_move == 0 else random_bot))
        wins += 0 in game.winners
    assert wins > 150 * 0.3
