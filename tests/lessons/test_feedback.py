"""All that a learner is told must suit a slow reader, and fit a phone."""

import re

import pytest

from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from fujiwidgets.lessons.files.checker import sentences
from fujiwidgets.lessons.files.library import find_lesson, open_library
from fujiwidgets.lessons.files.puzzles import shipped_puzzles
from fujiwidgets.lessons.lesson import Reflect, Task
from fujiwidgets.lessons.practice import practice_step
from fujiwidgets.lessons.runners import runner_for
from tests.lessons.feedback import feedback_on, hints_of

LESSONS = open_library().lessons
MOST_WORDS = 15


def check(text, longest, step=None):
    assert len(text) <= longest, text
    assert not re.search(r"[{}_]|\bNone\b(?! of)|would (happen|work|be allowed) if|  ", text), text
    # A recipe is one sentence, however long, and its author's to choose.
    for house in history_of(step.stage.game).engine.rules.house_rules if step else ():
        text = text.replace(house.text, "")
    for sentence in sentences(text):
        assert len(re.findall(r"\S*\w\S*", sentence)) <= MOST_WORDS, sentence


def check_task(step):
    for _, said in feedback_on(step):
        check(f"{said.headline} {said.body}".strip(), 200, step)
        assert not said.diagnosis or said.headline.startswith("You ")
        assert not said.right or said.headline in ("Exactly right.", "That works.")
    for hint in hints_of(step):
        check(hint, 140, step)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lessons_feedback_is_short(lesson):
    for step in lesson.steps:
        check(getattr(step, "after", ""), 140)
        if isinstance(step, Task):
            check_task(step)
        elif isinstance(step, Reflect):
            check(step.model, 200)
            assert 2 <= len(step.starters) <= 3


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_so_is_that_of_practice_and_puzzles(spec):
    for name in spec.teaching.misconceptions:
        check_task(practice_step(spec, 2, 0, {name: 10_000}))
    for puzzle in shipped_puzzles(spec)[::4]:
        check_task(puzzle.step)


def told(address, number, answer):
    run = runner_for(find_lesson(address).steps[number - 1])
    run.answer(answer)
    return f"{run.feedback.headline} {run.feedback.body}"


def test_a_diagnosis_says_what_they_did_and_then_what_to_do():
    assert told("fuji/symbols", 3, 3) == (
        "You counted the dice. Add up their numbers. "
        "Three of your dice match “blue”. They make 6 + 4 + 2 = 12."
    )


def test_an_answer_that_is_partly_right_gets_its_credit_first():
    assert told("flush/pushing-together", 6, [0, 1]).startswith("Good start: 2 right, 1 to go.")
    assert told("flush/flushing", 5, [0, 1, 2]).startswith("Nearly! You picked 1 too many.")
    assert told("flush/flushing", 5, [0]).startswith("Not quite.")
