"""Wins and maps beaten."""

import json
from functools import cache
from itertools import count

import pytest

from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from fujiwidgets.screens.table import links
from fujiwidgets.spec.bots import bot_move
from tests.classroom.pages import Class
from tests.paths import SAMPLES
from tests.screens.visitor import Visitor, upload

FLUSH = "play/flush?players=3&hand=3"
FUJI = "play/fuji?players=2&basic=true&map=tea-fields"


def game_at(visitor):
    return visitor.session.screen.page.table.game


def play_out(visitor):
    while not (game := game_at(visitor)).is_over:
        if visitor.view["status"] == "handover":
            visitor.send("reveal")
        bot = specs()[visitor.view["game"]].bots["simple"]
        visitor.send("move", move=str(bot_move(game, visitor.view["actor"], bot)))
    return visitor


@cache
def ending(address, is_won=True):
    """The address of a deal that seat 0 wins, or loses, with sensible moves."""
    addresses = (f"{address}&seed={seed}" for seed in count())
    return next(it for it in addresses if (0 in game_at(play_out(Visitor(it))).winners) == is_won)


def standing(page, game="flush"):
    return page.send("go", address=game)["unit"]["game"]


def test_a_win_is_counted_once_whatever_is_done_with_its_game():
    visitor = Visitor(ending(FLUSH))
    other_tab = visitor.another_tab(ending(FLUSH))
    play_out(visitor)
    for action in ("undo", "restart"):
        visitor.send(action)
        play_out(visitor)
    visitor.reload()
    other_tab.send("replay")
    other_tab.send("undo")
    play_out(other_tab)
    assert [standing(page)["wins"] for page in (visitor, other_tab, visitor.another_tab())] == [1, 1, 1]
    assert visitor.open("")["begun"]


def test_a_loss_is_no_win_and_nor_is_a_game_of_bots_or_between_friends():
    visitor = play_out(Visitor(ending(FLUSH, is_won=False)))
    for seats in ("", "0,1,2"):
        visitor.open(f"{ending(FLUSH)}&humans={seats}")
        assert game_at(play_out(visitor)).winners
    assert standing(visitor)["wins"] == 0


def test_somebody_elses_finished_game_is_no_win():
    won = game_at(play_out(Visitor(ending(FLUSH))))
    visitor = Visitor(links.address_of(history_of(won).record(), "game"))
    visitor.send("undo")
    assert 0 in game_at(play_out(visitor)).winners
    visitor.send("open", **upload(won.to_json()))
    assert (visitor.view["status"], standing(visitor)["wins"]) == ("over", 0)


def test_a_map_is_beaten_by_a_team_at_one_device_too():
    visitor = play_out(Visitor(ending(f"{FUJI}&humans=0,1")))
    fuji = standing(visitor, "fuji")
    assert (fuji["wins"], [it["title"] for it in fuji["maps"] if it["isBeaten"]]) == (1, ["Tea fields"])
    assert (standing(visitor)["wins"], standing(visitor)["maps"]) == (0, [])


def test_wins_travel_in_a_file_and_one_made_on_both_devices_is_one():
    phone, laptop = (play_out(Visitor(ending(FLUSH))) for _ in range(2))
    phone.open(ending(FUJI))
    file = play_out(phone).save_progress("Zoë")
    assert json.loads(file)["version"] == 4
    assert "added 1 win " in laptop.open_progress(file)["transfer"]["opened"]
    laptop.send("take_out")
    assert [standing(laptop, game)["wins"] for game in ("flush", "fuji")] == [1, 0]
    for _ in range(2):
        laptop.open_progress(file)
    assert [standing(laptop, game)["wins"] for game in ("flush", "fuji")] == [1, 1]


def test_a_record_with_no_win_is_still_saved_for_older_releases():
    assert json.loads(Visitor("flush/winning").save_progress("Zoë"))["version"] == 2


def test_the_first_released_record_with_wins_opens_whole():
    in_browser = Visitor(storage=json.loads((SAMPLES / "storage-v4.json").read_text(encoding="utf-8")))
    from_file = Visitor()
    from_file.open_progress((SAMPLES / "progress-v4.json").read_text(encoding="utf-8"))
    for page in (in_browser, from_file):
        assert (page.notice, standing(page)["wins"]) == ("", 1)
        assert [it["isBeaten"] for it in standing(page, "fuji")["maps"]] == [False, True, False, False, False]


@pytest.fixture
def room(tmp_path):
    yield (room := Class(tmp_path))
    room.database.close()


def test_a_class_keeps_the_wins_of_its_tables_and_of_files(room):
    pages = [room.join(name) for name in ("Ana", "Bo", "Cy")]
    room.teacher.send("deal", game="flush", players=3, versions=[{"hand": "3"}])
    (table,) = room.room.tables.all
    while not table.game.is_over:
        for page in pages:
            if moves := page.view["board"]["moves"]:
                page.send("move", move=moves[0])
    seats = [page.view["board"]["you"] for page in pages]
    pages[0].send("save_progress")
    assert json.loads(pages[0].reply["download"]["text"])["name"] == "Ana"
    room.teacher.send("release")
    pages[0].open_progress(play_out(Visitor(ending(FUJI))).save_progress("Ana"))
    room.restart()
    back = [room.visit(page.key) for page in pages]
    assert [standing(page)["wins"] for page in back] == [int(seat in table.game.winners) for seat in seats]
    assert standing(back[0], "fuji")["wins"] == 1
