import itertools
from collections import Counter

import pytest

import fujiwidgets as fw
from fujiwidgets.coach.advice import Advice
from fujiwidgets.games.fuji.bots import inference, seat_odds, signalling
from fujiwidgets.games.fuji.bots.evaluation import part_for_grade
from fujiwidgets.games.fuji.bots.forecaster import Forecaster
from fujiwidgets.games.fuji.bots.policies import simple_bot
from fujiwidgets.odds.counting import ways
from fujiwidgets.odds.faces import FACES
from fujiwidgets.odds.symbols import read_symbol
from fujiwidgets.spec.bots import bot_move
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
    tiles = seat_odds.symbols(view)
    for option in view.options:
        exact = fw.odds.success(tiles[option.route[-1]].text, dice=DICE[0], rerolls=option.rerolls)
        assert seat_odds.chance_of(view, option) == exact
    shown = position(shown=[1, 2]).view(0)
    assert (seat_odds.chance(shown, "d1", 0), seat_odds.chance(shown, "d2", 0)) == (1, 0)


def test_strong_reads_a_signal_on_one_tile_as_news_about_a_like_one():
    game = position(symbols=SYMBOLS | {"d1": "yellow", "d2": "yellow or 6"})

    def chance():
        evaluator = Forecaster(game.view(0))
        return evaluator.chance(evaluator.symbols["d2"], 0)

    before = chance()
    game.play("signal d1 good", 1)
    assert chance() < before - 0.03


@pytest.mark.parametrize(("dice", "own"), [("Y6 Y2 P6 P2 P5 P1", "good"), ("P3 P4 P6 P2 P5 P1", "poor")])
def test_strong_signals_what_it_will_have_after_its_reroll_and_whether_it_needs_help(dice, own):
    """It will reroll its pink dice, and each then scores 7/6 on any colour, on average."""
    game = position(symbols=SYMBOLS | {"d2": "pink"}, dice=[dice, "any", "any"])
    game.play("go d2", 1)
    game.play("go d1", 0)
    evaluator = Forecaster(game.view(0))
    assert "signal d2 good" in map(str, signalling.simple_signals(evaluator))
    assert [*map(str, signalling.strong_signals(evaluator))][:2] == [f"signal d1 {own}", "signal d2 fair"]


def test_a_clue_gives_the_distribution_that_counting_every_roll_does():
    mine, theirs = read_symbol("even"), read_symbol("blue or 6")
    counts, totals = ways(theirs, "ABC"), Counter()
    for dice in itertools.product(*(FACES[kind] for kind in "ABC")):
        total = theirs.total(dice)
        totals[mine.total(dice)] += part_for_grade(counts, "good")[total] / counts[total]
    found = inference.total_given_clues(mine, "ABC", ((theirs, "good", 0.0),))
    expected = [totals[total] / totals.total() for total in range(len(found))]
    assert [count / sum(found) for count in found] == pytest.approx(expected, abs=1e-3)


def test_the_forecast_falls_with_distance_lava_and_tiredness():
    def chance(**options):
        return Forecaster(
            fw.Fuji(map="V R R L S L L L L L H H H", players=3, seed=1, **options).view(0)
        ).escape_chance({})

    usual = chance()
    assert chance(positions=["i1"] * 3) > usual > chance(lava=["b1", "c1", "d1"]) > 0
    assert usual > chance(stamina=[25, 5, 25])


def test_a_hint_to_keep_misses_names_their_cost_and_lists_their_reroll():
    kept = 0
    for seed in range(6):
        game = fw.Fuji(players=3, seed=seed, basic=bool(seed % 2))
        while not game.is_over:
            seat = game.to_move
            view = game.view(seat)
            if view.phase == "reroll" and view.rerolls:
                symbol = seat_odds.symbols(view)[view.team[seat].destination]
                misses = [str(place) for place, die in enumerate(view.dice, 1) if not symbol.total([die])]
                hint = Advice(game, seat).best_few
                assert not misses or f"reroll {' '.join(misses)}" in [it.move for it in hint]
                if misses and hint[0].move == "ready":
                    kept += hint[0].reason.endswith("must beat.")
                    assert hint[0].reason.endswith(
                        ("must beat.", "power bar.", "No reroll would raise that.")
                    )
            game.play(move(game, seat))
    assert kept


def test_a_rerolls_reason_counts_what_the_new_dice_add_against_a_neighbour():
    symbols = SYMBOLS | {"d1": "6", "d2": "any", "c2": "6"}
    dice = ["Y1 Y1 B1 B1 Y6 B6", *DICE[1:]]
    game = position("reroll", symbols=symbols, dice=dice, destinations=["d1", "d2", "c2"])
    reasons = {it.move: it.reason for it in Advice(game, 0).best_few}
    # Four dice average 14, and these show 4.
    assert "Ben has about 10 more to beat." in reasons["reroll 1 2 3 4"]
