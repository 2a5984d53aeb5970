"""Every kind of screen stays true under a browser's translator, and gives it whole sentences."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import CHROMEBOOK, PHONE
from tests.browser.translation import Reader, translator
from tests.servers import serving, teachers_address

# Each with the number of presses made there.
TOURS = {
    "learning": {
        "": 3,
        "fuji": 2,
        "flush/joining-forces": 16,
        "daifugo/following": 10,
        "fuji/either-or": 12,
        "fuji/distributions": 10,
        "puzzles/daifugo": 5,
        "practice/fuji?seed=1": 8,
        "practice/weakest?seed=1": 3,
        "flush/no-such-lesson": 0,
    },
    "playing": {
        "play/daifugo": 5,
        "flush/first-game": 25,
        "play/flush?players=3&seed=1&hand=1&humans=0,1": 10,
        "play/daifugo?players=4&seed=1&rules=revolution": 15,
        "play/fuji?players=3&seed=7": 30,
    },
    "designing": {"dice?seed=1": 15, "lab/flush": 15},
}
KINDS = {
    "learning": {"home", "unit", "lesson", "puzzles", "practice", "mixed", "problem"},
    "playing": {"setup", "table", "review"},
    "designing": {"dice", "lab", "studio"},
}


@pytest.mark.parametrize(
    ("tour", "way", "size"),
    [("learning", "chrome", PHONE), ("playing", "safari", CHROMEBOOK), ("designing", "firefox", CHROMEBOOK)],
)
def test_the_course_stays_true(visit, server, tour, way, size):
    reader = Reader(visit(server.url, script=translator(way), size=size))
    for address, presses in TOURS[tour].items():
        reader.go(address)
        reader.wander(presses, seed=1)
    if tour == "playing":
        reader.go("play/flush?players=3&seed=1&hand=3")
        review = reader.screen.root.get_by_role("button", name="Review")
        reader.screen.skip_ahead()
        while not review.count():
            reader.screen.press(re.compile(r"^Play \d"))
            reader.screen.skip_ahead()
        review.click()
        expect(reader.screen.root.locator(".fw-review")).to_be_visible()
        reader.wander(6, seed=1)
    assert not reader.faults, "\n".join(sorted(reader.faults))
    assert reader.kinds_seen >= KINDS[tour]


@pytest.mark.parametrize("way", ["chrome", "firefox", "safari"])
def test_a_new_roll_changes_the_sum_and_leaves_other_passages_translated(visit, server, way):
    screen = visit(f"{server.url}#dice?symbol=any&dice=B1+B6&seed=1", script=translator(way))
    reader = Reader(screen)
    assert "1 + 6 = 7" in reader.read()
    screen.page.evaluate("translator.work.length = 0")
    screen.root.locator(".fw-own-head button").click()
    assert "1 + 6 = 7" not in reader.read()
    assert "Dice lab" not in screen.page.evaluate("translator.work")


def test_a_class_stays_true(visit, tmp_path):
    with serving("--class", "7B", "--data", tmp_path) as server:
        teacher = Reader(visit(teachers_address(server), script=translator("chrome")))
        student = Reader(visit(server.url, script=translator("firefox"), size=PHONE))
        student.read()
        student.screen.root.locator("input").fill("Ana")
        student.screen.page.keyboard.press("Enter")
        student.screen.says("Ana")
        student.go("flush/joining-forces")
        student.wander(10, seed=1)
        for tab in teacher.screen.root.locator(".fw-sections button").all():
            tab.click()
            teacher.read()
    assert not (faults := teacher.faults | student.faults), "\n".join(sorted(faults))
    assert teacher.kinds_seen | student.kinds_seen >= {"join", "lesson", "teacher"}
