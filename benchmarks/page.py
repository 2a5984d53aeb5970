"""Opening a lesson and answering a click, beside a one-button anywidget in stock Voila.

Run from the repository's root: python -m benchmarks.page
"""

import base64
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from tests import chromium
from tests.servers import running, serving, write_notebook

VISITS = 7
CLICKS = 40
# Long enough for either server to finish with the last visitor.
PAUSE_SECONDS = 4

ONE_BUTTON = '''
import anywidget, traitlets

class Button(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        button.id = "one";
        button.textContent = "0";
        button.onclick = () => model.send({});
        model.on("change:count", () => { button.textContent = model.get("count"); });
    } }"""
    count = traitlets.Int().tag(sync=True)

button = Button()
button.on_msg(lambda *_: setattr(button, "count", button.count + 1))
button
'''

# Each round clicks the controls in turn and times the last, from the click to the change that
# Python's answer makes. With no pause, TCP's delayed acknowledgements slow stock Voila down.
TIME_CLICKS = """async ([controls, rounds, pause]) => {
    const find = ([selector, label]) =>
        [...document.querySelectorAll(selector)].find(it => it.textContent.includes(label));
    const click = button => new Promise(done => {
        const root = button.closest(".fujiwidgets");
        const busy = () => root?.getAttribute("aria-busy") === "true";
        const began = performance.now();
        const observer = new MutationObserver(() => {
            if (busy()) return;
            observer.disconnect();
            done(performance.now() - began);
        });
        button.click();
        if (root && !busy()) return done(0);
        observer.observe(root ?? button, root ? { attributeFilter: ["aria-busy"] } : { childList: true });
    });
    const times = [];
    while (times.length < rounds) {
        let time;
        for (const control of controls) {
            const deadline = performance.now() + 30_000;
            do {
                if (performance.now() > deadline) throw new Error(`There is no ${control}`);
                await new Promise(done => setTimeout(done, pause));
            } while (!find(control));
            time = await click(find(control));
        }
        times.push(time);
    }
    return times;
}"""

STOCK_CLICK = [("#one", "")]
ANSWER_CLICK = [("button", "Try again"), (".fw-pick", ""), ("button", "Check")]
TABLE_CLICK = [("button", "Undo"), (".fw-hand[data-live] button", "")]
PAUSES = {"in quick succession": 0, "after a pause": 150}


def open_cold(browser: Browser, url: str, ready: str, count: int = 1) -> tuple[Page, float, int]:
    """A first visit: the page, the seconds until `count` of `ready` show, and the bytes both ways."""
    page, sizes = browser.new_context().new_page(), []

    def count_frame(event: dict) -> None:
        frame = event["response"]
        sizes.append(
            len(base64.b64decode(frame["payloadData"]) if frame["opcode"] == 2 else frame["payloadData"])
        )

    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on("Network.webSocketFrameReceived", count_frame)
    network.on("Network.webSocketFrameSent", count_frame)
    began = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function(
        "([it, count]) => document.querySelectorAll(it).length >= count", arg=[ready, count]
    )
    seconds = time.perf_counter() - began
    page.wait_for_timeout(PAUSE_SECONDS * 1000)
    network.detach()
    return page, seconds, sum(sizes)


def visits(browser: Browser, url: str, ready: str) -> tuple[Page, float, float]:
    measured = []
    for _ in range(VISITS):
        if measured:
            measured[-1][0].context.close()
            time.sleep(PAUSE_SECONDS)
        measured.append(open_cold(browser, url, ready))
    pages, seconds, sizes = zip(*measured, strict=True)
    return pages[-1], statistics.median(seconds), statistics.median(sizes)


def clicks(page: Page, controls: list[tuple[str, str]]) -> dict[str, float]:
    return {
        name: statistics.median(page.evaluate(TIME_CLICKS, [controls, CLICKS, pause]))
        for name, pause in PAUSES.items()
    }


def report(what: str, ours: float, stock: float, unit: str) -> None:
    print(f"{what:44}{ours:9,.1f} {unit:3} stock {stock:9,.1f} {unit:3}{stock / ours:6.1f} x")


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = chromium.launch(playwright)
        notebook = write_notebook(Path(folder) / "button.ipynb", ONE_BUTTON)
        with running("-m", "voila", notebook, "--Voila.ip=127.0.0.1") as stock:
            page, stock_seconds, stock_bytes = visits(browser, stock.url, "#one")
            stock_clicks = clicks(page, STOCK_CLICK)
            page.context.close()
        with serving() as server:
            lesson = f"{server.url}#flush/joining-forces"
            page, seconds, size = visits(browser, lesson, ".fujiwidgets[aria-busy=false] .fw-board")
            report("Open a lesson", seconds * 1000, stock_seconds * 1000, "ms")
            report("Bytes to open it", size / 1000, stock_bytes / 1000, "kB")
            page.get_by_role("button", name="No card").click()
            page.get_by_role("button", name="Check").click()
            answers = clicks(page, ANSWER_CLICK)
            page.goto(f"{server.url}#play/flush?players=4&seed=7")
            for what, times in (
                ("A wrong answer", answers),
                ("A card and three bots", clicks(page, TABLE_CLICK)),
            ):
                for pace in PAUSES:
                    report(f"{what}, {pace}", times[pace], stock_clicks[pace], "ms")


if __name__ == "__main__":
    main()
