"""Widgets in somebody's own notebook: beside other widgets, across a restart, and with no kernel at all."""

import json
import re

import pytest
from playwright.sync_api import expect

import fujiwidgets as fw
from tests.browser.jupyter import jupyter
from tests.browser.screen import Screen
from tests.exported import fetch_page_scripts, nbconvert, open_exported
from tests.servers import write_notebook
from tests.widgets.page import position

START = """
import pathlib, time
import ipywidgets as widgets
import fujiwidgets as fw
game = fw.Flush(hands=[[5, 9, 2], [3, 20, 4], [4, 3, 2]])
"""
REPLAY = """
for card in (5, 3, 4):
    game.play(card)
replay = fw.Replay(game, seat=0)
slider = widgets.IntSlider(max=replay.last_step)
widgets.jslink((slider, "value"), (replay, "step"))
widgets.VBox([replay, slider])
"""
STILLS = {
    "fw.Tutorial('flush/joining-forces')": "Which cards go down the drain?",
    "fw.Practice('daifugo', seed=1)": "Position 1",
    "fw.Table(fw.Daifugo(players=3, seed=2), humans=[0, 1, 2])": "Moves made: 0",
    "fw.Board(fw.Fuji(players=2, seed=1))": "Moves made: 0",
    "fw.DiceLab('yellow or 6', dice='Y2 B6 P1')": "Y2 B6 P1 scores 8.",
    "fw.Lab('flush')": "What if ties flushed?",
    "fw.Course('flush')": "Fuji Flush: 0 of 9 lessons done",
    "fw.LessonEditor('mine.toml')": "mine.toml",
}
NOTE = "This is a still picture."


@pytest.fixture(scope="module")
def executed(tmp_path_factory):
    notebook = write_notebook(tmp_path_factory.mktemp("saved") / "mine.ipynb", START, REPLAY, *STILLS)
    nbconvert(notebook, "notebook", "--execute", "--inplace")
    return notebook


def is_alive(page):
    replay = Screen(page).settled()
    replay.press("Step forward")
    replay.says("You play a 5.")
    expect(page.locator(".widget-readout")).to_have_text("1")
    page.locator(".widget-readout").fill("2")
    page.keyboard.press("Enter")
    replay.says("Ben plays a 3.")
    for number, words in enumerate(STILLS.values(), start=1):
        still = Screen(page, number=number)
        still.says(words)
        still.says(NOTE)
    expect(replay.nth(1).root).not_to_contain_text(re.compile("worth|together", re.IGNORECASE))
    expect(page.locator(".fujiwidgets [role=alert]")).to_have_count(0)
    return replay


def test_an_exported_notebook_has_a_replay_that_steps_and_stills(executed, visit, tmp_path):
    nbconvert(executed, "html", "--no-input")
    page = visit("about:blank", settle=False).page
    open_exported(page, executed.with_suffix(".html"), fetch_page_scripts(tmp_path))
    replay = is_alive(page)
    page.set_viewport_size({"width": 375, "height": 667})
    for number in range(len(STILLS) + 1):
        replay.nth(number).nothing_spills()

    for classes, theme in (
        ("vscode-dark", "dark"),
        ("vscode-high-contrast vscode-high-contrast-light", "light"),
        ("vscode-high-contrast", "dark"),
        ("vscode-light", "light"),
    ):
        page.evaluate("classes => { document.body.className = classes }", classes)
        expect(replay.root).to_have_attribute("data-theme", theme)


def test_a_host_that_keeps_widgets_apart_gets_the_bundle_by_a_message(visit):
    (game := position()).play(5)
    replay = fw.Replay(game)
    screen = visit("data:text/html,<div></div>", settle=False)
    screen.page.evaluate(
        """async ([state, bundle]) => {
            const loader = await import(`data:text/javascript,${encodeURIComponent(state._esm)}`);
            const heard = {}, nothing = () => {};
            const model = {
                get: name => state[name],
                on: (event, listener) => { heard[event] = listener },
                send: message => message === "bundle" && heard["msg:custom"]({ bundle }),
                off: nothing, set: nothing, save_changes: nothing,
            };
            loader.default.render({ model, el: document.querySelector("div") });
        }""",
        json.loads(json.dumps([replay.get_state(), replay._bundle.contents])),
    )
    screen.settled().press("Step forward")
    screen.says("Aki plays a 5.")


def test_a_saved_notebook_is_alive_before_it_is_run_and_live_afterwards(executed, browser):
    with jupyter(browser, executed, size=(1280, 7000)) as notebook:
        notebook.trust()
        is_alive(notebook.page)
        notebook.run_cell(0)
        notebook.run_cell(2)
        Screen(notebook.page, number=1).press("Hint")
        Screen(notebook.page, number=1).says("The rule")


def test_parts_share_a_row_wait_for_python_and_resume_after_a_restart(browser, tmp_path):
    cells = (
        START + "widgets.HBox([widgets.IntSlider(), fw.Table(game, humans=[0, 1, 2])])",
        "board, out = fw.Board(game), widgets.Output()\ndisplay(widgets.HBox([widgets.Tab([board]), out]))\n"
        "with out:\n    display(fw.Board(game, 1))",
        "lesson = fw.Tutorial('flush/joining-forces', save='answers.json')\nlesson",
        "print('wait' + 'ing', flush=True)\nwhile not pathlib.Path('go').exists():\n    time.sleep(0.05)",
        "print('graded:', lesson.answers[0]['right'], lesson.answers[0]['hints'], board.moves)",
    )
    with jupyter(browser, write_notebook(tmp_path / "mine.ipynb", *cells), size=(1800, 3000)) as notebook:
        page = notebook.page
        for number in range(3):
            notebook.run_cell(number)
        table = Screen(page).settled()
        first, second, lesson = map(table.nth, (1, 2, 3))
        row = page.locator(".widget-hbox").first.bounding_box()["width"]
        assert table.root.bounding_box()["width"] > row - 330
        assert all(abs(it.root.bounding_box()["width"] - row / 2) < 50 for it in (first, second))
        first.press("Play 5")
        second.press("Play 3")
        first.says("Ben plays a 3.")

        notebook.run_cell(3)
        expect(page.get_by_text("waiting", exact=True)).to_be_visible()
        lesson.find("Hint").click()
        lesson.says("Python is busy. This goes on")
        (tmp_path / "go").touch()
        lesson.says("The rule")
        expect(lesson.root).not_to_contain_text("Python")
        for name in ("No card", "Check"):
            lesson.press(name)

        notebook.restart()
        notebook.command("notebook:run-all-cells")
        expect(page.get_by_text("graded: False 1 ()")).to_be_visible()
        expect(lesson.settled().find("Check")).to_have_count(0)
