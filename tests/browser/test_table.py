import re

import pytest
from playwright.sync_api import expect

import fujiwidgets as fw
from fujiwidgets.games.daifugo.bots.simple import simple_bot
from fujiwidgets.games.daifugo.rules.house_rules import HOUSE_RULES
from fujiwidgets.spec.bots import bot_move
from tests.browser.moves import climb

CARD = re.compile(r"^Play \d+$")
# With this seed the person has eighteen cards, wins the first deal, and so has a card to give back.
MATCH_SEED = "0"


def play_a_card(screen):
    screen.skip_ahead()
    screen.press(CARD)
    screen.skip_ahead()


def log(screen):
    screen.skip_ahead()
    expect(screen.find("Skip ahead")).to_have_count(0)
    return screen.find("What has happened", "region").inner_text()


@pytest.mark.usual
def test_a_game_from_set_up_to_its_replay(visit, server, tmp_path):
    screen = visit(f"{server.url}#play/flush")
    screen.press("More")
    screen.is_sound()
    screen.find("3", "radio").check()
    screen.find(re.compile("^Boxed"), "radio").check()
    screen.type("Game number", "7")
    screen.press("Deal")
    expect(screen.page).to_have_url(f"{server.url}#play/flush?players=3&seed=7&deck=boxed")

    start = log(screen)
    play_a_card(screen)
    assert log(screen) != start
    screen.press("Undo")
    assert log(screen) == start
    screen.press("Hint")
    expect(screen.root.locator("[data-suggested]")).to_have_count(1)
    play_a_card(screen)
    so_far = log(screen)
    screen.page.reload()
    assert log(screen.settled()) == so_far

    while "no cards left" not in log(screen):
        play_a_card(screen)
    screen.says("Try this next")
    screen.is_sound()
    screen.fits()
    whole = log(screen)
    with screen.page.expect_download() as download:
        screen.press("Save")
    download.value.save_as(tmp_path / "game.json")
    assert fw.load(tmp_path / "game.json").is_over

    screen.press("Replay")
    # Home does nothing to a slider that has not left the start yet.
    expect(screen.find("Event", "slider")).not_to_have_value("0")
    screen.find("Event", "slider").press("Home")
    screen.says("Nothing has been played yet.")
    screen.press("Restart")
    screen.press("Take back every move?")
    screen.root.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect(screen.page).to_have_url(re.compile("file="))
    assert log(screen) == whole


def test_a_shared_position_is_the_one_that_was_stepped_back_to(visit, server):
    screen = visit(f"{server.url}#play/flush?players=3&seed=7")
    before = log(screen)
    play_a_card(screen)
    screen.press("Share")
    latest = screen.find("This position", "textbox").input_value()
    screen.find("Event", "slider").press("Home")
    expect(screen.find("This position", "textbox")).not_to_have_value(latest)
    friend = visit(screen.settled().find("This position", "textbox").input_value())
    friend.says("A shared position")
    assert log(friend) == before


def test_the_keyboard_keeps_its_place_when_a_card_leaves_the_hand(visit, server):
    screen = visit(f"{server.url}#play/flush?players=4&seed=7", by="keyboard")
    screen.press("Go faster")
    screen.press(CARD)
    screen.says("You play")
    expect(screen.find("Your turn", "heading")).to_be_focused()


def test_pass_and_play_hides_the_hands_between_turns(visit, server):
    screen = visit(f"{server.url}#play/flush?players=3&seed=7&humans=0,1", by="keyboard")
    for name in ("Aki", "Ben", "Aki"):
        screen.says(f"Pass the device to {name}")
        expect(screen.find(CARD)).to_have_count(0)
        screen.press(f"Show {name}'s hand")
        screen.press("Hide my hand")
        expect(screen.find(CARD)).to_have_count(0)
        screen.press(f"Show {name}'s hand")
        screen.press(CARD)


@pytest.mark.parametrize(("size", "dark"), [((360, 740), False), ((768, 1024), True), ((1280, 720), True)])
def test_the_fullest_table_fits(visit, server, size, dark):
    screen = visit(f"{server.url}#play/flush?players=8&seed=3", size=size, dark=dark)
    expect(screen.root).to_have_attribute("data-theme", "dark" if dark else "light")
    for _ in range(3):
        play_a_card(screen)
        screen.is_sound()
        screen.fits()
    box = screen.find(CARD).bounding_box()
    assert min(box["width"], box["height"]) >= 44


@pytest.mark.usual
def test_a_match_of_two_deals_with_its_exchange(visit, server):
    screen = visit(f"{server.url}#play/daifugo", by="touch", size=(360, 740))
    screen.press("More")
    screen.find("3", "radio").check()
    screen.root.get_by_role("group", name="Deals in the match").get_by_label("2").check()
    screen.find(re.compile("^Revolution"), "checkbox").check()
    screen.type("Game number", MATCH_SEED)
    screen.is_sound()
    screen.press("Deal")
    screen.skip_ahead()
    boxes = [card.bounding_box() for card in screen.find("Your hand", "group").get_by_role("button").all()]
    assert len(boxes) == 18
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    screen.fits()
    screen.is_sound()

    # The same match, played alongside in Python, says what to tap.
    game, gave = fw.Daifugo(players=3, seed=int(MATCH_SEED), deals=2, rules=["revolution"]), False
    while not game.is_over:
        move = bot_move(game, game.to_move, simple_bot)
        if game.to_move == 0:
            if move.kind == "give":
                screen.press("Skip ahead")
                screen.says("That deal is over")
                screen.is_sound()
                screen.fits()
                screen.press("Next deal")
                screen.says("The exchange")
                screen.says("Pick 1 card for")
                screen.skip_ahead()
                screen.is_sound()
                gave = True
            screen.skip_ahead()
            climb(screen, str(move))
        game.play(move)
    assert gave
    screen.skip_ahead()
    screen.fits()
    screen.press("More")
    assert "the win, with 1 point" in log(screen)
    totals = screen.find("Score sheet", "table").locator("tfoot td")
    expect(totals).to_have_text([str(score) for score in game.scores])
    screen.is_sound()


def test_picked_cards_are_named_and_a_refusal_says_why(visit, server):
    screen = visit(f"{server.url}#daifugo/following/table", by="keyboard")
    screen.says("Your turn")
    for card in ("3 of diamonds", "7 of spades"):
        screen.press(card)
    screen.says("not a play yet")
    screen.press("Play 2 cards")
    screen.says("3♦ and 7♠ are not a pair")
    for card in ("3 of diamonds", "7 of spades", "queen of clubs", "queen of hearts"):
        screen.press(card)
    screen.says("pair of queens")
    expect(screen.root.locator(".fw-wrong")).to_have_count(0)


@pytest.mark.parametrize(("size", "dark"), [((360, 740), True), ((1280, 720), False)])
def test_six_players_with_every_house_rule_fit(visit, server, size, dark):
    screen = visit(
        f"{server.url}#play/daifugo?players=6&seed=3&rules={','.join(HOUSE_RULES)}", size=size, dark=dark
    )
    screen.skip_ahead()
    screen.press("Hint")
    expect(screen.root.locator(".fw-actions .fw-primary").first).to_be_enabled()
    expect(screen.root.get_by_text(f"{len(HOUSE_RULES)} house rules")).to_be_visible()
    screen.is_sound()
    screen.fits()
