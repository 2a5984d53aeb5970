"""What a notebook of ten lessons costs in each host, beside a notebook of one.

Run from the repository's root: python -m benchmarks.notebook
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, WebSocket, sync_playwright

from benchmarks.page import open_cold
from fujiwidgets.lessons.files.library import open_library
from tests import chromium
from tests.browser.jupyter import jupyter
from tests.exported import fetch_page_scripts, nbconvert, open_exported
from tests.servers import serving, write_notebook

ROUNDS = 5
DRAWN = ".fujiwidgets[aria-busy=false] .fw-board"
# JupyterLab draws only the cells in sight.
TALL = (1280, 9000)

Figures = dict[str, float]


def wait_for_lessons(page: Page, count: int) -> None:
    page.wait_for_function(
        "([it, count]) => document.querySelectorAll(it).length === count", arg=[DRAWN, count]
    )


def medians(measure: Callable[[], Figures]) -> Figures:
    rounds = [measure() for _ in range(ROUNDS)]
    return {name: statistics.median(it[name] for it in rounds) for name in rounds[0]}


def saved(notebook: Path) -> Figures:
    figures = {}
    for name, has_state in (("without", False), ("with", True)):
        option = f"--ExecutePreprocessor.store_widget_state={has_state}"
        nbconvert(notebook, "notebook", "--execute", option, "--output", name)
        figures[f"Saved {name} widget state, kB"] = notebook.with_stem(name).stat().st_size / 1000
    nbconvert(notebook.with_stem("with"), "html")
    return figures | {"Exported as HTML, kB": notebook.with_name("with.html").stat().st_size / 1000}


def exported(browser: Browser, notebook: Path, count: int, scripts: dict[str, bytes]) -> Figures:
    with browser.new_context() as context:
        page, began = context.new_page(), time.perf_counter()
        open_exported(page, notebook.with_name("with.html"), scripts)
        wait_for_lessons(page, count)
        return {"The export, until all are drawn, ms": (time.perf_counter() - began) * 1000}


def in_jupyterlab(browser: Browser, notebook: Path, count: int) -> Figures:
    sizes: list[int] = []

    def count_frames(socket: WebSocket) -> None:
        for way in ("framereceived", "framesent"):
            socket.on(way, lambda payload: sizes.append(len(payload)))

    with jupyter(browser, notebook, size=TALL) as lab:
        lab.page.on("websocket", count_frames)
        lab.page.reload()
        lab.is_idle()
        lab.page.wait_for_timeout(2000)
        sizes.clear()
        began = time.perf_counter()
        lab.command("notebook:run-all-cells")
        wait_for_lessons(lab.page, count)
        return {
            "JupyterLab, from Run All until all are drawn, ms": (time.perf_counter() - began) * 1000,
            "JupyterLab, sent for that, kB": sum(sizes) / 1000,
        }


def served(browser: Browser, url: str, count: int) -> Figures:
    page, seconds, size = open_cold(browser, url, DRAWN, count)
    page.context.close()
    return {"serve, until all are drawn, ms": seconds * 1000, "serve, sent, kB": size / 1000}


def measure(browser: Browser, folder: Path, count: int, scripts: dict[str, bytes]) -> Figures:
    lessons = [it for it in open_library().lessons.values() if it.steps[0].kind == "predict"][:count]
    cells = ("import fujiwidgets as fw", *(f"fw.Tutorial({lesson.address!r})" for lesson in lessons))
    notebook = write_notebook(folder / f"lessons-{count}.ipynb", *cells)
    figures = saved(notebook) | medians(lambda: exported(browser, notebook, count, scripts))
    figures |= medians(lambda: in_jupyterlab(browser, notebook, count))
    with serving(notebook) as server:
        return figures | medians(lambda: served(browser, server.url, count))


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser, scripts = chromium.launch(playwright), fetch_page_scripts(folder)
        one, ten = (measure(browser, Path(folder), count, scripts) for count in (1, 10))
    print(f"{'':52}{'one':>9}{'ten':>9}")
    for name in one:
        print(f"{name:52}{one[name]:9,.0f}{ten[name]:9,.0f}{ten[name] / one[name]:6.2f} x")


if __name__ == "__main__":
    main()
