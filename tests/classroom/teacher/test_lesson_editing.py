"""The lesson editor, as the teacher's screen opens it."""

import pytest


def own_lessons(lesson):
    return [it["address"] for it in lesson.teacher.view["lessons"] if it["file"]]


def test_one_of_our_lessons_is_copied_into_the_data_folder_and_is_then_the_teachers_to_change(lesson):
    teacher = lesson.teacher
    teacher.send("copy_lesson", lesson="flush/winning")
    teacher.send("save_lesson")
    teacher.send("leave_editor")
    assert own_lessons(lesson) == ["flush/winning-my-copy"]
    assert (lesson.data / "lessons" / "winning-my-copy.toml").exists()
    assert teacher.send("edit_lesson", file="winning-my-copy.toml")["isOnDisk"]
    teacher.send("leave_editor")
    teacher.send("assign", lesson="flush/winning-my-copy", on=True)
    assert (teacher.send("delete_lesson", file="winning-my-copy.toml")["missing"], own_lessons(lesson)) == (
        [],
        [],
    )


def test_unsaved_work_is_offered_after_a_restart(lesson):
    lesson.teacher.send("copy_lesson", lesson="flush/winning")
    editor = lesson.teacher.page._kept.screen.inner().inner()
    editor.document.edit(editor.document.draft.with_head({"title": "Half done"}))
    lesson.teacher.send("close_dialog")
    lesson.restart()
    (work,) = lesson.tab("lessons")["unsavedLessons"]
    assert (work["title"], lesson.teacher.send("resume_lesson", work=work["key"])["isEdited"]) == (
        "Half done",
        True,
    )


def test_a_broken_file_opens_in_the_editor(lesson):
    (lesson.data / "lessons").mkdir()
    (lesson.data / "lessons" / "half.toml").write_text('title = "Half"')
    (problem,) = lesson.tab("lessons")["problems"]
    assert lesson.teacher.send("edit_lesson", file=problem["file"])["file"] == "half.toml"


@pytest.mark.parametrize("file", ["../plans/mine.toml", "/mine.toml", "../7b.sqlite3"])
@pytest.mark.parametrize("action", ["edit_lesson", "delete_lesson"])
def test_no_file_outside_the_lessons_folder_is_opened_or_deleted(lesson, file, action):
    assert lesson.teacher.send(action, file=file)["screen"] == "teacher"
    assert "folder" in lesson.teacher.notice


def test_a_student_cannot_reach_the_editor_while_the_teacher_has_it_open(lesson):
    sam = lesson.join("Sam")
    lesson.teacher.send("copy_lesson", lesson="flush/winning")
    for action in ("new_lesson", "copy_lesson", "save_lesson"):
        assert sam.send(action, lesson="flush/winning")["screen"] == "home"
    assert not (lesson.data / "lessons").exists()


def test_a_lesson_starts_from_a_game_at_one_of_the_classs_tables(lesson):
    lesson.join("Sam")
    lesson.teacher.send("deal", game="flush", players=3, versions=[])
    assert lesson.teacher.send("lesson_from_table", table=1)["moment"]
