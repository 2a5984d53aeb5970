"""Take the picture of the teacher's screen, with a scripted class: python -m docs.picture_teacher"""

import io
import random
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from fujiwidgets.lessons.lesson import Task
from tests import chromium
from tests.browser.screen import CHROMEBOOK, Screen
from tests.classroom.pages import Class
from tests.learners import act, miss
from tests.servers import serving, teachers_address

LESSONS = ("fuji/symbols", "fuji/either-or", "fuji/neighbours")
ANIMALS = """Ant Bat Bee Boar Cat Crab Crane Crow Deer Dove Eel Elk Fox Frog Goat
Hare Heron Koi Lark Lynx Mole Moth Newt Otter Owl Seal Swan Toad Wolf Wren"""
SIGN_IN = """([path, key]) => {
    const socket = new WebSocket(`ws://${location.host}/${path}`);
    socket.onopen = () => socket.send(JSON.stringify({do: "hello", key}));
}"""


def work(page, rng: random.Random, belief: str | None) -> None:
    steps = rng.randint(9, 20)
    for address in LESSONS:
        page.send("go", address=address)
        while page.step and (steps := steps - 1):
            is_a_slip = not belief and isinstance(page.step.runner.step, Task) and rng.random() < 0.12
            miss(page) if is_a_slip else act(page, belief)
            page.send("next")
        if not steps:
            return


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    room, rng = Class(Path(folder)), random.Random(1)
    students = [room.join(name) for name in ANIMALS.split()]
    for address in LESSONS:
        room.teacher.send("assign", lesson=address, on=True)
    for number, student in enumerate(students):
        work(student, rng, "count-dice" if number % 9 == 4 else None)
    room.teacher.send("run_plan", name="shipped/2-probability-with-dice.toml")
    room.teacher.send("stage", at=3)
    room.database.close()
    with serving("--class", "7B", "--data", folder) as server:
        page = chromium.launch(playwright).new_page(
            viewport=dict(zip(("width", "height"), CHROMEBOOK, strict=True)), reduced_motion="reduce"
        )
        page.goto(teachers_address(server))
        for student in students:
            page.evaluate(SIGN_IN, ["student/line", student.key])
        Screen(page).says("30 of 30 here")
        Image.open(io.BytesIO(page.screenshot())).save(Path(__file__).with_name("teacher.webp"), quality=85)
