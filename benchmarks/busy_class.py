"""Thirty students who all ask for heavy work at once, while one more clicks on and the teacher pauses.

Run from the repository's root: python -m benchmarks.busy_class
"""

import asyncio
import gc
import itertools
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator

from benchmarks.classroom import LESSONS, Page, memory
from fujiwidgets.lab.playing import play_batch
from fujiwidgets.lab.studio.testing import games_at, plan_of
from tests.screens.visitor import Visitor
from tests.servers import Server, serving, teachers_address

STUDENTS = 30
SECONDS_BETWEEN_CLICKS, SECONDS_BETWEEN_PAUSES, QUIET_SECONDS = 0.1, 0.5, 20
CARDS = {
    "flush": [f"card={card}" for card in range(2, 12)],
    "daifugo": [f"rank={rank}" for rank in ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q")],
}


class Room:
    async def open(self, server: Server) -> None:
        self.students = [Page() for _ in range(STUDENTS)]
        self.bystander, self.teacher = Page(), Page(teachers_address(server).partition("#")[2])
        self.is_paused = False
        for number, page in enumerate([*self.students, self.bystander]):
            await page.open(server, "student")
            await page.send("join", nickname=str(number))
        await self.teacher.open(server, "teacher")
        await self.teacher.send("tab", tab="class")

    async def beside(self, work: Awaitable[object]) -> tuple[list[float], list[float]]:
        """The seconds of each of the bystander's clicks, and from each Pause until the bystander has it."""
        task, pauses, last = asyncio.ensure_future(work), [], 0.0
        self.bystander.times.clear()
        for address in itertools.cycle(LESSONS[:2]):
            await self.bystander.send("go", address=address)
            if time.perf_counter() > last + SECONDS_BETWEEN_PAUSES:
                last = time.perf_counter()
                pauses.append(await self._pause(True))
                await self._pause(False)
            await asyncio.sleep(SECONDS_BETWEEN_CLICKS)
            if task.done():
                break
        await task
        return [*self.bystander.times], pauses

    async def _pause(self, on: bool) -> float:
        began = time.perf_counter()
        asking = asyncio.create_task(self.teacher.send("pause", on=on))
        while (await self.bystander.hear())["view"]["paused"] != on:
            pass
        seconds = time.perf_counter() - began
        await asking
        return seconds


def recipe(game: str, number: int) -> Iterator[tuple[str, dict]]:
    """The clicks that give each student a rule of their own."""
    count, card = divmod(number, len(CARDS[game]))
    yield from (("go", {"address": f"lab/{game}"}), ("new_design", {}), ("add_rule", {}))
    for menu, value in (("cards", CARDS[game][card]), ("count", str(count + 1))):
        yield "word_rule", {"place": 0, "menu": menu, "value": value}


def in_a_plain_process(game: str) -> tuple[int, float]:
    """How many games the tests have between them, and the seconds that those take with nothing else."""
    plans = []
    for number in range(STUDENTS):
        visitor = Visitor()
        for action, details in recipe(game, number):
            visitor.send(action, **details)
        design = visitor.session.screen.page.studio.design
        plans.append(plan_of(design, design.own, 0))
    plans.append(plan_of(design, design.rival, 0))
    gc.enable()
    began = time.perf_counter()
    for plan in plans:
        play_batch(plan, range(games_at(design, 0)))
    return len(plans) * games_at(design, 0), time.perf_counter() - began


async def despite_pauses(page: Page, action: str, **details: object) -> dict:
    while (reply := await page.send(action, may_fail=True, **details)).get("notice"):
        assert "paused" in reply["notice"], reply["notice"]
        while reply["view"]["paused"]:
            reply = await page.hear()
    return reply["view"]


async def test_recipe(page: Page, began: float) -> tuple[float, float]:
    """The seconds until the first games are shown, and until the findings are."""
    view, progress = await despite_pauses(page, "test", measure="length", direction="same"), None
    while view["isWorking"]:
        view = await despite_pauses(page, "work")
        if progress is None and (view["findings"] or view["test"]["done"]):
            progress = time.perf_counter() - began
    assert progress
    assert view["findings"]
    return progress, time.perf_counter() - began


async def roll_dice(page: Page, began: float) -> tuple[float, float]:
    ends = []
    for _ in range(20):
        await despite_pauses(page, "sample", count=10_000)
        ends.append(time.perf_counter() - began)
    return ends[0], ends[-1]


def dice(number: int) -> Iterator[tuple[str, dict]]:
    yield from (("go", {"address": "fuji/distributions"}), ("guess", {"choice": 1}))


async def measure(
    server: Server,
    prepare: Callable[[int], Iterator[tuple[str, dict]]],
    work: Callable[[Page, float], Awaitable[tuple[float, float]]],
) -> float:
    """A socket that is cut ends the run with an error."""
    await (room := Room()).open(server)
    for number, page in enumerate(room.students):
        for action, details in prepare(number):
            await page.send(action, **details)
    quiet = await room.beside(asyncio.sleep(QUIET_SECONDS))
    working = asyncio.gather(*(work(page, time.perf_counter()) for page in room.students))
    busy = await room.beside(working)
    firsts, lasts = zip(*await working, strict=True)
    print(f"  Everybody has seen progress after {max(firsts):.2f} s; {memory(server):.0f} MB")
    print(f"  The first ends after {min(lasts):.1f} s, and the last after {max(lasts):.1f} s")
    for name, *both in zip(("A bystander's click", "Pause"), quiet, busy, strict=True):
        calm, loaded = (1000 * statistics.quantiles(it, n=20, method="inclusive")[-1] for it in both)
        print(f"  {name}, 95%: {calm:.1f} ms quiet, {loaded:.1f} ms busy ({loaded / calm:.1f} times)")
        print(f"    the longest of {len(both[1])}: {1000 * max(both[1]):.0f} ms", flush=True)
    return max(lasts)


def served(*scripts: Callable) -> float:
    # This process stands for thirty devices, and its own collections would be timed as the server's.
    gc.disable()
    with (
        tempfile.TemporaryDirectory() as data,
        serving("--class", "7B", "--seats", 31, "--data", data) as server,
    ):
        return asyncio.run(measure(server, *scripts))


if __name__ == "__main__":
    print(f"{STUDENTS} students roll 10,000 dice, twenty times each:")
    served(dice, roll_dice)
    for game in CARDS:
        print(f"{STUDENTS} students test a recipe of {game}:")
        seconds = served(lambda number, game=game: recipe(game, number), test_recipe)
        games, plain = in_a_plain_process(game)
        print(f"  {games:,} games take {plain:.1f} s in one plain process ({seconds / plain:.2f} times)")
