"""The first games, and the `play` step that they are made of."""

import random
import re

import pytest

import fujiwidgets as fw
from fujiwidgets.coach.review import highlights
from fujiwidgets.games import specs
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.guide import never_told
from tests import quiz
from tests.classroom.pages import Class
from tests.learners import card, play_on
from tests.paths import ROOT
from tests.screens.visitor import Visitor

LESSONS = open_library().lessons
GAMES = ("flush", "daifugo", "fuji")
# These are about tables that differ from the first game's, so its closing page tells them.
TOLD_AFTERWARDS = {
    "flush": ["A full game"],
    "daifugo": ["Three or four players"],
    "fuji": ["At a real table"],
}
LAST_BASIC_RULE = {"flush": "flush.reshuffle", "daifugo": "daifugo.score", "fuji": "fuji.lava"}
NOT_IN_THE_BASIC_GAME = {"fuji.equipment", "fuji.injury", "fuji.pickup"}
PLAY = '[[step]]\nkind = "play"\nsay = "Play."\nposition = {{ players = 3, seed = 1, hand = 2{} }}\n{}\n'


def notes_in(*views):
    return [
        frame["guide"]["title"] for view in views for frame in view["board"]["frames"] if "guide" in frame
    ]


def untold(visitor):
    table = visitor.step.table
    return [note.words.title for note in never_told(table.step, table.game)]


@pytest.mark.parametrize("game", GAMES)
def test_it_is_second_in_its_unit_and_its_guide_has_a_note_on_every_basic_rule(game):
    assert [address for address in LESSONS if address.startswith(f"{game}/")][1] == f"{game}/first-game"
    rules = re.findall(rf"`({game}\.[\w-]+)` \|$", (ROOT / "docs" / f"{game}.md").read_text("utf-8"), re.M)
    basic = {*rules[: rules.index(LAST_BASIC_RULE[game]) + 1]} - NOT_IN_THE_BASIC_GAME
    assert {rule for note in specs()[game].teaching.guide.values() for rule in note.rules} == basic


def test_fujis_guide_explains_signals_before_the_first_choice_and_ready_when_it_is_asked():
    visitor = Visitor("fuji/first-game")
    assert "Signals" in notes_in(visitor.view)
    for move in ("go e1", "go e4", "stay"):
        board = visitor.send("move", move=move, onward=True)["board"]
    assert notes_in(visitor.view) == ["Ready"]
    assert {"ready", "go c4"} <= {*board["moves"]}


@pytest.mark.parametrize("game", GAMES)
def test_sensible_play_wins_and_meets_each_note_once(game):
    visitor = Visitor(f"{game}/first-game")
    told = notes_in(visitor.view, *play_on(visitor))
    assert untold(visitor) == TOLD_AFTERWARDS[game]
    every = [note.words.title for note in specs()[game].teaching.guide.values()]
    assert sorted(told[1:] + TOLD_AFTERWARDS[game]) == sorted(every)
    assert len(visitor.send("next")["remember"]) == 1
    assert card(visitor, f"{game}/first-game")["done"]
    assert visitor.send("go", address=game)["unit"]["game"]["wins"] == 1


@pytest.mark.parametrize("seed", range(10))
def test_any_moves_in_the_first_flush_bring_up_every_rule(seed):
    visitor, chance = Visitor("flush/first-game"), random.Random(seed)
    while moves := visitor.view["board"]["moves"]:
        visitor.send("move", move=chance.choice(moves))
    assert untold(visitor) == TOLD_AFTERWARDS["flush"]


def test_a_loss_finishes_the_lesson_and_the_closing_page_tells_what_never_came_up():
    visitor = Visitor("fuji/first-game")
    visitor.send("next")
    assert visitor.notice
    while moves := visitor.view["board"]["moves"]:
        visitor.send("move", move="ready" if "ready" in moves else "stay", onward=True)
    assert "fuji.win" in [note["rule"] for note in visitor.send("next")["remember"]]
    assert card(visitor, "fuji/first-game")["done"]
    assert visitor.send("go", address="fuji")["unit"]["game"]["wins"] == 0
    assert not visitor.send("go", address="fuji/first-game")["canUndo"]


def test_a_review_praises_no_choice_made_in_a_lost_game():
    visitor = Visitor("fuji/first-game")
    while moves := visitor.view["board"]["moves"]:
        visitor.send("move", move="ready" if "ready" in moves else "stay", onward=True)
    review = fw.review(visitor.step.table.game, 0)
    best, _ = highlights(review)
    assert review[-1].chance < 0.02
    assert best is None or best.chance >= 0.02


def test_a_reload_an_undo_and_a_second_tab_keep_the_game_and_its_notes():
    visitor = Visitor("flush/first-game")
    other = visitor.another_tab("flush/first-game")
    *_, second = play_on(visitor, moves=2)
    assert notes_in(second)
    assert (visitor.reload()["log"], notes_in(visitor.view)) == (second["log"], notes_in(second))
    visitor.send("undo")
    assert notes_in(*play_on(visitor, moves=1)) == notes_in(second)
    assert other.send("move", move=other.view["board"]["moves"][0])["log"] == second["log"]


def test_in_a_class_it_outlasts_a_restart_and_is_reported(tmp_path):
    room = Class(tmp_path)
    sam = room.join("Sam", "flush/first-game")
    (begun,) = play_on(sam, moves=1)
    room.restart()
    sam = room.visit(sam.key, "flush/first-game")
    assert sam.view["log"] == begun["log"]
    room.teacher.send("hold", lesson="flush/first-game", step=0)
    assert room.teacher.view["projected"]["step"]["board"]
    assert sam.view["log"] == begun["log"]
    assert play_on(sam)[-1]["ending"]
    assert [row["kind"] for row in room.report()] == ["play"]
    room.database.close()


def test_a_notebook_shows_it_as_a_still_and_lists_its_answer():
    tutorial = fw.Tutorial("flush/first-game")
    assert "Your first race" in tutorial._repr_mimebundle_()[0]["text/html"]
    assert [(step["kind"], step["attempts"]) for step in tutorial.answers] == [("play", 0)]


@pytest.mark.parametrize(
    ("options", "keys", "notes"),
    [
        ("", "guide = false", set()),
        ("", 'guide = ["Turn"]', {"Your turn"}),
        (', rules = ["no_joining"]', 'bot = "random"', set()),
    ],
)
def test_a_teacher_chooses_the_notes_and_house_rules_silence_them(tmp_path, options, keys, notes):
    quiz.write(tmp_path / "quiz.toml", PLAY.format(options, keys))
    visitor = Visitor("flush/quiz", folder=tmp_path)
    assert {*notes_in(visitor.view, *play_on(visitor))[1:]} == notes


def test_a_copy_has_a_game_of_its_own_and_one_that_bots_end_can_be_finished(tmp_path):
    (tmp_path / "copy.toml").write_bytes(LESSONS["flush/first-game"].path.read_bytes().replace(b"four", b"4"))
    (tmp_path / "over.toml").write_text(
        'title = "Over"\ngame = "daifugo"\nobjective = "Lose."\n[[step]]\nkind = "play"\nsay = "Play."\n'
        'position = { hands = ["3C", "4C", "5C 6C"], deals = 1 }\nyou = 2\n'
    )
    visitor = Visitor("flush/first-game", folder=tmp_path)
    play_on(visitor)
    assert visitor.open("flush/copy")["status"] == "playing"
    assert visitor.open("daifugo/over")["status"] == "over"
    visitor.send("next")
    assert card(visitor, "daifugo/over")["done"]


def test_a_student_who_keeps_moving_is_not_stuck(tmp_path):
    room = Class(tmp_path)
    sam = room.join("Sam", "flush/first-game")
    room.connections.sessions.open[1].arrived -= 200
    room.room.resumed_at -= 200
    assert "stuck" in room.tab("class")["students"][0]
    play_on(sam, moves=1)
    assert "stuck" not in room.tab("class")["students"][0]
    room.database.close()


@pytest.mark.parametrize(
    ("game", "option", "note"),
    [
        ("fuji", "rerolls = false", "rerolls"),
        ("fuji", "talk = false", "signals"),
        ("daifugo", "exchange = [0, 0]", "exchange"),
    ],
)
def test_the_guide_leaves_out_a_rule_that_an_option_turns_off(tmp_path, game, option, note):
    (tmp_path / "mine.toml").write_text(
        f'title = "Mine"\ngame = "{game}"\nobjective = "Play."\n[[step]]\nkind = "play"\nsay = "Play."\n'
        f"position = {{ players = 3, seed = 1, {option} }}\n"
    )
    (step,) = open_library(tmp_path).lessons[f"{game}/mine"].steps
    assert [name for name, it in specs()[game].teaching.guide.items() if it not in step.guide] == [note]


def test_the_whole_guide_is_refused_under_a_house_rule(tmp_path):
    quiz.write(tmp_path / "quiz.toml", PLAY.format(', rules = ["no_joining"]', "guide = true"))
    (problem,) = open_library(tmp_path).problems
    assert "list the notes that still hold" in problem
