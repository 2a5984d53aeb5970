import itertools
import random
from xml.etree import ElementTree

import pytest

import fujiwidgets as fw
from fujiwidgets.coach.advice import Advice
from fujiwidgets.engine.game import history_of
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.spec.coaching import WIN_SCORE, estimate_by_playouts
from tests.games.playing import finished


def played(hands, *moves, **options):
    game = fw.Flush(hands=hands, **options)
    for move in moves:
        game.play(move)
    return game


def test_a_race_finds_the_best_coin_and_does_not_separate_equal_ones():
    rng, coins = random.Random(1), {"a": 0.3, "b": 0.6, "c": 0.6, "d": 0.1}
    found = estimate_by_playouts(
        [*coins], itertools.count(), lambda world, coin: WIN_SCORE * (rng.random() < coins[coin]), 4000, 3
    )
    assert {found[0].move, found[1].move} == {"b", "c"}
    assert [estimate.trails(found[0]) for estimate in found] == [False, False, True, True]
    assert [estimate.chance for estimate in found[:3]] == pytest.approx([0.6, 0.6, 0.3], abs=0.05)


def test_a_hint_gives_the_best_few_moves_with_chances_and_reasons():
    advice = Advice(played([[7], [3, 4, 5], [2, 7, 9, 9]], 7, 3), 2)
    best, *others = advice.best_few
    assert (best.name, advice.verdict) == ("Play the 9.", "The first is clearly best.")
    assert best.reason.startswith("It flushes Aki's 7 and Ben's 3. That holds back Aki, close to a win.")
    assert [option.chance for option in others] == [0, 0]
    assert "It joins Aki's 7, so it is worth 14." in {option.move: option.reason for option in others}["7"]


def test_a_hint_says_when_its_estimates_do_not_separate():
    assert Advice(played([[7], [3, 4, 5], [2, 4]], 7, 3), 2).verdict == "These are too close to call."
    assert Advice(played([[7], [3], [2]]), 0).verdict == "There is nothing else to weigh."


def test_a_review_names_the_mistake_its_lesson_and_the_position_before_it():
    game = played([[7], [3, 4, 5], [2, 7, 9]], 7, 3, 7)
    (decision,) = review = fw.review(game, 2)
    assert (decision.move, decision.best, decision.chance, decision.luck) == (7, 9, 0, 0)
    assert (decision.cost > 0.05, decision.lesson, decision.game.moves) == (True, "flush/winning", (7, 3))
    assert repr(review).startswith("Here is where you can do better.")
    assert "Better: Play the 9" in decision.text
    assert ElementTree.fromstring(review._repr_svg_()).tag.endswith("svg")
    assert len(game.moves) == 3


def test_a_good_choice_that_loses_is_put_down_to_luck_and_judged_as_if_it_had_won():
    lost = played([[20, 3], [11, 4], [11, 2], [11]], 20, 4, 2, 11, 3, 11, 11)
    won = played([[20, 3], [2, 4], [2, 2], [2]], 20, 4, 2, 2, 3)
    unlucky, other = fw.review(lost, 0)[0], fw.review(won, 0)[0]
    assert (unlucky.chance, unlucky.best, unlucky.cost) == (other.chance, other.best, other.cost)
    assert unlucky.luck == -unlucky.chance < 0


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("start", [fw.Flush, fw.Daifugo, fw.Fuji])
def test_choices_and_luck_add_up_to_the_result(start):
    game = finished(start(players=3, seed=4))
    for seat in range(3):
        review = fw.review(game, seat)
        assert {history_of(game).movers[decision.number] for decision in review} == {seat}
        assert {decision.lesson for decision in review} <= {None, *open_library().lessons}
        costs = [decision.cost for decision in review]
        assert [moment.cost for moment in review.moments] == sorted(costs, reverse=True)[:3]
        first = [decision for decision in review if decision._aim == review[0]._aim]
        reached = first[0].best_chance + sum(decision.luck - decision.cost for decision in first)
        assert reached == pytest.approx(float(seat in game.winners), abs=1e-9)
    assert review == fw.review(fw.load(game.to_json()), 2)


def test_a_review_of_nothing_is_empty_and_bad_input_is_named():
    assert repr(fw.review(fw.Flush(seed=1), 0)).strip() == "There was no decision to judge."
    with pytest.raises(ValueError, match="A seat must be a whole number from 0 to 3"):
        fw.review(fw.Flush(), 4)
    with pytest.raises(ValueError, match="A review needs a game"):
        fw.review("flush", 0)
