"""Use a page while an imitation of the browser's translator works on it."""

import random
from pathlib import Path

IMITATION = Path(__file__).with_name("translator.js").read_text(encoding="utf-8")
# It presses from within the page, since no label is left to find a control by.
PRESS_ANYTHING = """(root, [whether, which]) => {
    const scope = [...root.querySelectorAll("dialog[open]")].at(-1) ?? root;
    const usable = selector => [...scope.querySelectorAll(selector)].filter(control =>
        control.checkVisibility() && !control.matches(":disabled, [aria-disabled=true], [inert] *") &&
        !/Delete|Print|Copy|Download|Sign out|Not you|Measure/.test(control.ariaLabel + control.textContent));
    const main = usable("button.fw-primary");
    const all = whether < 0.45 && main.length ? main
        : usable("button, summary, select, textarea, [role=button], input:not([type=file], [type=range])");
    const control = all[Math.floor(which * all.length)];
    if (control?.matches("select")) {
        control.selectedIndex = (control.selectedIndex + 1) % control.length;
        control.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (control?.matches("textarea, input:not([type=radio], [type=checkbox])")) {
        control.value = "7";
        control.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (control?.click) control.click();
    else control?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}"""


def translator(way):
    """A script that translates a page as "chrome", "firefox" or "safari" does."""
    return f"{{ const way = {way!r};\n{IMITATION} }}"


class Reader:
    """Somebody who reads a translated page, and presses whatever is there."""

    def __init__(self, screen):
        self.screen, self.kinds_seen, self.faults = screen, set(), set()

    def read(self):
        """The page must say what a fresh translation of the untranslated page would."""
        found = self.screen.settled().page.evaluate("translator.inspect()")
        assert found["shown"] == found["true"]
        self.kinds_seen |= {*found["kinds"]}
        self.faults |= {*found["faults"]}
        return found["shown"]

    def go(self, address):
        self.screen.page.evaluate(
            """address => location.hash.slice(1) === address || new Promise(done => {
                addEventListener("hashchange", () => done(), { once: true });
                location.hash = address;
            })""",
            address,
        )
        return self.read()

    def wander(self, presses, seed):
        chance = random.Random(seed)
        for _ in range(presses):
            self.read()
            self.screen.skip_ahead()
            self.read()
            self.screen.root.evaluate(PRESS_ANYTHING, [chance.random(), chance.random()])
        self.read()
