"""The class's file, the report and the worksheet."""

import csv
import errno
import json
import re
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from fujiwidgets.classroom.reports.rescue import save_or_rescue
from fujiwidgets.classroom.storage.database import Database
from fujiwidgets.cli import main
from tests.classroom.pages import Class
from tests.paths import SAMPLES
from tests.servers import serving

JOINING = "flush/joining-forces"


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


def sample_class(tmp_path, version):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(path := tmp_path / "data" / "7b.sqlite3")) as connection:
        connection.executescript((SAMPLES / f"class-v{version}.sql").read_text(encoding="utf-8"))
    return path


@pytest.mark.parametrize("version", [1, 2])
def test_a_class_of_each_version_opens_whole(tmp_path, capsys, monkeypatch, version):
    sample_class(tmp_path, version)
    rows, _ = report(tmp_path / "data", capsys, monkeypatch)
    assert [(row["student"], row["asked in class"], row["right"]) for row in rows] == [
        ("Zoë", "no", "no"),
        ("Zoë", "yes", "yes"),
    ]
    lesson = Class(tmp_path / "data")
    assert (lesson.room.secret, [each.address for each in lesson.room.assigned]) == ("sample", [JOINING])
    assert lesson.visit("sample").view["shared"]["version"] == "Ties flush"
    lesson.teacher.send("release")
    assert lesson.visit("sample").view["at"] == 1
    lesson.database.close()


def test_a_class_that_was_left_in_the_middle_of_a_plan_opens_whole(tmp_path):
    sample_class(tmp_path, "2-teaching")
    lesson = Class(tmp_path / "data")
    view, sam = lesson.teacher.view, lesson.visit("sample")
    assert (view["seats"], view["isClosed"], view["hidesNames"], view["plan"]["at"]) == (12, True, True, 2)
    assert (view["projected"]["answered"], view["designs"][0]["name"]) == (1, "Twos")
    lesson.teacher.send("release")
    assert (sam.view["student"]["nickname"], "practice" in sam.view["student"]) == ("Sam (2)", True)
    lesson.database.close()


def test_a_class_is_backed_up_before_it_is_migrated_and_a_report_changes_nothing(
    tmp_path, capsys, monkeypatch
):
    path = sample_class(tmp_path, 1)
    old = path.read_bytes()
    before, _ = report(path.parent, capsys, monkeypatch)
    assert ([*path.parent.iterdir()], path.read_bytes()) == ([path], old)
    lesson = Class(path.parent)
    backup = lesson.database.backup
    assert (backup.read_bytes(), {stat.S_IMODE(it.stat().st_mode) for it in (path, backup)}) == (old, {0o600})
    lesson.restart()
    assert (lesson.database.backup, lesson.report()) == (None, before)
    lesson.teacher.send("delete")
    assert [*path.parent.iterdir()] == []


def test_who_took_a_classmates_id_in_version_1_keeps_their_own_work_and_gets_no_other(tmp_path):
    theirs = (SAMPLES / "progress-v1.json").read_text("utf-8").replace("Zo\\u00eb", "Ana")
    taken = json.dumps({"version": 1, "name": "Ana", "id": json.loads(theirs)["id"]})
    change(sample_class(tmp_path, 1), f"INSERT INTO entry VALUES (1, 'learner', '{taken}')")
    lesson = Class(tmp_path / "data")
    before = lesson.report()
    lesson.join("Ana")
    assert lesson.hand_in(theirs)[0]["namesake"] == 2
    assert [row for row in lesson.report() if row["student"] == "Zoë"] == before
    lesson.database.close()


def no_room(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_class_that_cannot_be_backed_up_is_not_migrated(tmp_path, monkeypatch):
    path = sample_class(tmp_path, 1)
    old = path.read_bytes()
    monkeypatch.setattr("os.fsync", no_room)
    with pytest.raises(ValueError, match="No space left"):
        Class(path.parent)
    assert ([*path.parent.iterdir()], path.read_bytes()) == ([path], old)


def test_a_report_that_cannot_be_written_leaves_no_file(lesson, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.fsync", no_room)
    assert main(["report", "7B", "--data", str(lesson.data)]) == 1
    assert ("No space left" in capsys.readouterr().err, [*tmp_path.iterdir()]) == (True, [lesson.data])


def test_the_file_has_the_settings_that_survive_a_power_cut(lesson):
    assert [lesson.database.read(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")] == [
        [(3,)],
        [(1,)],
    ]


@pytest.mark.parametrize(
    "names", [("Maths A+", "Maths A-"), ("7 B", "7-B"), ("\u0915\u093f", "\u0915\u0940"), ("7\u00b2", "72")]
)
def test_names_that_differ_are_different_classes_and_letter_case_is_ignored(tmp_path, names):
    for name in (*names, *names):
        with closing(Database.serve(tmp_path, name)) as database:
            assert database.setting("name") == name
    Database.serve(tmp_path, names[0]).delete()
    with closing(Database.serve(tmp_path, names[1].upper())) as database:
        assert database.setting("name") == names[1]


def test_with_a_full_disk_the_class_can_be_paused_and_nothing_needs_a_page_to_be_saved(lesson):
    sam = lesson.join("Sam", JOINING)
    lesson.database.read("PRAGMA query_only = ON")
    sam.send("answer", answer=[2])
    sam.page.close()
    assert (lesson.teacher.send("pause", on=True)["isPaused"], lesson.teacher.notice) == (True, "")
    lesson.database.read("PRAGMA query_only = OFF")
    save_or_rescue(lesson.room)
    lesson.restart()
    assert (lesson.room.state.paused, lesson.report()[0]["right"]) == (True, "yes")


def test_work_that_cannot_be_saved_by_the_end_is_put_elsewhere_and_can_be_handed_in(
    lesson, tmp_path, monkeypatch
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    sam = lesson.join("Sam", JOINING)
    lesson.database.read("PRAGMA query_only = ON")
    sam.send("answer", answer=[2])
    with monkeypatch.context() as nowhere:
        nowhere.setattr("os.fsync", no_room)
        with pytest.raises(ValueError, match=r"(?s)no room anywhere.*Chie's 3"):
            save_or_rescue(lesson.room)
    with pytest.raises(ValueError, match="add those files on the Homework tab"):
        save_or_rescue(lesson.room)
    lesson.restart()
    lesson.hand_in(*(path.read_text() for path in tmp_path.glob("fujiwidgets-unsaved-*/*")))
    assert [(row["student"], row["right"]) for row in lesson.report()] == [("Sam", "yes")]


def test_a_full_disk_is_reported_and_the_answer_is_saved_once_there_is_room(lesson):
    sam, connection = lesson.join("Sam"), lesson.database._connection
    connection.execute("PRAGMA max_page_count = 1")
    for address in lesson.room.library.lessons:
        sam.send("go", address=address)
    sam.send("go", address=JOINING)
    sam.send("answer", answer=[2])
    assert "not saved: the disk of the teacher's computer is full" in sam.notice
    view = lesson.teacher.view
    assert ("full" in view["unsaved"], view["students"][0]["steps"][0]) == (True, True)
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
        (lambda path: change(path, "PRAGMA user_version = 3"), "Upgrade fujiwidgets"),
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
        Database.serve(lesson.data, "7b")
    assert main(["report", "7C", "--data", str(lesson.data)]) == 1
    assert "It has: 7B." in capsys.readouterr().err
    assert lesson.teacher.send("delete")["message"] == sam.view["message"] == "This class has been deleted."
    assert [*lesson.data.iterdir()] == []


def test_a_class_name_stays_inside_the_data_folder(tmp_path):
    with closing(Database.serve(tmp_path / "data", "../7/B")) as database:
        assert database.path == tmp_path / "data" / "7-b.sqlite3"
    with pytest.raises(ValueError, match="needs a letter or a digit"):
        Database.serve(tmp_path, "..")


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


def test_a_server_is_not_kept_out_by_a_note_that_names_its_own_process(lesson):
    # While the old lock is open, the new one cannot get its inode.
    with next(lesson.data.glob("*lock")).open():
        lesson.database.read("PRAGMA query_only = ON")
        lesson.restart()
    assert lesson.teacher.view["name"] == "7B"


def test_deleting_the_lock_file_lets_no_second_server_in(tmp_path):
    with serving("--class", "7B", "--data", tmp_path):
        for path in {*tmp_path.iterdir()} - {*tmp_path.glob("*.sqlite3")}:
            path.unlink()
        with pytest.raises(ValueError, match="is being served already"):
            Database.serve(tmp_path, "7B")
    Database.serve(tmp_path, "7B").close()
