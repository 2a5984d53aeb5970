import pytest
from playwright.sync_api import expect, sync_playwright

from tests import chromium
from tests.browser.screen import Screen
from tests.servers import serving

# Generous, since a busy machine is no reason to fail. A passing test never waits this long.
PATIENCE_MS = 60_000


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="package")
def server():
    with serving() as running:
        yield running


@pytest.fixture
def visit(browser):
    """Open an address in a new browser profile. A script error on the page fails the test.

    `script` runs before the page's own.
    """
    contexts, errors = [], []

    def visit(url, *, by="mouse", size=(1280, 720), dark=False, ours=True, settle=True, script="", **options):
        context = browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            color_scheme="dark" if dark else "light",
            has_touch=by == "touch",
            **{"reduced_motion": "reduce"} | options,
        )
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        if ours:
            page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        return Screen(page, by).settled() if settle else Screen(page, by)

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
