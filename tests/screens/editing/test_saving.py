"""Where the editor may write, and that nobody's work is lost."""

import os
import shutil

import pytest

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.drafts.folder import ChangedOnDisk, LessonFolder
from fujiwidgets.lessons.files.library import lesson_files, open_library
from fujiwidgets.resources import shipped
from fujiwidgets.screens.editing import LessonEditorScreen
from tests.paths import SAMPLES
from tests.screens.editing.teacher import Teacher
from tests.screens.visitor import Visitor


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher.with_copy(tmp_path, "flush/flushing")
    teacher.set("title", "Mine")
    return teacher


def finished(folder, title):
    teacher = Teacher.new(folder)
    teacher.set("title", title)
    teacher.add("play")
    return teacher


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../Up!", "up"),
        ("Flushing", "flushing-2"),
        ("CON", "con-2"),
        ("???", "lesson"),
        ("風の谷", "風の谷"),
    ],
)
def test_a_new_lesson_is_named_after_its_title_in_a_folder_that_is_made_for_it(tmp_path, title, name):
    folder = tmp_path / "data" / "lessons"
    finished(folder, title).saved()
    assert ([path.name for path in folder.iterdir()], open_library(folder).problems) == ([f"{name}.toml"], ())


def test_two_new_lessons_with_one_title_get_two_files(tmp_path):
    teachers = [finished(tmp_path, "Same") for _ in range(2)]
    assert [teacher.saved().address for teacher in teachers] == ["flush/same", "flush/same-2"]


@pytest.mark.parametrize("name", ["../outside.toml", "link.toml", "away/x.toml", "notes.py", ".hidden.toml"])
def test_only_lesson_files_inside_the_folder_open(tmp_path, name):
    (folder := tmp_path / "lessons").mkdir()
    (folder / "link.toml").symlink_to(tmp_path / "outside.toml")
    (folder / "away").symlink_to(tmp_path)
    with pytest.raises(InputError, match=r"not in the lessons folder|not a lesson file"):
        LessonEditorScreen.open(folder, folder / name)
    assert Teacher.new(folder).attempt("start_from", kind="file", name=name)


def test_a_file_that_has_become_a_link_is_not_followed_out(teacher, tmp_path_factory):
    outside = teacher.path.rename(tmp_path_factory.mktemp("outside") / "other.toml")
    before = outside.read_bytes()
    teacher.path.symlink_to(outside)
    assert (teacher.save(), outside.read_bytes()) == ("changed", before)


def test_a_shipped_lesson_is_never_written(tmp_path, monkeypatch):
    monkeypatch.setattr("fujiwidgets.lessons.drafts.folder.shipped", lambda name: tmp_path)
    (tmp_path / "flush").mkdir()
    teacher = Teacher.with_copy(tmp_path / "flush", "flush/flushing")
    teacher.set("title", "Mine")
    assert "cannot be changed" in teacher.attempt("save_lesson")
    assert [path.read_bytes() for path in teacher.folder.iterdir()] == [
        (shipped("tutorials") / "flush/flushing.toml").read_bytes()
    ]


def test_a_new_file_cannot_take_a_shipped_address(tmp_path):
    teacher = Teacher.open(tmp_path / "Flushing.toml")
    teacher.send("start_from", kind="shipped", name="flush/winning")
    assert (teacher.save(), teacher.save("anyway"), lesson_files(tmp_path)) == ("taken", "taken", [])
    assert (teacher.save("copy"), open_library(tmp_path).problems) == (None, ())


def test_a_file_changed_on_disk_is_never_overwritten_and_both_versions_last(teacher):
    path, stamp = teacher.path, teacher.path.stat()
    theirs = path.read_bytes().replace(b"card", b"CARD", 1)
    path.write_bytes(theirs)
    os.utime(path, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert (teacher.save(), teacher.save("anyway"), teacher.view["hasChangedOnDisk"]) == (
        "changed",
        "changed",
        True,
    )
    assert (teacher.save("copy"), teacher.view["file"], path.read_bytes()) == (None, "mine-2.toml", theirs)


def test_of_two_editors_the_second_can_take_the_firsts_version_and_get_its_own_back(teacher):
    other = Teacher.open(teacher.path)
    other.set("title", "Other")
    assert (teacher.save(), other.save()) == (None, "changed")
    other.send("take_disk_version")
    (kept,) = other.view["kept"]
    assert (other.view["title"], kept["title"]) == ("Mine", "Other")
    other.send("start_from", kind="kept", name=kept["key"])
    assert (other.view["title"], other.save()) == ("Other", "changed")


def test_a_file_that_appears_at_the_last_moment_is_not_overwritten(tmp_path):
    (path := tmp_path / "new.toml").write_text("theirs", "utf-8")
    with pytest.raises(ChangedOnDisk):
        LessonFolder(tmp_path).save(path, b"mine", None)
    assert [it.read_text("utf-8") for it in tmp_path.iterdir()] == ["theirs"]


def test_a_full_disk_leaves_the_old_file_and_the_work(teacher, monkeypatch):
    def fail(handle):
        raise OSError(28, "No space left on device")

    before = teacher.path.read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    assert "No space left" in teacher.attempt("save_lesson")
    assert (teacher.path.read_bytes(), teacher.view["isEdited"]) == (before, True)


def test_a_working_lesson_is_not_replaced_by_one_with_problems(teacher):
    before = teacher.path.read_bytes()
    teacher.set("objective", "")
    assert (teacher.save(), teacher.save("anyway"), teacher.path.read_bytes()) == ("in_use", "in_use", before)


def test_an_unfinished_lesson_is_saved_once_asked(tmp_path):
    teacher = Teacher.new(tmp_path)
    teacher.add("predict")
    assert (teacher.save(), teacher.save("anyway")) == ("unfinished", None)
    assert Teacher.open(teacher.path).problems == teacher.problems


def test_unsaved_work_outlives_a_restart_and_is_gone_once_saved(teacher):
    teacher.add("choice")
    teacher.set("choices", "0", "Yes", "", "", "Half typed")
    again = Teacher.open(teacher.path)
    again.send("start_from", kind="kept", name=again.view["kept"][0]["key"])
    again.select(len(again.view["outline"]))
    assert again.fields["choices"]["value"] == ["0", "Yes", "", "", "Half typed"]
    again.set("choices", "0", "Yes", "", "No", "")
    assert (again.saved().title, [path.name for path in again.folder.iterdir()]) == ("Mine", ["mine.toml"])


def test_version_1_of_unsaved_work_opens(teacher):
    teacher.send("discard_edits")
    (teacher.folder / ".unsaved").mkdir()
    shutil.copy(SAMPLES / "unsaved-lesson-v1.json", teacher.folder / ".unsaved" / "earlier.json")
    again = Teacher.open(teacher.path)
    again.send("start_from", kind="kept", name=again.view["kept"][0]["key"])
    again.select(len(again.view["outline"]))
    assert (again.view["title"], again.fields["choices"]["value"][-1]) == ("Mine", "Half typed")


def test_work_that_is_thrown_away_is_not_offered(teacher):
    teacher.send("discard_edits")
    assert (teacher.view["isEdited"], Teacher.open(teacher.path).view["kept"]) == (False, [])


def test_a_file_that_is_not_toml_is_explained_and_left_alone(teacher):
    (teacher.folder / "bad.toml").write_text('title = "Fine"\ngame = flush\n', "utf-8")
    notice = teacher.attempt("start_from", kind="file", name="bad.toml")
    assert ("bad.toml" in notice, "line 2" in notice, teacher.view["title"]) == (True, True, "Mine")


def test_the_course_has_no_way_to_the_editor(tmp_path):
    visitor = Visitor("editor", folder=tmp_path)
    visitor.send("save_lesson")
    assert (visitor.view["screen"], "cannot" in visitor.notice) == ("problem", True)
