"""Take the lesson editor's picture: python -m docs.picture_editor"""

import io
import re
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from fujiwidgets.resources import PACKAGE
from tests import chromium
from tests.browser.screen import Screen
from tests.servers import running, write_notebook

TEMPLATE = {"JUPYTER_PATH": str(PACKAGE / "hosting" / "jupyter")}

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    notebook = write_notebook(
        Path(folder) / "editor.ipynb", "import fujiwidgets as fw\nfw.LessonEditor('mine.toml')"
    )
    with running(
        "-m", "voila", notebook, "--Voila.ip=127.0.0.1", "--template=fujiwidgets", env=TEMPLATE
    ) as server:
        expect.set_options(timeout=60_000)
        page = chromium.launch(playwright).new_page(
            viewport={"width": 1366, "height": 768}, reduced_motion="reduce"
        )
        page.goto(server.url)
        screen = Screen(page)
        screen.press("Open")
        screen.root.get_by_role("combobox").select_option("flush/joining-forces")
        for label in ("Copy it", re.compile(r"^\d\. Predict")):
            screen.press(label)
        page.mouse.move(0, 0)
        Image.open(io.BytesIO(page.screenshot())).save(Path(__file__).with_name("editor.webp"), quality=85)
