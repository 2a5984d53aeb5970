"""Hints, the review, puzzles and the mixed review."""

import re

import pytest
from playwright.sync_api import expect

import fujiwidgets as fw
from fujiwidgets.games import specs
from fujiwidgets.lessons.files.library import find_lesson
from fujiwidgets.lessons.files.puzzles import shipped_puzzles
from fujiwidgets.lessons.runners import runner_for
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen
from tests.browser.lessons import answer_rightly

PHONE = {"by": "touch", "size": (360, 740), "dark": True}
COLOURS_OF_KEYS = """labels => labels.map(label => getComputedStyle(label, "::before"))
    .map(key => key.content === "none" ? "none" : key.backgroundColor)"""


@pytest.mark.parametrize("way", [PHONE, {"by": "keyboard"}], ids=["phone", "keyboard"])
def test_a_hint_and_then_the_review_of_a_badly_played_game(visit, server, way):
    screen = visit(f"{server.url}#play/flush?players=3&seed=2", **way)
    game = fw.Flush(players=3, seed=2)
    table = TableScreen(game, read_seating(game))
    screen.skip_ahead()
    screen.press("Hint")
    expect(screen.root.get_by_text("Your chance to win")).to_be_in_viewport()
    screen.fits()
    screen.press("Compare with other moves")
    expect(screen.root.get_by_role("dialog").get_by_role("listitem")).to_have_count(3)
    screen.is_sound()
    screen.press("Close")
    while not game.is_over:
        card = game.legal_moves()[len(game.legal_moves()) // 2]
        screen.press(f"Play {card}")
        table.on_move(str(card))
        screen.skip_ahead()
    moments = fw.review(game, 0).moments
    worst = moments[0]
    screen.press("Review")
    expect(screen.find("Your best")).to_have_attribute("aria-pressed", "true")
    expect(screen.root.get_by_text("Your chance to win")).to_be_in_viewport()
    keys = screen.root.locator(".fw-graph figcaption span").evaluate_all(COLOURS_OF_KEYS)
    assert len({*keys}) == 2
    assert "none" not in keys
    screen.fits()
    screen.press(
        moment := f"Moment {1 + sum(other.number < worst.number and other.cost > 0 for other in moments)}"
    )
    screen.says(f"A better choice lifts your chance from {worst.chance:.0%} to {worst.best_chance:.0%}")
    screen.is_sound()
    screen.fits()
    screen.press("Try it again from here")
    screen.press(f"Play {worst.best}")
    screen.skip_ahead()
    log = screen.root.locator(".fw-log").text_content()
    screen.page.reload()
    screen.settled().skip_ahead()
    expect(screen.root.locator(".fw-log")).to_have_text(log)
    screen.page.go_back()
    screen.says("You chose well")
    screen.page.go_back()
    expect(screen.find("Review")).to_be_visible()
    screen.page.go_forward()
    screen.says("You chose well")
    screen.settled().press(moment)
    screen.press("Try it again from here")
    screen.press("Back to the review")
    screen.press(re.compile("^Lesson: "), "link")
    expect(screen.page).to_have_url(f"{server.url}#{worst.lesson}")


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_the_hardest_puzzle_can_be_solved(visit, server, spec):
    screen, puzzles = visit(f"{server.url}#puzzles/{spec.name}", **PHONE), shipped_puzzles(spec)
    screen.is_sound()
    screen.press(f"Puzzle {len(puzzles)}", "link")
    screen.is_sound()
    answer_rightly(screen, runner_for(puzzles[-1].step))
    screen.skip_ahead()
    screen.press("Next")
    screen.says("First try")


def test_a_misconception_shows_on_the_front_page_and_is_offered_for_review(visit, server):
    screen = visit(f"{server.url}#flush/flushing", by="keyboard")
    *earlier, _ = find_lesson("flush/flushing").steps
    for step in earlier:
        answer_rightly(screen, runner_for(step))
        screen.press("Next")
    for label in ("No card", "Check", "Next"):
        screen.press(label)
    screen.press("Back to Fuji Flush", "link")
    screen.says("Still to get right: Flushing")
    screen.is_sound()
    screen.press("Back to fujiwidgets", "link")
    screen.press(re.compile("^Mixed review"), "link")
    screen.says("Position 1 of 6")
