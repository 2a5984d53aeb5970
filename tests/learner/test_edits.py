"""Every answer stays with its question, whatever is done to the lesson."""

import re

import pytest

from fujiwidgets.cli import main
from fujiwidgets.lessons.files.reader import read_lesson
from tests.classroom.pages import Class
from tests.learners import card, go_through
from tests.paths import SAMPLES
from tests.quiz import predict, reflect, write
from tests.screens.visitor import Visitor

QUIZ = "flush/quiz"
FIVE, SIX, SEVEN, WHY = predict(5), predict(6), predict(7), reflect()
ANSWERS = {"What is the 5 worth?": ("5", "yes"), "What is the 6 worth?": ("60", "no"), "Why?": ("Mine", "")}


@pytest.fixture
def file(tmp_path):
    return write(tmp_path / "lessons" / "quiz.toml", FIVE, SIX, WHY)


@pytest.fixture
def lesson(file, tmp_path):
    running = Class(tmp_path / "data", folder=file.parent)
    yield running
    running.database.close()


def answer_the_quiz(page):
    page.send("go", address=QUIZ)
    for action, details in (
        ("answer", {"answer": 5}),
        ("answer", {"answer": 60}),
        ("write", {"text": "Mine"}),
    ):
        page.send(action, **details)
        page.send("next")
    return page


def reported(lesson):
    return {row["question"]: (row["first answer"], row["right"]) for row in lesson.report()}


def rights(view):
    return [mark["right"] for mark in view["marks"]]


@pytest.mark.parametrize(
    ("steps", "marks"),
    [
        ((SEVEN, FIVE, SIX, WHY), [None, True, False, None]),
        ((SIX, WHY, FIVE), [False, None, True]),
        ((SIX,), [False]),
        ((SEVEN,), [None]),
        ((predict(5, "A copy"), FIVE, SIX, WHY), [None, True, False, None]),
        ((predict(5, id="five"), SIX, reflect(id="why")), [True, False, None]),
    ],
    ids=["insert", "reorder", "delete", "replace", "copy", "give ids"],
)
def test_answers_stay_with_their_questions_and_a_restored_step_brings_its_own_back(
    lesson, file, steps, marks
):
    sam = answer_the_quiz(lesson.join("Sam"))
    write(file, *steps)
    assert rights(sam.send("go", address=QUIZ)) == marks
    lesson.restart()
    assert reported(lesson) == ANSWERS
    write(file, FIVE, SIX, WHY)
    assert rights(lesson.visit(sam.key, QUIZ).view) == [True, False, None]
    assert [row["step"] for row in lesson.report()] == ["1", "2", "3"]


def test_a_deleted_steps_answer_is_not_reported_under_a_number_that_another_has(lesson, file):
    answer_the_quiz(lesson.join("Sam"))
    write(file, SIX, WHY)
    lesson.tab("lessons")
    assert [(row["step"], row["first answer"]) for row in lesson.report()] == [
        ("1", "60"),
        ("2", "Mine"),
        ("", "5"),
    ]


def test_rewording_keeps_an_answer_and_an_id_keeps_it_through_anything(file):
    write(file, FIVE, predict(6, id="six"), reflect(id="why"))
    visitor = answer_the_quiz(Visitor(folder=file.parent))
    write(file, predict(5, "And now?"), predict(8, id="SIX"), reflect("How come?", id="why"))
    assert rights(visitor.open(QUIZ)) == [True, False, None]
    assert visitor.send("step", step=2)["step"]["written"] == "Mine"


def test_a_changed_question_is_asked_afresh_even_under_its_old_id(file):
    write(file, predict(5, id="one"), SIX)
    visitor = Visitor(QUIZ, folder=file.parent)
    visitor.send("answer", answer=5)
    write(file, predict(8, id="one"), SIX)
    assert visitor.reload()["step"]["finished"] is False


def test_a_renamed_lesson_keeps_its_progress_its_assignment_and_its_old_address(lesson, file):
    lesson.teacher.send("assign", lesson=QUIZ, on=True)
    sam = answer_the_quiz(lesson.join("Sam"))
    write(file, SEVEN, FIVE, SIX, WHY, title="Week 1").rename(file.with_name("week-1.toml"))
    write(file, predict(9), title="Another")
    (assigned,) = sam.send("go", address="")["assigned"]
    assert (assigned["address"], assigned["done"], card(sam, QUIZ)["done"]) == ("flush/week-1", True, False)
    assert {row["lesson"] for row in lesson.report()} == {"flush/week-1"}
    file.unlink()
    assert sam.send("go", address=QUIZ)["address"] == "flush/week-1"
    lesson.restart()
    lesson.teacher.send("assign", lesson="flush/week-1", on=False)
    assert lesson.room.state.assigned == ()


def test_an_assigned_lesson_whose_file_has_gone_can_be_unticked(lesson, file):
    lesson.teacher.send("assign", lesson=QUIZ, on=True)
    answer_the_quiz(lesson.join("Sam"))
    file.unlink()
    assert lesson.tab("lessons")["missing"] == [{"address": QUIZ, "title": "Quiz"}]
    assert lesson.teacher.send("assign", lesson=QUIZ, on=False)["missing"] == []
    assert reported(lesson) == ANSWERS


def test_lessons_that_share_questions_or_ids_keep_their_answers_apart(file):
    write(file, predict(5, id="q1"), SIX, WHY)
    write(file.with_name("copy.toml"), predict(5, id="q1"), SIX, WHY)
    visitor = answer_the_quiz(Visitor(folder=file.parent))
    file.unlink()
    write(file.with_name("other.toml"), predict(9, id="q1"), WHY, title="Other")
    for address in ("flush/copy", "flush/other"):
        assert (card(visitor, address)["done"], {*rights(visitor.open(address))}) == (False, {None})


@pytest.mark.parametrize("title", ["Quiz", "Next week"])
def test_a_new_lesson_in_an_old_file_is_not_done(file, title):
    visitor = answer_the_quiz(Visitor(folder=file.parent))
    write(file, SEVEN, predict(8), WHY, title=title)
    assert (card(visitor, QUIZ)["done"], visitor.open(QUIZ)["at"]) == (False, 0)


def test_an_archived_lesson_keeps_its_progress_when_a_new_one_takes_its_name_and_title(file):
    visitor = answer_the_quiz(Visitor(folder=file.parent))
    file.rename(file.with_name("week-1.toml"))
    write(file, SEVEN, predict(8), WHY)
    assert [card(visitor, address)["done"] for address in ("flush/week-1", QUIZ)] == [True, False]


def test_a_spare_copy_takes_no_answers_when_most_of_the_lesson_is_rewritten(file):
    visitor = answer_the_quiz(Visitor(folder=file.parent))
    file.with_name("spare.toml").write_text(re.sub(r'title = ".*"', 'title = "Spare"', file.read_text()))
    write(file, FIVE, SEVEN, predict(8))
    assert rights(visitor.another_tab(QUIZ).view) == [True, None, None]
    assert rights(visitor.another_tab("flush/spare").view) == [None] * 3


@pytest.mark.parametrize(("say", "right"), [("Why?", "yes"), ("Why not?", "no")])
def test_correcting_ones_own_answer_marks_the_same_question_again(lesson, file, say, right):
    def write_choice(say, answer):
        head = 'title = "Quiz"\ngame = "flush"\nobjective = "Say."\n[[step]]\nkind = "choice"\nid = "why"\n'
        file.write_text(f'{head}say = "{say}"\nchoices = ["Sums", "Chance"]\nanswer = "{answer}"\n')
        lesson.room.reread_lessons()

    write_choice("Why?", "Chance")
    lesson.join("Di", QUIZ).send("answer", answer="Sums")
    write_choice(say, "Sums")
    assert reported(lesson) == {"Why?": ("Sums", right)}


def test_a_lesson_is_not_finished_while_an_edit_has_left_a_question_behind(file):
    visitor = Visitor(QUIZ, folder=file.parent)
    write(file, SIX, WHY, FIVE)
    assert visitor.reload()["at"] == 2
    visitor.send("answer", answer=5)
    assert visitor.view["unanswered"] == [0, 1]
    assert (visitor.send("next")["at"], card(visitor, QUIZ)["done"]) == (0, False)


@pytest.mark.parametrize(
    "steps",
    [(predict(9, id=1), predict(6, id=2), WHY), (predict(9, id=1), predict(5, id=2), predict(6, id=3), WHY)],
    ids=["changed", "renumbered"],
)
def test_an_answer_is_reported_with_the_words_that_it_was_given_to_whatever_has_its_id_now(
    lesson, file, steps
):
    write(file, predict(5, id=1), predict(6, id=2), WHY)
    answer_the_quiz(lesson.join("Sam"))
    write(file, *steps)
    lesson.tab("lessons")
    assert reported(lesson) == ANSWERS


def test_an_edit_reaches_a_student_in_the_lesson_and_leaves_their_step_as_it_was(lesson, file):
    sam, idle = lesson.join("Sam", QUIZ), lesson.join("Bo")
    take = sam.send("hint")["step"]["playbackId"]
    write(file, SEVEN, predict(5, "Reworded?"), SIX)
    write(file.with_name("new.toml"), predict(9), title="New")
    lesson.room.reread_lessons()
    view = sam.send("answer", answer=5)
    assert (view["at"], view["step"]["say"], view["step"]["playbackId"]) == (1, ["Reworded?"], take)
    assert rights(view) == [None, True, None]
    assert "New" in [each["title"] for each in idle.view["units"][0]["lessons"]]


def test_a_slip_in_the_file_throws_nobody_out_and_its_mending_lets_latecomers_in(lesson, file):
    sam = lesson.join("Sam", QUIZ)
    file.write_text("title = ")
    late = lesson.join("Bo", QUIZ)
    assert (late.view["screen"], rights(sam.send("answer", answer=5))[0]) == ("problem", True)
    write(file, SEVEN, FIVE, SIX, WHY)
    lesson.room.reread_lessons()
    assert (late.view["screen"], rights(sam.view)) == ("lesson", [None, True, None, None])


def test_an_answer_on_its_way_to_a_step_that_is_deleted_goes_to_no_other(lesson, file):
    sam = lesson.join("Sam", QUIZ)
    write(file, SIX, WHY)
    lesson.room.reread_lessons()
    assert rights(sam.send("answer", answer=5)) == [None, None]


@pytest.mark.parametrize("activity", ["hold", "ask"])
def test_the_class_stays_on_its_step_while_the_lesson_is_edited(lesson, file, activity):
    sam = lesson.join("Sam")
    lesson.teacher.send(activity, lesson=QUIZ, step=1)
    write(file, SEVEN, FIVE, SIX).rename(file.with_name("renamed.toml"))
    lesson.room.reread_lessons()
    assert sam.view["step"]["say"] == ["What is the 6 worth?"]
    sam.send("answer", answer=6)
    assert (lesson.teacher.view["projected"]["at"], lesson.teacher.view["projected"]["answered"]) == (2, 1)


def test_check_names_two_steps_with_one_id(file, capsys):
    write(file, predict(5, id="one"), SIX, predict(7, id="One"))
    assert main(["check", str(file)]) == 1
    assert "step 1 and step 3 both have the id 'one'" in capsys.readouterr().err
    write(file, FIVE, SIX, predict(5, "Again?"))
    assert main(["check", str(file)]) == 0
    assert "step 1 and step 3 ask the same thing, so they have one id" in capsys.readouterr().out
    visitor = Visitor(folder=file.parent)
    assert [view["step"]["finished"] for view in go_through(visitor, QUIZ)] == [True] * 3


def test_the_ids_that_learners_records_hold_never_change():
    ids = [
        step.id
        for name in ("lesson-v1", "lesson-v1-ids")
        for step in read_lesson(SAMPLES / f"{name}.toml").steps
    ]
    assert ids == [
        "4617f486da8f",
        "6393c94c7acc",
        "85df1870d32e",
        "3c59188e6e3b",
        "cd8093d80c44",
        "d2bfcf35829f",
        "39d974191a86",
        "last words",
    ]


def test_a_lesson_is_done_once_nothing_is_left_even_without_its_last_next(file):
    write(file, FIVE, SIX)
    visitor = Visitor(QUIZ, folder=file.parent)
    visitor.send("answer", answer=5)
    visitor.send("next")
    assert not card(visitor, QUIZ)["done"]
    visitor.send("go", address=QUIZ)
    visitor.send("answer", answer=0)
    assert card(visitor, QUIZ)["done"]
    assert visitor.send("go", address=QUIZ)["at"] == 1
    assert visitor.send("next")["score"] == [True, False]
