from collections import Counter

import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.inputs.errors import InputError
from tests.games.flush.probe import pieces

COUNTS = {
    "gapped": "2:16 3:12 4:10 5:9 6:7 7:7 8:6 9:5 11:5 12:4 14:3 15:3 16:2 20:1",
    "boxed": "2:16 3:12 4:9 5:8 6:6 7:6 8:5 9:4 10:4 11:4 12:3 13:3 14:3 15:2 16:1 17:1 18:1 19:1 20:1",
}


@pytest.mark.parametrize("deck", COUNTS)
def test_each_deck_has_its_ninety_cards(deck):
    cards = pieces(history_of(fw.Flush(deck=deck)).states[0])
    assert len(cards) == 90
    assert " ".join(f"{card}:{count}" for card, count in Counter(cards).items()) == COUNTS[deck]


@pytest.mark.parametrize(("players", "size"), [(3, 6), (6, 6), (7, 5), (8, 5)])
def test_hands_have_six_cards_or_five_at_a_full_table(players, size):
    view = fw.Flush(players=players).view(0)
    assert (view.hand_sizes, view.draw_size) == ((size,) * players, 90 - players * size)


def test_any_seat_may_be_drawn_to_start():
    assert {fw.Flush(players=5, seed=seed).to_move for seed in range(50)} == {0, 1, 2, 3, 4}


def test_a_game_without_a_seed_is_fresh_and_can_be_repeated():
    games = [fw.Flush() for _ in range(3)]
    assert len({game.seed for game in games}) > 1
    assert fw.Flush(seed=games[0].seed).view(0) == games[0].view(0)


def test_a_position_draws_from_the_rest_of_the_deck_unless_a_pile_is_given():
    hands = [[5, 9], [5, 2], [8, 3]]
    assert (fw.Flush(hands=hands).view(0).draw_size, fw.Flush(hands=hands).to_move) == (84, 0)
    view = fw.Flush(hands=hands, draw=[4, 4]).view(0)
    assert (view.draw_size, view.discard_size) == (2, 82)


def test_hands_may_be_text_or_arrays_and_are_copied():
    hands = [[9, 5], [5, 2], [8, 3]]
    game = fw.Flush(hands=hands)
    for other in (["9 5", "5,2", "8; 3"], np.array(hands)):
        assert fw.Flush(hands=other, deck="Gapped").to_json() == game.to_json()
    hands[0].clear()
    assert fw.load(game.to_json()).view(0).hand == (5, 9)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 2}, "from 3 to 8, not 2"),
        ({"players": 9}, "from 3 to 8, not 9"),
        ({"players": True}, "whole number"),
        ({"seed": "abc"}, "The seed must be"),
        ({"player": 4}, "Unknown option 'player'. Did you mean 'players'"),
        ({"deck": "boxd"}, "Did you mean 'boxed'"),
        ({"deck": {2: 5}}, "4 players need 24 cards, and the deck has only 5"),
        ({"deck": {2: -1}}, "deck: The count of 2s"),
        ({"deck": {0: 50}}, "deck: A card must be"),
        ({"deck": {2: 900, 3: 900}}, "limit is 1000"),
        ({"hands": [[10], [2], [3]]}, 'value 10, and the gapped deck has none.*deck="boxed"'),
        ({"hands": [[16], [16], [3]], "deck": "boxed"}, 'boxed deck has only 1.*deck="gapped"'),
        ({"hands": [[20], [2], [3]], "draw": [20]}, "needs 2 cards of value 20"),
        ({"hands": [[2], [], [3]]}, "Seat 1's hand is empty"),
        ({"hands": [[2], [3]]}, "3 to 8 players"),
        ({"hands": [[2], [3], ["x"]]}, "seat 2's hand: A card must be"),
        ({"hands": [2, 3, 4]}, "seat 0's hand must be a list"),
        ({"hands": "2 3 4"}, "one hand for each seat"),
        ({"hands": [[2], [3], [4]], "players": 4}, "players is 4, but there are 3 hands"),
    ],
)
def test_an_impossible_start_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        fw.Flush(**options)


@pytest.mark.parametrize("seat", [-1, 4, "me"])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    with pytest.raises(InputError, match="from 0 to 3"):
        fw.Flush().view(seat)
