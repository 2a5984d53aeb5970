"""The static export, from a plain file server."""

import re

import pytest
from playwright.sync_api import expect

from fujiwidgets.cli import main
from fujiwidgets.games import specs
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.files.puzzles import shipped_puzzles
from fujiwidgets.lessons.runners import runner_for
from tests.browser.lessons import answer_rightly, go_on
from tests.own_lessons import write_own_lessons
from tests.paths import ROOT
from tests.servers import file_server

PYODIDE = ROOT / "node_modules" / "pyodide"
PATH = "any/path%20at%20all/"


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
    screen, asked = visit(site.url + PATH, settle=False), []
    screen.page.context.on("request", lambda request: asked.append(request.url))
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


def test_the_front_page_paints_before_python_and_a_failure_to_load_it_is_said(visit, tmp_path):
    export(tmp_path)
    with file_server(tmp_path) as server:
        screen = visit(server.url + PATH, settle=False, size=(360, 740), service_workers="block")
        screen.says("could not be loaded")
        screen.is_sound()

        held = []
        screen.page.context.route("https://cdn.jsdelivr.net/**", lambda route: held.append(route))
        screen.page.reload()
        expect(screen.find("Loading", "progressbar")).to_be_in_viewport()
        screen.find("Learn Fuji Flush", "link").click()
        screen.find("Start: Flushing", "link").click()
        screen.says("Work out which cards a new card flushes.")
        screen.is_sound()

        def as_the_cdn(route):
            route.fulfill(
                path=PYODIDE / route.request.url.rpartition("/")[2],
                headers={"Access-Control-Allow-Origin": "*"},
            )

        screen.page.context.route("https://cdn.jsdelivr.net/**", as_the_cdn)
        for route in held:
            as_the_cdn(route)
        screen.settled().says("Step 1 of")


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
