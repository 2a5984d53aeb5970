"""Who gets a kernel and a seat, on real servers and with no browser."""

import json
import re
import sys
from contextlib import closing, suppress
from pathlib import Path
from urllib.request import urlopen

import psutil
import pytest
import websocket
from nbformat.v4 import new_markdown_cell

from tests.paths import ROOT
from tests.servers import (
    BROWSER,
    PATIENT,
    fetch,
    is_running,
    running,
    serving_with,
    wait_until,
    write_notebook,
)

# A kernel answers on this comm only if it has run the notebook.
ECHO = """from ipykernel.comm import Comm
echo = Comm(target_name="echo", comm_id="echo")
echo.on_msg(lambda message: echo.send("It has run"))
print("Hello")"""
PUBLIC = "--public-url=https://demo.example"
# Python reads Windows' registry into its table before any of our code runs.
POISON = """import mimetypes, runpy, sys
mimetypes.init()
for suffix in ".js .mjs .css .json .wasm .svg .png .woff .woff2 .ttf".split():
    mimetypes.add_type("text/plain", suffix)
runpy.run_module(sys.argv.pop(1), run_name="__main__")"""


@pytest.fixture
def notebook(tmp_path):
    return write_notebook(tmp_path / "echo.ipynb", ECHO)


def key_of(server, **headers):
    status, page = fetch(server.url, **headers)
    assert (status, "Hello" in page) == (200, True)
    return re.search('data-kernel="(.*?)"', page)[1]


def open_websocket(server, key):
    address = f"ws://127.0.0.1:{server.port}/api/kernels/{key}/channels?session_id={key}"
    return websocket.create_connection(address, timeout=240, http_no_proxy=["127.0.0.1"])


def connect(server, key):
    """Open a page's websocket, and see that its kernel works."""
    line = open_websocket(server, key)
    header = {"msg_id": "1", "msg_type": "comm_msg", "session": key, "username": "", "version": "5.3"}
    message = {"channel": "shell", "header": header, "parent_header": {}, "metadata": {}}
    line.send(json.dumps(message | {"content": {"comm_id": "echo", "data": {}}}))
    while "It has run" not in line.recv():
        pass
    return closing(line)


def refusal(server, key):
    with pytest.raises(websocket.WebSocketBadStatusException) as refused:
        connect(server, key)
    return refused.value.status_code


def kill(kernels):
    for kernel in kernels:
        kernel.kill()
    wait_until(lambda: all(map(has_died, kernels)), "they have died")


def has_died(kernel):
    """Its parent cannot tell until the last of its threads has gone."""
    with suppress(psutil.NoSuchProcess):
        return not is_running(kernel) and kernel.num_threads() <= 1
    return True


def at(address):
    return BROWSER | {"X-Real-IP": f"192.0.2.{address}"}


def test_crawlers_take_no_kernel_and_a_dead_kernel_is_never_handed_out(notebook):
    with serving_with(PATIENT, notebook, "--visitors=1") as server:
        warm = server.kernels()
        tickets = [key_of(server) for _ in range(20)]
        tickets.append(key_of(server, **BROWSER, **{"Sec-Purpose": "prefetch"}))
        assert (len({*tickets}), server.kernels(), server.visitors()) == (21, warm, 0)

        # A script that does open the websocket is a visitor like any other.
        with connect(server, tickets[0]):
            assert (server.visitors(), fetch(server.url, **BROWSER)[0]) == (1, 503)
            assert refusal(server, tickets[1]) == 404
            assert fetch(f"{server.url}api/kernels/{tickets[0]}")[0] == 200
            kill(warm)
            wait_until(lambda: server.visitors() == 0, "its seat is free")

        for headers in ({}, BROWSER):
            key_of(server)  # This waits for the pool.
            kill(server.kernels())
            with connect(server, key := key_of(server, **headers)):
                assert fetch(f"{server.url}voila/api/shutdown/{key}", data=b"")[0] == 204
        assert "A kernel died while it waited" in server.output()
        assert "Traceback" not in server.output()


def test_pages_that_never_connect_hold_no_seat_and_leave_a_slow_one_its_kernel(notebook):
    with serving_with(PATIENT | {"visits.SPARE_KERNELS": 2}, notebook, "--visitors=2", PUBLIC) as server:
        slow = key_of(server, **at(1))
        crawled = [key_of(server, **at(2)) for _ in range(4)]
        assert (server.visitors(), refusal(server, crawled[0])) == (0, 404)
        with connect(server, crawled[1]):
            # That is its half of the seats.
            assert (fetch(server.url, **at(2))[0], refusal(server, crawled[2])) == (503, 503)
            with connect(server, slow):
                assert (server.visitors(), fetch(server.url, **at(3))[0]) == (2, 503)
        assert "Traceback" not in server.output()


def test_an_idle_page_loses_its_kernel(notebook):
    with serving_with(PATIENT, notebook, "--visitors=1", "--idle-minutes=0.001") as server:
        (kernel,) = server.kernels(key := key_of(server, **BROWSER))
        with closing(open_websocket(server, key)) as line:
            is_closed = lambda: line.recv_data(control_frame=True)[0] == websocket.ABNF.OPCODE_CLOSE  # noqa: E731
            wait_until(is_closed, "it is closed")
        assert (is_running(kernel), server.visitors()) == (False, 0)


@pytest.mark.parametrize("limit", ["CONNECT", "RECONNECT"])
def test_a_page_that_never_comes_or_has_gone_loses_its_kernel(notebook, limit):
    limits = PATIENT | {f"overrides.kernels.SECONDS_TO_{limit}": 0.001}
    with serving_with(limits, notebook, "--visitors=1") as server:
        (kernel,) = server.kernels()
        key = key_of(server, **BROWSER)
        if limit == "RECONNECT":
            open_websocket(server, key).close()
        wait_until(lambda: not is_running(kernel) and server.visitors() == 0, "its kernel ends")


def test_a_crawler_leaves_no_kernel_behind_in_a_chapter():
    with serving_with({"notebooks.pool._SECONDS_TO_CLAIM": 0.001}) as server:
        warm = server.kernels()
        assert fetch(f"{server.url}flush.ipynb")[0] == 200
        wait_until(lambda: server.kernels() == warm, "only the front page's pool is left")


def assert_types_are_right(server, page):
    """Of every file that a page names."""
    names = re.findall(r'(?:src|href)="(/[^"]+)"', page)
    kinds = {(name.partition("?")[0].rpartition(".")[2], type_of(server.url + name[1:])) for name in names}
    assert kinds == {("js", "text/javascript"), ("css", "text/css")}


def type_of(url):
    with urlopen(url) as response:
        return response.headers.get_content_type()


def test_a_bare_voila_passes_over_a_dead_kernel_and_ignores_the_systems_file_types(notebook):
    template = {"JUPYTER_PATH": str(ROOT / "fujiwidgets" / "hosting" / "jupyter")}
    with running("-c", POISON, "voila", notebook, "--pool_size=1", cwd=ROOT, env=template) as server:
        wait_until(lambda: "is filled" in server.output(), "the pool is full")
        kill(server.kernels())
        with connect(server, key_of(server)):
            assert_types_are_right(server, fetch(server.url)[1])


def test_the_full_page_ignores_the_systems_file_types(tmp_path):
    (tmp_path / "dot.png").write_bytes(b"dot")
    notebook = write_notebook(tmp_path / "maths.ipynb", new_markdown_cell("$x$ ![](dot.png)"))
    with running("-c", POISON, "fujiwidgets", "serve", notebook, "--visitors=1") as server:
        page = fetch(server.url)[1]
        assert ("voila.js" in page, "data:image/png;base64,ZG90" in page) == (True, True)
        assert_types_are_right(server, page)
        for suffix in ("woff", "woff2", "ttf", "svg"):
            file = next(Path(sys.prefix, "share/jupyter/voila/templates/base/static").glob(f"*.{suffix}"))
            assert suffix in type_of(f"{server.url}voila/static/{file.name}")


def test_a_class_ignores_the_systems_file_types(tmp_path):
    with running("-c", POISON, "fujiwidgets", "serve", "--class=7B", f"--data={tmp_path}") as server:
        assert_types_are_right(server, fetch(server.url)[1])
