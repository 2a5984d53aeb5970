"""The static export, from a plain file server."""

import json
import re

import pytest
from playwright.sync_api import expect

from fujiwidgets.cli import main
from fujiwidgets.games import specs
from fujiwidgets.learner.facts import Answered
from fujiwidgets.learner.learner import Learner
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.files.puzzles import shipped_puzzles
from fujiwidgets.lessons.runners import runner_for
from tests.browser.lessons import answer_rightly, go_on
from tests.browser.screen import PHONE
from tests.own_lessons import write_first_steps, write_own_lessons
from tests.paths import ROOT, SAMPLES
from tests.servers import file_server, wait_until

PYODIDE = ROOT / "node_modules" / "pyodide"
PATH = "any/path%20at%20all/"
WAITING = "Your answer is kept. Waiting for the game engine"
HAS_BYTECODE = """async () => {
    if (!navigator.serviceWorker.controller) return false;
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).some(({ url }) => url.includes("bytecode"));
}"""


def export(folder, *options):
    assert main(["export", str(folder / "any" / "path at all"), *map(str, options)]) == 0


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    export(folder, "--pyodide", PYODIDE, "--lessons", write_own_lessons(tmp_path_factory.mktemp("teacher")))
    with file_server(folder) as server:
        (folder / "index.html").write_text(
            f'<iframe src="{server.url}{PATH}#embed/flush/winning" width="1000" height="680"></iframe>'
        )
        yield server


def go(screen, address):
    screen.page.evaluate("address => { location.hash = address }", address)


@pytest.mark.parametrize("unit", [*specs(), "mechanics"])
def test_every_lesson_can_be_finished_by_keyboard_alone(visit, site, unit):
    screen = visit(site.url + PATH, by="keyboard")
    for lesson in (lesson for lesson in open_library().lessons.values() if lesson.unit == unit):
        go(screen, lesson.address)
        for step in lesson.steps:
            screen.says(step.say)
            answer_rightly(screen, runner_for(step))
            screen.skip_ahead()
            go_on(screen)
        screen.says("Lesson complete")


def test_the_rest_of_the_course_works_with_no_outside_request(visit, site):
    screen, asked = visit("about:blank", settle=False), []
    screen.page.context.on("request", lambda request: asked.append(request.url))
    screen.page.goto(site.url + PATH)
    screen.settled().press("Learn Fuji", "link")
    screen.press(re.compile("^A hill <.script><b>"), "link")
    screen.says("What is your total?")
    for spec in specs().values():
        go(screen, f"practice/{spec.name}?seed=1")
        screen.says("Practice")
        screen.press("Hint")
        screen.says("The rule")
        go(screen, f"puzzles/{spec.name}/1")
        screen.says((puzzle := shipped_puzzles(spec)[0].step).say)
        answer_rightly(screen, runner_for(puzzle))
        go(screen, f"play/{spec.name}?players=3&seed=2&bots=strong")
        screen.says("3 players")
        screen.skip_ahead()
        screen.press("Hint")
        expect(screen.find("Hint", "region")).to_be_visible()
    go(screen, "play/flush")
    screen.press("More")
    screen.press("Make up a rule")
    screen.press("Add this rule")
    screen.press("Deal")
    screen.says("House rule When a player plays a card, the next player misses a turn.")
    go(screen, "dice")
    screen.press("Roll 10,000")
    screen.says("10,000 rolls")
    go(screen, "lab/flush")
    for label in ("Start a new design", "A rule of your own", "Test on 2,000 games", "It goes up"):
        screen.press(label)
    screen.says("The biggest comeback")
    screen.press("Show me an example")
    screen.says("An example: My design")
    assert any(url.endswith(".wasm") for url in asked)
    assert [url for url in asked if not url.startswith((site.url + PATH, "data:"))] == []


def test_a_second_visit_fetches_only_what_changed_and_works_offline(visit, tmp_path):
    def fetched(server):
        return re.findall(r'GET \S*/([^/\s-]*)\S* HTTP/1.1" 200', server.output())

    export(tmp_path, "--pyodide", PYODIDE)
    with file_server(tmp_path) as server:
        screen = visit(f"{server.url}{PATH}#flush/winning")
        for label in ("Nobody", "Check", "Next"):
            screen.press(label)
        wait_until(lambda: screen.page.evaluate(HAS_BYTECODE), "what was compiled is kept")
        before = len(fetched(server))
        screen.page.reload()
        assert (screen.settled() and fetched(server)[before:]) == []
        export(tmp_path, "--pyodide", PYODIDE, "--lessons", write_own_lessons(tmp_path))
        screen.page.reload()
        screen.settled()
        assert {*fetched(server)[before:]} - {"fujiwidgets"} == {"", "course"}
    screen.page.reload()
    screen.says("Step 2 of 6")
    go(screen, "flush")
    screen.says("Café night")


class Cdn:
    """Stands in for Pyodide's CDN, and holds its files back until it is told to serve them."""

    def __init__(self, screen):
        self.held, self.is_open = [], False
        screen.page.context.route("https://cdn.jsdelivr.net/**", self.asked)

    def asked(self, route):
        if not self.is_open:
            self.held.append(route)
            return
        name = route.request.url.rpartition("/")[2]
        # Some hosts do not know the type of a .wasm file.
        kind = "text/javascript" if name.endswith(".mjs") else "application/octet-stream"
        route.fulfill(path=PYODIDE / name, content_type=kind, headers={"Access-Control-Allow-Origin": "*"})

    def serve(self):
        self.is_open = True
        while self.held:
            self.asked(self.held.pop())

    def reload(self, screen):
        """The next visit, which gets no Python yet."""
        self.is_open = False
        screen.page.reload()


@pytest.fixture(scope="module")
def site_without_python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    export(folder, "--lessons", write_first_steps(write_own_lessons(tmp_path_factory.mktemp("teacher"))))
    with file_server(folder) as server:
        yield server.url + PATH


def hand_over(screen, label):
    screen.lift_shield()
    screen.find(label).click()
    screen.says(WAITING)


def answers_stored(screen):
    learner = Learner()
    stored = screen.page.evaluate("({ ...localStorage })")
    learner.store.receive({key.removeprefix("fujiwidgets/"): text for key, text in stored.items()})
    return [fact.text for fact in learner.facts if isinstance(fact, Answered)]


def test_answers_wait_for_python_through_a_failure_and_a_reload_and_are_judged_once(
    visit, site_without_python
):
    screen = visit(site_without_python, size=PHONE, service_workers="block")
    screen.says("could not be loaded")
    screen.press("Learn Fuji Flush", "link")
    screen.press(re.compile("^Winning"), "link")
    screen.press("Nobody")
    screen.find("Check").click()
    screen.says("and reload. Your answer is kept.")
    screen.is_sound()

    cdn = Cdn(screen)
    cdn.reload(screen)
    screen.says(WAITING)
    expect(screen.find("Loading", "progressbar")).to_be_in_viewport()
    go(screen, "flush/choice")
    screen.press("Two")
    hand_over(screen, "Check")
    screen.find("Nine").click()
    expect(screen.find("Two")).to_have_attribute("aria-pressed", "true")
    screen.is_sound()
    screen.fits()
    go(screen, "embed/flush/number")
    screen.find("Hint").click()
    screen.type("Your answer", "7")
    hand_over(screen, "Check")
    go(screen, "flush/caf%C3%A9")
    for label in ("Show me", *["And then?"] * 2):
        screen.press(label)
    hand_over(screen, "Next")
    go(screen, "daifugo/planning-an-exit")
    screen.root.locator(".fw-felt button[aria-pressed]").first.click()
    hand_over(screen, "Play")
    go(screen, "flush/reflect")
    screen.type("Write a sentence", "Half a thought")

    cdn.serve()
    expect(screen.find("Loading", "progressbar")).to_have_count(0)
    expect(screen.root.get_by_label("Write a sentence")).to_have_value("Half a thought")
    expect(screen.root.get_by_role("alert")).to_have_count(0)
    for address, said in [("flush/winning", "Exactly right."), ("flush/café", "Step 2 of 4")]:
        go(screen, address)
        screen.says(said)
    assert answers_stored(screen)[:3] == ["Nobody", "Two", "7"]
    before = answers_stored(screen)

    cdn.reload(screen)
    screen.says("Use every key of the format.")
    expect(screen.root.locator(".fw-stage")).to_have_count(0)
    go(screen, "flush/joining-forces")
    screen.press("No card")
    hand_over(screen, "Check")
    cdn.serve()
    expect(screen.root.locator(".fw-judged")).to_be_visible()
    assert answers_stored(screen.settled()) == [*before, "No card"]


def test_a_learner_from_version_1_is_shown_no_progress_until_it_is_true(visit, site_without_python):
    def places():
        return screen.root.locator(".fw-game").evaluate_all("all => all.map(it => it.offsetTop)")

    screen = visit(site_without_python, service_workers="block")
    screen.page.evaluate(
        "all => { for (const key in all) localStorage[`fujiwidgets/${key}`] = all[key] }",
        json.loads((SAMPLES / "storage-v1.json").read_text("utf-8")),
    )
    cdn = Cdn(screen)
    cdn.reload(screen)
    for address, said in [("fuji", "Your path"), ("flush/joining-forces", "Joining"), ("", "Welcome back")]:
        go(screen, address)
        screen.says(said)
        expect(screen.root).not_to_contain_text(re.compile(r"\d of \d|Not started|Up next|Start:|Not yet"))
    screen.is_sound()
    before = places()
    cdn.serve()
    screen.says(re.compile(r"1 of \d+ lessons"))
    assert places() == before


def test_one_lesson_can_be_embedded_in_another_site(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://localhost:{site.port}/")
        frame = page.frame_locator("iframe")
        frame.get_by_role("button", name="Hint").click(timeout=120_000)
        expect(frame.get_by_text("once your hand is empty")).to_be_visible()
        expect(frame.get_by_role("link")).to_have_count(0)


def test_progress_and_a_position_travel_from_the_site_to_a_server(visit, site, server):
    first = visit(f"{site.url}{PATH}#flush/winning", permissions=["clipboard-read", "clipboard-write"])
    for label in ("Nobody", "Check", "Next", "Try this position as a game", "Share"):
        first.press(label)
    first.is_sound()
    first.press("Copy the link: This position")
    first.says("Copied")
    link = first.page.evaluate("navigator.clipboard.readText()")
    table = first.root.locator(".fw-felt").inner_text()
    go(first, "")
    first.press("Progress file")
    first.type("Your nickname", "Zoë")
    with first.page.expect_download() as download:
        first.press("Save with this nickname")

    second = visit(link.replace(site.url + PATH, server.url))
    second.skip_ahead()
    expect(second.root.locator(".fw-felt")).to_have_text(table, use_inner_text=True)
    second.press("Back to Fuji Flush", "link")
    second.press("Back to fujiwidgets", "link")
    second.press("Progress file")
    second.root.locator("input[type=file]").set_input_files(download.value.path())
    second.says("Zoë's file added")
    second.press("Continue: Winning", "link")
    second.says("Step 2 of 6")
