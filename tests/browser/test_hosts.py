"""The same widgets in hosts that are not ours."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import jupyter
from tests.browser.screen import Screen
from tests.servers import free_port, listening, running, wait_until, write_notebook

CELLS = (
    "import fujiwidgets as fw\ngame = fw.Flush(hands=[[5, 9, 2], [3, 2, 4], [4, 3, 2]])\n"
    "table = fw.Table(game)\ntable",
    "fw.Tutorial('flush/joining-forces')",
)
MANY = """
import time
from IPython.display import clear_output
for number in range(100):
    display(widget := fw.DiceLab())
    time.sleep(1 if number < 3 else 0)
    widget.close()
    clear_output()
print("made", number + 1)
"""
COUNT_LISTENERS = """() => {
    Object.assign(window, { listening: new Set(), everListened: 0 });
    const [add, remove] = [addEventListener, removeEventListener];
    window.addEventListener = (kind, listener, ...rest) => {
        if (["hashchange", "keydown"].includes(kind)) everListened += listening.add(listener).size;
        add(kind, listener, ...rest);
    };
    window.removeEventListener = (kind, listener, ...rest) => {
        listening.delete(listener);
        remove(kind, listener, ...rest);
    };
}"""
MARIMO = """
import marimo

app = marimo.App()

@app.cell
def _():
    import fujiwidgets as fw
    table = fw.Table(fw.Flush(hands=[[5, 9, 2], [3, 2, 4], [4, 3, 2]]))
    table
    return fw, table

@app.cell
def _(fw):
    fw.Tutorial("flush/joining-forces")

@app.cell
def _(table):
    table
"""


def test_voilas_stock_template(visit, tmp_path):
    notebook = write_notebook(tmp_path / "stock.ipynb", *CELLS, "fw.Course()", "fw.LessonEditor('mine.toml')")
    with running("-m", "voila", notebook, "--Voila.ip=127.0.0.1") as server:
        table = visit(server.url, ours=False)
        table.press("Play 9")
        table.says("You play a 9.")
        table.nth(1).press("Hint")
        table.nth(1).says("The rule")
        table.nth(2).press("Start the first lesson", "link")
        expect(table.page).to_have_url(re.compile("#flush/flushing$"))
        table.nth(3).press("Add a step")
        table.nth(3).press(re.compile("^Whole game"))
        table.nth(3).says("Step 1: Whole game")

        for kernel in server.kernels():
            kernel.kill()
        table.find("Undo").click()
        table.says("The game engine is not answering.")
        expect(table.find("Reload")).to_be_visible()


def is_usable_when_narrow(screen):
    screen.root.evaluate("root => { root.parentElement.style.width = '320px' }")
    assert screen.root.evaluate("root => root.scrollWidth <= root.clientWidth + 1")
    screen.nothing_spills()


def theme_is(screen, theme):
    expect(screen.root).to_have_attribute("data-theme", theme)


@pytest.mark.parametrize("program", ["jupyterlab", "notebook"])
def test_jupyter(browser, tmp_path, program):
    write_notebook(tmp_path / "mine.ipynb", *CELLS, "print('moves:', game.moves)\ngame.play(5)\ntable", MANY)
    with jupyter(browser, tmp_path / "mine.ipynb", program) as notebook:
        page, run_cell = notebook.page, notebook.run_cell
        run_cell(0)
        table = Screen(page).settled()
        run_cell(1)
        lesson = table.nth(1)
        table.press("Play 9")
        expect(table.find("Play 9")).to_have_count(0)
        expect(table.find("Play 5")).to_be_enabled()
        run_cell(2)
        expect(page.get_by_text("moves: (9, 2, 2)")).to_be_visible()
        table.says("You play a 5.")
        twin = table.nth(2)
        twin.says("You play a 5.")
        twin.press("Undo")
        expect(table.find("Play 5")).to_be_enabled()

        # To Jupyter, B adds a cell, Enter edits one, and Ctrl-S saves.
        lesson.find("Hint").focus()
        page.keyboard.press("b")
        page.keyboard.press("Enter")
        lesson.says("The rule")
        expect(page.locator(".jp-Cell")).to_have_count(4)
        page.keyboard.press("Control+s")
        wait_until(lambda: "moves: (9" in (tmp_path / "mine.ipynb").read_text("utf-8"), "it is saved")

        is_usable_when_narrow(lesson)
        notebook.command("apputils:change-theme", theme="JupyterLab Dark")
        theme_is(lesson, "dark")

        page.evaluate(COUNT_LISTENERS)
        run_cell(3)
        expect(page.get_by_text("made 100")).to_be_visible()
        page.wait_for_function("document.querySelectorAll('.fujiwidgets').length === 3")
        page.wait_for_function("listening.size === 0")
        assert page.evaluate("everListened") > 0

        notebook.restart()
        lesson.find("Another hint").click()
        lesson.says("run this cell again")
        run_cell(0)
        expect(table.find("Play 9")).to_be_enabled()
        table.press("Play 9")
        table.says("You play a 9.")


def test_marimo(browser, tmp_path):
    (tmp_path / "mine.py").write_text(MARIMO)
    (tmp_path / ".marimo.toml").write_text('[runtime]\nauto_instantiate = true\n[display]\ntheme = "dark"\n')
    port, private = free_port(), {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "STATE", "CACHE")}
    options = ("--headless", "--no-token", "--skip-update-check", f"--port={port}")
    with (
        listening(
            port, sys.executable, "-m", "marimo", "edit", "mine.py", *options, cwd=tmp_path, env=private
        ),
        browser.new_context(reduced_motion="reduce", viewport={"width": 1280, "height": 3000}) as context,
    ):
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{port}/")
        table = Screen(page).settled()
        lesson, twin = table.nth(1), table.nth(2)
        theme_is(table, "dark")
        table.press("Play 9")
        twin.says("You play a 9.")

        # To marimo, B adds a cell, and Ctrl-K opens its list of commands.
        lesson.find("Hint").focus()
        page.keyboard.press("b")
        page.keyboard.press("Enter")
        lesson.says("The rule")
        expect(lesson.root.locator(":focus")).to_have_count(1)
        expect(page.locator(".marimo-cell")).to_have_count(3)
        is_usable_when_narrow(lesson)
        page.keyboard.press("Control+k")
        page.get_by_role("combobox").fill("Restart kernel")
        expect(page.get_by_role("option", selected=True)).to_contain_text("Restart kernel")
        page.keyboard.press("Enter")
        with page.expect_navigation():
            page.get_by_role("button", name="Confirm Restart").click()
        table.settled().press("Play 9")
        twin.says("You play a 9.")
