"""The class's file, the report and the worksheet."""

import csv
import re
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from fujiwidgets.classroom.database import Database
from fujiwidgets.cli import main
from tests.classroom.pages import Class

JOINING = "flush/joining-forces"
SAMPLE = Path(__file__).parent.parent / "samples" / "class-v1.sql"


def report(data, capsys, monkeypatch):
    monkeypatch.chdir(data.parent)
    assert main(["report", "7b", "--data", str(data)]) == 0
    *written, count = capsys.readouterr().out.splitlines()
    assert count.startswith("Learners in the report: ")
    answers, summary = (Path(line.removeprefix("Wrote ")) for line in written)
    assert answers.read_bytes().startswith(b"\xef\xbb\xbf")
    with answers.open(encoding="utf-8-sig", newline="") as file:
        return [*csv.DictReader(file)], summary.read_text(encoding="utf-8")


def test_the_report_has_each_first_answer_and_keeps_text_as_text(lesson, capsys, monkeypatch):
    zoe = lesson.join("Zoë 山田", JOINING)
    lesson.join("=1+1")
    zoe.send("hint")
    for answer in ([0, 1, 2], [2]):
        zoe.send("answer", answer=answer)
        zoe.send("retry")
    lesson.teacher.send("hold", lesson="flush/pushing-through", step=5)
    lesson.join("<i>Bo</i>").send("write", text='@SUM(A1), "x";-2 <script>\ud800')
    (first, idle, written), summary = report(lesson.data, capsys, monkeypatch)
    wanted = {
        "student": "Zoë 山田",
        "lesson": JOINING,
        "step": "1",
        "right": "no",
        "attempts": "2",
        "hints": "1",
    }
    assert (
        first | wanted | {"first answer": "Aki's 5, Ben's 5 and Chie's 3", "diagnosis": "cards-stand-alone"}
        == first
    )
    assert (idle["student"], written["first answer"]) == ("'=1+1", "'@SUM(A1), \"x\";'-2 <script>?")
    assert ("As if each 5 stood alone." in summary, "&lt;i&gt;Bo" in summary, "<script>" in summary) == (
        True,
        True,
        False,
    )
    assert report(lesson.data, capsys, monkeypatch)[0][0] == first
    assert len([*lesson.data.parent.glob("7b-answers*.csv")]) == 2


def test_a_version_1_class_opens_whole(tmp_path, capsys, monkeypatch):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "7b.sqlite3")) as connection:
        connection.executescript(SAMPLE.read_text(encoding="utf-8"))
    rows, _ = report(tmp_path / "data", capsys, monkeypatch)
    assert [(row["student"], row["asked in class"], row["right"]) for row in rows] == [
        ("Zoë", "no", "no"),
        ("Zoë", "yes", "yes"),
    ]
    lesson = Class(tmp_path / "data")
    assert (lesson.room.secret, lesson.room.orders.assigned) == ("sample", (JOINING,))
    assert lesson.visit("sample").view["shared"]["version"] == "Ties flush"
    lesson.teacher.send("release")
    assert lesson.visit("sample").view["at"] == 1
    lesson.database.close()


def test_a_full_disk_is_reported_and_the_answer_is_saved_once_there_is_room(lesson):
    sam, connection = lesson.join("Sam"), lesson.database._connection
    connection.execute("PRAGMA max_page_count = 1")
    for address in lesson.room.library.lessons:
        sam.send("go", address=address)
    sam.send("go", address=JOINING)
    sam.send("answer", answer=[2])
    assert "not saved: the disk of the teacher's computer is full" in sam.notice
    view = lesson.teacher.view
    assert ("full" in view["unsaved"], True in view["students"][0].get("steps", ())) == (True, False)
    connection.execute("PRAGMA max_page_count = 100000")
    assert (sam.view["at"], sam.notice, lesson.teacher.view["unsaved"]) == (0, "", None)
    lesson.restart()
    assert lesson.visit(sam.key).view["marks"][0]["right"] is True


def change(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.write_bytes(b""), "is damaged"),
        (lambda path: path.write_bytes(b"name,score\n" * 500), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff")),
            "is damaged",
        ),
        (lambda path: change(path, "DROP TABLE setting"), "is damaged"),
        (lambda path: change(path, "PRAGMA user_version = 2"), "Upgrade fujiwidgets"),
    ],
)
def test_a_damaged_file_gets_a_message_and_is_left_as_it_is(lesson, capsys, harm, message):
    lesson.join("Sam", JOINING)
    lesson.database.close()
    harm(path := lesson.database.path)
    before = path.read_bytes()
    for command in (["report", "7B"], ["serve", "--class", "7B", "--port", "0"]):
        assert main([*command, "--data", str(lesson.data)]) == 1
        assert re.match(f"{re.escape(str(path))} .*{message}", capsys.readouterr().err)
    assert path.read_bytes() == before


def test_a_class_is_private_has_one_server_and_is_deleted_in_one_action(lesson, capsys):
    sam = lesson.join("Sam")
    assert stat.S_IMODE(lesson.database.path.stat().st_mode) == 0o600
    assert sam.key.encode() not in lesson.database.path.read_bytes()
    with pytest.raises(ValueError, match="is being served already"):
        Database(lesson.data, "7b", serving=True)
    assert main(["report", "7C", "--data", str(lesson.data)]) == 1
    assert "It has: 7b." in capsys.readouterr().err
    assert lesson.teacher.send("delete")["message"] == sam.view["message"] == "This class has been deleted."
    assert [*lesson.data.iterdir()] == []


def test_a_class_name_stays_inside_the_data_folder(tmp_path):
    with closing(Database(tmp_path / "data", "../7/B", serving=True)) as database:
        assert database.path == tmp_path / "data" / "7-b.sqlite3"
    with pytest.raises(ValueError, match="needs a letter or a digit"):
        Database(tmp_path, "..", serving=True)


def test_a_worksheet_is_fresh_unless_seeded_and_has_a_key(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for options in (["--seed", "1"], ["--seed", "1"], []):
        assert main(["worksheet", "Flush/Joining-Forces", "--count", "4", *options]) == 0
    first, again, fresh = (
        Path(line[6:]).read_text(encoding="utf-8") for line in capsys.readouterr().out.splitlines()
    )
    assert first == again != fresh
    assert (first.count("<section>"), first.count("is playing as if each"), first.count("</script")) == (
        4,
        4,
        1,
    )
    for topic, message in (("chess", "can also be a game: flush"), ("flush/table-size", "no wrong rule")):
        assert main(["worksheet", topic]) == 1
        assert message in capsys.readouterr().err
