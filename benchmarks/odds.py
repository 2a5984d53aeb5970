"""The thirty tiles' totals beside icepool, and the board's overlay beside a plain click.

Run from the repository's root: python -m benchmarks.odds
"""

import itertools
import statistics
import subprocess
import sys
import time

from playwright.sync_api import sync_playwright

import fujiwidgets as fw
from benchmarks.page import PAUSES, TIME_CLICKS
from fujiwidgets.games.fuji.bots import seat_odds
from fujiwidgets.odds.faces import FACES, FULL_SET
from fujiwidgets.odds.symbols import LAND_TILES, VILLAGE_TILES, read_symbol
from tests import chromium
from tests.servers import serving

PROCESSES = 21
ROLLS = 300
TILES = (*LAND_TILES, *VILLAGE_TILES)
CROSSROADS = {"map": "foothills", "positions": ["d2", "b3", "b3"], "seed": 1}
"""Thirteen tiles are in reach."""

# Each runs in a fresh process, so nothing is cached. icepool is handed each die's worths ready made.
OURS = "from fujiwidgets import odds", "[odds.total(tile) for tile in {tiles}]"
ICEPOOL = (
    "import functools, operator; from icepool import Die",
    "[functools.reduce(operator.add, map(Die, dice)) for dice in {worths}]",
)


def cold(imports: str, work: str) -> float:
    worths = [[[*map(read_symbol(tile).worth, FACES[kind])] for kind in FULL_SET] for tile in TILES]
    timed = f"began = time.perf_counter(); {work.format(tiles=TILES, worths=worths)}"
    script = f"import time; {imports}; {timed}; print(time.perf_counter() - began)"
    return float(subprocess.check_output([sys.executable, "-c", script]))


def totals() -> None:
    pairs = [(cold(*OURS), cold(*ICEPOOL)) for _ in range(PROCESSES)]
    ours, theirs = (1000 * statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"Thirty tiles, cold: {ours:.2f} ms, icepool {theirs:.2f} ms, {theirs / ours:.1f} x")


def overlay_in_python() -> None:
    rolls = itertools.islice(itertools.product(*(FACES[kind] for kind in FULL_SET)), 0, None, 151)
    times = []
    for dice in itertools.islice(rolls, ROLLS):
        view = fw.Fuji(**CROSSROADS, dice=[dice, "any", "any"], basic=True).view(0)
        began = time.perf_counter()
        chances = [seat_odds.chance_of(view, option) for option in view.options]
        times.append(time.perf_counter() - began)
    print(f"The overlay of {len(chances)} tiles, in Python: {1000 * statistics.median(times):.2f} ms")


def overlay_on_the_page() -> None:
    """A torch gives a new roll in one click, and each choice of dice gives another."""
    game = fw.Fuji(**CROSSROADS, skills=["none"] * 3, cards=[["torch"], [], []], talk=False)
    record = game.to_json().removesuffix("}") + ', "seating": {"humans": [0], "bots": "simple"}}'
    choices = itertools.chain.from_iterable(itertools.combinations(range(1, 7), size) for size in (2, 3, 4))
    with sync_playwright() as playwright, serving() as server:
        page = chromium.launch(playwright).new_page(reduced_motion="reduce")
        page.goto(f"{server.url}#play/fuji")
        file = {"name": "game.json", "mimeType": "application/json", "buffer": record.encode()}
        page.locator("input[type=file]").set_input_files(file)
        pause, new_rolls, plain = PAUSES["after a pause"], [], []
        for places in choices:
            dice = [(f".fw-in-hand .fw-place:nth-child({place}) button", "") for place in places]
            controls = [
                (".fw-gear:not([aria-disabled])", "Torch"),
                *dice,
                (".fw-board-actions button", "Use"),
            ]
            new_rolls += page.evaluate(TIME_CLICKS, [controls, 1, pause])
            plain += page.evaluate(TIME_CLICKS, [[("button", "Undo")], 1, pause])
    new_roll, click = statistics.median(new_rolls), statistics.median(plain)
    print(f"A new roll with its overlay: {new_roll:.1f} ms, Undo {click:.1f} ms, {new_roll / click:.2f} x")


if __name__ == "__main__":
    totals()
    overlay_in_python()
    overlay_on_the_page()
