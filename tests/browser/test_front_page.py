"""The front page, a game's page and the set-up."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.learners import go_through
from tests.paths import SAMPLES
from tests.screens.visitor import Visitor


def fits(screen):
    return screen.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def returning_learner():
    """The storage of one who has wins, lessons in every game, and ideas to review."""
    visitor = Visitor(storage=json.loads((SAMPLES / "storage-v4.json").read_text("utf-8")))
    for address in ("flush/winning", "daifugo/ranks", "fuji/symbols"):
        go_through(visitor, address)
    return visitor.storage


@pytest.mark.usual
def test_from_the_front_page_to_a_first_game_each_screen_fits(visit, server):
    screen = visit(server.url, by="touch", size=(375, 667))
    for name in ("Start the first lesson", "Play a game"):
        expect(screen.find(name, "link")).to_be_in_viewport(ratio=1)
    screen.page.evaluate(
        "all => Object.entries(all).forEach(([key, text]) => localStorage[`fujiwidgets/${key}`] = text)",
        returning_learner(),
    )
    screen.page.evaluate("location.hash = 'fuji'")
    screen.says("Maps beaten: 1 of 5")
    screen.is_sound()
    with screen.page.expect_download():
        screen.press("Save my progress")
    for width, height in ((1366, 650), (375, 667)):
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.page.evaluate("location.hash = ''")
        screen.says("Mixed review")
        assert fits(screen)
        screen.is_sound()
        screen.press("Play Fuji", "link")
        screen.says("Basic game")
        assert fits(screen)
        screen.press("More")
        assert fits(screen)
        expect(screen.find("Deal")).to_be_in_viewport(ratio=1)
    screen.is_sound()
    screen.press("Deal")
    expect(screen.page).to_have_url(re.compile(r"#play/fuji\?players=3&seed=\d+&basic=true$"))


def test_choices_that_cannot_go_together_cannot_be_made(visit, server):
    screen = visit(f"{server.url}#play/daifugo", by="keyboard")
    screen.press("More")
    rule, players = screen.find(re.compile("^One for two"), "checkbox"), screen.find("Players", "group")
    expect(rule).to_be_disabled()
    screen.says("Not with 4 players.")
    players.get_by_label("5").check()
    rule.check()
    assert [players.get_by_label(count).is_enabled() for count in "3456"] == [False, False, True, True]
    screen.is_sound()
    screen.type("Game number", "x-7.\u0668")
    screen.press("Deal")
    expect(screen.page).to_have_url(f"{server.url}#play/daifugo?players=5&seed=78&deals=2&rules=one_for_two")
