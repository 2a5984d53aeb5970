"""A teacher corrects a question's choices after the class has answered it."""

import pytest

from fujiwidgets.lessons.own_questions import respelled
from tests import quiz
from tests.classroom.pages import Class
from tests.screens.visitor import Visitor


def write(folder, *choices, answer):
    step = (
        f'[[step]]\nkind = "choice"\nid = "sum"\nsay = "Two 5s?"\nchoices = {[*choices]}\nanswer = "{answer}"'
    )
    quiz.write(folder / "quiz.toml", step)


@pytest.fixture
def asked(tmp_path):
    """Amy has picked the right answer, and Bo a wrong one. Both are misspelt."""
    write(tmp_path / "own", "Fiev", "Tne", answer="Tne")
    room = Class(tmp_path / "data", folder=tmp_path / "own")
    pages = [room.join(name) for name in ("Amy", "Bo")]
    room.teacher.send("ask", lesson="flush/quiz", step=0)
    for page, answer in zip(pages, ("Tne", "Fiev"), strict=True):
        page.send("refresh")
        page.send("answer", answer=answer)
    yield room
    room.database.close()


def shown(room):
    room.restart()
    room.teacher.send("phase", phase="spread")
    spread = room.teacher.send("phase", phase="played")["projected"]["spread"]
    return [(it["answer"], it["count"], it["right"]) for it in spread]


@pytest.mark.parametrize("answer", ["Ten", "Five"])
def test_answers_follow_a_corrected_spelling_and_are_marked_again(asked, tmp_path, answer):
    write(tmp_path / "own", "Ten", "Five", answer=answer)
    assert shown(asked) == [("Ten", 1, answer == "Ten"), ("Five", 1, answer == "Five")]
    assert [row["first answer"] for row in asked.report()] == ["Ten", "Five"]


def test_a_learner_keeps_their_answer_on_the_screen_through_a_correction(tmp_path):
    write(tmp_path, "Five", "Tne", answer="Tne")
    (learner := Visitor("flush/quiz", folder=tmp_path)).send("answer", answer="Tne")
    write(tmp_path, "Five", "Ten", answer="Ten")
    assert learner.reload()["question"]["given"] == "Ten"
    assert learner.send("next")["score"] == [True]


def test_answers_to_a_replaced_choice_are_counted_apart(asked, tmp_path):
    write(tmp_path / "own", "Seven", "Tne", answer="Tne")
    assert shown(asked) == [("Seven", 0, False), ("Tne", 1, True), ("Fiev (before your edit)", 1, False)]


@pytest.mark.parametrize(
    ("was", "now", "is_same"),
    [
        ("Twenty-five", "Twenty five.", True),
        ("they jion forcs", "They join forces", True),
        ("Akis 5", "Aki 5", True),
        ("It is flushed", "It is pushed", False),
        ("It can", "It cannot", False),
        ("It wins", "It never wins", False),
        ("Seven", "Eleven", False),
        ("120", "12", False),
        ("1.5", "1,5 ", False),
        ("3", "-3", False),
        ("3♠", "3♥", False),
        ("Plan A", "Plan B", False),
    ],
)
def test_only_a_slip_of_the_pen_is_the_same_choice(was, now, is_same):
    assert respelled(was, [now, "Something else"]) == (now if is_same else None)


def test_a_slip_that_fits_two_choices_is_given_to_neither():
    assert respelled("cart", ["card", "part"]) is None
