import pytest

import fujiwidgets as fw
from fujiwidgets.screens.table.ending import ending_view
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.spec.bots import bot_move
from tests.screens.visitor import Visitor


def finished(game, bot="simple"):
    play = getattr(fw.bots, bot)
    while not game.is_over:
        game.play(bot_move(game, game.to_move, play))
    return game


def ending_for(game, *humans):
    return ending_view(game, read_seating(game, humans), humans[0] if len(humans) == 1 else None, True)


def play_out(visitor):
    while visitor.view["status"] != "over":
        game = visitor.session.screen.page.table.game
        visitor.send("move", move=str(bot_move(game, visitor.view["actor"], fw.bots.simple)))
    return visitor.view["ending"]


def test_the_praise_counts_what_the_player_did():
    game = finished(fw.Flush(players=4, seed=2))
    for seat in range(4):
        pushes = sum(event.kind == "push" and event.seat == seat for event in game.view(seat).events)
        assert ending_for(game, seat)["wentWell"][0] == f"You pushed {pushes} cards through."


@pytest.mark.parametrize(
    ("kind", "options"),
    [(fw.Flush, {}), (fw.Daifugo, {}), (fw.Daifugo, {"deals": 2}), (fw.Fuji, {"basic": True})],
)
@pytest.mark.parametrize("bot", ["simple", "random"])
def test_winner_or_not_everybody_gets_praise_and_something_to_try(kind, options, bot):
    game = finished(kind(players=3, seed=1, **options), bot)
    for seat in range(3):
        ending = ending_for(game, seat)
        assert ending["isWin"] == (seat in game.winners)
        assert 1 <= len(ending["wentWell"]) <= 2
        assert ("choices" if ending["isWin"] else "lesson") in ending["tryNext"]


def test_at_a_shared_device_the_ending_is_about_the_person_who_won():
    game = finished(fw.Flush(players=3, seed=2))
    ending, name = ending_for(game, 0, 1, 2), ("Aki", "Ben", "Chie")[game.winners[0]]
    assert ending["isWin"]
    assert ending["headline"].startswith(name)
    assert ending["wentWell"][0].startswith(name)


def test_a_winner_is_offered_a_harder_game_at_the_same_table():
    seed = next(seed for seed in range(20) if finished(fw.Daifugo(players=3, seed=seed)).winners == (1,))
    visitor = Visitor(f"play/daifugo?players=3&seed={seed}&humans=1")
    view = visitor.send("deal", choices=play_out(visitor)["tryNext"]["choices"])
    assert (view["ending"], view["board"]["you"], len(view["board"]["names"])) == (None, 1, 3)
    assert "deals=3" in view["address"]


def test_bots_alone_have_a_result_and_no_ending():
    view = Visitor("play/flush?players=3&seed=1&humans=").view
    assert (view["status"], view["ending"]) == ("over", None)


def test_a_hand_that_was_shown_can_be_hidden_again():
    visitor = Visitor("play/flush?players=3&seed=7&humans=0,1")
    assert visitor.send("reveal")["canHide"]
    view = visitor.send("hide")
    assert (view["status"], view["canHide"], view["board"]["moves"]) == ("handover", False, [])
    assert not any(frame["scene"]["hand"] for frame in view["board"]["frames"])
    assert not Visitor("play/flush?players=3&seed=7").view["canHide"]


def test_a_tied_match_says_that_the_win_is_shared():
    game = finished(fw.Daifugo(players=4, seed=3, deals=2))
    assert len(game.winners) == 2
    assert all("the win, with 1 point" in event.text for event in game.view(None).events[-2:])
