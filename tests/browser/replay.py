"""Record what the shared helpers do in Chromium, and do the same in Firefox or WebKit.

Playwright drives only its own builds of those two, so the helpers cannot work them directly.
"""

import io
from contextlib import suppress
from dataclasses import dataclass

from PIL import Image
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from tests.browser.screen import LIFT_SHIELD, MISFITS, SKIP_AHEAD, Screen
from tests.servers import wait_until

ROOT = "document.querySelector('.fujiwidgets')"
# A control is known by its tag, its words, and its place among those that share both.
ALIKE = """(tag, words) => [...document.querySelectorAll(tag)].filter(
    other => (other.getAttribute("aria-label") ?? other.textContent) === words)"""
RECORD = f"""() => {{
    window.recorded = [];
    const note = (kind, control, ...rest) => {{
        const words = control.getAttribute("aria-label") ?? control.textContent;
        const place = ({ALIKE})(control.localName, words).indexOf(control);
        recorded.push([kind, [control.localName, words, place], ...rest]);
    }};
    const typed = "textarea, input:not([type=range], [type=radio], [type=checkbox])";
    addEventListener("click", ({{ target, isTrusted }}) => {{
        const control = target.closest("button, a, input, summary, [role=button]");
        if (isTrusted && control) note("press", control);
    }}, true);
    addEventListener("input", ({{ target }}) => {{
        if (target.matches(typed)) note("type", target, target.value);
    }}, true);
}}"""
# Each browser has its own font, letter spacing, line breaks, scroll bars and voices.
PLAIN_TEXT = """async () => {
    const style = document.head.appendChild(document.createElement("style"));
    style.id = "plain-text";
    style.textContent = `* {
            font-family: "DejaVu Sans" !important; text-rendering: geometricPrecision !important;
            caret-color: transparent !important; scrollbar-width: none !important;
        }
        :is(.fw-ask, .fw-scroll) * { white-space: nowrap !important; overflow-x: clip !important }
        [aria-label="Read aloud"] { display: none !important }
        :focus-visible { outline: none !important }`;
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""
OWN_TEXT = "() => document.getElementById('plain-text').remove()"


def picture(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


@dataclass
class Sight:
    """What Chromium showed at one moment."""

    name: str
    text: str
    picture: Image.Image


class Recorder(Screen):
    """A screen that keeps a list of `steps`, each the name of a Window's method and its arguments."""

    def __init__(self, page):
        super().__init__(page)
        self.steps = []
        page.evaluate(RECORD)

    def collect(self):
        self.steps += self.page.evaluate("recorded.splice(0)")

    def skip_ahead(self):
        self.collect()
        super().skip_ahead()
        self.steps.append(["skip_ahead"])

    def look(self, name):
        self.skip_ahead()
        self.lift_shield()
        self.root.locator("h1").first.hover()
        self.page.evaluate(PLAIN_TEXT)
        self.steps.append(["look", Sight(name, self.root.text_content(), picture(self.page.screenshot()))])
        self.page.evaluate(OWN_TEXT)


class Window:
    """Our page in Firefox or WebKit. It is in a frame, since neither has a window as narrow as a phone."""

    def __init__(self, driver, server_url, address, size):
        self.driver, self.size = driver, size
        driver.switch_to.default_content()
        # Only a page of the same server may frame the course, and this one starts no kernel.
        driver.get(f"{server_url}no-such-page")
        frame = self.run(
            """(url, width, height) => {
                localStorage.clear();
                const frame = Object.assign(document.createElement("iframe"), { src: url, width, height });
                frame.style = "position: fixed; top: 0; left: 0; border: 0";
                return document.body.appendChild(frame);
            }""",
            f"{server_url}#{address}",
            *size,
        )
        driver.switch_to.frame(frame)
        self.settled()
        self.run(
            """() => {
                window.errors = [];
                addEventListener("error", event => errors.push(event.message));
                addEventListener("unhandledrejection", event => errors.push(String(event.reason)));
            }"""
        )

    def run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def settled(self):
        wait_until(lambda: self.run(f"() => {ROOT}?.getAttribute('aria-busy') === 'false'"), "Python answers")
        return self

    def text(self):
        return self.run(f"() => {ROOT}.textContent")

    def control(self, description):
        def enabled():
            return self.run(
                f"""(tag, words, place) => {{
                    const control = ({ALIKE})(tag, words)[place];
                    return control?.matches(":disabled, [aria-disabled=true]") ? null : control;
                }}""",
                *description,
            )

        wait_until(enabled, f"{description} can be used", 60)
        return enabled()

    def press(self, description):
        control = self.control(description)
        self.run(LIFT_SHIELD)
        control.click()
        self.settled()

    def type(self, description, text):
        field = self.control(description)
        field.clear()
        field.send_keys(text)

    def skip_ahead(self):
        self.run(f"() => ({SKIP_AHEAD})({ROOT})")

    def look(self, sight):
        """Return a picture of the moment at which Chromium was seen."""
        # If the wait fails, the assertion shows how the texts differ.
        with suppress(AssertionError):
            wait_until(lambda: self.text() == sight.text, "it shows the same", 30)
        assert self.text() == sight.text
        assert self.run(f"() => ({MISFITS})({ROOT})") == []
        self.run(LIFT_SHIELD)
        ActionChains(self.driver, 0).move_to_element(self.run("() => document.querySelector('h1')")).perform()
        self.run(PLAIN_TEXT)
        seen = self.screenshot()
        self.run(OWN_TEXT)
        return seen

    def replay(self, steps):
        """Take a Recorder's steps. Return each of its sights, with a picture of the same here."""
        pictures = []
        for method, *arguments in steps:
            if seen := getattr(self, method)(*arguments):
                pictures.append((*arguments, seen))
        assert self.run("() => errors") == []
        return pictures

    def screenshot(self):
        self.driver.switch_to.default_content()
        whole = picture(self.driver.get_screenshot_as_png())
        self.driver.switch_to.frame(self.driver.find_element(By.TAG_NAME, "iframe"))
        return whole.crop((0, 0, *self.size))
