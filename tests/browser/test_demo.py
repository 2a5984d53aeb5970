"""A public demo: behind a real nginx, and at its limits."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from tornado.httpclient import HTTPClientError
from tornado.websocket import websocket_connect

from tests.paths import ROOT
from tests.servers import (
    BROWSER,
    fetch,
    file_server,
    free_port,
    is_running,
    listening,
    running,
    serving,
    wait_until,
)

# The real allowance takes minutes to use up.
SMALL_ALLOWANCE = """
import sys
from fujiwidgets.hosting.server import serve
from fujiwidgets.hosting.settings import Allowance, HostSettings
allowance = Allowance(busy_seconds=3, message_bytes=5_000_000)
terms = HostSettings("https://demo.example", allowance=allowance, visitors=2)
serve(None, "127.0.0.1", int(sys.argv[1].removeprefix("--port=")), False, terms)
"""


@contextmanager
def nginx(port, target, folder):
    """With the configuration that the manual gives."""
    block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text("utf-8"), re.DOTALL)[1]
    block = block.replace("443", f"127.0.0.1:{port}").replace("8866", str(target))
    scratch = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {scratch} {block.replace('/etc/ssl/', '')} }}"
    )
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=demo -keyout demo.key -out demo.crt"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    with listening(port, program, "-p", folder, "-c", "nginx.conf", "-e", "stderr", cwd=folder):
        yield


def test_it_works_behind_nginx_and_in_the_named_sites_frames_and_stops_on_sigterm(visit, browser, tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}/games/"
    (tmp_path / "www").mkdir()
    (tmp_path / "www" / "index.html").write_text(
        f'<iframe src="{url}#embed/flush/winning" width="1000" height="680"></iframe>'
    )
    with (
        file_server(tmp_path / "www") as school,
        serving("--public-url", url, "--embed-in", f"http://localhost:{school.port}") as server,
        nginx(port, server.port, tmp_path),
        browser.new_context(ignore_https_errors=True) as context,
    ):
        screen = visit(f"{url}#flush/winning", ignore_https_errors=True)
        screen.press("Hint")
        screen.says("once your hand is empty")
        script = screen.page.locator("script[type=module]").get_attribute("src")
        headers = context.request.get(f"https://127.0.0.1:{port}{script}").headers
        assert (headers["content-encoding"], headers["cache-control"]) == ("gzip", "max-age=315360000")
        assert context.request.get(f"{url}health").json() == {"status": "ok", "visitors": 1, "limit": 40}

        page = context.new_page()
        page.goto(f"http://localhost:{school.port}/")
        frame = page.frame_locator("iframe")
        frame.get_by_role("button", name="Hint").click()
        expect(frame.get_by_text("once your hand is empty")).to_be_visible()
        with page.expect_console_message(lambda message: "frame-ancestors" in message.text):
            page.goto(school.url)

        wait_until(lambda: len(server.kernels()) > 3, "the pool has refilled beside the visitor's kernel")
        kernels = server.kernels()
        server.process.terminate()
        assert server.process.wait(60) == 0
        assert not any(map(is_running, kernels))
        assert "Traceback" not in server.output()


def test_a_visitor_past_the_cap_waits_for_a_seat_and_a_reload_keeps_its_own(visit):
    with serving("--visitors", "1") as server:
        first = visit(f"{server.url}#flush/winning")
        first.page.reload()
        first.says("Who has won?")

        second = visit(f"{server.url}#flush/winning", settle=False)
        expect(second.page.get_by_role("heading", name="Every seat is taken")).to_be_visible()
        # As a proxy does while the server restarts.
        second.page.route(server.url, lambda route: route.fulfill(status=502, body="Bad Gateway"))
        for _ in range(2):
            assert second.page.wait_for_event("request").method == "HEAD"
        second.page.unroute(server.url)
        first.page.close()
        second.says("Who has won?")
        assert "Traceback" not in server.output()


def test_a_slow_page_that_has_lost_its_kernel_gets_another(visit):
    with serving("--visitors", "1") as server:
        screen, held = visit("about:blank", settle=False), []
        screen.page.route("**/page.js*", lambda route: held.append(route), times=1)
        with screen.page.expect_request("**/page.js*"):
            screen.page.goto(f"{server.url}#flush/winning", wait_until="commit")
        (kernel,) = server.kernels(screen.page.locator("main").get_attribute("data-kernel"))
        kernel.kill()
        wait_until(lambda: screen.page.title() and held, "the script is held")
        held[0].continue_()
        screen.says("Who has won?")
        assert "Traceback" not in server.output()


def test_one_visitor_cannot_use_it_all(visit):
    async def flood(server, kernel):
        address = f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels?session_id="
        lines = [await websocket_connect(f"{address}{number}") for number in range(3)]
        with pytest.raises(HTTPClientError, match="429"):
            await websocket_connect(f"{address}3")
        message = {"channel": "shell", "header": {"msg_type": "comm_open"}, "content": "x" * 3_000_000}
        for line in lines[:2]:
            await line.write_message(json.dumps(message))
        while await lines[0].read_message() is not None:
            pass

    with running("-c", SMALL_ALLOWANCE) as server:
        assert fetch(server.url, Host="elsewhere.example")[0] == 403
        page = fetch(server.url, Host="demo.example", **BROWSER)[1]
        kernel = re.search('data-kernel="(.*?)"', page)[1]
        assert fetch(f"{server.url}api/kernels/{kernel}/channels?session_id=9")[0] == 400
        wait_until(lambda: "passes on the Upgrade" in server.output(), "it blames the proxy")
        # On a thread, since Playwright has an event loop running on this one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, flood(server, kernel)).result(120)
        wait_until(lambda: server.visitors() == 0, "the flooded kernel ends")

        screen = visit(f"{server.url}#play/daifugo?deals=open&bots=strong&humans=", settle=False)
        screen.says("The game engine has stopped.")
        assert server.visitors() == 0


def test_the_dockerfiles_command_serves_and_passes_its_health_check():
    text = (ROOT / "Dockerfile").read_text()
    command, check = (
        json.loads(re.search(rf"^{word} .*?(\[.*\])$", text, re.M)[1])
        for word in ("ENTRYPOINT", "HEALTHCHECK")
    )
    with running("-m", *command, "--ip=127.0.0.1", "--public-url=https://demo.example/games") as server:
        probe = [sys.executable, *(word.replace("8866", str(server.port)) for word in check[1:])]
        assert subprocess.run(probe).returncode == 0
    assert subprocess.run(probe, capture_output=True).returncode == 1
