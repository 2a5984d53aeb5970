"""Record the README's lesson from the running course: python -m docs.record"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests import chromium
from tests.browser.screen import Screen
from tests.servers import serving

SIZE = {"width": 1280, "height": 700}
MOMENTS_OF_A_MOVE = 5
# Holds every animation at some share of its length, so that the frames do not depend on the machine's speed.
HOLD_AT = """share => document.getAnimations().forEach(it => {
    it.pause();
    it.currentTime = share * Math.min(400, it.effect.getComputedTiming().endTime);
    if (share === 1) it.cancel();
})"""

with serving() as server, sync_playwright() as playwright:
    page = chromium.launch(playwright).new_page(viewport=SIZE)
    page.goto(f"{server.url}#flush/joining-forces")
    screen, frames = Screen(page).settled(), []

    def keep(milliseconds: int) -> None:
        frames.append((Image.open(io.BytesIO(page.screenshot())).convert("RGB"), milliseconds))

    page.wait_for_timeout(2500)
    keep(2500)
    for name in ("Aki's 5", "Ben's 5", "Chie's 3"):
        screen.press(name)
        keep(600)
    screen.press("Check")
    page.get_by_text("Chie draws a new card.").wait_for()
    screen.find("Event", "slider").press("Home")
    screen.find("Event", "slider").blur()
    while screen.find("Step forward").is_enabled():
        page.wait_for_timeout(500)
        keep(1600)
        screen.find("Step forward").dispatch_event("click")
        for moment in range(1, MOMENTS_OF_A_MOVE + 1):
            page.evaluate(HOLD_AT, moment / MOMENTS_OF_A_MOVE)
            keep(70)
    keep(3500)

pictures, durations = zip(*frames, strict=True)
pictures[0].save(
    Path(__file__).with_name("lesson.webp"),
    save_all=True,
    append_images=pictures[1:],
    duration=durations,
    quality=80,
)
