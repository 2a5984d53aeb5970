"""An edit changes its own line of a file, and no step's id."""

import difflib
import re

import pytest

from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.screens.editing import LessonEditorScreen
from tests.screens.editing.teacher import SHIPPED, Teacher, ids

LESSON = """\
# For class 7B.
title = "Notes"   # shown on the tile
game = "flush"
objective = 'Keep my notes.'

# About the first.
[[step]]
kind = "predict"
say = "Which cards go?"  # keep it short
you = "Chie"
script = [
    "5",  # Aki
    "5",  # Ben
]
move = 8
ask = "flushed"
# Under the first.

[step.position]
hands = [[5, 9], "5 2", [8, 7]]

# About the second.
[[step]]
# Inside the second.
kind = "choice"
say = "Why?"
choices = ["Luck", "Sums"]
answer = "sums"
feedback = { Luck = "Look again." }

# About the third.
[[step]]
kind = "reflect"
say = "What did you learn?"
model = "A lot."

# The end.
"""
FORMS = {
    "plain": lambda text: text.encode(),
    "crlf with a mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "capitals": lambda text: re.sub(r"(?m)^(\[*[\w.]+)", lambda key: key[0].upper(), text).encode(),
    "from a chat": lambda text: f"My lesson\n```toml\n{text}```\nEnjoy!".encode(),
}


def changed_lines(before, after):
    return [line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


@pytest.fixture
def teacher(tmp_path):
    return Teacher.open(tmp_path / "notes.toml", LESSON)


@pytest.mark.parametrize("source", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_shipped_lesson_keeps_its_text_and_its_ids(source, tmp_path):
    lesson, text = open_library().find(f"{source.parent.name}/{source.stem}"), source.read_text("utf-8")
    teacher = Teacher(LessonEditorScreen.copy_of(tmp_path, lesson), tmp_path)
    text = text.replace(f'title = "{lesson.title}"', f'title = "{lesson.title} (my copy)"')
    assert (teacher.problems, teacher.save(), teacher.path.read_text("utf-8")) == ([], None, text)
    for number in range(1, len(lesson.steps) + 1):
        teacher.select(number)
        teacher.set("say", f"Step {number}.")
    assert (ids(teacher.saved()), open_library(tmp_path).problems) == (ids(lesson), ())
    assert all(
        re.match(r". (say|id) = ", line) for line in changed_lines(text, teacher.path.read_text("utf-8"))
    )


@pytest.mark.parametrize("form", FORMS)
def test_a_file_keeps_the_form_that_it_was_saved_in(tmp_path, form):
    teacher = Teacher.open(tmp_path / "notes.toml", FORMS[form](LESSON))
    teacher.select(1)
    teacher.set("say", "Zoë asks: “which?”")
    teacher.place("add", 2, "9")
    teacher.saved()
    expected = LESSON.replace("Which cards go?", "Zoë asks: “which?”").replace("[8, 7]", "[7, 8, 9]")
    expected = FORMS[form](
        expected.replace('ask = "flushed"\n', f'ask = "flushed"\nid = "{first_id(tmp_path)}"\n')
    )
    assert teacher.path.read_bytes().lower() == expected.lower()


def first_id(folder):
    (folder / "first").write_text(LESSON, "utf-8")
    return ids(read_lesson(folder / "first"))[0]


@pytest.mark.parametrize("form", FORMS)
def test_steps_and_options_can_be_added_to_any_form(tmp_path, form):
    teacher = Teacher.open(tmp_path / "notes.toml", FORMS[form](LESSON))
    teacher.set("misconceptions", "cards-stand-alone")
    teacher.select(1)
    teacher.set("rules", "ties_flush")
    teacher.select(3)
    teacher.add("play")
    teacher.on_step("move_step", by=-3)
    assert [step.kind for step in teacher.saved().steps] == ["play", "predict", "choice", "reflect"]


def test_editing_feedback_leaves_the_answer_as_it_is_spelt(teacher):
    teacher.select(2)
    teacher.set("choices", "1", "Luck", "Add them.", "Sums", "")
    assert teacher.saved_text() == LESSON.replace("Look again.", "Add them.")


def test_comments_move_with_their_step(teacher):
    before = ids(read_lesson(teacher.path))
    teacher.select(2)
    teacher.on_step("move_step", by=-1)
    head, first, position, second, *rest = LESSON.split("\n\n")
    assert teacher.saved_text() == "\n\n".join((head, second, first, position, *rest))
    assert ids(teacher.saved()) == [before[1], before[0], before[2]]


def test_comments_outlive_the_value_that_they_were_in(teacher):
    teacher.select(1)
    teacher.set("script")
    teacher.record("move")
    teacher.on_step("record", what="move")
    teacher.send("move", move="9")
    text = teacher.saved_text()
    assert all(comment in text for comment in re.findall("#.*", LESSON))


def test_a_reworded_question_keeps_its_answers_unless_it_is_called_new(teacher):
    before = ids(read_lesson(teacher.path))
    for number in (2, 3):
        teacher.select(number)
        assert "answers" not in teacher.fields
        teacher.set("say", "In other words?")
    teacher.set("answers", "new")
    after = ids(teacher.saved())
    assert (after[:2], after[2] in before) == (before[:2], False)


def test_another_question_about_the_same_cards_is_plainly_new(teacher):
    before = ids(read_lesson(teacher.path))
    teacher.select(1)
    teacher.set("ask", "winners")
    assert ids(teacher.saved())[0] not in before


def test_an_id_outlives_being_saved_with_a_problem(tmp_path):
    teacher = Teacher.open(tmp_path / "notes.toml", LESSON.replace("'Keep my notes.'", '""'))
    teacher.select(1)
    teacher.place("clear", 0)
    assert teacher.save("anyway") is None
    assert f'id = "{first_id(tmp_path)}"' in teacher.path.read_text("utf-8")


def test_a_duplicate_never_shares_an_id(teacher):
    before = ids(read_lesson(teacher.path))
    teacher.select(3)
    teacher.on_step("duplicate_step")
    teacher.on_step("move_step", by=-1)
    teacher.select(4)
    teacher.set("say", "Reworded.")
    after = ids(teacher.saved())
    assert (after[3], after[2] in before) == (before[2], False)
    teacher.on_step("duplicate_step")
    assert len({*ids(teacher.saved())}) == 5


def test_a_moved_step_keeps_its_game_in_a_lesson_of_several(tmp_path):
    teacher = Teacher.with_copy(tmp_path, "mechanics/catching-up")
    before = ids(read_lesson(teacher.path))
    teacher.select(len(before))
    teacher.on_step("move_step", by=1 - len(before))
    assert ids(teacher.saved()) == [before[-1], *before[:-1]]


def test_one_step_can_drop_what_the_lesson_gives_all(tmp_path):
    teacher = Teacher.with_copy(tmp_path, "fuji/lava")
    before = read_lesson(teacher.path)
    teacher.select(1)
    teacher.place("deal")
    teacher.record("move", "ready")
    after = teacher.saved()
    assert [step.fingerprint for step in after.steps[1:]] == [step.fingerprint for step in before.steps[1:]]
    assert after.steps[0].stage.game.view(0).dice != before.steps[0].stage.game.view(0).dice


def test_settings_under_their_own_headers(tmp_path):
    teacher = Teacher.with_copy(tmp_path, "mechanics/catching-up")
    teacher.select(3)
    teacher.set("settings")
    teacher.set("settings/2/label", "A third")
    teacher.set("settings/0/remove")
    assert [trial.label for trial in teacher.saved().steps[2].trials] == ["Help the last", "A third"]


def test_steps_in_one_inline_list(tmp_path):
    text = (
        'title="T"\ngame="flush"\nobjective="O"\nstep = [\n  {kind="number", say="N?", answer=3}, # mine\n]\n'
    )
    teacher = Teacher.open(tmp_path / "inline.toml", text)
    teacher.select(1)
    teacher.set("answer", "4")
    teacher.add("play")
    assert (teacher.saved().steps[0].answer, "# mine" in teacher.saved_text()) == ("4", True)


def test_a_broken_file_opens_with_each_problem_and_can_be_mended(tmp_path):
    broken = LESSON.replace("model =", "modle =").replace("move = 8", "move = 3").replace('"sums"', '"Skill"')
    teacher = Teacher.open(tmp_path / "notes.toml", f"colour = 2024-01-01\n{broken}")
    assert teacher.problems == [(0, "colour"), (1, "move"), (2, "choices"), (3, "modle"), (3, "model")]
    for number, field, value in (
        (0, "colour", ()),
        (2, "choices", ("0", "A", "", "B", "")),
        (3, "modle", ()),
    ):
        teacher.select(number)
        teacher.set(field, *value)
    teacher.set("model", "A lot.")
    teacher.select(1)
    teacher.record("move", "8")
    assert len(teacher.saved().steps) == 3


def test_saving_mends_a_step_in_single_brackets(tmp_path):
    text = 'title="T"\ngame="flush"\nobjective="O"\n[step] # mine\nkind="number"\nsay="N?"\nanswer=3\n'
    assert "# mine\n" in Teacher.open(tmp_path / "single.toml", text).saved_text()
