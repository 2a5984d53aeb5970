"""The rules of Dai Fugō, one sentence at a time. The expected results are model-labelled."""

import pytest

import fujiwidgets as fw
from fujiwidgets.inputs.errors import InputError
from tests.games.playing import finished
from tests.paths import SAMPLES


def played(hands, *moves, **options):
    game = fw.Daifugo(hands=hands.split(" | "), **options)
    game.last = [game.play(move) for move in moves][-1:]
    return game


def kinds(game):
    return [event.kind for event in game.last[0]]


def texts(game):
    return {str(move) for move in game.legal_moves()}


def follows(top, attempt, *rules):
    """Whether one play may follow another."""
    cards = [" ".join(word.split("=")[0] for word in play.split()) for play in (top, attempt)]
    game = played(f"{cards[0]} 10C | {cards[1]} | QD", top, rules=rules)
    try:
        game.play(attempt)
    except fw.IllegalMove:
        return False
    return True


@pytest.mark.parametrize(
    ("top", "attempt", "legal"),
    [
        ("AS", "2C", True),
        ("2S", "JK", True),
        ("JK", "2S", False),
        ("JK", "3S", False),
        ("9H", "9S", False),
        ("9H 9S", "JC JD JH", False),
        ("9H 9S", "JC JK", True),
        ("9H JK", "9C 9D", False),
        ("7H JK 9H", "7S 8S 9S", False),
        ("7H JK 9H", "8S 9S 10S", True),
        ("3H 4H 5H", "KS AS 2S", True),
        ("4H 5H 6H", "5S 6S 7S", True),
        ("4H 5H 6H", "7S 8S 9S 10S", False),
        ("4H 5H 6H", "9C 9D 9S", False),
    ],
)
def test_a_follower_matches_kind_and_count_at_a_higher_rank(top, attempt, legal):
    assert follows(top, attempt) == legal


def test_a_player_who_passed_may_come_back():
    game = played("4H 3C | 9D 3D | 6S 3H", "4H", "pass", "6S", "pass", "9D", "pass")
    assert (game.to_move, len(game.view(0).trick)) == (0, 3)
    assert [event.kind for event in game.play("pass")] == ["pass", "trick"]
    assert (game.to_move, game.view(0).trick) == (1, ())


def test_a_last_card_may_be_beaten_and_otherwise_the_next_on_the_left_leads():
    game = played("KH | 3C | 4C | AC 5C", "KH", "pass", "pass")
    assert (game.to_move, texts(game), game.view(0).out) == (3, {"AC", "pass"}, (0,))
    game.play("pass")
    assert (game.to_move, game.view(0).trick) == (1, ())


def test_a_seat_that_can_only_pass_still_has_to():
    game = played("2H 3H | 3C | 4C", "2H")
    assert (game.to_move, texts(game)) == (1, {"pass"})


@pytest.mark.parametrize(
    ("hands", "titles", "scores"),
    [
        ("3C | 4C | 5C", ("Fugō", None, "Hinmin"), (1, 0, 0)),
        ("3C | 4C | 5C | 6C", ("Fugō", None, None, "Hinmin"), (1, 0, 0, 0)),
        ("3C | 4C | 5C | 6C | 7C", ("Dai Fugō", "Fugō", None, "Hinmin", "Dai Hinmin"), (2, 1, 0, 0, 0)),
    ],
)
def test_the_deal_ends_with_one_player_left_and_gives_titles_and_points(hands, titles, scores):
    game = played(hands, *hands.split(" | ")[:-1])
    assert (game.ranking, game.winners) == (tuple(range(game.players)), (0,))
    assert (game.view(0).titles, game.scores) == (titles, scores)


@pytest.mark.parametrize("players", range(3, 7))
def test_every_card_is_dealt_and_dealer_and_leader_are_drawn(players):
    games = [fw.Daifugo(players=players, seed=seed) for seed in range(60)]
    assert {game.to_move for game in games} == set(range(players))
    assert len({game.view(0).hand_sizes for game in games}) == players
    hands = [games[0].view(seat).hand for seat in range(players)]
    assert len({card for hand in hands for card in hand}) == 53
    assert max(map(len, hands)) - min(map(len, hands)) == 1


def test_the_loser_deals_from_their_left_and_leads():
    game = fw.Daifugo(previous=[0, 3, 2, 1], exchange=(0, 0))
    assert (game.to_move, game.view(0).hand_sizes, game.view(0).events) == (1, (13, 13, 14, 13), ())


FIVE = "3C 5C 7C | 3D 5D 7D | 6C | 8H 8S 4S | 4C 9H AS 2D JK"


def test_the_poor_give_their_highest_and_the_best_placed_gives_back_first():
    game = played(FIVE, previous=[0, 1, 2, 3, 4])
    assert (game.view(0).hand, game.view(1).hand) == (
        ("3C", "5C", "7C", "2D", "JK"),
        ("3D", "5D", "7D", "8S"),
    )
    assert (game.to_move, len(game.legal_moves())) == (0, 10)
    game.play("give jk, 3c")
    assert (game.to_move, texts(game)) == (1, {"give 3D", "give 5D", "give 7D", "give 8S"})
    game.play("give 3D")
    assert (game.to_move, game.view(4).hand) == (4, ("3C", "4C", "9H", "AS", "JK"))


def test_only_the_two_players_see_a_gift():
    game = played(FIVE, previous=[0, 1, 2, 3, 4])
    assert [game.view(seat).events[0].cards for seat in (0, 4, 1)] == [("2D", "JK"), ("2D", "JK"), None]
    assert "2D" not in str(game.view(1).to_dict())


def test_three_or_four_players_swap_one_card():
    game = played("3C | 3D | 3H | 4C 9H AS 2D", previous=[0, 1, 2, 3])
    assert texts(game) == {"give 3C", "give 2D"}


def test_a_match_adds_up_its_deals_and_a_tie_is_shared():
    shared = 0
    for seed in range(6):
        game = finished(fw.Daifugo(players=3, seed=seed, deals=2), seed)
        firsts = [event.seat for event in game.view(0).events if event.kind == "score"]
        assert game.scores == tuple(firsts.count(seat) for seat in range(3))
        assert game.winners == tuple(sorted({*firsts}))
        shared += len(game.winners) > 1
    assert 0 < shared < 6


def test_an_open_ended_match_deals_again():
    game = played("3C | 4C | 5C", "3C", "4C", deals=None)
    assert kinds(game) == ["play", "out", "score", "deal", "exchange"]
    assert (game.is_over, game.scores, fw.load(game.to_json()).view(0).deals) == (False, (1, 0, 0), None)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("10h", "10H"),
        ("T♥", "10H"),
        ("9s,9H", "9H 9S"),
        ("9♥\ufe0f+9♠", "9H 9S"),
        ("9H9S", "9H 9S"),
        ("9 of hearts and joker", "9H JK"),
        ("JK=9D 9H", "9H JK"),
        ("9h joker 7h", "7H JK 9H"),
        ("Joker = J♥; 10H; 9H", "9H 10H JK=JH"),
        ("AS 2S JK", "JK=KS AS 2S"),
        (["9H", "9S"], "9H 9S"),
    ],
)
def test_a_move_is_taken_as_people_type_it(typed, move):
    assert str(played("7H 9H 9S 10H AS 2S JK | 3C | 4C", typed).moves[0]) == move


@pytest.mark.parametrize(
    ("top", "attempt", "rule", "message"),
    [
        (None, "pass", "lead", "leader may not pass"),
        (None, "Ｐａｓｓ;", "lead", "leader may not pass"),  # noqa: RUF001
        (None, "9X", "deal", "'9X' is not a card"),
        (None, "", "lead", "is not a move"),
        (None, "5H 5H", "deal", "5♥ is named twice"),
        (None, "5H 4D", "lead", "hand does not hold 4♦"),
        (None, "5H 6H", "lead", "5♥ and 6♥ are not a pair"),
        (None, "5H 6H 7S", "run", "mix suits"),
        (None, "5H 6H 8H", "run", "A run would need 7♥"),
        (None, "AH 2H 3H", "run", "does not go round"),
        (None, "5C 5D 5H 5S JK", "lead", "no five of a kind"),
        (None, "5H 6H JK", "joker", "could be 4♥ or 7♥.*'JK=4H 5H 6H' or '5H 6H JK=7H'"),
        (None, "AH 2H JK=3H", "joker", "It can be K♥"),
        (None, "5H JK=6H", "joker", "It can be another 5"),
        (None, "JK=6H", "joker", "stands for no other card"),
        (None, "give 5H", "exchange", "No cards are owed"),
        ("4C 4D 4H", "5H 6H JK=7H", "follow", "wrong kind of play. Only three of a kind"),
        (
            "4C 4D",
            "5C 5D 5H",
            "follow",
            "wrong number of cards. Only a pair can follow a pair of 4s",
        ),
        ("9C", "8H", "follow", "too low to beat the 9♣. Play higher"),
        ("2C", "AH", "follow", "The 2 ranks above the ace"),
        ("8C", "8H", "follow", "only ties with the 8♣. Play higher"),
    ],
)
def test_each_refusal_says_why(top, attempt, rule, message):
    mine = "3H 5C 5D 5H 5S 6H 7S 8H AH 2H JK"
    game = played(f"{top} KC | {mine} | QC", top) if top else played(f"{mine} | KC | QC")
    with pytest.raises(fw.IllegalMove, match=message) as refusal:
        game.play(attempt)
    assert refusal.value.rule == f"daifugo.{rule}"


def test_a_joker_with_only_one_legal_reading_needs_no_naming():
    assert str(played("4C 5C 6C KC | 5H 6H JK | QC", "4C 5C 6C", "5H 6H JK").moves[-1]) == "5H 6H JK=7H"


@pytest.mark.parametrize("move", ["3C", "pass", "give 3C", "give 3C 5C 7C"])
def test_the_exchange_comes_first(move):
    with pytest.raises(fw.IllegalMove, match="you must give Emi exactly 2 cards"):
        played(FIVE, move, previous=[0, 1, 2, 3, 4])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 7}, "from 3 to 6"),
        ({"deals": 0}, "from 1 to 500"),
        ({"rule": []}, "Did you mean 'rules'"),
        ({"rules": ["revolutoin"]}, "Did you mean 'revolution'"),
        ({"rules": ["one_for_two"]}, "needs 5 or 6 players"),
        ({"exchange": 2}, "two sizes"),
        ({"exchange": (9, 1)}, "from 0 to 4"),
        ({"previous": [0, 0, 1]}, "each of the 3 seats once"),
        ({"hands": ["3C", "3c", "4C"]}, "seat 1's hand: 3C is in seat 0's hand too"),
        ({"hands": ["3C", "", "4C"]}, "seat 1's hand: It is empty"),
        ({"hands": ["3C", "1Z", "4C"]}, "seat 1's hand: '1Z' is not a card"),
        ({"hands": ["3C", "4C", "5C", "6C", "7C"], "previous": range(5)}, "Seat 4's hand needs at least 2"),
    ],
)
def test_an_impossible_start_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        fw.Daifugo(**options)


def test_a_version_1_record_replays_to_the_same_end():
    game = fw.load(SAMPLES / "game-v1-daifugo.json")
    assert (len(game.moves), game.ranking, game.scores) == (185, (0, 1, 2, 4, 3), (2, 1, 0, 2, 1))
