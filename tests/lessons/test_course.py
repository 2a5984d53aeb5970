"""The lessons that ship."""

import re

import pytest

from fujiwidgets.lessons import checker, outcomes
from fujiwidgets.lessons.lesson import Do, Predict
from fujiwidgets.lessons.library import open_library
from fujiwidgets.lessons.runs import Mark, start_run

LIBRARY = open_library()

# Worked out from the rules, apart from the engine, and model-labelled. The lessons' words rely on them.
ANSWERS = {
    "flush/flushing": ["Aki's 4 and Ben's 3", "No card", "5", "Ben's 6 and Chie's 4", "Your 7 and Dan's 5"],
    "flush/pushing-through": ["4 cards", "You", "14", "3 cards", "Aki"],
    "flush/joining-forces": ["Chie's 3", "12", "6", "15", "Your 9 and Dan's 4"],
    "flush/value-and-total": ["8", "Chie's 2", "7", "Dan's 11"],
    "flush/pushing-together": ["Aki's 6 and your 6", "Chie", "8", "7", "You, Aki and Emi"],
    "flush/winning": ["Nobody", "You", "7", "5, 8", "Ben and Emi"],
}


def test_the_course_is_whole_and_in_order():
    assert (list(LIBRARY.lessons), LIBRARY.problems) == (list(ANSWERS), ())


@pytest.mark.parametrize("address", ANSWERS)
def test_each_step_has_the_answer_that_its_words_assume(address):
    found = []
    for step in LIBRARY.lessons[address].steps:
        if isinstance(step, Predict):
            run = start_run(step, Mark(step.kind))
            found.append(run.name(run.truth))
        elif isinstance(step, Do):
            found.append(
                " or ".join(", ".join(line) for line, solves in outcomes.lines(step).items() if solves)
            )
    assert found == ANSWERS[address]


@pytest.mark.parametrize("lesson", LIBRARY.lessons.values(), ids=LIBRARY.lessons)
def test_each_lesson_has_the_shape_of_a_good_one(lesson):
    assert lesson.misconceptions
    assert checker.faults(lesson) + checker.advice(lesson) == []
    for step in lesson.steps:
        assert not re.search(r"[\[\]{}_=]|\bseat\b", step.say)


def test_flush_lessons_hold_for_both_decks():
    for lesson in LIBRARY.lessons.values():
        for step in lesson.steps if lesson.kit.name == "flush" else ():
            boxed = lesson.kit.start(step.stage.game._options | {"deck": "boxed"})
            assert boxed.view(0).hand == step.stage.game._engine.view(step.stage.game._states[0], 0, ()).hand
