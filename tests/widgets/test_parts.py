"""`Replay` and `Board`, as parts of somebody's own dashboard."""

import json
import random

import ipywidgets
import numpy as np
import pytest

import fujiwidgets as fw
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.screens.table.board_view import frames_of
from tests.own_lessons import write_own_lessons
from tests.widgets.page import Page, position, saved


def played(*moves):
    game = position()
    for move in moves:
        game.play(move)
    return game


def changed(before, change):
    if isinstance(change, list):
        return change[0]
    if isinstance(before, dict):
        return before | {key: changed(before.get(key), part) for key, part in change.items()}
    parts = changed({str(at): part for at, part in enumerate(before)}, change)
    return [*parts.values()]


@pytest.mark.parametrize("kind", [fw.Flush, fw.Daifugo, fw.Fuji])
@pytest.mark.parametrize("seat", [None, 1])
def test_a_replay_holds_every_frame_of_its_seat(kind, seat):
    game, rng = kind(seed=4), random.Random(4)
    while not game.is_over and len(game.moves) < 120:
        game.play(rng.choice(game.legal_moves()))
    held = json.loads(json.dumps(fw.Replay(game, seat).get_state()["_offline"]))
    frames = held["board"]["frames"]
    for change in held["changes"]:
        frames.append(changed(frames[-1], change))
    assert frames == json.loads(json.dumps(frames_of(game, seat, seat)))


def test_a_replays_step_is_linked_both_ways():
    replay, texts = fw.Replay(played(5, 3, 4), seat=0), []
    slider = ipywidgets.IntSlider(max=replay.last_step)
    ipywidgets.link((slider, "value"), (replay, "step"))
    replay.observe(lambda change: texts.append(change["new"]), "text")
    slider.value = 1
    replay.set_state({"step": 2})
    assert (replay.step, slider.value) == (2, 2)
    assert [text.split(".")[0] for text in texts] == ["You play a 5", "Ben plays a 3"]


def test_a_replay_works_with_interact():
    replay = fw.Replay(played(5, 3, 4))

    def show(step, seat):
        replay.step, replay.seat = step, seat

    controls = ipywidgets.interactive(show, step=(0, 3), seat=[None, 0, 1])
    controls.children[0].value, controls.children[1].value = 2, 1
    assert replay.text.startswith("You play a 3")


def test_a_step_is_kept_within_the_game():
    replay = fw.Replay(played(5, 3, 4), step=-1)
    assert replay.step == replay.last_step >= 3
    for given, kept in ((np.int64(1), 1), (99, replay.last_step), (-99, 0)):
        replay.step = given
        assert replay.step == kept
    replay.step, replay.game = -1, played(5)
    assert (replay.step, replay.last_step) == (1, 1)


def test_a_replay_is_of_the_game_as_it_was_given():
    replay = fw.Replay(game := played(5))
    game.play(3)
    replay.seat = 1
    assert replay.last_step == 1
    replay.game = game
    assert replay.last_step == 2


def test_a_refused_assignment_changes_nothing():
    replay, board = fw.Replay(five := fw.Flush(players=5), seat=4), fw.Board(five, seat=4)
    for widget in (replay, board):
        before = widget.get_state()
        for name, value in (("game", position()), ("game", "flush"), ("seat", 5)):
            with pytest.raises(InputError):
                setattr(widget, name, value)
        assert (widget.game, widget.seat, widget.get_state()) == (five, 4, before)


def test_a_very_long_game_is_refused(monkeypatch):
    monkeypatch.setattr("fujiwidgets.widgets.replay.MOST_MOVES", 2)
    with pytest.raises(InputError, match="3 moves, and a Replay shows up to 2"):
        fw.Replay(played(5, 3, 4))


def test_a_board_has_no_bots_and_moves_only_for_its_seat():
    page, seen = Page(fw.Board(game := position())), []
    page.widget.observe(lambda change: seen.append(change["new"]), "moves")
    page.send("move", move="9")
    page.send("move", move="3", seat=1)
    assert (game.moves, seen, page.view["board"]["moves"]) == ((9,), [(9,)], [])
    assert "not your turn" in page.notice


def test_an_observer_can_answer_a_move_on_a_board():
    page = Page(fw.Board(game := position()))

    def answer(change):
        while game.to_move:
            game.play(game.legal_moves()[0])

    page.widget.observe(answer, "moves")
    page.send("move", move="9")
    assert page.widget.moves == game.moves == (9, 2, 2)
    assert page.view["board"]["moves"] == ["2", "5"]


def test_two_boards_show_one_game_each_from_its_seat():
    game = position()
    first, second = Page(fw.Board(game, 0)), Page(fw.Board(game, 1))
    first.send("move", move="5")
    assert second.view["board"]["moves"] == ["2", "3", "4"]
    game.undo()
    assert (first.view["board"]["moves"], second.view["board"]["moves"]) == (["2", "5", "9"], [])


def test_an_observer_that_fails_keeps_no_other_board_from_the_move():
    first, second = (fw.Board(game, seat) for game in [position()] for seat in (0, 1))
    first.observe(lambda change: 1 / 0, "moves")
    with pytest.raises(ZeroDivisionError):
        first.game.play(5)
    assert second.moves == (5,)


def test_a_boards_seat_is_linked():
    page, choice = Page(fw.Board(played(5))), ipywidgets.Dropdown(options=[0, 1, 2])
    ipywidgets.link((choice, "value"), (page.widget, "seat"))
    choice.value = 1
    page.send("move", move="4")
    page.widget.seat = 2
    assert (page.widget.moves, choice.value) == ((5, 4), 2)


def test_a_board_explains_an_illegal_move():
    page = Page(fw.Board(position()))
    assert "20" in page.send("move", move="20")["refusal"]["headline"]


def test_a_course_takes_a_folder(tmp_path):
    page = Page(fw.Course(lessons=write_own_lessons(tmp_path)))
    assert page.send("go", address="fuji/hill")["screen"] == "lesson"
    assert Page(fw.Course()).send("go", address="fuji/hill")["screen"] != "lesson"


@pytest.mark.parametrize(
    ("name", "title"), [("ThreeIsACrowd", "Three is a crowd"), ("NoAIHelp", "No AI help")]
)
def test_a_rule_in_python_is_titled_after_its_class(name, title):
    rule = type(name, (fw.Rule,), {"__doc__": "Ties flush.", "worth": lambda self, usual, table, seat: usual})
    assert title in saved(fw.Replay(fw.Flush(rules=[rule])))
