"""What a growing record costs: the teacher's screen after a term's work, and a learner's click after years.

Run from the repository's root: python -m benchmarks.records
"""

import json
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from fujiwidgets.games import specs
from fujiwidgets.learner.facts import PRACTICE, Answered, Fact
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.lessons.files.library import open_library
from tests import chromium
from tests.browser.screen import Screen
from tests.classroom.pages import Class
from tests.learners import act, go_through
from tests.screens.visitor import Visitor
from tests.servers import serving

PRACTICE_A_TERM = 600
TABS = ("class", "misconceptions", "reflections")
LESSON = "flush/winning"
TIMED_CLICK = """async label => {
    const root = document.querySelector(".fujiwidgets");
    const button = [...root.querySelectorAll("button")].find(it => it.ariaLabel === label);
    const began = performance.now();
    button.click();
    await new Promise(done => new MutationObserver(() => root.ariaBusy === "false" && done())
        .observe(root, { attributes: true }));
    return performance.now() - began;
}"""


def a_terms_work(seed: int) -> list[Fact]:
    """Every lesson and much practice, with a new misconception at one answer in three."""
    rng, visitor = random.Random(seed), Visitor()
    beliefs = [name for spec in specs().values() for name in spec.teaching.misconceptions]

    def answer(page: Visitor) -> None:
        aims = getattr(page.step.runner.step, "aims", ()) or beliefs
        act(page, rng.choice(aims) if rng.random() < 1 / 3 else None)

    for address in open_library().lessons:
        go_through(visitor, address, answer)
    for game in specs():
        visitor.open(f"practice/{game}?seed={seed}")
        for _ in range(PRACTICE_A_TERM // len(specs())):
            answer(visitor)
            visitor.send("next")
    return visitor.learner.facts


def as_done_by(student: int, facts: list[Fact]) -> list[Fact]:
    def own(fact: Fact) -> Fact:
        is_written = isinstance(fact, Answered) and isinstance(fact.given, str)
        words = dict.fromkeys(("given", "text"), f"The thought of student {student}.") if is_written else {}
        return replace(fact, who=str(student), **words)

    return [*map(own, facts)]


def milliseconds(timed: Callable[[], object], before: Callable[[], object] = lambda: None) -> float:
    times = []
    for _ in range(41):
        before()
        began = time.perf_counter()
        timed()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def teachers_refresh(size: int, terms: list[list[Fact]]) -> dict[str, float]:
    """Between two refreshes, a tenth of the class turns to another step."""
    with tempfile.TemporaryDirectory() as folder:
        lesson = Class(Path(folder), seats=size)
        keys = [lesson.join(f"Student {number}").key for number in range(size)]
        for student in lesson.room.roster.students.values():
            student.learner.merge(as_done_by(student.id, terms[student.id % len(terms)]))
        lesson.room.records_changed()
        for address in open_library().lessons:
            lesson.teacher.send("assign", lesson=address, on=True)
        began = time.perf_counter()
        lesson.restart()
        print(f"A class of {size} starts in {time.perf_counter() - began:.1f} s")
        pages, rng = [lesson.visit(key, LESSON) for key in keys], random.Random(size)

        def work() -> None:
            for page in rng.sample(pages, size // 10):
                page.send("step", step=(page.reply["view"]["at"] + 1) % 6)

        found = {}
        for tab in TABS:
            lesson.tab(tab)
            found[tab] = milliseconds(lambda: json.dumps(lesson.teacher.page.refresh()), work)
        lesson.database.close()
        return found


def storage_of(term: list[Fact], size: int) -> dict[str, str]:
    """The term's facts, and its practice over again until there are so many, added as a page adds them."""
    learner, rng = Learner(), random.Random(size)
    learner.merge(term)
    practice = [fact for fact in term if isinstance(fact, Answered) and fact.place == PRACTICE]
    while learner.size < size:
        seed, learner._tab = rng.randrange(10**9), f"{rng.getrandbits(32):08x}"
        learner.add(*(replace(it, series=seed, number=at) for at, it in enumerate(rng.sample(practice, 40))))
    file = ProgressFile.of(learner, "").to_json()
    storage = {key: text for key, text in learner.store.take_unsent().items() if text}
    print(f"{learner.size:,} facts: {len(json.dumps(storage)):,} bytes stored, {len(file):,} in a file")
    return storage


def clicks(storage: dict[str, str], browser: Browser, url: str) -> dict[str, float]:
    began = time.perf_counter()
    visitor = Visitor("practice/flush?seed=1", dict(storage))
    found = {"opening the page": 1000 * (time.perf_counter() - began)}
    found["an answer in practice"] = milliseconds(
        partial(act, visitor), lambda: visitor.view["step"]["finished"] and visitor.send("next")
    )
    visitor.send("go", address=LESSON)
    found["a step of a lesson"] = milliseconds(
        lambda: visitor.send("step", step=(visitor.view["at"] + 1) % 6)
    )
    found["the front page"] = milliseconds(lambda: visitor.send("go", address=""))
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(f"{url}#{LESSON}")
        Screen(page).settled()
        page.evaluate(
            "all => { for (const key in all) localStorage[`fujiwidgets/${key}`] = all[key] }", storage
        )
        page.reload()
        Screen(page).settled()
        times = [page.evaluate(TIMED_CLICK, f"Step {2 + number % 5} of 6") for number in range(41)]
    return found | {"a step, in Chromium": statistics.median(times)}


def compare(small: dict[str, float], large: dict[str, float]) -> None:
    for name in small:
        print(
            f"  {name}: {small[name]:.1f} ms and {large[name]:.1f} ms, {large[name] / small[name]:.2f} times"
        )


if __name__ == "__main__":
    terms = [a_terms_work(seed) for seed in range(3)]
    print(f"A term's work is {len(terms[0]):,} facts")
    compare(teachers_refresh(30, terms), teachers_refresh(100, terms))
    with serving() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        compare(*(clicks(storage_of(terms[0], size), browser, server.url) for size in (4_000, 40_000)))
