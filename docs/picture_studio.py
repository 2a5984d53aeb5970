"""Take the design studio's picture from the running course: python -m docs.picture_studio"""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.screen import Screen
from tests.servers import serving

CHOICES = {
    "Which player": "last",
    "What they do": "pass",
    "With which cards": "kind=pair",
    "What happens": "discard",
    "Your aim": "comeback more",
    "The second part of your aim": "length no_more",
}

with serving() as server, sync_playwright() as playwright:
    expect.set_options(timeout=120_000)
    page = chromium.launch(playwright).new_page(viewport={"width": 1366, "height": 650})
    page.goto(f"{server.url}#lab/daifugo")
    screen = Screen(page).settled()
    for label in ("Start a new design", "A rule of your own"):
        screen.press(label)
    screen.root.get_by_label("With which cards").select_option("")
    for menu, value in CHOICES.items():
        screen.settled().root.get_by_label(menu, exact=True).select_option(value)
    screen.type("The design's name", "A helping hand")
    for label in ("A rule of your own", "Test on 2,000 games", "It goes up"):
        screen.press(label)
    screen.says("Watch it")
    page.mouse.move(0, 0)
    page.wait_for_timeout(500)
    Image.open(io.BytesIO(page.screenshot())).save(Path(__file__).with_name("studio.webp"), quality=85)
