import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("way", [{"by": "touch", "size": (360, 740), "dark": True}, {"by": "keyboard"}])
def test_guess_run_and_open_a_game(visit, server, way):
    screen = visit(f"{server.url}#lab/daifugo", **way)
    screen.is_sound()
    for label in ("It rises", "Run both versions"):
        screen.press(label)
    screen.says("Seat 0's share of wins rises from")
    expect(screen.root.locator(".fw-verdict.fw-right")).to_contain_text("It rises")
    expect(screen.find("Differences, with 95% intervals", "img")).to_have_js_property("naturalWidth", 330)
    screen.settled().is_sound()
    screen.press("The usual exchange")
    screen.says("Playing it out")
    screen.page.go_back()
    screen.says("Everything else that was measured")


def test_a_long_run_shows_its_progress_and_can_be_stopped(visit, server):
    screen = visit(f"{server.url}#lab/fuji")
    screen.root.get_by_label("1,000").check()
    screen.press("No real change")
    screen.find("Run both versions").click()
    screen.page.wait_for_function("document.querySelector('progress')?.value > 0")
    screen.find("Stop").click()
    screen.says("Watch a game")
    expect(screen.root).not_to_contain_text("1,000 games of each")
