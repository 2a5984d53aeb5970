"""How soon the static site draws a lesson's first step and judges its answer, beside bare Pyodide's start.

Run from the repository's root: python -m benchmarks.site [ROUNDS]

Each time is on the page's own clock, from the start of its navigation. The answer is given as soon as the
step is drawn. Bare Pyodide is the same files from the same server, started in a worker with its defaults.
"""

import json
import statistics
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from benchmarks.records import a_terms_work, storage_of
from fujiwidgets.hosting.export import export
from fujiwidgets.learner.facts import Edition
from tests import chromium
from tests.paths import ROOT
from tests.relay import Relay
from tests.servers import file_server

FIRST, SECOND, THIRD = "flush/joining-forces", "flush/winning", "flush/pushing-together"
YEARS_OF_FACTS = 40_000
ROUNDS = 9
TARGETS = {"drawn": 0.2, "judged": 1.3}

BARE_PAGE = """<!doctype html><script>
window.times = new Promise(done => {
    new Worker("bare.js", { type: "module" }).onmessage = () => done({ started: performance.now() });
});
</script>"""
BARE_WORKER = """import { loadPyodide } from "./RUNTIME/pyodide.js";
import createPyodideModule from "./RUNTIME/pyodide.asm.js";
const python = await loadPyodide({ indexURL: new URL("RUNTIME/", location).href, createPyodideModule });
postMessage(python.runPython("1"));"""
LEARNER = """window.times ??= (async () => {
    const found = selector => new Promise(done => {
        const look = () => document.querySelector(selector) && done(document.querySelector(selector));
        new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
        look();
    });
    const painted = () =>
        new Promise(done => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
    await found(".fujiwidgets[aria-busy=false] .fw-board");
    const drawn = await painted();
    document.querySelector(".fw-reply [aria-pressed]")?.click();
    if (!document.querySelector(".fw-judged")) (await found(".fw-reply [data-heir]")).click();
    await found(".fw-judged");
    return { drawn, judged: await painted() };
})()"""
HAS_KEPT_BYTECODE = """async () => {
    await navigator.serviceWorker.ready;
    const cache = await caches.open((await caches.keys())[0]);
    while (!(await cache.keys()).some(({ url }) => url.includes("bytecode")))
        await new Promise(done => setTimeout(done, 50));
}"""

Times = dict[str, float]


def timed(context: BrowserContext, url: str, is_ours: bool = True) -> Times:
    with context.new_page() as page:
        if is_ours:
            page.add_init_script(LEARNER)
        page.goto(url, wait_until="commit", timeout=120_000)
        page.wait_for_function("'times' in window", polling=50)
        times = page.evaluate(
            "Promise.race([times, new Promise((_, fail) => setTimeout(fail, 120_000, 'Stuck'))])"
        )
        if is_ours:
            page.evaluate(HAS_KEPT_BYTECODE)
        return times


def a_round(playwright: Playwright, url: str, years: dict[str, str]) -> Iterator[tuple[str, Times]]:
    """Ours and bare Pyodide take turns. Each has a new profile, so neither warms the other's caches."""
    with (
        tempfile.TemporaryDirectory() as profiles,
        chromium.launch_with(playwright, f"{profiles}/bare") as bare,
        chromium.launch_with(playwright, f"{profiles}/ours") as ours,
    ):
        for context in (bare, ours):
            # A browser that has only just been launched is still busy with itself.
            context.pages[0].goto(f"{url}blank.html")
            context.pages[0].wait_for_timeout(1000)
        yield "first", timed(bare, f"{url}bare.html", is_ours=False)
        yield "first", timed(ours, f"{url}#{FIRST}")
        yield "returning", timed(bare, f"{url}bare.html", is_ours=False)
        yield "returning", timed(ours, f"{url}#{SECOND}")
        ours.pages[0].evaluate(
            """all => {
                localStorage.clear();
                for (const key in all) localStorage[`fujiwidgets/${key}`] = all[key];
            }""",
            years,
        )
        # As at that learner's last visit.
        with ours.new_page() as page:
            page.goto(f"{url}#dice")
            page.wait_for_selector(".fujiwidgets[aria-busy=false]", timeout=120_000)
        yield "with years of progress", timed(bare, f"{url}bare.html", is_ours=False)
        yield "with years of progress", timed(ours, f"{url}#{THIRD}")


def years_of_progress() -> dict[str, str]:
    """Every lesson but one, and endless practice."""
    term = a_terms_work(0)
    left = {fact.key for fact in term if isinstance(fact, Edition) and fact.address == THIRD}
    return storage_of([fact for fact in term if getattr(fact, "edition", "") not in left], YEARS_OF_FACTS)


def write_site(folder: Path) -> None:
    export(folder, None, ROOT / "node_modules" / "pyodide")
    (runtime,) = folder.glob("*/pyodide-*")
    (folder / "blank.html").write_text("<!doctype html>")
    (folder / "bare.html").write_text(BARE_PAGE)
    (folder / "bare.js").write_text(BARE_WORKER.replace("RUNTIME", runtime.relative_to(folder).as_posix()))


def kilobytes_fetched(playwright: Playwright, port: int) -> list[int]:
    """On a first visit and a second, counted on the wire. This server does not compress."""
    relay, sizes = Relay(port), []
    with tempfile.TemporaryDirectory() as profile, chromium.launch_with(playwright, profile) as context:
        for lesson in (FIRST, SECOND):
            relay.reset()
            timed(context, f"http://127.0.0.1:{relay.port}/#{lesson}")
            sizes.append(round(relay.bytes / 1000))
    return sizes


def report(visit: str, tries: dict[str, list[float]]) -> None:
    medians = {name: statistics.median(times) / 1000 for name, times in tries.items()}
    print(f"{visit}: bare Pyodide starts in {medians['started']:.2f} s")
    for name, target in TARGETS.items():
        ratio = medians[name] / medians["started"]
        print(f"  {name} in {medians[name]:.2f} s, {ratio:.2f} times that (target: {target})")
    print("  each try, in ms:", json.dumps({name: [*map(round, times)] for name, times in tries.items()}))


def main(rounds: int) -> None:
    years = years_of_progress()
    found: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        write_site(Path(folder))
        with file_server(folder) as server:
            for number in range(1, rounds + 1):
                print(f"Round {number} of {rounds}", flush=True)
                for visit, times in a_round(playwright, server.url, years):
                    for name, time in times.items():
                        found[visit][name].append(time)
            first, second = kilobytes_fetched(playwright, server.port)
    for visit, tries in found.items():
        report(visit, tries)
    print(f"A first visit fetches {first:,} kB, and a second {second:,} kB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else ROUNDS)
