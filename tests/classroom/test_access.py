"""Joining, coming back, and who may do what."""

import json

import pytest

from fujiwidgets.classroom.connections import StudentPage
from tests.classroom.pages import Class, Page, teachers_actions
from tests.paths import SAMPLES

JOINING = "flush/joining-forces"


def test_a_student_is_back_at_their_step_after_a_reload_and_a_restart(lesson):
    sam, secret = lesson.join("Sam", JOINING), lesson.room.secret
    sam.send("answer", answer=[2])
    sam.send("next")
    assert lesson.visit(sam.key).view["at"] == 1
    lesson.restart()
    back = lesson.visit(sam.key).view
    assert (back["address"], back["at"], back["marks"][0]["right"]) == (JOINING, 1, True)
    assert (lesson.room.secret, len(secret) >= 40) == (secret, True)


def test_two_students_with_one_nickname_stay_two_people(lesson):
    first, second = lesson.join("Sam", JOINING), lesson.join("sam ", JOINING)
    first.send("answer", answer=[2])
    assert second.view["marks"][0]["right"] is None
    assert [student["name"] for student in lesson.teacher.view["students"]] == ["Sam", "sam (2)"]


@pytest.mark.parametrize(
    "nickname", ["", "  ", "x" * 25, "a\u202eb", "a\0b", "\ud800", "\u200d", 7, None, ["a"]]
)
def test_a_bad_nickname_is_refused(lesson, nickname):
    page = lesson.join(nickname)
    assert ("nickname" in page.notice, page.view["screen"], lesson.teacher.view["students"]) == (
        True,
        "join",
        [],
    )


def test_past_the_seats_a_visitor_is_told_so_until_one_is_freed(lesson):
    pages = [lesson.join(name) for name in "ABCD"]
    assert (pages[3].notice, pages[3].view["full"]) == (
        "This class is full. Ask your teacher to make room.",
        True,
    )
    lesson.teacher.send("remove", students=[1])
    assert pages[0].send("hint")["screen"] == "join"
    assert "taken you off the list" in pages[0].notice
    assert pages[3].send("join", nickname="D")["screen"] == "home"


def test_a_code_moves_a_student_to_a_new_device_once(lesson, monkeypatch):
    old = lesson.join("Sam", JOINING)
    lesson.teacher.send("rename", student=1, nickname="Zoë")
    new = lesson.visit()
    for wrong in ("", None, "AAAAAAAA"):
        assert new.send("use_code", code=wrong)["screen"] == "join"
    code = lesson.teacher.send("code", student=1)["students"][0]["code"]
    view = new.send("use_code", code=f" {code[:4].lower()}-{code[4:]}")
    assert (view["address"], view["student"]["nickname"], old.view["screen"]) == (JOINING, "Zoë", "join")
    assert old.send("use_code", code=code)["screen"] == "join"
    monkeypatch.setattr("fujiwidgets.classroom.storage.roster.CODE_MINUTES", -1)
    lesson.teacher.send("code", student=1)
    assert old.send("use_code", code=lesson.room.roster.students[1].code)["screen"] == "join"


def test_a_code_may_be_typed_in_full_width_letters(lesson):
    lesson.join("Sam", JOINING)
    code = lesson.teacher.send("code", student=1)["students"][0]["code"]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in f"{code[:4].lower()}-{code[4:]}")
    assert lesson.visit().send("use_code", code=wide)["student"]["nickname"] == "Sam"


def test_a_student_cannot_act_as_another_or_write_their_own_marks(lesson):
    lesson.join("Ana", JOINING)
    bo = lesson.join("Bo", JOINING)
    forged = {f"lesson/{JOINING}": json.dumps({"version": 1, "at": 6, "reached": 6, "marks": []})}
    bo.send("hello", address="", storage=forged)
    bo.send("answer", answer=[0], student=1)
    assert [student["steps"][0] for student in lesson.teacher.view["students"]] == [None, False]
    assert bo.view["at"] == 0
    for key in (lesson.database.read("SELECT key_hash FROM device")[0][0], 1, "", None, lesson.room.secret):
        assert lesson.visit(key).view["screen"] == "join"
    assert "Ana" not in json.dumps(bo.send("go", address=""))


def test_no_teachers_message_works_without_the_secret(lesson):
    sam = lesson.join("Sam")
    details = {
        "student": 1,
        "nickname": "X",
        "on": True,
        "lesson": JOINING,
        "step": 0,
        "form": "csv",
        "game": "flush",
    }
    actions = teachers_actions()
    before, secret = lesson.database.path.read_bytes(), lesson.room.secret
    strangers = [lesson.teachers_page(key) for key in (None, "", secret[:-1], sam.key, [secret], "é")]
    once_the_teacher = lesson.teachers_page(secret)
    once_the_teacher.key = None
    for action in actions:
        for page in (*strangers, once_the_teacher):
            assert page.send(action, **details)["screen"] == "problem"
            assert "Sam" not in json.dumps([page.reply, page.page.refresh()])
        assert sam.send(action, **details)["screen"] == "home"
        assert "download" not in sam.reply
    assert len(actions) > 40
    assert (lesson.database.path.read_bytes(), lesson.room.state.paused) == (before, False)


def test_a_student_cannot_name_a_file_in_the_data_folder(lesson):
    (lesson.data / "map.txt").write_text("V R S L H")
    for name in (lesson.data / "map.txt", lesson.database.path):
        view = lesson.join("Sam", f"play/fuji?map={name}").view
        assert (view["screen"], "SQLite" in view["message"]) == ("problem", False)


def test_a_reflection_has_a_limit(lesson):
    sam = lesson.join("Sam")
    lesson.teacher.send("hold", lesson="flush/pushing-through", step=5)
    assert sam.view["step"]["kind"] == "reflect"
    sam.send("write", text="x" * 501)
    assert "The limit is 500" in sam.notice


def test_no_two_students_have_one_label(tmp_path):
    lesson = Class(tmp_path)
    for name in ("Fox", "Fox", "Fox (2)", "\uff26ox", "Fox (3)"):
        lesson.join(name)
    names = [student["name"] for student in lesson.teacher.view["students"]]
    assert names == ["Fox", "Fox (2)", "Fox (2) (2)", "\uff26ox (3)", "Fox (3) (2)"]
    lesson.database.close()


def test_a_double_tap_on_join_makes_one_student_and_no_complaint(lesson):
    page = lesson.visit()
    for _ in range(2):
        view = page.send("join", nickname="Sam", key=None, revision=1)
        assert (view["screen"], page.notice) == ("home", "")
    assert len(lesson.room.roster.students) == 1


def test_after_signing_out_a_tablets_clicks_are_not_the_last_students(lesson):
    tablet = lesson.join("Ana", JOINING)
    key, other_tab = tablet.key, lesson.visit(tablet.key)
    lesson.teacher.send("pause", on=True)
    assert (tablet.send("sign_out")["screen"], tablet.key, tablet.notice) == ("join", "", "")
    lesson.teacher.send("pause", on=False)
    tablet.send("join", nickname="Bo", address=JOINING)
    view = other_tab.send("answer", answer=[2], key=tablet.key, revision=tablet.reply["revision"])
    assert (view["student"]["nickname"], view["marks"][0]["right"]) == ("Bo", None)
    assert "now signed in as Bo" in other_tab.notice
    lesson.restart()
    tablet = lesson.visit(key)
    assert tablet.view["screen"] == "join"
    code = lesson.teacher.send("code", student=1)["students"][0]["code"]
    view = tablet.send("use_code", code=code)
    assert (view["student"]["nickname"], view["address"]) == ("Ana", JOINING)


def test_a_cookie_stands_in_for_a_key_that_the_browser_has_forgotten(lesson):
    key = lesson.join("Ana").key
    page = Page(StudentPage(lesson.connections, cookie=key))
    assert page.view["student"]["nickname"] == "Ana"
    page.send("sign_out")
    assert Page(StudentPage(lesson.connections, cookie=key)).view["screen"] == "join"


def test_renaming_or_removing_one_student_relabels_no_other(lesson):
    for name in ("Kit", "Sam", "Sam"):
        lesson.join(name)

    def names():
        return [student["name"] for student in lesson.teacher.view["students"]]

    lesson.teacher.send("rename", student=1, nickname="Sam")
    assert names() == ["Sam (3)", "Sam", "Sam (2)"]
    lesson.teacher.send("remove", students=[2])
    lesson.restart()
    assert names() == ["Sam (3)", "Sam (2)"]


def test_a_closed_door_lets_in_only_those_who_have_joined_and_several_are_removed_at_once(lesson):
    ana, *_ = (lesson.join(name) for name in ("Ana", "x", "y"))
    lesson.teacher.send("door", closed=True)
    assert lesson.teacher.send("remove", students=[2, 3])["seatsTaken"] == 1
    lesson.restart()
    late = lesson.join("z")
    assert ("nobody new" in late.notice, late.view["closed"]) == (True, True)
    assert lesson.visit(ana.key).view["screen"] == "home"
    lesson.teacher.send("door", closed=False)
    assert late.send("join", nickname="Bo")["screen"] == "home"


def test_seats_are_set_from_the_screen_and_a_handed_in_learner_takes_none(tmp_path):
    lesson = Class(tmp_path)
    lesson.teacher.send("seats", seats="1")
    lesson.hand_in((SAMPLES / "progress-v1.json").read_bytes())
    lesson.restart()
    assert (lesson.teacher.view["seatsTaken"], len(lesson.teacher.view["students"])) == (0, 1)
    assert [lesson.join(name).view["screen"] for name in "AB"] == ["home", "join"]
    lesson.database.close()
