import re

import pytest
from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.servers import running, write_notebook

OWN_RULE = '''
import fujiwidgets as fw

class Tally(fw.Rule):
    """It counts <b>pushes</b>."""

    def after(self, event, act):
        if event.kind == "push":
            act.memory[event.seat] += 1

fw.Lab("flush", rules=[Tally], measures=[lambda game: 1])
'''


def choose(screen, menu, words):
    screen.root.get_by_label(menu, exact=True).last.select_option(label=words)
    screen.settled()


def build(screen):
    for label in ("Start a new design", "A rule of your own"):
        screen.press(label)
    choose(screen, "What they do", "pushes a card through")
    choose(screen, "With which cards", "any card")
    choose(screen, "What happens", "discard cards")


@pytest.mark.parametrize("way", [{"by": "touch", "size": (360, 740), "dark": True}, {"by": "keyboard"}])
def test_build_aim_guess_test_and_watch(visit, server, way):
    screen = visit(f"{server.url}#lab/flush", **way)
    screen.is_sound()
    build(screen)
    choose(screen, "Your aim", "a shorter game")
    screen.press("Test on 2,000 games")
    screen.is_sound()
    screen.press("It goes down")
    screen.says("You met your aim: a shorter game.")
    expect(screen.root.locator(".fw-measures li", has_text="Does it drag?")).to_contain_text("As you guessed")
    screen.is_sound()
    screen.press("Watch it")
    screen.says("The biggest comeback. Halfway,")
    screen.page.go_back()
    screen.says("You met your aim")
    screen.page.reload()
    screen.settled().says("You met your aim")
    screen.press("Show me an example")
    screen.skip_ahead()
    screen.says("That is the moment.")
    screen.press("Back to the design")
    screen.press("My designs (1)")
    screen.says("Aim met")


def test_the_results_fit_a_small_laptop_with_no_scrolling(visit, server):
    screen = visit(f"{server.url}#lab/flush?design=six", size=(1366, 650))
    for label in ("Test on 2,000 games", "It goes up"):
        screen.press(label)
    expect(screen.find("Watch it")).to_be_in_viewport(ratio=1)
    expect(screen.find("Tested")).to_be_in_viewport(ratio=1)


def test_no_press_is_lost_while_the_bots_play(visit, server):
    screen = visit(f"{server.url}#lab/fuji?design=silence")
    screen.press("Test on 100 games")
    screen.find("No real change").click()
    screen.page.wait_for_function("document.querySelector('progress')?.value > 0")
    # Leaving the field and pressing the button are two actions at once.
    screen.root.get_by_label("The design's name").fill("<i>Hush</i>")
    screen.press("Stop")
    screen.says("There are no verdicts until the end.")
    expect(screen.root.locator(".fw-sides")).to_contain_text("<i>Hush</i>")


def test_a_link_opens_the_design_for_somebody_else_to_play(visit, server):
    screen = visit(f"{server.url}#lab/flush")
    build(screen)
    screen.press(re.compile("Change$"))
    screen.root.get_by_label("3 players").check()
    screen.is_sound()
    for label in ("Done", "Share"):
        screen.press(label)
    friend = visit(screen.root.get_by_label("Link", exact=True).input_value())
    friend.says("3 players")
    friend.press("Play it yourself")
    friend.says("When a player pushes a card through, that player discards a card.")
    friend.says("Your turn")


def test_a_second_tabs_change_is_reported_and_not_overwritten(visit, server):
    screen = visit(f"{server.url}#lab/flush")
    build(screen)
    other = Screen(screen.page.context.new_page())
    other.page.goto(screen.page.url)
    choose(other.settled(), "How many", "three cards")
    keys = "Object.keys(localStorage).sort().join()"
    screen.page.wait_for_function(f"saved => {keys} === saved", arg=other.page.evaluate(keys))
    screen.press("Remove rule 1")
    screen.says("This design was changed in another tab.")
    expect(screen.root.get_by_label("How many")).to_have_value("3")


def test_a_rule_in_python_has_a_switch_and_its_error_is_shown(visit, tmp_path):
    with running(
        "-m", "voila", write_notebook(tmp_path / "own.ipynb", OWN_RULE), "--Voila.ip=127.0.0.1"
    ) as server:
        screen = visit(server.url, ours=False)
        screen.says("It counts <b>pushes</b>.")
        screen.says("(in Tally.after)")
        screen.press("Tally", "switch")
        expect(screen.find("Tally", "switch")).not_to_be_checked()
        expect(screen.root).not_to_contain_text("Tally.after")
