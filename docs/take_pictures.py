"""Remake the manual's pictures from the running product: python -m docs.take_pictures [NAME ...]

Each function marked `@picture` brings a screen to the moment to show, and its name is the file's.
"""

import argparse
import io
import random
import re
import tempfile
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

import fujiwidgets as fw
from fujiwidgets.lessons.lesson import Task
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen
from tests import chromium
from tests.browser.jupyter import jupyter
from tests.browser.moves import make
from tests.browser.screen import CHROMEBOOK, PHONE, Screen
from tests.classroom.pages import Class
from tests.learners import act, miss
from tests.servers import serving, teachers_address, write_notebook

FOLDER = Path(__file__).with_name("pictures")
PICTURES = {}
PATIENCE_MS = 180_000

ASSIGNED = ("fuji/symbols", "fuji/either-or", "fuji/neighbours")
NICKNAMES = """Ant Bat Bee Boar Cat Crab Crane Crow Deer Dove Eel Elk Fox Frog Goat
Hare Heron Koi Lark Lynx Mole Moth Newt Otter Owl Seal Swan Toad Wolf Wren"""
SIGN_IN = """key => {
    const socket = new WebSocket(`ws://${location.host}/student/line`);
    socket.onopen = () => socket.send(JSON.stringify({do: "hello", key}));
}"""
MOMENTS_OF_A_MOVE = 5
# Holds every animation at some share of its length, so that the frames do not depend on the machine's speed.
HOLD_AT = """share => document.getAnimations().forEach(it => {
    it.pause();
    it.currentTime = share * Math.min(400, it.effect.getComputedTiming().endTime);
    if (share === 1) it.cancel();
})"""


class Session:
    """The browser, servers and folder of one picture, so that no picture depends on another."""

    def __init__(self, browser, stack):
        self.browser, self.keep = browser, stack.enter_context
        self.folder = Path(self.keep(tempfile.TemporaryDirectory()))

    def open(self, url, size=CHROMEBOOK, motion="reduce"):
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]}, reduced_motion=motion
        )
        page = self.keep(context).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.goto(url)
        return Screen(page).settled()

    def course(self, address="", **options):
        return self.open(f"{self.keep(serving()).url}#{address}", **options)

    @cached_property
    def room(self):
        """A class to script, before it is served."""
        return Class(self.folder)

    @cached_property
    def class_server(self):
        self.room.database.close()
        return self.keep(serving("--class", "7B", "--data", self.folder))

    def teacher(self, students=(), **options):
        screen = self.open(teachers_address(self.class_server), **options)
        for student in students:
            screen.page.evaluate(SIGN_IN, student.key)
        screen.says(f"{len(students)} of {len(students)} here")
        return screen


def picture(function):
    PICTURES[function.__name__.replace("_", "-")] = function
    return function


def shot(page, **options):
    return Image.open(io.BytesIO(page.screenshot(**options))).convert("RGB")


def still(screen):
    screen.page.mouse.move(0, 0)
    return [(shot(screen.page, animations="disabled"), 0)]


def press(screen, *labels):
    for label in labels:
        screen.press(label)
    screen.skip_ahead()


@picture
def lesson(session):
    screen = session.course("flush/joining-forces", size=(1280, 700), motion="no-preference")
    page = screen.page
    page.wait_for_timeout(2500)
    frames = [(shot(page), 2500)]
    for card in ("Aki's 5", "Ben's 5", "Chie's 3"):
        screen.press(card)
        frames.append((shot(page), 600))
    screen.press("Check")
    page.get_by_text("Chie draws a new card.").wait_for()
    screen.find("Event", "slider").press("Home")
    screen.find("Event", "slider").blur()
    while screen.find("Step forward").is_enabled():
        page.wait_for_timeout(500)
        frames.append((shot(page), 1600))
        screen.find("Step forward").dispatch_event("click")
        for moment in range(1, MOMENTS_OF_A_MOVE + 1):
            page.evaluate(HOLD_AT, moment / MOMENTS_OF_A_MOVE)
            frames.append((shot(page), 70))
    # The diagnosis comes first, since a viewer that does not animate shows only the first frame.
    return [(shot(page), 4000), *frames]


@picture
def front_page(session):
    return still(session.course())


@picture
def phone(session):
    screen = session.course("fuji/symbols", size=PHONE)
    screen.skip_ahead()
    press(screen, "Next")
    return still(screen)


@picture
def practice(session):
    screen = session.course("practice/daifugo?seed=3")
    press(screen, "Hint")
    return still(screen)


@picture
def flush_table(session):
    screen = session.course("play/flush?players=5&seed=7")
    screen.skip_ahead()
    press(screen, "Hint")
    screen.says("Your chance to win")
    return still(screen)


@picture
def daifugo_table(session):
    screen = session.course("play/daifugo?players=4&seed=5")
    screen.skip_ahead()
    return still(screen)


@picture
def fuji_table(session):
    screen = session.course("play/fuji?players=3&basic=true&seed=2")
    screen.skip_ahead()
    press(screen, re.compile("^c4:"))
    return still(screen)


@picture
def review(session):
    screen = session.course("play/flush?players=3&seed=2")
    game = fw.Flush(players=3, seed=2)
    table = TableScreen(game, read_seating(game))
    while not game.is_over:
        moves = game.legal_moves()
        make(screen, table, moves[len(moves) // 2])
    press(screen, "Review", "Moment 1")
    return still(screen)


@picture
def studio(session):
    screen = session.course("lab/daifugo")
    press(screen, "Start a new design", "A rule of your own")
    for menu, value in (
        ("With which cards", ""),
        ("Which player", "last"),
        ("What they do", "pass"),
        ("With which cards", "kind=pair"),
        ("What happens", "discard"),
        ("Your aim", "comeback more"),
        ("The second part of your aim", "length no_more"),
    ):
        screen.settled().root.get_by_label(menu, exact=True).select_option(value)
    screen.type("The design's name", "A helping hand")
    press(screen, "A rule of your own", "Test on 2,000 games", "It goes up")
    screen.says("Watch it")
    return still(screen)


@picture
def editor(session):
    screen = session.teacher(size=(1366, 768))
    press(screen, "Prepare", "Write a lesson", "Open")
    screen.root.get_by_role("dialog").get_by_role("combobox").select_option("flush/joining-forces")
    press(screen, "Copy it", re.compile(r"^\d\. Predict"))
    screen.says("They would answer")
    return still(screen)


def work(student, rng, belief):
    """Do some steps of the assigned lessons, with this misconception or with a few slips."""
    steps = rng.randint(9, 20)
    for address in ASSIGNED:
        student.send("go", address=address)
        while student.step and (steps := steps - 1):
            is_a_slip = not belief and isinstance(student.step.runner.step, Task) and rng.random() < 0.12
            miss(student) if is_a_slip else act(student, belief)
            student.send("next")
        if not steps:
            return


@picture
def teacher(session):
    room, rng = session.room, random.Random(1)
    students = [room.join(name) for name in NICKNAMES.split()]
    for address in ASSIGNED:
        room.teacher.send("assign", lesson=address, on=True)
    for number, student in enumerate(students):
        work(student, rng, "count-dice" if number % 9 == 4 else None)
    room.teacher.send("run_plan", name="shipped/2-probability-with-dice.toml")
    room.teacher.send("stage", at=3)
    return still(session.teacher(students))


@picture
def projector(session):
    room = session.room
    students = [room.join(name) for name in NICKNAMES.split()]
    room.teacher.send("ask", lesson="flush/joining-forces", step=0)
    for number, student in enumerate(students):
        student.send("refresh")
        student.send("answer", answer=[0, 1, 2] if number < 11 else [] if number < 14 else [2])
    screen = session.teacher(students)
    with screen.page.expect_popup() as popup:
        screen.press("Projector")
    popup.value.set_viewport_size(screen.page.viewport_size)
    screen = Screen(popup.value).settled()
    press(screen, "Show the answers")
    return still(screen)


@picture
def joining(session):
    screen = session.open(session.class_server.url, size=PHONE)
    screen.type("Your nickname", "Otter")
    return still(screen)


@picture
def notebook(session):
    path = write_notebook(
        session.folder / "my-game.ipynb",
        "import fujiwidgets as fw\n\n"
        'game = fw.Flush(players=4, seed=7, rules=[{"when": "push", "then": "discard"}])\n'
        "fw.Table(game)",
    )
    lab = session.keep(jupyter(session.browser, path, size=(1366, 900)))
    lab.command("application:toggle-left-area")
    lab.page.get_by_role("button", name="No", exact=True).click()  # JupyterLab offers its news.
    lab.run_cell(0)
    screen = Screen(lab.page).settled()
    screen.skip_ahead()
    lab.is_idle()
    return still(screen)


def save(name, frames):
    images, durations = zip(*frames, strict=True)
    animation = {"save_all": True, "append_images": images[1:], "duration": durations, "minimize_size": True}
    images[0].save(FOLDER / f"{name}.webp", quality=80, **animation)


def main():
    parser = argparse.ArgumentParser(description="Remake the manual's pictures.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: all of {', '.join(PICTURES)}")
    names = parser.parse_args().names or [*PICTURES]
    if unknown := [name for name in names if name not in PICTURES]:
        parser.error(f"There is no picture named {unknown[0]}.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for name in names:
            with ExitStack() as stack:
                save(name, PICTURES[name](Session(browser, stack)))
            print(f"{name}.webp", flush=True)


if __name__ == "__main__":
    main()
