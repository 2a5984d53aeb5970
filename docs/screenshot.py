"""Take the README's picture from the running course: python -m docs.screenshot"""

from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.servers import serving

with serving() as server, sync_playwright() as playwright:
    page = chromium.launch(playwright).new_page(viewport={"width": 1280, "height": 680})
    page.goto(f"{server.url}#flush/joining-forces")
    for name in ("Aki's 5", "Ben's 5", "Chie's 3", "Check"):
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_text("Chie draws a new card.").wait_for()
    page.get_by_role("button", name="Step back").click()
    page.mouse.move(0, 0)
    page.wait_for_timeout(600)
    page.screenshot(path=Path(__file__).with_name("lesson.png"))
