"""One widget on a page, worked by mouse, touch or keyboard."""

from playwright.sync_api import expect

from tests.paths import ROOT

# Every lesson and table must fit these two windows.
PHONE, CHROMEBOOK = (375, 667), (1366, 650)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
LIFT_SHIELD = "() => document.querySelector('.fw-shield')?.remove()"
SKIP_AHEAD = """root => {
    const slider = root.querySelector("input[type=range]");
    if (!slider) return;
    slider.value = slider.max;
    slider.dispatchEvent(new Event("input"));
}"""
MISFITS = """root => {
    const found = [], box = it => it.getBoundingClientRect();
    const over = (name, px) => px > 1 && found.push(`${name} by ${Math.round(px)} px`);
    over("The page scrolls", document.documentElement.scrollHeight - innerHeight);
    over("The page scrolls sideways", document.documentElement.scrollWidth - innerWidth);
    for (const part of root.querySelectorAll(".fw-reply, .fw-scroll")) {
        over("The panel scrolls", part.scrollHeight - part.clientHeight);
        over("The panel scrolls sideways", part.scrollWidth - part.clientWidth);
    }
    const felt = root.querySelector(".fw-felt");
    const parts = [...felt?.querySelectorAll(
        ".fw-place, .fw-hand, .fw-spread, .fw-climb, .fw-ladder, .fw-placard, .fw-bench > *"
    ) ?? []].filter(part => box(part).height);
    for (const [at, part] of parts.entries()) {
        const [one, outer] = [box(part), box(felt)];
        over(`${part.className} spills`, Math.max(
            outer.top - one.top, one.bottom - outer.bottom,
            outer.left - one.left, one.right - outer.right));
        for (const next of parts.slice(at + 1)) {
            const two = box(next);
            over(`${part.className} covers ${next.className}`, Math.min(
                one.right - two.left, two.right - one.left,
                one.bottom - two.top, two.bottom - one.top));
        }
    }
    return found;
}"""


class Screen:
    def __init__(self, page, by="mouse", number=0):
        self.page, self.by = page, by
        self.root = page.locator(".fujiwidgets").nth(number)

    def nth(self, number):
        return Screen(self.page, self.by, number).settled()

    def settled(self):
        expect(self.root).to_have_attribute("aria-busy", "false")
        return self

    def find(self, name, role="button"):
        return self.root.get_by_role(role, name=name, exact=isinstance(name, str)).first

    def press(self, name, role="button"):
        control = self.find(name, role)
        expect(control).to_be_enabled()
        self.lift_shield()
        if self.by == "keyboard":
            self.tab_to(control)
            self.page.keyboard.press("Enter")
        elif self.by == "touch":
            control.tap()
        else:
            control.click()
        self.settled()
        if self.by == "keyboard":
            expect(self.root.locator(":focus")).to_have_count(1)

    def lift_shield(self):
        """Stands for the moment that a person takes between two presses that they mean."""
        self.page.evaluate(LIFT_SHIELD)

    def type(self, label, text):
        field = self.root.get_by_label(label)
        if self.by == "keyboard":
            self.tab_to(field)
            self.page.keyboard.type(text)
        else:
            field.fill(text)

    def tab_to(self, control):
        for _ in range(80):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"The Tab key never reaches {control}.")

    def skip_ahead(self):
        """Scrub to the last event, as the player's slider would."""
        self.root.evaluate(SKIP_AHEAD)

    def says(self, text):
        expect(self.root).to_contain_text(text)

    def is_sound(self):
        """Nothing scrolls sideways or spills from the board, and axe-core finds no violation."""
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        self.nothing_spills()
        if not self.page.evaluate("'axe' in window"):
            self.page.add_script_tag(path=AXE)
        # Listing only violations in full makes it several times as fast.
        violations = self.page.evaluate(
            "async () => (await axe.run({resultTypes: ['violations']})).violations"
        )
        assert not violations, [(found["id"], found["nodes"][0]) for found in violations]

    def fits(self):
        """The frame is whole on a phone and on a Chromebook."""
        own = self.page.viewport_size
        for width, height in (CHROMEBOOK, PHONE):
            self.page.set_viewport_size({"width": width, "height": height})
            misfits = self.misfits()
            assert not misfits, f"At {width} by {height}: {misfits}"
        self.page.set_viewport_size(own)

    def misfits(self):
        """What is wrong with the frame: whatever scrolls, spills from the board or covers another part."""
        return self.root.evaluate(MISFITS)

    def nothing_spills(self):
        spilled = self.root.evaluate(
            """(root, parts) => [...root.querySelectorAll(parts)].filter(part => {
                const [inner, outer] = [part, part.closest(".fw-felt")].map(it => it.getBoundingClientRect());
                const out = inner.left < outer.left ||
                    inner.right > outer.right || inner.bottom > outer.bottom;
                return out && inner.width > 0;
            }).map(part => part.outerHTML)""",
            # Fuji's tiles pan inside their frame, which must itself stay on the board.
            ".fw-felt :is(button:not(.fw-map *), .fw-country, .fw-costs,"
            " .fw-tag, .fw-card, .fw-playing, .fw-die)",
        )
        assert not spilled, spilled
