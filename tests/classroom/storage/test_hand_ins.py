import csv
import io

import pytest

from fujiwidgets.cli import main
from tests.screens.visitor import Visitor, upload

JOINING, WINNING = "flush/joining-forces", "flush/winning"


def homework(name, visitor=None, address=JOINING, answer=(0, 1, 2)):
    visitor = visitor or Visitor()
    visitor.send("go", address=address)
    visitor.send("answer", answer=[*answer])
    return visitor.save_progress(name)


def rows(text):
    return [
        (row["student"], row["lesson"], row["diagnosis"]) for row in csv.DictReader(io.StringIO(text[1:]))
    ]


def reported(lesson):
    return [(row["student"], row["lesson"]) for row in lesson.report() if row["lesson"]]


def test_files_join_the_class_without_seats_and_a_later_one_adds_to_the_first(lesson):
    sam = Visitor()
    files = {
        "1.json": homework("Sam", sam),
        "2.json": homework("Sam", answer=[2]),
        "3.json": homework("Sam", sam, WINNING, []),
        "fujiwidgets-progress Bo.json": homework(""),
        "notes.txt": "Hello",
    }
    lesson.tab("homework")
    for name, text in files.items():
        lesson.teacher.send("hand_in", **upload(text, name), revision=-1)
    inbox = lesson.teacher.view["inbox"]
    assert ([each["follows"] for each in inbox["waiting"]], lesson.report()) == (
        [None, None, "1.json", None],
        [],
    )
    assert "not valid JSON" in inbox["problems"][0]["problem"]
    assert lesson.teacher.send("add_files")["inbox"]["added"] == [1, 2, 3]
    lesson.restart()
    assert reported(lesson) == [("Sam", JOINING), ("Sam", WINNING), ("Sam (2)", JOINING), ("Bo", JOINING)]
    assert lesson.tab("misconceptions")["beliefs"][0]["students"] == [1, 3]
    assert lesson.hand_in(files["1.json"])[0]["student"] == 1
    assert ([row["attempts"] for row in lesson.report()], len(lesson.room.hand_ins.all)) == (["1"] * 4, 4)
    assert [lesson.visit(key).view["screen"] for key in ("", None)] == ["join", "join"]
    assert lesson.join("Cy").view["screen"] == "home"


@pytest.mark.parametrize("name_at_home", [None, "", "ana", "Ana Lopez", "Kiddo"])
def test_work_taken_home_comes_back_to_the_same_student_whatever_was_saved_there_before(lesson, name_at_home):
    ana, at_home = lesson.join("Ana"), Visitor()
    if name_at_home is not None:
        homework(name_at_home, at_home, WINNING, [])
    if at_home.open_progress(ana.save_progress(""))["transfer"]["inDoubt"]:
        at_home.send("whose", mine=True)
    name = at_home.view["transfer"]["name"]
    ana.send("go", address=JOINING)
    assert lesson.hand_in(homework(name, at_home))[0]["student"] == 1
    assert ana.view["marks"][0]["right"] is False
    ana.send("hint")
    assert (reported(lesson)[0], len(lesson.room.roster.students)) == (("Ana", JOINING), 1)


def test_a_file_from_home_that_a_student_has_opened_in_class_is_theirs_from_then_on(lesson):
    ana, at_home = lesson.join("Ana"), Visitor()
    ana.open_progress(homework("Ana", at_home))
    assert lesson.hand_in(homework("Ana", at_home, WINNING, []))[0]["student"] == 1


def test_a_file_saved_with_no_nickname_and_a_later_one_with_it_are_one_person(lesson):
    at_home = Visitor()
    lesson.hand_in(homework("", at_home))
    assert lesson.hand_in(homework("Ana", at_home, WINNING, []))[0]["student"] == 1


def test_a_student_cannot_open_a_classmates_file_in_class(lesson):
    ana, bo = lesson.join("Ana", JOINING), lesson.join("Bo")
    ana.send("answer", answer=[2])
    bo.open_progress(ana.save_progress("Ana"))
    assert ("somebody else in this class" in bo.notice, reported(lesson)) == (True, [("Ana", JOINING)])


@pytest.mark.parametrize("mine", [True, False])
def test_who_once_opened_a_classmates_file_from_home_does_not_get_their_homework(lesson, mine):
    _, bo, at_anas = lesson.join("Ana"), lesson.join("Bo"), Visitor()
    assert bo.open_progress(homework("Ana", at_anas))["transfer"]["inDoubt"] == "Ana"
    bo.send("whose", mine=mine)
    (proposed,) = lesson.hand_in(homework("Ana", at_anas, WINNING, []))
    assert (proposed.get("student"), proposed["namesake"]) == (None, 1)
    assert ("Bo", WINNING) not in reported(lesson)


@pytest.mark.parametrize("order", [1, -1])
def test_a_file_that_holds_a_classmates_work_is_credited_with_its_own_alone(lesson, order):
    anas, at_bos = homework("Ana"), Visitor()
    at_bos.open_progress(anas)
    for text in (anas, homework("Bo", at_bos, WINNING, []))[::order]:
        lesson.hand_in(text)
    assert sorted(reported(lesson)) == [("Ana", JOINING), ("Bo", WINNING)]


def test_ones_own_answers_to_a_lesson_that_came_in_a_classmates_file_are_kept(lesson):
    anas, at_bos = homework("Ana"), Visitor()
    at_bos.open_progress(anas)
    at_bos.send("go", address=JOINING)
    at_bos.send("retry")
    lesson.hand_in(anas, homework("Bo", at_bos, answer=[2]))
    assert [(row["student"], row["right"], row["attempts"]) for row in lesson.report()] == [
        ("Ana", "no", "1"),
        ("Bo", "yes", "1"),
    ]


def test_a_strangers_work_in_a_file_is_named_and_not_counted_even_if_they_are_not_in_the_class(lesson):
    at_bos = Visitor()
    homework("", at_bos, WINNING, [])
    at_bos.open_progress(homework("Ana"))
    (proposed,) = lesson.hand_in(at_bos.save_progress("Bo"))
    assert (proposed["others"], reported(lesson)) == (["Ana"], [("Bo", WINNING)])


def test_a_classmates_work_does_not_come_in_with_a_file_that_is_opened_in_class(lesson):
    ana, bo, anas, at_bos = lesson.join("Ana"), lesson.join("Bo"), homework("Ana"), Visitor()
    at_bos.open_progress(anas)
    bo.open_progress(homework("Bo", at_bos, WINNING, []))
    ana.open_progress(anas)
    lesson.restart()
    assert reported(lesson) == [("Ana", JOINING), ("Bo", WINNING)]


def test_a_file_with_no_nickname_is_asked_about_and_a_wrong_yes_is_put_right_by_handing_it_in(lesson):
    _, bo, anas = lesson.join("Ana"), lesson.join("Bo"), homework("")
    assert bo.open_progress(anas)["transfer"]["inDoubt"] == ""
    bo.send("whose", mine=True)
    lesson.teacher.send("hand_in", **upload(anas))
    lesson.teacher.send("give_to", file=0, student=1)
    lesson.teacher.send("add_files")
    assert reported(lesson) == [("Ana", JOINING)]


@pytest.mark.parametrize(("name", "lead"), [("Ana Smith", "student"), ("Kiddo", "contributor")])
def test_a_class_file_saved_again_under_another_nickname_leads_to_its_student(lesson, name, lead):
    at_home = Visitor()
    at_home.open_progress(lesson.join("Ana").save_progress(""))
    assert lesson.hand_in(homework(name, at_home))[0][lead] == 1


def test_waiting_files_outlast_a_reload_of_the_teachers_page(lesson):
    lesson.teacher.send("hand_in", **upload(homework("Ana")))
    reloaded = lesson.teachers_page(lesson.room.secret)
    assert [each["nickname"] for each in reloaded.send("tab", tab="homework")["inbox"]["waiting"]] == ["Ana"]


def test_the_teacher_can_give_a_file_to_somebody_else_and_take_it_back(lesson):
    ana = lesson.join("Ana")
    lesson.hand_in(homework("A. Lopez"))
    lesson.restart()
    ana, teacher = lesson.visit(ana.key), lesson.teacher
    (handed_in,) = lesson.tab("homework")["inbox"]["handedIn"]
    view = teacher.send("take_back", hand_in=handed_in["id"])
    assert ([each["name"] for each in view["students"]], reported(lesson)) == (["Ana"], [])
    assert teacher.send("give_to", file=0, student=1)["inbox"]["waiting"][0]["student"] == 1
    (handed_in,) = teacher.send("add_files")["inbox"]["handedIn"]
    assert ana.send("go", address=JOINING)["marks"][0]["right"] is False
    ana.send("retry")
    ana.send("answer", answer=[2])
    teacher.send("take_back", hand_in=handed_in["id"])
    assert teacher.send("leave_out", file=0)["inbox"]["waiting"] == []
    lesson.restart()
    assert [(row["student"], row["right"], row["attempts"]) for row in lesson.report()] == [
        ("Ana", "yes", "1")
    ]


def test_two_entries_are_merged_with_their_answers_files_and_devices(lesson):
    first, second, at_home = lesson.join("Sam", JOINING), lesson.join("Sammy", WINNING), Visitor()
    first.send("answer", answer=[2])
    second.send("answer", answer=[])
    at_home.open_progress(second.save_progress("Sammy"))
    lesson.hand_in(homework("Sammy", at_home, "flush/pushing-together", []))
    lesson.teacher.send("merge", student=2, into=1)
    assert second.send("hint")["student"]["nickname"] == "Sam"
    lesson.restart()
    assert reported(lesson) == [("Sam", JOINING), ("Sam", "flush/pushing-together"), ("Sam", WINNING)]
    assert {lesson.visit(page.key).view["student"]["nickname"] for page in (first, second)} == {"Sam"}
    assert lesson.hand_in(homework("Sammy", at_home, "daifugo/passing", [0]))[0]["student"] == 1


def answer_after_other_work(page, answer):
    """The other work raises this place's counter above that of a browser that has only just begun."""
    for address in ("flush/flushing", "flush/pushing-through", WINNING, JOINING):
        page.send("go", address=address)
    page.send("answer", answer=answer)


def first_and_latest(lesson):
    (row,) = lesson.report()
    return row["right"], row["latest answer"] == row["first answer"], row["attempts"]


def give(lesson, text, student):
    lesson.teacher.send("hand_in", **upload(text))
    lesson.teacher.send("give_to", file=0, student=student)
    lesson.teacher.send("add_files")


MERGES = [{"student": 2, "into": 1}, {"student": 1, "into": 2}]


@pytest.mark.parametrize("merge", [None, *MERGES])
def test_homework_comes_after_the_class_that_it_followed(lesson, merge):
    answer_after_other_work(ana := lesson.join("Ana"), [0, 1, 2])
    give(lesson, text := homework("Ana", answer=[2]), None if merge else 1)
    if merge:
        lesson.teacher.send("merge", **merge)
    assert first_and_latest(lesson) == ("no", False, "2")
    assert ana.view["address"].startswith(JOINING)
    assert "arrived" not in ana.save_progress("Ana")
    ana.open_progress(text)
    lesson.restart()
    assert first_and_latest(lesson) == ("no", False, "2")


def test_homework_that_was_handed_in_before_a_class_stays_first(lesson):
    ana, at_home = lesson.join("Ana"), Visitor()
    answer_after_other_work(at_home, [2])
    give(lesson, at_home.save_progress("Ana"), 1)
    ana.send("go", address=JOINING)
    ana.send("retry")
    ana.send("answer", answer=[0, 1, 2])
    assert first_and_latest(lesson) == ("yes", False, "2")


@pytest.mark.parametrize("merge", MERGES)
def test_homework_from_before_a_student_joined_stays_first_after_a_merge(lesson, merge):
    answer_after_other_work(at_home := Visitor(), [2])
    give(lesson, at_home.save_progress("Ana"), None)
    lesson.join("Ana", JOINING).send("answer", answer=[0, 1, 2])
    lesson.teacher.send("merge", **merge)
    lesson.restart()
    assert first_and_latest(lesson) == ("yes", False, "2")


def test_a_file_that_the_student_opens_in_class_counts_from_then(lesson):
    answer_after_other_work(ana := lesson.join("Ana"), [0, 1, 2])
    ana.open_progress(text := homework("Ana", answer=[2]))
    assert first_and_latest(lesson) == ("no", False, "2")
    lesson.hand_in(text)
    lesson.restart()
    assert first_and_latest(lesson) == ("no", False, "2")


def test_a_second_weeks_file_from_another_browser_comes_after_the_first(lesson):
    lesson.join("Ana")
    answer_after_other_work(at_home := Visitor(), [0, 1, 2])
    give(lesson, at_home.save_progress("Ana"), 1)
    give(lesson, homework("Ana", answer=[2]), 1)
    assert first_and_latest(lesson) == ("no", False, "2")


def test_a_name_typed_without_its_accent_is_pointed_out(lesson):
    lesson.join("Mía")
    assert lesson.hand_in(homework("mia"))[0]["namesake"] == 1


def test_a_student_cannot_hand_in_for_another(lesson):
    sam = lesson.join("Sam")
    sam.send("hand_in", **upload(homework("Ana")))
    assert ("cannot 'hand_in'" in sam.notice, len(lesson.room.roster.students)) == (True, 1)


def test_the_report_takes_files_with_a_class_or_without(lesson, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    lesson.join("Ana")
    folder = tmp_path / "rendu à l'école"
    folder.mkdir()
    (folder / "a.JSON").write_text(homework("=Zoë"), encoding="utf-16")
    data = f"--data={lesson.data}"
    assert main(["report", "7B", str(folder), data]) == 0
    assert [row[0] for row in rows((tmp_path / "7b-answers.csv").read_text("utf-8"))] == ["Ana", "'=Zoë"]
    assert len(lesson.database.read("SELECT * FROM student")) == 1
    assert main(["report", str(folder / "a.JSON"), data]) == 0
    (folder / "b.json").write_text("{")
    assert main(["report", "Homework", str(folder), data]) == 1
    said = capsys.readouterr()
    assert ("files alone" in said.out, "b.json: This is not valid JSON at line 1" in said.err) == (True, True)
    for title in ("handed-in", "homework"):
        assert [row[0] for row in rows((tmp_path / f"{title}-answers.csv").read_text("utf-8"))] == ["'=Zoë"]
