from collections import Counter

import fujiwidgets as fw
from fujiwidgets.core.bots import bot_move
from fujiwidgets.games.fuji import outlook
from fujiwidgets.games.fuji.bots import simple_bot
from tests.games.fuji.scenes import DICE, SYMBOLS, position


def move(game, seat=0):
    return str(bot_move(game, seat, simple_bot))


def test_three_simple_bots_win_most_first_games_and_use_what_they_have():
    wins, verbs = 0, Counter()
    for seed in range(20):
        game = fw.Fuji(players=3, seed=seed)
        while not game.is_over:
            game.play(move(game, game.to_move))
        wins += bool(game.winners)
        verbs.update(made.verb for made in game.moves)
    assert wins >= 15
    assert min(verbs[verb] for verb in ("use", "aside", "signal", "reroll", "keep")) > 0


def test_it_heads_for_the_village_where_its_dice_are_good_and_heeds_a_signal():
    symbols = dict.fromkeys(("c1", "c2", "d1", "d2", "e1"), "blue") | {"f1": "yellow", "e2": "yellow or 6"}
    game = position(symbols=symbols, injuries=[["eye"], [], []])
    first = move(game)
    game.play(f"signal {first[3:]} good", 1)
    assert {first, move(game)} == {"go f1", "go e2"}


def test_it_does_not_stay_where_lava_comes_next():
    symbols = dict.fromkeys(("c2", "d1", "d2", "e1", "e2", "f1"), "blue") | {"c1": "yellow"}
    far = "R R S L L H\nR . L L H H\nR\nR\nV"
    assert move(position(symbols=symbols, map=far, level=4, stamina=[7, 25, 25])) == "stay"
    assert move(position(symbols=symbols, map=far, level=4, stamina=[7, 25, 25], lava=["b1"])) != "stay"


def test_it_rerolls_dice_that_do_not_count_and_spends_a_card_to_save_a_move():
    assert move(position("reroll", dice=["Y2 P3 B4 Y6 B5 P6", *DICE[1:]])) == "reroll 2 3 5 6"
    game = position("equipment", card="tape", symbols=SYMBOLS | {"d1": "blue or 6"}, lava=["b1"])
    assert move(game) == "use tape 2 4"


def test_it_spends_a_bar_to_break_a_tie_and_gives_away_what_its_arm_cannot_use():
    tied = position("move", skill="gatherer", bars=[1, 0, 0], symbols=SYMBOLS | {"c2": "pink 6"})
    assert move(tied) == "bar to Chie"
    hurt = position("equipment", skill="manager", card="tape", injuries=[["arm"], ["arm"], []])
    assert move(hurt) == "give tape to Chie"


def test_the_overlay_is_the_public_odds_until_more_dice_are_seen():
    view = position(symbols=SYMBOLS | {"e1": "1 or 3 ↻"}).view(0)
    tiles = outlook.symbols(view.tiles)
    for option in view.options:
        exact = fw.odds.success(tiles[option.route[-1]].text, dice=DICE[0], rerolls=option.rerolls)
        assert outlook.chance_of(view, option) == exact
    shown = position(shown=[1, 2]).view(0)
    assert (outlook.chance(shown, "d1", 0), outlook.chance(shown, "d2", 0)) == (1, 0)
