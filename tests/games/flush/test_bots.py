import pytest

import fujiwidgets as fw
from fujiwidgets.core.bots import bot_move, random_bot
from fujiwidgets.games.flush.bots import advise, simple_bot


@pytest.mark.parametrize(
    ("hand", "card", "reason"),
    [
        ([3, 6, 20], 6, "It joins Aki's 6, which makes it worth 12."),
        ([2, 9, 14], 14, "few cards beat a 14"),
        ([2, 5, 9], 2, "swap your weakest card"),
        ([5, 5], 5, "only choice"),
    ],
)
def test_simple_joins_or_plays_strong_or_swaps_its_weakest(hand, card, reason):
    game = fw.Flush(hands=[[6, 2], [3, 2], hand, [4]])
    game.play(6)
    game.play(3)
    advice = advise(game.view(2), game.legal_moves())
    assert advice.move == bot_move(game, 2, simple_bot) == card
    assert reason in advice.reason


def test_simple_wins_well_over_its_share_against_random_bots():
    wins = 0
    for seed in range(5000, 5150):
        game = fw.Flush(players=5, seed=seed)
        while not game.is_over:
            game.play(bot_move(game, game.to_move, simple_bot if game.to_move == 0 else random_bot))
        wins += 0 in game.winners
    assert wins > 150 * 0.3
