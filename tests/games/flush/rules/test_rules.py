"""The rules of Fuji Flush, one sentence at a time. The expected results are model-labelled."""

import pickle

import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of

SPARE_CARDS = (3, 2, 4, 2, 3, 2, 5, 3)


def played(*cards, players, last=(), **options):
    """A game after these plays. The seats in `last` have no other card to come."""
    hands = [[*cards[seat::players], *[SPARE_CARDS[seat]] * (seat not in last)] for seat in range(players)]
    game = fw.Flush(hands=hands, deck="boxed", **options)
    for card in cards:
        game.last = game.play(card)
    return game


def seats(game, kind):
    return [event.seat for event in game.last if event.kind == kind]


def test_a_higher_card_flushes_a_lower_one_whose_player_draws():
    game = played(6, 8, players=4, draw=[15])
    assert game.view(0).table == (None, 8, None, None)
    assert [(event.kind, event.seat, event.rule) for event in game.last] == [
        ("play", 1, "flush.play"),
        ("flush", 0, "flush.beat"),
        ("draw", 0, "flush.draw"),
    ]
    assert game.view(0).hand == (3, 15)


def test_a_low_card_stays_under_a_high_one():
    assert played(9, 4, players=3).view(0).table == (9, 4, None)


def test_a_middle_card_flushes_all_below_it():
    game = played(12, 8, 3, 9, players=5)
    assert game.view(0).table == (12, None, None, 9, None)


def test_two_fives_survive_an_eight():
    view = played(5, 5, 8, players=4).view(0)
    assert (view.table, view.worths, view.groups) == ((5, 5, 8, None), (10, 10, 8, 0), ((0, 1),))


def test_a_ten_ties_with_two_fives_and_does_not_join_them():
    game = played(5, 5, 10, players=4)
    assert (game.view(0).worths, seats(game, "join")) == ((10, 10, 10, 0), [])


def test_two_fours_only_tie_with_an_eight():
    game = played(8, 4, 4, players=3)
    assert (seats(game, "join"), seats(game, "flush"), seats(game, "push")) == ([2], [], [0])


def test_it_takes_four_twos_to_flush_a_seven():
    assert played(7, 2, 2, 2, players=5).view(0).table == (7, 2, 2, 2, None)
    assert played(7, 2, 2, 2, 2, players=5).view(0).table == (None, 2, 2, 2, 2)


def test_a_group_is_flushed_whole():
    game = played(7, 7, 15, players=3)
    assert (game.view(0).table, seats(game, "draw")) == ((None, None, 15), [0, 1])


def test_flushed_players_draw_in_turn_order_from_the_mover():
    game = played(20, 9, 4, 3, 2, 12, players=4, draw=[16, 17, 18, 19])
    assert [(event.seat, event.card) for event in game.last if event.kind == "draw"] == [
        (2, 16),
        (3, 17),
        (0, 18),
    ]


def test_a_card_that_lasts_a_round_is_pushed_through_with_no_draw():
    game = played(9, 4, 3, players=3)
    assert [(event.kind, event.rule) for event in game.last] == [
        ("play", "flush.play"),
        ("push", "flush.push"),
    ]
    assert (game.to_move, game.view(0).hand_sizes) == (0, (1, 1, 1))


def test_a_group_is_pushed_together_and_only_the_first_player_plays():
    game = played(9, 3, 2, 9, players=4)
    pushes = [(event.seat, event.rule) for event in game.last if event.kind == "push"]
    assert pushes == [(0, "flush.push"), (3, "flush.push-together")]
    assert (seats(game, "draw"), game.to_move) == ([1, 2], 0)


def test_a_partner_pushes_only_once():
    assert seats(played(6, 6, 2, 2, players=3), "push") == []
    assert seats(played(6, 6, 2, 2, 3, players=3), "push") == [2, 0]


@pytest.mark.parametrize(
    ("count", "table", "drew", "pushed"),
    [
        (3, (None, 8, 7, None), [], []),
        (4, (None, None, 7, 7), [1], []),
        (5, (9, None, 7, 7), [], []),
        (6, (None, 14, None, None), [0], [2, 3]),
        (7, (None, 14, 6, None), [], []),
    ],
)
def test_a_worked_round_and_a_half(count, table, drew, pushed):
    game = played(*(6, 8, 7, 7, 9, 14, 6)[:count], players=4)
    assert (game.view(0).table, seats(game, "draw"), seats(game, "push")) == (table, drew, pushed)


def test_an_empty_hand_has_not_won_and_a_flushed_last_card_is_replaced():
    assert not played(9, players=3, last=[0]).is_over
    game = played(9, 12, 4, players=3, last=[0])
    assert (game.is_over, game.view(0).hand_sizes[0]) == (False, 1)


def test_a_player_can_win_out_of_turn():
    game = played(6, 6, 8, players=3, last=[1])
    assert (game.winners, game.to_move, seats(game, "win")) == ((1,), None, [1])


def test_several_players_can_win_together():
    assert played(6, 6, 8, players=3, last=[0, 1]).winners == (0, 1)


def test_an_empty_pile_is_refilled_from_the_discards():
    game = played(5, 9, players=3, last=[0], draw=[])
    view = game.view(0)
    assert [event.rule for event in game.last[-2:]] == ["flush.reshuffle", "flush.draw"]
    assert (view.hand_sizes[0], view.draw_size, view.discard_size, game.is_over) == (1, 86, 0, False)


def test_the_card_just_flushed_is_part_of_the_reshuffle():
    game = fw.Flush(hands=[[5], [9], [2]], deck={2: 1, 5: 1, 9: 1})
    game.play(5)
    game.play(9)
    assert game.view(0).hand == (5,)


def test_each_reshuffle_has_fresh_luck():
    game = fw.Flush(players=3, deck=dict.fromkeys(range(2, 21), 1), seed=1)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    reshuffles = sum(event.kind == "reshuffle" for event in game.view(0).events)
    assert history_of(game).states[-1].reshuffles == reshuffles > 1


def test_only_the_drawer_sees_a_drawn_card():
    game = played(6, 8, players=3, draw=[15])
    assert [game.view(seat).events[-1].card for seat in (0, 1, None)] == [15, None, None]
    assert game.last[-1].text == "Aki draws a new card."


def test_events_speak_of_the_actual_cards():
    game = played(11, 6, 6, players=4)
    assert [event.tell(2) for event in game.last[:3]] == [
        "You play a 6.",
        "Your 6 joins the other 6. Each is now worth 6 + 6 = 12.",
        "Your 6 (worth 12) flushes Aki's 11.",
    ]


@pytest.mark.parametrize("move", [10, "10", " 10 ", "t", "１０", np.int64(10), 10.0])  # noqa: RUF001
def test_a_move_is_taken_as_people_type_it(move):
    game = fw.Flush(hands=[[10], [2], [3]], deck="boxed")
    game.play(move)
    assert game.moves == (10,)


@pytest.mark.parametrize(
    ("move", "seat", "message"),
    [
        (7, None, "There is no 7 in Aki's hand, which holds 5 and 9"),
        ("PASS", None, "no passing"),
        ("draw", None, "only when your card is flushed"),
        ("5, 9", None, "one card, not 2"),
        ("five", None, "'five' is not a card"),
        (5, 1, "Aki's turn"),
    ],
)
def test_each_refusal_says_why(move, seat, message):
    with pytest.raises(fw.IllegalMove, match=message) as refusal:
        fw.Flush(hands=[[9, 5], [5], [3]]).play(move, seat)
    assert pickle.loads(pickle.dumps(refusal.value)).rule == refusal.value.rule
