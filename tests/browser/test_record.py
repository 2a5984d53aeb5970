"""A learner's record in a real browser's storage."""

import json
import re

from playwright.sync_api import expect

from fujiwidgets.lessons.files.library import find_lesson
from fujiwidgets.lessons.runners import runner_for
from tests.browser.lessons import answer_rightly
from tests.browser.screen import Screen
from tests.paths import SAMPLES


def another_tab(screen, url):
    page = screen.page.context.new_page()
    page.goto(url)
    return Screen(page).settled()


def test_an_older_tab_takes_nothing_from_a_finished_lesson(visit, server):
    older = visit(f"{server.url}#flush/value-and-total")
    newer = another_tab(older, older.page.url)
    for step in find_lesson("flush/value-and-total").steps:
        answer_rightly(newer, runner_for(step))
        newer.press("Next")
    newer.says("4 of 4 right on the first try")
    with newer.page.expect_download() as download:
        newer.press("Save it as a file")
    assert "<b>My idea</b>" in download.value.path().read_text()
    older.press("Hint")
    older.press("Step 5 of 6")
    older.says("You wrote <b>My idea</b>")
    another_tab(older, f"{server.url}#flush").says("1 of 9 lessons done")


def test_version_1_storage_opens_and_another_persons_file_is_asked_about(visit, server):
    screen = visit(server.url, by="touch", size=(375, 667))
    stored = json.loads((SAMPLES / "storage-v1.json").read_text("utf-8"))
    stored["learner"] = json.dumps({"version": 1, "name": "Bo", "id": "b0"})
    screen.page.evaluate(
        "all => Object.entries(all).forEach(([key, text]) => localStorage[`fujiwidgets/${key}`] = text)",
        stored,
    )
    for _ in range(2):
        screen.page.reload()
        screen.settled().says("1 of 9 lessons")
    screen.press("Progress file")
    screen.root.locator("input[type=file]").set_input_files(SAMPLES / "progress-v2.json")
    screen.says("This file was saved by Zoë. Is that you?")
    screen.is_sound()
    screen.press("No, leave it out")
    screen.says("That file was left out")
    screen.root.locator("input[type=file]").set_input_files(SAMPLES / "progress-v2.json")
    screen.press("Yes, add it")
    screen.says("Zoë's file added 5 answers")
    screen.press("Not my file: take it out again")
    screen.says("That file was left out")


def test_a_link_opened_again_offers_both_games(visit, server):
    link = f"{server.url}#{(SAMPLES / 'link-v1.txt').read_text().strip()}"
    screen = visit(link)
    screen.skip_ahead()
    screen.press(re.compile(r"^Play \d"))
    screen.says("Your game, from a link")
    screen.page.reload()
    screen.settled().says("Your game, from a link")
    again = another_tab(screen, link)
    again.is_sound()
    again.press(re.compile("^Watch the shared"))
    expect(again.find("What has happened", "region")).to_be_visible()
    expect(again.find("A shared game", "heading")).to_be_visible()


def test_a_nickname_is_measured_after_its_accents_are_joined(visit, server):
    screen = visit(server.url)
    screen.press("Progress file")
    screen.root.get_by_role("textbox").press_sequentially("e\u0301" * 20)
    with screen.page.expect_download() as download:
        screen.press("Save with this nickname")
    assert json.loads(download.value.path().read_text("utf-8"))["name"] == "\xe9" * 20
