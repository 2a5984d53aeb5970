"""A class, through `serve --class`."""

import asyncio
import contextlib
import json
import re
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from playwright.sync_api import expect
from tornado.httpclient import HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

from fujiwidgets.cli import main
from fujiwidgets.hosting.classes import sockets
from tests.classroom.pages import Class
from tests.paths import SAMPLES
from tests.relay import Relay
from tests.servers import is_running, serving, teachers_address

PHONE = {"by": "touch", "size": (360, 740), "dark": True}
EVIL = "<img src=x onerror=f()>"


def join(visit, server, nickname, **way):
    screen = visit(server.url, **way)
    screen.type("Your nickname", nickname)
    screen.press("Join")
    return screen


def answer(screen, *labels):
    for label in (*labels, "Check"):
        screen.press(label)


def test_a_lesson_is_taught_from_joining_to_deleting_the_class(visit, tmp_path):
    with serving("--class", "7B", "--seats", "2", "--data", tmp_path) as server:
        assert f"Students: {server.url}\n" in server.output()
        teacher = visit(teachers_address(server), by="keyboard")
        expect(teacher.page).to_have_url(f"{server.url}teacher")
        expect(teacher.find(f"A QR code for {server.url}", "img")).to_be_visible()
        ana, evil = join(visit, server, "Ana", **PHONE), join(visit, server, EVIL)
        late = visit(server.url, **PHONE)
        late.says("Sorry, this class is full.")
        late.is_sound()
        teacher.says(EVIL)
        teacher.is_sound()

        teacher.press("Start teaching")
        teacher.press("Choose lessons")
        teacher.find("Assign Joining forces", "checkbox").click()
        ana.press("Continue: Joining forces", "link")
        answer(ana, "Aki's 5", "Ben's 5", "Chie's 3")
        teacher.press("Teach")
        expect(teacher.find("Ana, Joining forces, step 1: wrong")).to_be_visible()
        teacher.is_sound()
        teacher.press("Hide names")
        expect(teacher.root).not_to_contain_text("Ana")
        teacher.press("Reports")
        teacher.says("As if each 5 stood alone.")
        teacher.is_sound()

        teacher.press("Ask the room")
        evil.says("Which cards go down the drain?")
        answer(evil, "Chie's 3")
        evil.says("Your answer is in")
        teacher.says("1 of 2 answered")
        teacher.press("Show the answers")
        teacher.press("Play it out")
        evil.says("Exactly right.")
        teacher.is_sound()
        teacher.press("End the question")
        teacher.press("Pause")
        expect(ana.find("Eyes on your teacher, please.", "dialog")).to_be_visible()
        teacher.press("Resume")
        expect(ana.root.get_by_role("dialog")).to_have_count(0)

        teacher.press("Tables")
        teacher.press("Deal the class in")
        for screen in (ana, evil):
            screen.says("Table 1")
        ana.says(f"is {EVIL}")
        ana.skip_ahead()
        ana.is_sound()
        teacher.is_sound()
        assert teacher.page.locator("img[src=x]").count() == ana.page.locator("img").count() == 0

        teacher.press("Homework")
        handed_in = [SAMPLES / "progress-v1.json", SAMPLES / "game-v1-flush.json"]
        teacher.root.locator("input[type=file]").set_input_files(handed_in)
        teacher.says("game-v1-flush.json: This is not a progress file, but a saved game.")
        teacher.settled().is_sound()
        teacher.find("Whose is progress-v1.json?", "combobox").select_option(label="A new student: Zoë")
        teacher.settled().press("Add this file")
        teacher.says("Added the work of 1 student")
        teacher.press("Reports")
        teacher.press("Data")
        with teacher.page.expect_download() as download:
            teacher.press("Download the answers (CSV)")
        assert download.value.path().read_bytes().startswith(b'\xef\xbb\xbf"student"')
        teacher.press("Delete this class")
        teacher.find("Delete for good").click()
        ana.says("This class has been deleted.")
        assert server.process.wait(60) == 0
        for screen in (ana, teacher):
            screen.says("This class has been deleted.")
            expect(screen.root).not_to_contain_text("Reconnecting")
    assert [*tmp_path.iterdir()] == []


def test_an_answer_survives_kill_9_and_the_page_finds_its_way_back(visit, tmp_path):
    options = ("--class", "7B", "--data", tmp_path)
    with serving(*options) as server:
        ana, secret = join(visit, server, "Ana", **PHONE), teachers_address(server)
        ana.press("Learn Fuji Flush", "link")
        ana.press(re.compile("^Winning"), "link")
        answer(ana, "Nobody")
        ana.press("Next")
        server.process.kill()
    ana.says("Reconnecting")
    with serving(*options, port=server.port) as server:
        expect(ana.root).not_to_contain_text("Reconnecting")
        ana.page.reload()
        ana.says("Step 2 of 6")
        assert teachers_address(server) == secret
        visit(f"{server.url}teacher#wrong").says("needs the teacher's address")
        teacher = visit(secret, **PHONE)
        expect(teacher.find("Ana, Winning, step 1: right")).to_be_attached()
        teacher.is_sound()


@pytest.mark.parametrize("wakes", [True, False], ids=["on waking", "by itself"])
def test_a_page_whose_socket_has_died_without_a_word_gets_another_and_hears_of_a_pause(
    visit, tmp_path, wakes
):
    with serving("--class", "7B", "--data", tmp_path) as server:
        relay = Relay(server.port)
        ana, teacher = visit(f"http://127.0.0.1:{relay.port}/", **PHONE), visit(teachers_address(server))
        ana.type("Your nickname", "Ana")
        ana.press("Join")
        relay.silence()
        teacher.press("Pause")
        if wakes:
            ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(ana.find("Eyes on your teacher, please.", "dialog")).to_be_visible()
        teacher.press("Resume")
        ana.press("Learn Fuji Flush", "link")
        teacher.says("1 of 1 here")


def test_a_page_from_another_version_of_the_server_reloads_itself(visit, tmp_path):
    with serving("--class", "7B", "--data", tmp_path) as server:
        ana = join(visit, server, "Ana")
        ana.page.add_init_script(
            """sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
            if (sessionStorage.loads === "1")
                window.WebSocket = class extends WebSocket { constructor(url) { super(`${url}-older`); } };"""
        )
        ana.page.reload(wait_until="commit")
        ana.says("Ana")
        assert ana.page.evaluate("sessionStorage.loads") == "2"


def test_a_link_works_for_a_student_who_joined_during_a_question(visit, tmp_path):
    room = Class(tmp_path)
    room.teacher.send("ask", lesson="flush/joining-forces", step=0)
    room.database.close()
    with serving("--class", "7B", "--data", tmp_path) as server:
        ana, teacher = join(visit, server, "Ana"), visit(teachers_address(server))
        teacher.press("End the question")
        ana.says("Start the first lesson")
        ana.page.evaluate("location.hash = 'flush/winning'")
        ana.says("Who has won?")


def test_a_shared_tablet_shows_who_is_signed_in_and_remembers_them_without_its_storage(visit, tmp_path):
    with serving("--class", "7B", "--data", tmp_path) as server:
        tablet, teacher = visit(server.url, **PHONE), visit(teachers_address(server))
        tablet.type("Your nickname", "Ana")
        with tablet.page.expect_response("**/student/key"):
            tablet.root.locator("form").evaluate("form => [1, 2].forEach(() => form.requestSubmit())")
        tablet.settled().press("Learn Fuji Flush", "link")
        tablet.press(re.compile("^Winning"), "link")
        expect(tablet.root.get_by_role("alert")).to_have_count(0)
        (cookie,) = tablet.page.context.cookies()
        assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Strict")
        tablet.page.evaluate("localStorage.clear()")
        tablet.page.reload()
        expect(tablet.root.locator(".fw-signed-in")).to_contain_text("Ana")
        answer(tablet.settled(), "Nobody")
        tablet.skip_ahead()
        tablet.is_sound()

        tablet.press("Not you?")
        tablet.is_sound()
        with tablet.page.expect_response("**/student/key"):
            tablet.press("Sign out")
        tablet.page.reload()
        tablet.settled().type("Your nickname", "Anna")
        tablet.press("Join")
        tablet.says(re.compile("Anna.*7B"))

        teacher.press("Reports")
        teacher.press("Students")
        teacher.says("1 of 2 here")
        teacher.press(re.compile("^Anna"))
        teacher.find("The same person as", "combobox").select_option(label="Ana")
        teacher.is_sound()
        teacher.press("Merge")
        teacher.root.get_by_role("dialog").get_by_role("button", name="Merge").last.click()
        teacher.says("1 of 1 here")
        tablet.says("Exactly right.")


@pytest.mark.parametrize("room_is_made", [True, False])
def test_a_server_that_is_stopped_with_unsaved_work_saves_it_or_says_so(visit, tmp_path, room_is_made):
    options = ("--class", "7B", "--data", tmp_path)
    with serving(*options, env={"TMPDIR": str(tmp_path)}) as server:
        ana, process = join(visit, server, "Ana"), psutil.Process(server.process.pid)
        ana.press("Learn Fuji Flush", "link")
        ana.press(re.compile("^Winning"), "link")
        # Large enough for the server's own words, and too small for a page of the class's file.
        process.rlimit(psutil.RLIMIT_FSIZE, (4000, psutil.RLIM_INFINITY))
        answer(ana, "Nobody")
        ana.says("not saved")
        ana.page.close()
        if room_is_made:
            process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
        server.process.terminate()
        assert server.process.wait(60) == (0 if room_is_made else 1)
        rescued = re.search(r"Everybody's is in (.*?): ", server.output())
    with contextlib.chdir(tmp_path):
        assert main(["report", "7B", *([] if room_is_made else [rescued[1]]), "--data", str(tmp_path)]) == 0
    assert '"Nobody","yes"' in (tmp_path / "7b-answers.csv").read_text("utf-8")


def test_the_server_offers_no_kernel_no_file_and_no_unbounded_connections(tmp_path):
    async def connect(server, **headers):
        return await websocket_connect(
            HTTPRequest(f"ws://127.0.0.1:{server.port}/student/line", headers=headers)
        )

    async def talk(server):
        with pytest.raises(HTTPClientError, match="403"):
            await connect(server, Origin="http://elsewhere.example")
        lines = [await connect(server) for _ in range(sockets.MOST_STRANGERS + 2)]
        assert (await lines[0].read_message(), lines[0].close_code) == (None, sockets.REPLACED)
        for text in ("{", "[]", "[" * 100_000, json.dumps({"do": "execute_request", "id": 1, "revision": 0})):
            await lines[-1].write_message(text)
            await lines[-1].write_message(json.dumps({"do": "hello", "id": text[:9]}))
            while (reply := json.loads(await lines[-1].read_message()))["to"] != text[:9]:
                assert reply["view"]["screen"] == "join"
        for line in lines:
            line.close()

    with serving("--class", "7B", "--seats", "1", "--data", tmp_path) as server:
        paths = ("api/kernels", "voila/files/7b.sqlite3", "7b.sqlite3", "class.html", "../7b.sqlite3")
        for path, headers, status in (
            *((path, {}, 404) for path in paths),
            ("", {"Host": "elsewhere.example"}, 403),
        ):
            with pytest.raises(urllib.error.HTTPError, match=str(status)):
                urllib.request.urlopen(urllib.request.Request(server.url + path, headers=headers))
        for headers in ({}, {"Origin": "http://elsewhere.example"}, {"Origin": "http://127.0.0.1:1"}):
            with pytest.raises(urllib.error.HTTPError, match="403"):
                urllib.request.urlopen(urllib.request.Request(f"{server.url}student/key", b"key", headers))
        # On a thread, since Playwright may have an event loop running on this one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, talk(server)).result(120)
        assert (server.kernels(), "Traceback" in server.output()) == ([], False)


def test_heavy_work_outlives_a_worker_and_sigterm_ends_it_all(visit, tmp_path):
    with serving("--class", "7B", "--data", tmp_path) as server:
        ana = join(visit, server, "Ana")
        ana.page.goto(f"{server.url}#lab/fuji")
        ana.press("Start a new design")
        for worker in psutil.Process(server.process.pid).children():
            worker.kill()
        ana.find("A rule of your own").click()
        ana.says("Show me an example")
        ana.find("A rule of your own").click()
        workers = psutil.Process(server.process.pid).children()
        server.process.terminate()
        assert (server.process.wait(60), [*filter(is_running, workers)]) == (0, [])
        assert ("A worker process has stopped" in server.output(), "Traceback" in server.output()) == (
            True,
            False,
        )


def test_a_worksheet_draws_the_screens_own_boards_with_no_server(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["worksheet", "mechanics/ties", "--seed", "1"]) == 0
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "worksheet-mechanics-ties.html").as_uri())
        expect(page.locator(".fw-felt > *")).to_have_count(6)
        expect(page.locator(".key li")).to_have_count(6)
        assert main(["worksheet", "fuji/lava", "--seed", "5"]) == 0
        page.set_viewport_size({"width": 700, "height": 900})
        page.emulate_media(media="print")
        page.goto((tmp_path / "worksheet-fuji-lava.html").as_uri())
        expect(page.locator(".fw-country")).to_have_count(6)
        cut = "all => all.filter(it => it.scrollWidth > it.clientWidth || it.scrollHeight > it.clientHeight)"
        assert page.locator(".fw-country").evaluate_all(cut) == []
