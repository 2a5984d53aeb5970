"""Mastery, the mixed review and the puzzles."""

from functools import partial

import pytest

from fujiwidgets.games import specs
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.lesson import Task
from tests import quiz
from tests.learners import act, card, go_through, miss
from tests.screens.visitor import Visitor

LESSONS = open_library().lessons
FLUSHING, WINNING, REVIEW = "flush/flushing", "flush/winning", "practice/weakest"


def mastery(visitor, address):
    return card(visitor, address)["mastery"]


def review_until_mastered(visitor, address, most=4):
    for seed in range(most):
        if visitor.send("go", address="")["review"]:
            go_through(visitor, f"{REVIEW}?seed={100 + seed}")
        if mastery(visitor, address)["mastered"]:
            return True
    return False


def missing_the_last_question(page):
    step = page.step.runner.step
    miss(page) if isinstance(step, Task) and step.alone else act(page)


def test_nothing_is_mastered_or_offered_at_first():
    visitor = Visitor()
    assert (visitor.view["review"], mastery(visitor, WINNING)["latest"]) == (None, [])
    assert (visitor.open(REVIEW)["objectives"], visitor.view["canGoOn"]) == ([], False)


@pytest.mark.parametrize(
    "belief", [name for spec in specs().values() for name in spec.teaching.misconceptions]
)
def test_a_misconception_is_found_reviewed_and_bars_mastery_for_as_long_as_it_is_held(belief):
    address = next(lesson.address for lesson in LESSONS.values() if belief in lesson.misconceptions)
    visitor, holding = Visitor(), partial(act, belief=belief)
    go_through(visitor, address, holding)
    for seed in range(2):
        assert not mastery(visitor, address)["mastered"]
        views = go_through(visitor, f"{REVIEW}?seed={seed}", holding)
        assert belief in [view["step"]["feedback"]["diagnosis"] for view in views]
    assert not mastery(visitor, address)["mastered"]
    assert review_until_mastered(visitor, address, most=8)


def test_a_misconception_that_the_lesson_is_not_about_bars_it_too():
    visitor, address = Visitor(), "flush/joining-forces"
    holding = partial(act, belief="only-top-card-flushes")
    go_through(visitor, address, holding)
    for seed in range(3):
        go_through(visitor, f"{REVIEW}?seed={seed}", holding)
    assert mastery(visitor, address) | {"mastered": False, "open": ["Flushing"]} == mastery(visitor, address)
    assert review_until_mastered(visitor, address)


def test_an_idea_that_was_only_ever_answered_with_hints_is_tested_before_mastery():
    def leaning_on_hints(page):
        if page.view.get("step", {}).get("hintsLeft"):
            page.send("hint")
        act(page)

    visitor = Visitor()
    go_through(visitor, WINNING, leaning_on_hints)
    assert mastery(visitor, WINNING)["open"] == ["Winning"]
    visitor.send("go", address=REVIEW)
    assert visitor.step.runner.step.aims == ("empty-hand-wins",)


@pytest.mark.parametrize("address", [address for address in LESSONS if "first-game" not in address])
def test_every_lesson_can_be_mastered_after_its_last_question_is_missed(address):
    visitor = Visitor()
    go_through(visitor, address, missing_the_last_question)
    assert (mastery(visitor, address)["latest"], mastery(visitor, address)["mastered"]) == ([False], False)
    if not LESSONS[address].practice:
        go_through(visitor, address)
    assert review_until_mastered(visitor, address)


@pytest.mark.parametrize("steps", [(quiz.predict(5),), (quiz.predict(5), quiz.reflect())])
def test_a_teachers_lesson_with_no_unaided_step_is_mastered_by_its_last_question(tmp_path, steps):
    quiz.write(tmp_path / "quiz.toml", *steps)
    visitor = Visitor(folder=tmp_path)
    go_through(visitor, "flush/quiz")
    assert mastery(visitor, "flush/quiz")["mastered"]


def test_the_review_mixes_the_weakest_objectives():
    visitor = Visitor()
    go_through(visitor, WINNING)
    go_through(visitor, "daifugo/planning-an-exit", missing_the_last_question)
    assert visitor.open("")["review"]["titles"] == ["Planning an exit", "Winning"]
    views = go_through(visitor, f"{REVIEW}?seed=1")
    assert [view["game"] for view in views] == ["daifugo", "flush"] * 3
    assert len({str(view["step"]["board"]["frames"]) for view in views}) == 6
    assert [each["mastery"]["mastered"] for each in visitor.view["objectives"]] == [True, True]
    assert (visitor.view["canGoOn"], visitor.open("")["review"]) == (False, None)


def test_a_hint_or_a_second_try_does_not_count():
    visitor = Visitor()
    go_through(visitor, WINNING)
    visitor.open(f"{REVIEW}?seed=1")
    visitor.send("hint")
    act(visitor)
    visitor.send("retry")
    act(visitor)
    assert mastery(visitor, WINNING)["latest"] == [True, False]


def test_right_answers_and_puzzles_say_nothing_of_lessons_never_opened():
    visitor = Visitor("practice/flush?seed=1")
    for _ in range(8):
        act(visitor)
        visitor.send("next")
    visitor.open("puzzles/fuji/1")
    for _ in range(8):
        act(visitor)
        visitor.send("next")
    home = visitor.open("")
    judged = [each for unit in home["units"] for each in unit["lessons"] if each["mastery"]["latest"]]
    assert (home["review"], judged) == (None, [])


def test_a_misconception_shown_in_practice_comes_back_in_the_review_under_its_rule():
    visitor = Visitor("practice/flush?seed=1")
    (belief,) = visitor.step.runner.step.aims
    act(visitor, belief)
    spec = specs()["flush"]
    assert visitor.open("")["review"]["titles"] == [
        spec.rules[spec.teaching.misconceptions[belief].rule].title
    ]
    go_through(visitor, REVIEW)
    assert (
        [each["mastery"]["mastered"] for each in visitor.view["objectives"]],
        visitor.view["canGoOn"],
    ) == (
        [True],
        False,
    )


def test_one_position_counts_once_however_often_it_is_met():
    visitor, boards = Visitor(), set()
    go_through(visitor, WINNING, missing_the_last_question)
    for _ in range(3):
        boards.add(str(visitor.open(f"{REVIEW}?seed=1")["step"]["board"]["frames"]))
        act(visitor)
    visitor = Visitor()
    for _ in range(3):
        visitor.open("practice/flush?seed=1")
        act(visitor)
    assert (len(boards), [len(it.results) for it in visitor.learner.concepts.values()]) == (3, [1])


def test_a_prediction_that_was_watched_at_its_free_table_is_not_unaided():
    def peeking(page):
        if page.view["step"].get("alone"):
            page.send("explore")
            page.send("leave")
        act(page)

    visitor = Visitor()
    go_through(visitor, WINNING, peeking)
    assert (visitor.view["score"][-1], mastery(visitor, WINNING)["latest"]) == (False, [False])


def test_a_shown_answer_breaks_a_streak():
    visitor, streaks = Visitor("practice/flush?seed=2"), []
    for hints in (0, 0, 3, 0):
        for _ in range(hints):
            visitor.send("hint")
        act(visitor)
        streaks.append(visitor.send("next")["streak"])
    assert streaks == [1, 2, 0, 1]


def test_a_puzzle_is_marked_by_its_first_try_and_leads_to_the_next():
    visitor = Visitor("puzzles/daifugo/1")
    act(visitor)
    assert visitor.send("next")["address"] == "puzzles/daifugo/2"
    visitor.send("hint")
    visitor.reload()
    act(visitor)
    assert visitor.send("explore")["address"] == "puzzles/daifugo/2/table"
    easy, medium, hard = visitor.open("puzzles/daifugo")["grades"]
    assert [puzzle["mark"] for puzzle in easy["puzzles"][:3]] == ["unaided", "solved", None]
    assert (easy["name"], medium["name"], hard["name"]) == ("Easy", "Medium", "Hard")
    assert "from 1 to 24" in visitor.open("puzzles/daifugo/25")["message"]


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize(("action", "mark"), [("hint", "solved"), ("move", "solved"), ("refresh", "unaided")])
def test_help_at_the_free_table_is_help(action, mark):
    visitor = Visitor("puzzles/flush/1/table")
    visitor.send(action, move=visitor.view["board"]["moves"][0])
    visitor.send("leave")
    act(visitor)
    assert visitor.open("puzzles/flush")["grades"][0]["puzzles"][0]["mark"] == mark


def test_the_closing_page_scores_the_latest_way_through_and_the_first_answers_stand():
    def missing(page):
        miss(page) if isinstance(page.step.runner.step, Task) else act(page)

    visitor = Visitor()
    go_through(visitor, FLUSHING, missing)
    assert visitor.view["score"] == [False] * 5
    go_through(visitor, FLUSHING)
    assert (visitor.reload()["score"], visitor.view["remember"]) == ([True] * 5, [])
    assert [mark["right"] for mark in visitor.view["marks"]] == [None, *[False] * 5]
