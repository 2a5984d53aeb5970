import re

import pytest
from playwright.sync_api import expect

import fujiwidgets as fw

CARD = re.compile(r"^Play \d+$")


def play_a_card(screen):
    screen.skip_ahead()
    screen.press(CARD)
    screen.skip_ahead()


def log(screen):
    screen.skip_ahead()
    expect(screen.find("Skip ahead")).to_have_count(0)
    return screen.find("What has happened", "region").inner_text()


def test_a_game_from_set_up_to_its_replay(visit, server, tmp_path):
    screen = visit(f"{server.url}#play/flush")
    screen.is_sound()
    screen.find("3", "radio").check()
    screen.find(re.compile("^Boxed"), "radio").check()
    screen.type("Seed", "7")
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
    screen.is_sound()
    whole = log(screen)
    with screen.page.expect_download() as download:
        screen.press("Save")
    download.value.save_as(tmp_path / "game.json")
    assert fw.load(tmp_path / "game.json").is_over

    screen.press("Replay")
    screen.find("Event", "slider").press("Home")
    screen.says("Nothing has been played yet.")
    screen.press("Restart")
    screen.root.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect(screen.page).to_have_url(re.compile("file="))
    assert log(screen) == whole


def test_pass_and_play_hides_the_hands_between_turns(visit, server):
    screen = visit(f"{server.url}#play/flush?players=3&seed=7&humans=0,1", by="keyboard")
    for name in ("Aki", "Ben", "Aki"):
        screen.says(f"Pass the device to {name}")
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
    box = screen.find(CARD).bounding_box()
    assert min(box["width"], box["height"]) >= 44
