import csv
import io

from fujiwidgets.cli import main
from tests.screens.visitor import Visitor, upload

JOINING = "flush/joining-forces"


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
    lesson.teacher.send("report", **{"as": "csv"})
    return rows(lesson.teacher.reply["download"]["text"])


def test_files_join_the_class_without_seats_and_a_later_one_adds_to_the_first(lesson):
    sam = Visitor()
    files = {
        "1.json": homework("Sam", sam),
        "2.json": homework("Sam", answer=[2]),
        "3.json": homework("Sam", sam, "flush/winning", []),
        "fujiwidgets-progress Bo.json": homework(""),
        "notes.txt": "Hello",
    }
    lesson.tab("data")
    for name, text in files.items():
        lesson.teacher.send("hand_in", **upload(text, name), revision=-1)
    outcomes = lesson.teacher.view["handedIn"]
    assert [each.get("student") for each in outcomes] == [1, 2, 1, 3, None]
    assert "not valid JSON" in outcomes[-1]["problem"]
    lesson.restart()
    assert [(name, address, bool(diagnosis)) for name, address, diagnosis in reported(lesson)] == [
        ("Sam", JOINING, True),
        ("Sam", "flush/winning", False),
        ("Sam (2)", JOINING, False),
        ("Bo", JOINING, True),
    ]
    assert lesson.tab("misconceptions")["beliefs"][0]["students"] == [1, 3]
    assert [lesson.visit(key).view["screen"] for key in ("", None)] == ["join", "join"]
    assert lesson.join("Cy").view["screen"] == "home"


def test_work_taken_home_comes_back_to_the_same_student_even_with_the_lesson_open(lesson):
    ana, at_home = lesson.join("Ana"), Visitor()
    ana.send("save", name="Ana")
    at_home.send("open", **upload(ana.reply["download"]["text"]))
    ana.send("go", address=JOINING)
    lesson.teacher.send("hand_in", **upload(homework("Ana", at_home)))
    assert ana.view["marks"][0]["right"] is False
    ana.send("hint")
    assert [row[:2] for row in reported(lesson)] == [("Ana", JOINING)]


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
    assert len(lesson.database.pupils()) == 1
    assert main(["report", str(folder / "a.JSON"), data]) == 0
    (folder / "b.json").write_text("{")
    assert main(["report", "Homework", str(folder), data]) == 1
    said = capsys.readouterr()
    assert ("files alone" in said.out, "b.json: This is not valid JSON at line 1" in said.err) == (True, True)
    for title in ("handed-in", "homework"):
        assert [row[0] for row in rows((tmp_path / f"{title}-answers.csv").read_text("utf-8"))] == ["'=Zoë"]
