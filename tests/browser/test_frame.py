"""The frame that lessons and tables share: second presses, and what is in view on a phone."""

import re

import pytest
from playwright.sync_api import expect

import fujiwidgets as fw
from fujiwidgets.games import specs
from fujiwidgets.lessons.files.puzzles import shipped_puzzles
from tests.browser.screen import PHONE

# A timer that never fires keeps the shield up, however slow the machine is.
STOP_THE_SHIELDS_CLOCK = """() => {
    const start = window.setTimeout;
    window.setTimeout = (task, ms) =>
        ms === 450 && document.querySelector(".fw-shield") ? 0 : start(task, ms);
}"""


def press_twice(screen, label, then):
    """Press a button, and press in the same way again once `then` shows."""
    page, button = screen.page, screen.find(label)
    screen.lift_shield()
    page.evaluate(STOP_THE_SHIELDS_CLOCK)
    box = button.bounding_box()
    spot = (box["x"] + box["width"] - 20, box["y"] + box["height"] / 2)
    again = {
        "touch": lambda: page.touchscreen.tap(*spot),
        "mouse": lambda: page.mouse.click(*spot),
        "keyboard": lambda: page.keyboard.press("Enter"),
    }[screen.by]
    screen.tab_to(button)
    again()
    expect(screen.find(then)).to_be_visible()
    again()
    screen.settled()


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
def test_a_second_press_neither_skips_an_explanation_nor_shows_a_hand(visit, server, by):
    screen = visit(f"{server.url}#flush/joining-forces", by=by, size=PHONE)
    screen.press("No card")
    press_twice(screen, "Check", then="Next")
    expect(screen.root.locator(".fw-judged")).to_be_in_viewport(ratio=1)
    expect(screen.find("Step 1 of 6")).to_have_attribute("aria-current", "step")
    screen.fits()

    screen.page.goto(f"{server.url}#play/flush?players=6&seed=7&humans=0,5")
    card = fw.Flush(players=6, seed=7).view(0).hand[0]
    for label in ("Show Finn's hand", "Hide my hand", "Show Finn's hand", re.compile(r"^Play \d")):
        screen.press(label)
    for label in ("Show Aki's hand", f"Play {card}"):
        screen.press(label)
    press_twice(screen, "Skip ahead", then="Show Finn's hand")
    screen.says("Pass the device to Finn")
    screen.fits()


@pytest.mark.parametrize("game", specs())
def test_every_puzzle_fits_a_phone_with_its_longest_hint(visit, server, game):
    screen = visit(f"{server.url}#puzzles/{game}", size=PHONE)
    for number in range(1, len(shipped_puzzles(specs()[game])) + 1):
        screen.page.goto(f"{server.url}#puzzles/{game}/{number}")
        expect(screen.find(f"Puzzle {number}", "heading")).to_be_visible()
        for label in ("Hint", "Another hint"):
            screen.press(label)
        assert screen.misfits() == [], number


def test_the_shield_lifts_by_itself_and_a_held_key_presses_once(visit, server):
    screen = visit(f"{server.url}#flush/joining-forces", size=PHONE)
    screen.press("No card")
    screen.find("Check").focus()
    screen.page.keyboard.down("Enter")
    expect(screen.find("Next")).to_be_focused()
    expect(screen.page.locator(".fw-shield")).to_have_count(0)
    screen.page.keyboard.down("Enter")
    expect(screen.settled().root.locator(".fw-judged")).to_be_visible()
    screen.page.keyboard.up("Enter")
    screen.page.keyboard.press("Enter")
    expect(screen.find("Step 2 of 6")).to_have_attribute("aria-current", "step")


def test_a_phone_has_the_log_and_the_tools_one_press_away_and_shows_no_seed(visit, server):
    screen = visit(f"{server.url}#play/flush?players=3&seed=987654", by="touch", size=PHONE)
    assert "987654" not in screen.root.text_content()
    screen.press("More")
    expect(screen.find("What has happened", "region")).to_be_in_viewport()
    screen.is_sound()
    screen.press("Share")
    expect(screen.find("This position", "textbox")).to_be_in_viewport()
    screen.fits()
    with screen.page.expect_download():
        screen.press("Save my progress")
