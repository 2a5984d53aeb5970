import itertools
import re
import shutil
from typing import get_args

import pytest
from playwright.sync_api import expect

from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.lesson import StepKind
from fujiwidgets.lessons.runners import runner_for
from tests.browser.lessons import answer_rightly, go_on
from tests.paths import SAMPLES
from tests.servers import serving

LESSONS = open_library().lessons
WAYS = [
    {"by": "keyboard", "size": (1280, 720), "dark": False},
    {"by": "touch", "size": (360, 740), "dark": True},
    {"by": "mouse", "size": (1920, 1080), "dark": True},
    {"by": "touch", "size": (360, 640), "dark": False},
]
# Between them they have every unit and every kind of step.
USUAL = (
    "flush/joining-forces",
    "flush/first-game",
    "daifugo/following",
    "fuji/distributions",
    "mechanics/ties",
)
OWN_QUESTIONS = SAMPLES / "lesson-v1-questions.toml"
CASES = [
    pytest.param(address, way, marks=[pytest.mark.usual] * (address in USUAL))
    for address, way in zip(LESSONS, itertools.cycle(WAYS))
]


@pytest.mark.usual
def test_the_usual_lessons_cover_every_unit_and_kind_of_step():
    assert {LESSONS[address].unit for address in USUAL} == {lesson.unit for lesson in LESSONS.values()}
    lessons = (*(LESSONS[address] for address in USUAL), read_lesson(OWN_QUESTIONS))
    assert {step.kind for lesson in lessons for step in lesson.steps} == {*get_args(StepKind)}


@pytest.mark.usual
def test_an_authors_own_questions_are_answered_with_and_without_a_board(visit, tmp_path):
    shutil.copy(OWN_QUESTIONS, tmp_path / "ours.toml")
    with serving(tmp_path) as server:
        screen = visit(f"{server.url}#flush/ours", by="keyboard")
        for step, wrong in zip(
            read_lesson(OWN_QUESTIONS).steps, ("Nothing", "10", "Yes", "60%"), strict=True
        ):
            for answer in (wrong, step.answer):
                screen.fits()
                screen.press(answer) if step.kind == "choice" else screen.type("Your answer", answer)
                screen.is_sound()
                screen.press("Check")
                screen.says("Not quite." if answer == wrong else "Exactly right.")
                screen.fits()
                screen.is_sound()
                screen.press("Try again" if answer == wrong else "Next")
        screen.says("You worked through every step")


@pytest.mark.parametrize(("address", "way"), CASES, ids=LESSONS)
def test_every_lesson_can_be_finished(visit, server, address, way):
    lesson = LESSONS[address]
    screen = visit(f"{server.url}#{address}", **way)
    for step in lesson.steps:
        screen.says(step.say)
        screen.says(lesson.title)
        screen.is_sound()
        screen.fits()
        answer_rightly(screen, runner_for(step))
        screen.skip_ahead()
        screen.is_sound()
        screen.fits()
        go_on(screen)
    screen.says("Lesson complete")
    screen.fits()
    screen.is_sound()


@pytest.mark.usual
def test_a_wrong_answer_is_diagnosed_and_practice_follows_it_up(visit, server):
    screen = visit(f"{server.url}#flush/joining-forces", by="touch", size=(360, 740))
    for label in ("Aki's 5", "Ben's 5", "Chie's 3", "Check"):
        screen.press(label)
    expect(screen.root.get_by_text("You counted each 5 alone.")).to_be_in_viewport()
    expect(screen.find("Rule: Joining forces")).to_be_in_viewport()
    screen.is_sound()
    screen.press("Rule: Joining forces")
    expect(screen.root.locator("dialog [aria-current]")).to_contain_text("form a group")
    screen.is_sound()
    screen.press("Close")
    screen.page.goto(f"{server.url}#practice/flush?seed=1")
    screen.says("Extra practice on: Joining forces")
    for label in ("Hint", "Another hint", "Show the answer"):
        screen.press(label)
    screen.says("The answer")
    screen.is_sound()


def test_the_player_steps_both_ways_moves_the_cards_and_draws_the_cause(visit, server):
    screen = visit(f"{server.url}#flush/flushing", reduced_motion="no-preference")
    narration, arrow = screen.root.get_by_role("status"), screen.root.locator("path[data-kind=flush]")
    screen.page.evaluate(
        """() => {
            const animate = Element.prototype.animate;
            window.flights = [];
            Element.prototype.animate = function (frames, timing) {
                flights.push(timing.duration);
                return animate.call(this, frames, timing);
            };
        }"""
    )
    for _ in range(3):
        screen.press("Step forward")
    expect(narration).to_have_text("Ben's 7 flushes Aki's 4.")
    expect(arrow).to_have_count(1)
    screen.says("7 beats 4")
    screen.press("Step back")
    expect(arrow).to_have_count(0)
    screen.find("Event", "slider").press("Home")
    expect(narration).to_have_text("Aki goes first.")
    flights = screen.page.evaluate("flights")
    assert len(flights) >= 4
    assert max(flights) < 400

    screen.page.emulate_media(reduced_motion="reduce")
    screen.press("Play the events")
    expect(narration).to_have_text("Aki draws a new card.")
    assert screen.page.evaluate("flights") == flights


@pytest.mark.usual
def test_the_front_page_links_back_button_and_reload(visit, server):
    screen = visit(server.url, by="keyboard")
    screen.is_sound()
    screen.press("Learn Fuji Flush", "link")
    screen.press(re.compile("^Winning"), "link")
    expect(screen.page).to_have_url(f"{server.url}#flush/winning")
    expect(screen.page).to_have_title("Winning · fujiwidgets")
    for label in ("Nobody", "Check", "Next", "Try this position as a game"):
        screen.press(label)
    screen.page.go_back()
    screen.says("Step 2 of 6")
    screen.page.reload()
    screen.says("Step 2 of 6")
    screen.page.go_back()
    screen.press("Continue: Winning", "link")
    screen.says("Step 2 of 6")
    screen.page.goto(f"{server.url}#flush/winnin")
    screen.says("Did you mean 'flush/winning'?")
    screen.press("All lessons", "link")
    screen.says("Up next in Fuji Flush")
