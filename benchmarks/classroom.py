"""A class that arrives all at once and works through four lessons, beside stock Voila's one-button page.

The learners are scripts that fetch the page's files and send its messages. Run from the repository's root:
python -m benchmarks.classroom
"""

import asyncio
import csv
import io
import json
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import websocket_connect

from benchmarks.page import ONE_BUTTON
from fujiwidgets.lessons.experiments import ExperimentRunner
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.runners import DoRunner, PredictRunner, ReflectRunner, runner_for
from tests.servers import Server, running, serving, teachers_address, write_notebook

LESSONS = ("flush/joining-forces", "daifugo/following", "fuji/distributions", "fuji/teamwork")
SECONDS_TO_THINK = (0.5, 1.5)


class Page:
    def __init__(self, key: str | None = None) -> None:
        self.key, self.revision, self.times = key, 0, []

    async def open(self, server: Server, role: str) -> None:
        for name in ("", "class.js", "class.css"):
            await AsyncHTTPClient().fetch(server.url + name)
        # As a browser does, it reads all that arrives at once, and so answers the server's pings.
        self.heard = asyncio.Queue()
        address = f"ws://127.0.0.1:{server.port}/{role}/line"
        self.line = await websocket_connect(address, on_message_callback=self.heard.put_nowait)

    async def send(self, action: str, may_fail: bool = False, **details: object) -> dict:
        began = time.perf_counter()
        await self.line.write_message(
            json.dumps({"do": action, "id": 1, "revision": self.revision, "key": self.key, **details})
        )
        while not (reply := await self.hear())["to"]:
            pass
        self.times.append(time.perf_counter() - began)
        assert may_fail or not reply.get("notice"), reply["notice"]
        return reply

    async def hear(self) -> dict:
        text = await self.heard.get()
        assert text, "The socket was cut."
        reply = json.loads(text)
        self.revision, self.key = reply["revision"], reply.get("key", self.key)
        return reply


def clicks(address: str) -> Iterator[tuple[str, dict]]:
    for step in open_library().lessons[address].steps:
        run = runner_for(step)
        if isinstance(run, PredictRunner):
            yield "answer", {"answer": run.truth}
        elif isinstance(run, DoRunner):
            yield from (("move", {"move": move}) for move in run.solutions[0])
        elif isinstance(run, ReflectRunner):
            yield "write", {"text": "Because."}
        elif isinstance(run, ExperimentRunner):
            yield from [("guess", {"choice": 0}), ("sample", {"count": 100}), ("setting", {"setting": 1})]
            yield "sample", {"count": 100}
        yield "next", {}


async def teach(server: Server, learners: int) -> None:
    script = [
        *clicks(LESSONS[0]),
        *(click for at in LESSONS[1:] for click in [("go", {"address": at}), *clicks(at)]),
    ]
    pages, teacher = [Page() for _ in range(learners)], Page(teachers_address(server).partition("#")[2])
    answered, seen = {}, {}
    await teacher.open(server, "teacher")
    await teacher.send("tab", tab="class")

    async def arrive(number: int) -> None:
        await pages[number].open(server, "student")
        await pages[number].send("hello", address=LESSONS[0])
        assert "step" in (await pages[number].send("join", nickname=str(number), address=LESSONS[0]))["view"]
        pages[number].times.clear()

    async def work(number: int) -> None:
        rng = random.Random(number)
        for action, details in script:
            await asyncio.sleep(rng.uniform(*SECONDS_TO_THINK))
            answered.setdefault(str(number), time.perf_counter())
            await pages[number].send(action, **details)

    async def watch() -> None:
        while True:
            for student in (await teacher.hear())["view"]["students"]:
                if student.get("steps", [None])[0]:
                    seen.setdefault(student["name"], time.perf_counter())

    began = time.perf_counter()
    await asyncio.gather(*map(arrive, range(learners)))
    arrival = time.perf_counter() - began
    watching = asyncio.create_task(watch())
    await asyncio.gather(*map(work, range(learners)))
    watching.cancel()
    rows = csv.DictReader(io.StringIO((await teacher.send("report", form="csv"))["download"]["text"]))
    expected = learners * sum(
        step.kind != "watch" for at in LESSONS for step in open_library().lessons[at].steps
    )
    times = [1000 * seconds for page in pages for seconds in page.times]
    print(f"{learners} learners: all in their lesson in {arrival:.2f} s; {memory(server):.0f} MB")
    middle, late = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"  {len(times)} clicks: median {middle:.0f} ms, 95% {late:.0f} ms, longest {max(times):.0f} ms")
    print(f"  The teacher waits at most {max(seen[name] - answered[name] for name in seen):.2f} s")
    print(f"  {len([*rows])} of {expected} answers kept", flush=True)


async def stock(server: Server, visitors: int) -> None:
    """Only until each page's HTML is complete. Its scripts and its widget are left out, which favours it."""
    began = time.perf_counter()
    pages = await asyncio.gather(
        *(AsyncHTTPClient().fetch(server.url, request_timeout=600) for _ in range(visitors))
    )
    assert all(b"widget-view" in page.body for page in pages)
    print(
        f"Stock Voila, {visitors} pages: {time.perf_counter() - began:.1f} s; {memory(server):.0f} MB",
        flush=True,
    )


def memory(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    return sum(each.memory_full_info().pss for each in (process, *process.children(recursive=True))) / 1e6


if __name__ == "__main__":
    AsyncHTTPClient.configure(None, max_clients=100)
    with tempfile.TemporaryDirectory() as folder:
        notebook = write_notebook(Path(folder) / "button.ipynb", ONE_BUTTON)
        with running("-m", "voila", notebook, "--Voila.ip=127.0.0.1") as server:
            asyncio.run(stock(server, 30))
        for learners in (30, 60):
            with serving("--class", learners, "--seats", learners, "--data", folder) as server:
                asyncio.run(teach(server, learners))
