"""The same widgets in hosts that are not ours."""

import re

from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.servers import running, write_notebook

CELLS = (
    "import fujiwidgets as fw\ngame = fw.Flush(hands=[[5, 9, 2], [3, 2, 4], [4, 3, 2]])\nfw.Table(game)",
    "fw.Tutorial('flush/joining-forces')",
)


def test_voilas_stock_template(visit, tmp_path):
    notebook = write_notebook(tmp_path / "stock.ipynb", *CELLS, "fw.Course()")
    with running("-m", "voila", notebook, "--Voila.ip=127.0.0.1") as server:
        table = visit(server.url, ours=False)
        table.press("Play 9")
        table.says("You play a 9.")
        table.nth(1).press("Hint")
        table.nth(1).says("The rule")
        table.nth(2).press("Start the first lesson", "link")
        expect(table.page).to_have_url(re.compile("#flush/flushing$"))

        for kernel in server.kernels():
            kernel.kill()
        table.find("Undo").click()
        table.says("The game engine is not answering.")
        expect(table.find("Reload")).to_be_visible()


def test_jupyterlab(browser, tmp_path):
    write_notebook(tmp_path / "lab.ipynb", *CELLS, "print('moves:', game.moves)\ngame.play(5);")
    settings = ("--ip=127.0.0.1", "--allow-root", "--IdentityProvider.token=t", "--expose-app-in-browser")
    offline = ("--LabApp.news_url=", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
    with (
        running("-m", "jupyterlab", *settings, *offline, cwd=tmp_path) as server,
        browser.new_context() as context,
    ):
        page = context.new_page()
        page.set_viewport_size({"width": 1280, "height": 2000})
        page.goto(f"{server.url}lab/tree/lab.ipynb?token=t")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'",
            timeout=90_000,
        )

        def command(name, **arguments):
            page.evaluate(
                "([name, given]) => void jupyterapp.commands.execute(name, given)", [name, arguments]
            )

        def run_cell(number):
            # In one go, since JupyterLab makes a cell active whenever the focus moves inside it.
            page.evaluate(
                """number => {
                    jupyterapp.shell.currentWidget.content.activeCellIndex = number;
                    jupyterapp.commands.execute("notebook:run-cell");
                }""",
                number,
            )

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
        table.skip_ahead()

        # In JupyterLab, B adds a cell and Enter edits one.
        lesson.find("Hint").focus()
        page.keyboard.press("b")
        page.keyboard.press("Enter")
        lesson.says("The rule")
        expect(page.locator(".jp-Cell")).to_have_count(3)

        command("apputils:change-theme", theme="JupyterLab Dark")
        expect(lesson.root).to_have_attribute("data-theme", "dark")

        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        lesson.find("Another hint").click()
        lesson.says("run this cell again")
