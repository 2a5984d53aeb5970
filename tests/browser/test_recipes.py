"""Making up a rule from the menus, and playing under it."""

import re

import pytest
from playwright.sync_api import expect


def choose(screen, **menus):
    for label, value in menus.items():
        screen.root.get_by_role("combobox", name=re.compile(f"^{label}")).select_option(value)


@pytest.mark.parametrize(("by", "size"), [("mouse", (1366, 650)), ("touch", (375, 667))])
def test_a_rule_is_made_up_played_under_and_kept_for_the_next_game(visit, server, by, size):
    sentence = "When a player plays a card, that player discards two cards."
    screen = visit(f"{server.url}#play/flush", by=by, size=size)
    screen.press("More")
    screen.find("5", "radio").check()
    screen.press("Make up a rule")
    choose(screen, Then="give", **{"Who it": "player"})
    screen.says("is the receiver")
    choose(screen, Then="discard", **{"How many": "2"})
    screen.says(sentence)
    screen.is_sound()
    screen.press("Add this rule")
    screen.type("Game number", "7")
    screen.press("Deal")

    screen.skip_ahead()
    screen.press(re.compile(r"^Play \d+$"))
    screen.skip_ahead()
    screen.says("Pick 2 cards to discard")
    for place in (0, 1):
        screen.root.get_by_role("button", name=re.compile(r"^Pick \d+$")).nth(place).click()
    screen.is_sound()
    screen.press("Discard")
    screen.skip_ahead()
    screen.says("You discard a")

    screen.press(re.compile("^House rule"))
    expect(screen.root.get_by_role("dialog")).to_contain_text(sentence)
    screen.press("Close")
    screen.page.reload()
    screen.settled().skip_ahead()
    if screen.find("More").is_visible():
        screen.press("More")
    screen.press(re.compile("^(New game|Play again)$"))
    screen.says("1 house rule")
    screen.press("More")
    screen.says(sentence)
    expect(screen.find("5", "radio")).to_be_checked()
    screen.press(f"Remove: {sentence}")
    screen.press("Deal")
    expect(screen.find(re.compile("^House rule"))).to_have_count(0)
