import json
import random

import pytest

from fujiwidgets.screens.course.home import HomeScreen
from tests.learners import card
from tests.paths import SAMPLES
from tests.screens.visitor import Visitor


def finish_joining_forces(visitor):
    visitor.send("go", address="flush/joining-forces")
    visitor.send("answer", answer=[0, 1, 2])
    for action, details in ((None, {}), ("answer", {"answer": 12}), ("move", {"move": "6"})):
        visitor.send("next")
        if action:
            visitor.send(action, **details)
    for action, details in (("move", {"move": "8"}), ("answer", {"answer": [1, 3]})):
        visitor.send("next")
        visitor.send(action, **details)
    return visitor.send("next")


def test_a_stranger_is_offered_the_first_lesson():
    view = Visitor().view
    assert (view["begun"], view["next"]["address"]) == (False, "flush/flushing")


def test_a_finished_lesson_sums_up_and_leads_on():
    visitor = Visitor()
    view = finish_joining_forces(visitor)
    assert [mark["right"] for mark in view["marks"]] == [False, None, True, True, True, True]
    assert [note["rule"] for note in view["remember"]] == ["flush.join"]
    assert view["following"]["address"] == visitor.open("")["next"]["address"] == "flush/value-and-total"
    assert visitor.send("go", address="flush/joining-forces")["at"] == 0
    assert card(visitor, "flush/joining-forces")["done"]


def test_a_reload_returns_to_the_step_and_continue_points_at_it():
    visitor = Visitor("flush/winning")
    visitor.send("answer", answer=[])
    visitor.send("next")
    assert visitor.reload()["at"] == 1
    home = visitor.open("")
    assert (home["begun"], home["next"]["address"], home["next"]["at"]) == (True, "flush/winning", 1)


def test_version_1_storage_opens():
    storage = json.loads((SAMPLES / "storage-v1.json").read_text(encoding="utf-8"))
    visitor = Visitor("", storage)
    assert visitor.notice == ""
    joining = card(visitor, "flush/joining-forces")
    assert (joining["done"], joining["mastery"]["latest"][-1]) == (True, False)
    assert visitor.open("puzzles/flush")["grades"][0]["puzzles"][0]["mark"] == "unaided"
    assert visitor.open("practice/flush")["focus"] == ["Joining forces"]
    assert visitor.open("flush/joining-forces")["marks"][0]["right"] is False
    assert visitor.open("play/flush?players=4&seed=7")["canUndo"]


@pytest.mark.parametrize("text", ["{", "[]", '{"version": 1}', '{"version": 2, "at": 3}'])
def test_unreadable_progress_is_set_aside_and_not_overwritten(text):
    visitor = Visitor("flush/winning", {"lesson/flush/winning": text})
    assert "could not be read" in visitor.notice
    assert (visitor.view["at"], visitor.storage["unreadable/lesson/flush/winning"]) == (0, text)


def test_a_question_cannot_be_skipped_and_sends_no_answer():
    visitor = Visitor("flush/joining-forces")
    frames = visitor.view["step"]["board"]["frames"]
    assert [(frame["text"], frame["kind"]) for frame in frames] == [("", "play"), ("", "play")]
    for action, details in (("next", {}), ("step", {"step": 3})):
        assert visitor.send(action, **details)["at"] == 0
        assert visitor.notice


def test_an_answer_about_flushing_stops_before_the_next_turn():
    visitor = Visitor("flush/joining-forces")
    board = visitor.send("answer", answer=[2])["step"]["board"]
    assert [frame["kind"] for frame in board["frames"][board["start"] :]] == ["play", "flush", "draw"]


def test_a_replayed_click_is_dropped():
    visitor = Visitor("flush/joining-forces")
    visitor.send("answer", answer=[2])
    stale = visitor.reply["revision"]
    visitor.send("next")
    assert visitor.send("next", revision=stale)["at"] == 1


def test_a_step_opens_as_a_free_table_and_waits_as_it_was():
    visitor = Visitor("flush/joining-forces")
    visitor.send("answer", answer=[2])
    table = visitor.send("explore")
    assert (table["address"], table["board"]["moves"]) == (
        "flush/joining-forces/table",
        ["2", "4", "7", "8", "12"],
    )
    visitor.send("move", move="12")
    assert visitor.send("go", address="flush/joining-forces")["step"]["feedback"]["right"]
    assert visitor.open("flush/joining-forces/table")["screen"] == "table"


def test_a_reflection_is_kept_and_the_model_answer_comes_after_it():
    visitor = Visitor("flush/value-and-total")
    visitor.session.screen.page._turn_to(4)
    assert visitor.send("refresh")["step"]["model"] is None
    assert "tie" in visitor.send("write", text=" They do\nnot join. ")["step"]["model"]
    assert visitor.reload()["step"]["draft"] == "They do not join."


def test_practice_leans_toward_a_lessons_slip_until_it_is_put_right():
    visitor = Visitor()
    finish_joining_forces(visitor)
    assert visitor.open("practice/flush?seed=1")["focus"] == ["Joining forces"]
    for _ in range(30):
        visitor.send("answer", answer=visitor.session.screen.page.step.runner.truth)
        view = visitor.send("next")
    assert (view["focus"], view["streak"], view["number"]) == ([], 30, 31)


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("flush/winnin", "Did you mean 'flush/winning'"),
        ("play/flsh", "Did you mean 'flush'"),
        ("play/flush?player=5", "Did you mean 'players'"),
        ("play/flush?players=12", "from 3 to 8"),
        ("play/flush?bots=smple", "Did you mean 'simple'"),
        ("play/flush?file=abc", "Open the file again"),
        ("practice/flush?sed=1", "Did you mean 'seed'"),
    ],
)
def test_a_bad_address_says_what_is_wrong(address, message):
    view = Visitor(address).view
    assert view["screen"] == "problem"
    assert message in view["message"]


def test_a_teachers_edit_shows_on_the_next_visit(tmp_path):
    text = (SAMPLES / "lesson-v1.toml").read_text(encoding="utf-8")
    (tmp_path / "café.toml").write_text(text, encoding="utf-8")
    visitor = Visitor("", folder=tmp_path)
    (tmp_path / "café.toml").write_text(text.replace("Café night", "Tea"), encoding="utf-8")
    assert visitor.send("hello", address="flush/caf%C3%A9")["title"] == "Tea"


def test_a_fault_of_ours_is_shown_and_the_next_message_works(monkeypatch, caplog):
    monkeypatch.setattr(HomeScreen, "view", lambda self: 1 / 0)
    visitor = Visitor()
    assert "ZeroDivisionError" in visitor.view["message"]
    assert "ZeroDivisionError" in caplog.text
    assert visitor.send("go", address="flush/winning")["screen"] == "lesson"


def test_no_message_breaks_a_screen(caplog):
    rng, visitor, screens = random.Random(3), Visitor(), set()
    actions = "answer move hint next retry step explore leave write undo reveal resume restart replay save"
    actions += " setup return deal open hello go go __init__"
    addresses = [
        "",
        "flush/winning",
        "flush/flushing/table",
        "play/flush",
        "play/flush?humans=0,1",
        "practice/flush",
        "daifugo/rich-and-poor",
        "practice/daifugo",
        "play/daifugo?deals=2&rules=revolution",
    ]
    junk = [None, True, -1, 0, 1, 5, "5", "2", "x", "", [], [0], [[]], {}, {"players": 3}, {"humans": [9]}]
    for _ in range(1500):
        details = dict.fromkeys(
            ("answer", "move", "step", "text", "choices", "name", "data"), rng.choice(junk)
        )
        screens.add(
            visitor.send(rng.choice(actions.split()), address=rng.choice(addresses), **details)["screen"]
        )
    assert screens >= {"home", "lesson", "practice", "table", "setup"}
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("address", "answer", "told"),
    [("fuji/teamwork", 3, ["Ben scores 10", "With no lead Ben"]), ("fuji/lava", [], ["The volcano erupts"])],
)
def test_a_long_round_is_played_back_from_where_the_answer_lies(address, answer, told):
    board = Visitor(address).send("answer", answer=answer)["step"]["board"]
    shown = board["frames"][board["start"] + 1 :]
    assert [frame["text"][: len(text)] for frame, text in zip(shown, told, strict=True)] == told
