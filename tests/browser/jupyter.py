"""A notebook in a real JupyterLab or Notebook."""

from contextlib import contextmanager

from tests.servers import running

SETTINGS = ("--ip=127.0.0.1", "--allow-root", "--IdentityProvider.token=t", "--expose-app-in-browser")
OFFLINE = ("--LabApp.news_url=", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate")
PAGES = {"jupyterlab": "lab/tree", "notebook": "notebooks"}


class Jupyter:
    def __init__(self, page):
        self.page = page

    def is_idle(self):
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'",
            timeout=90_000,
        )

    def command(self, name, **arguments):
        self.page.evaluate("([name, it]) => void jupyterapp.commands.execute(name, it)", [name, arguments])

    def run_cell(self, number):
        # In one go, since JupyterLab makes a cell active whenever the focus moves inside it.
        self.page.evaluate(
            """number => {
                jupyterapp.shell.currentWidget.content.activeCellIndex = number;
                jupyterapp.commands.execute("notebook:run-cell");
            }""",
            number,
        )

    def trust(self):
        self.command("notebook:trust")
        self.page.locator(".jp-Dialog .jp-mod-accept").click()

    def restart(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")


@contextmanager
def jupyter(browser, notebook, program="jupyterlab", size=(1280, 3000), **options):
    """Open a notebook, and wait for its kernel. The window is tall, since only cells in sight are drawn."""
    viewport = dict(zip(("width", "height"), size, strict=True))
    with (
        running("-m", program, *SETTINGS, *OFFLINE, cwd=notebook.parent, **options) as server,
        browser.new_context(reduced_motion="reduce", viewport=viewport) as context,
    ):
        opened = Jupyter(context.new_page())
        opened.page.goto(f"{server.url}{PAGES[program]}/{notebook.name}?token=t")
        opened.is_idle()
        yield opened
