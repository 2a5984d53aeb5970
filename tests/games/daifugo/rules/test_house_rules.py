"""Each house rule, alone and with others. The expected results are model-labelled."""

import pytest

import fujiwidgets as fw
from tests.games.daifugo.rules.test_rules import FIVE, follows, kinds, played, texts

NINES = "9C 9D 9H 9S"


def test_a_revolution_reverses_at_once_and_a_second_undoes_it():
    game = played(f"{NINES} 3C | 5C 5D 5H JK KC KD KH 3D | 4C", NINES, rules=["revolution"])
    assert (kinds(game), texts(game)) == (["play", "reverse"], {"5C 5D 5H JK", "pass"})
    game.play("5C 5D 5H JK")
    assert not game.view(0).reversed


def test_a_revolution_outlasts_the_trick_but_not_the_deal_and_the_joker_stays_highest():
    game = played(f"{NINES} 3H | JK | 2C", NINES, "pass", "pass", "3H", rules=["revolution"], deals=2)
    assert (game.view(0).reversed, texts(game)) == (True, {"JK", "pass"})
    game.play("JK")
    assert not game.view(0).reversed


def test_a_run_of_four_is_no_revolution():
    assert kinds(played("3H 4H 5H 6H 9C | 3C | 4C", "3H 4H 5H 6H", rules=["revolution"])) == ["play"]


def test_a_jack_reverses_until_the_trick_ends():
    game = played("JH 6C | 4S QS | 3C 3D", "JH", rules=["jack_back"])
    assert (game.last[0][1].rule, texts(game)) == ("daifugo.jack_back", {"4S", "pass"})
    for move in ("pass", "pass", "6C"):
        game.play(move)
    assert texts(game) == {"QS", "pass"}
    assert follows("JH QH KH", "QS KS AS", "jack_back")


def test_a_jack_and_a_revolution_cancel_out():
    game = played(
        f"{NINES} JH 3C | 4S QS | 3D", NINES, "pass", "pass", "JH", rules=["revolution", "jack_back"]
    )
    assert texts(game) == {"QS", "pass"}


def test_a_legal_eight_cuts_and_one_in_a_run_does_not():
    game = played("5H 3C | 8S 3D | KC", "5H", "8S", rules=["eight_cut"])
    assert (kinds(game), game.last[0][1].rule, game.to_move) == (["play", "trick"], "daifugo.eight_cut", 1)
    assert played("8H 9H 10H 3C | 3D | KC", "8H 9H 10H", rules=["eight_cut"]).to_move == 1
    assert played("8H | 3D | KC", "8H", rules=["eight_cut"]).view(0).trick == ()
    assert not follows("9H", "8S", "eight_cut")


def test_two_plays_of_a_suit_lock_the_trick_and_the_joker_fits():
    game = played("4H 3C | 6H 3D | 9S 10H JK", "4H", rules=["suit_lock"])
    assert game.view(0).lock == ""
    game.play("6H")
    assert texts(game) == {"10H", "JK", "pass"}
    with pytest.raises(fw.IllegalMove, match="locked to ♥") as refusal:
        game.play("9S")
    assert refusal.value.rule == "daifugo.suit_lock"


def test_sets_lock_on_all_their_suits_and_the_joker_starts_no_lock():
    game = played("4H 4S 3C | 6H 6S 3D | 9C 9H 9S JK", "4H 4S", "6H 6S", rules=["suit_lock"])
    assert texts(game) == {"9H 9S", "9H JK", "9S JK", "pass"}
    runs = played("3H 4H 5H 3C | 6H JK 8H 3D | KC", "3H 4H 5H", "6H JK 8H", rules=["suit_lock"])
    assert runs.view(0).lock == ""
    runs = played("3H JK 5H 3C | 6H 7H 8H 3D | KC", "3H JK 5H", "6H 7H 8H", rules=["suit_lock"])
    assert runs.view(0).lock == ""


def test_the_three_of_spades_beats_a_lone_joker_even_under_a_lock():
    game = played("4C 3S 5D | 6C 3D | JK 3H", "4C", "6C", "JK", "3S", rules=["spade_three", "suit_lock"])
    assert (game.last[0][1].rule, game.to_move) == ("daifugo.spade_three", 0)
    assert not follows("2H", "3S", "spade_three")
    assert not follows("JK", "3H", "spade_three")


def test_a_pass_can_lock_you_out():
    game = played("4H 9D 3C | KC | 6S 3D", "4H", "pass", "6S", "9D", rules=["pass_locks_out"])
    assert game.to_move == 2
    assert played("4H 9D | KC | 6S", "4H", "pass", "6S", "9D", rules=["pass_locks_out"]).ranking == (2, 0, 1)


def test_a_play_ends_the_trick_when_all_others_are_locked_out():
    game = played("4H 3C | KC | 6S", "4H", "pass", "6S", "pass", rules=["pass_locks_out"])
    assert (game.view(0).trick, game.to_move) == ((), 0)


def test_runs_may_have_to_lie_wholly_beyond():
    assert not follows("4H 5H 6H", "6S 7S 8S", "no_overlap")
    assert follows("4H 5H 6H", "7S 8S 9S", "no_overlap")


def test_one_card_may_go_up_for_two_back():
    game = played(FIVE, previous=[0, 1, 2, 3, 4], rules=["one_for_two"])
    assert (game.view(0).hand, len(game.legal_moves()[0].cards)) == (("3C", "5C", "7C", "JK"), 2)


def ranking(hands, *moves, rules):
    return played(hands, *moves, rules=rules, previous=[0, 2, 3, 1], exchange=(0, 0)).ranking


def test_the_last_winner_falls_when_another_is_first():
    moves = ("3D", "KH", "pass", "pass", "4C", "9S")
    assert ranking("3C | 3D 9S | KH | 4C 5C", *moves, rules=["capital_fall"]) == (2, 1, 3, 0)


def test_a_foul_causes_no_fall_and_ranks_below_the_fallen():
    rules = ["capital_fall", "forbidden_finish"]
    assert ranking("3C | 2H | KS | 4C", "2H", "pass", "pass", "pass", "KS", rules=rules) == (2, 3, 0, 1)


def test_the_earliest_foul_ranks_lowest():
    game = played("2H | JK | KS | 3C", "2H", "JK", "pass", "pass", "KS", rules=["forbidden_finish"])
    assert (game.ranking, game.winners) == ((2, 3, 1, 0), (2,))


@pytest.mark.parametrize(
    ("last", "reversed", "rules", "foul"),
    [
        ("KH AH 2H", False, [], True),
        ("5H JK", False, [], True),
        ("3H", False, [], False),
        ("3H 4H 5H", True, [], True),
        ("2H", True, [], False),
        ("3C 3D 3H 3S", False, [], False),
        ("8H", False, [], False),
        ("8H", False, ["eight_cut"], True),
        ("6H 7H 8H", False, ["eight_cut"], False),
        ("3S", False, ["spade_three"], True),
        ("3H 3S", False, ["spade_three"], False),
    ],
)
def test_what_is_a_forbidden_finish(last, reversed, rules, foul):
    opening = [NINES, "pass", "pass"] * reversed
    game = played(
        f"{NINES * reversed} {last} | QC | KC",
        *opening,
        last,
        rules=["forbidden_finish", "revolution", *rules],
    )
    assert game.view(0).disgraced == ((0,) if foul else ())


@pytest.mark.parametrize(
    ("hands", "moves", "fouled"),
    [
        ("JH 6C | 3S | 4C", ["JH", "3S"], (1,)),
        ("JH 6C | JK | 4C", ["JH", "JK"], (1,)),
        ("JH | 3S | 4C", ["JH"], ()),
        ("JH 3C | 5S | 4C", ["JH", "pass", "pass", "3C"], ()),
        ("JH 2C | 5S | 4C", ["JH", "pass", "pass", "2C"], (0,)),
        (f"{NINES} JH 6C | 2S | 4C", [NINES, "pass", "pass", "JH", "2S"], (1,)),
        (f"{NINES} JH 3C | 5S | 4C", [NINES, "pass", "pass", "JH", "pass", "pass", "3C"], (0,)),
    ],
)
def test_jack_back_changes_the_forbidden_finish_until_its_trick_ends(hands, moves, fouled):
    game = played(hands, *moves, rules=["jack_back", "forbidden_finish", "revolution"])
    assert game.view(0).disgraced == fouled


def test_four_jacks_start_a_revolution_that_shows_once_the_trick_ends():
    game = played("JC JD JH JS 3C | 4C | 5C", "JC JD JH JS", rules="Jack back; revolution")
    assert ("cancel out" in game.last[0][-1].text, game.view(0).reversed) == (True, False)
    game.play("pass")
    game.play("pass")
    assert game.view(0).reversed
