"""Bytes and seconds to the first usable lesson on each server, cold and warm, and a soak of `serve`.

Run from the repository's root: python -m benchmarks.hosting [visits | soak]...
"""

import asyncio
import json
import random
import re
import socket
import statistics
import struct
import sys
import tempfile
import time
from pathlib import Path

import psutil
from playwright.sync_api import Playwright, sync_playwright
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from fujiwidgets.hosting.overrides.kernels import SECONDS_TO_CONNECT
from tests import chromium
from tests.relay import Relay
from tests.servers import BROWSER, Server, running, serving, wait_until, write_notebook

LESSON = "flush/joining-forces"
USABLE = ".fujiwidgets[aria-busy=false] .fw-board"
ROUNDS = 5
# Long enough for a server to finish with the last visitor.
PAUSE_SECONDS = 4
SOAK_VISITS = 300
AT_ONCE = 3


def visits(playwright: Playwright, name: str, server: Server) -> None:
    """Bytes are counted on the wire, so workers and websockets are in. Each round has a new profile."""
    relay, seconds, sizes = Relay(server.port), {}, {}
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as profile, chromium.launch_with(playwright, profile) as context:
            for visit in ("cold", "warm"):
                page = context.new_page()
                relay.reset()
                began = time.perf_counter()
                page.goto(f"http://127.0.0.1:{relay.port}/#{LESSON}", wait_until="commit")
                page.wait_for_function("it => document.querySelector(it)", arg=USABLE, timeout=120_000)
                seconds.setdefault(visit, []).append(time.perf_counter() - began)
                page.wait_for_timeout(PAUSE_SECONDS * 1000)
                sizes.setdefault(visit, []).append(relay.bytes)
                whole = relay.whole_answers
                page.close()
                time.sleep(PAUSE_SECONDS)
    found = (
        f"{it} {statistics.median(seconds[it]):.2f} s, {statistics.median(sizes[it]) / 1e3:,.0f} kB"
        for it in seconds
    )
    print(f"{name}: {'; '.join(found)}; answers of 200 on the second visit: {whole}", flush=True)


def compare_hosts() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        notebook = write_notebook(
            folder / "stock.ipynb", f"import fujiwidgets as fw; fw.Tutorial({LESSON!r})"
        )
        with running("-m", "voila", notebook, "--Voila.ip=127.0.0.1") as server:
            visits(playwright, "Stock Voila", server)
        with serving() as server:
            visits(playwright, "serve", server)


async def visit(server: Server, ending: str, silent: list) -> None:
    http = AsyncHTTPClient()
    page = (await http.fetch(server.url, headers=BROWSER, request_timeout=120)).body.decode()
    kernel, widget = (re.search(f'data-{name}="(.*?)"', page)[1] for name in ("kernel", "widget"))
    if ending == "never connects":
        return
    line = await websocket_connect(f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels?session_id=1")
    header = {"msg_id": "1", "msg_type": "comm_msg", "session": "1", "username": "", "version": "5.3"}
    content = {"comm_id": widget, "data": {"method": "custom", "content": {"do": "hello", "address": LESSON}}}
    message = {"channel": "shell", "header": header, "parent_header": {}, "metadata": {}, "content": content}
    await line.write_message(json.dumps(message))
    while "Joining forces" not in await line.read_message():
        pass
    stream = line.protocol.stream
    if ending == "closes":
        await http.fetch(f"{server.url}voila/api/shutdown/{kernel}", method="POST", body="")
        line.close()
    elif ending == "is cut":
        stream.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        stream.close()
    else:
        # The copy keeps the connection open, and nothing reads it or answers a ping.
        silent.append(stream.socket.dup())
        stream.close()


def soak() -> None:
    endings = random.Random(1).choices(
        ("closes", "is cut", "falls silent", "never connects"), (7, 1, 1, 1), k=SOAK_VISITS
    )
    print({ending: endings.count(ending) for ending in set(endings)})
    silent = []

    async def crowd(queue: list[str]) -> None:
        async def one_after_another() -> None:
            while queue:
                await visit(server, queue.pop(), silent)

        await asyncio.gather(*(one_after_another() for _ in range(AT_ONCE)))

    with serving() as server:
        process, warm = psutil.Process(server.process.pid), len(server.kernels())
        for done in range(0, SOAK_VISITS + 1, 75):
            asyncio.run(crowd(endings[max(0, done - 75) : done]))
            wait_until(lambda: len(server.kernels()) == warm, "only the pool is left", 4 * SECONDS_TO_CONNECT)
            time.sleep(PAUSE_SECONDS)
            held = f"{process.memory_info().rss / 1e6:.1f} MB, {process.num_fds()} open files"
            print(f"After {done} visits: {len(server.kernels())} kernels; the server has {held}", flush=True)
        print(server.output())


if __name__ == "__main__":
    for part in sys.argv[1:] or ("visits", "soak"):
        {"visits": compare_hosts, "soak": soak}[part]()
