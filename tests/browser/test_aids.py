"""What helps a slow reader or a typist of another script: fields, the chart, rule cards, print and speech."""

import re

import pytest
from playwright.sync_api import expect

from tests.servers import serving

PHONE = {"by": "touch", "size": (375, 667)}
LESSON = """
version = 1
game = "flush"
title = "Aids"
objective = "Try the aids."

[[step]]
kind = "predict"
say = "Forget the J♥. What are two 5s worth?"
position = { hands = [[5, 2], [5, 3], [4, 4]] }
script = ["5"]
move = "5"
ask = "worth"

[[step]]
kind = "reflect"
say = "Why?"
starters = ["They join", "I guessed"]
model = "They add up."
"""
HOUSE_RULES = (
    "revolution,jack_back,eight_cut,suit_lock,spade_three,pass_locks_out,no_overlap,capital_fall,one_for_two,"
    "forbidden_finish"
)
VOICES = """
    const voices = [["afar", "en-GB", false], ["near", "en-GB", true], ["ici", "fr-FR", true]]
        .map(([name, lang, localService]) => ({ name, lang, localService }));
    window.queue = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
        getVoices: () => voices,
        speak: ({ text, voice }) => queue.push(`${voice.name}: ${text}`),
        cancel: () => { queue.length = 0; },
    }) });
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lessons")
    (folder / "aids.toml").write_text(LESSON, encoding="utf-8")
    with serving(str(folder)) as server:
        yield server.url


def go(screen, address):
    screen.page.evaluate("address => { location.hash = address }", address)


def test_answers_can_be_typed_in_any_script_and_begun_from_a_starter(visit, site):
    screen = visit(f"{site}#flush/aids", **PHONE)
    field = screen.find("Your answer", "spinbutton")
    field.press_sequentially("٨")
    expect(field).to_have_value("٨")
    screen.press("One more")
    expect(field).to_have_value("9")
    field.fill("١٠")  # noqa: RUF001
    for confirming in ({"isComposing": True}, {"keyCode": 229}):
        field.dispatch_event("keydown", {"key": "Enter", **confirming})
        expect(screen.settled().find("Check")).to_be_visible()
    field.press("Enter")
    screen.skip_ahead()
    expect(screen.root.locator(".fw-judged.fw-right")).to_be_visible()
    screen.press("Next")
    screen.press("I guessed…")
    expect(screen.find("Compare")).to_be_disabled()
    screen.page.keyboard.type("forces")
    screen.press("They join…")
    expect(screen.find("Write a sentence", "textbox")).to_have_value("They join forces")
    screen.page.evaluate("location.hash = 'practice/flush'")
    screen.says("Practice")
    screen.page.go_back()
    expect(screen.find("Write a sentence", "textbox")).to_have_value("They join forces")
    screen.page.reload()
    expect(screen.settled().find("Write a sentence", "textbox")).to_have_value("They join forces")
    assert screen.misfits() == []
    screen.page.evaluate("sessionStorage.setItem('fujiwidgets-reflection-drafts', '{cut sho')")
    screen.page.reload()
    expect(screen.settled().find("Write a sentence", "textbox")).to_have_value("")


def test_an_input_methods_enter_submits_no_form(visit, site):
    screen = visit(f"{site}#lab/flush")
    field = screen.root.locator(".fw-paste input")
    field.fill("nonsense")
    screen.page.evaluate("window.submits = 0; addEventListener('submit', () => submits++, true)")
    keys = screen.page.context.new_cdp_session(screen.page)
    for code, submits in ((229, 0), (13, 1)):
        keys.send(
            "Input.dispatchKeyEvent",
            {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": code},
        )
        assert screen.page.evaluate("submits") == submits


def test_the_dice_labs_bars_stand_at_their_values_and_can_be_read(visit, site):
    screen = visit(f"{site}#dice?symbol=any&dice=B1+B6&seed=1", **PHONE)
    chart = screen.find(re.compile("^Chart"), "slider")
    bars = chart.locator("> div")
    bars.nth(3).tap()
    screen.says("5: exactly 11.1%")
    chart.press("ArrowLeft")
    screen.says("4: exactly 8.3%")
    line = screen.root.locator(".fw-scale p", has_text=re.compile("^10%")).bounding_box()["y"]
    below, above = (bars.nth(n).locator("[data-series=exact]").bounding_box()["y"] for n in (2, 3))
    assert above < line < below
    for part in ("Many rolls", "Rerolls", "Symbol"):
        screen.press(part)
        assert screen.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    places = set()
    for _ in range(12):
        screen.press("Roll")
        places.add(tuple(screen.find("Roll").bounding_box().values()))
    assert len(places) == 1
    go(screen, "dice?symbol=any&dice=Y6+Y6+B6+B6+P6+P5")
    screen.says("wins >99.9%")


def sheets(screen, paper):
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    return len(re.findall(rb"/Type /Page\b", screen.page.pdf(format=paper, margin=margin)))


def test_each_rule_card_prints_on_one_sheet_and_follows_the_rules_in_force(visit, site):
    screen = visit(f"{site}#play/flush?seed=1&rules=no_joining&hand=4", dark=True)
    card = screen.root.locator(".fw-rule-card")
    screen.press("Rules")
    expect(card).to_contain_text("Everyone gets 4 cards.")
    expect(card).not_to_contain_text(re.compile("Deal 6 cards|Same numbers join"))
    screen.is_sound()
    screen.press("All the rules")
    screen.says("The rules of Fuji Flush")
    for title, address in (
        ("Dai Fugō", f"daifugo?seed=1&players=5&rules={HOUSE_RULES}"),
        ("Fuji Flush", "flush?seed=2"),
        ("Dai Fugō", "daifugo?seed=2"),
        ("Fuji", "fuji?seed=2"),
    ):
        go(screen, f"play/{address}")
        expect(screen.root.locator("dialog[open]")).to_have_count(0)
        screen.press("Rules")
        screen.says(f"How to play {title}")
        assert [sheets(screen, "A4"), sheets(screen, "Letter")] == [1, 1], address


def test_a_dark_screen_prints_dark_on_white(visit, site):
    screen = visit(f"{site}#flush/aids", dark=True)
    screen.page.emulate_media(media="print")
    for address, heading in (("flush/aids", "Aids"), ("dice", "Dice lab")):
        go(screen, address)
        expect(screen.root.locator("h1")).to_have_text(heading)
        faults = screen.page.evaluate(
            """() => [...document.querySelectorAll("html, .fujiwidgets, .fw-frame :is(div, p, h1, h2)")]
                .filter((part) => {
                    const { color, backgroundColor: ground, backgroundImage } = getComputedStyle(part);
                    const isPale = color.match(/\\d+/g).slice(0, 3).some((level) => level > 80);
                    const isWhite = /, 0\\)|255, 255, 255/.test(ground) && backgroundImage === "none";
                    return part.textContent && (isPale || !isWhite);
                }).map((part) => part.className || part.tagName)"""
        )
        assert faults == []


def test_the_page_is_read_aloud_as_it_changes(visit, site):
    screen = visit(f"{site}#flush/aids", **PHONE)
    page = screen.page

    def is_saying(test):
        page.wait_for_function(f"() => {{ const said = queue.join(' '); return {test}; }}")

    page.add_init_script(VOICES)
    page.reload()
    screen.press("Read aloud")
    assert page.evaluate("queue")[:2] == [
        "near: Forget the jack of hearts.",
        "near: What are two fives worth?",
    ]
    # The question's move is played a moment later, and its caption joins the queue.
    is_saying("said.endsWith('worth? near: Give your answer as a number.')")
    assert screen.misfits() == []
    screen.press("Rules")
    is_saying("said.startsWith('near: How to play Fuji Flush near: The goal')")
    screen.press("Close")
    is_saying("said === ''")
    screen.press("Hint")
    is_saying("/add|sum/i.test(said) && !said.includes('Forget')")
    go(screen, "flush/flushing")
    screen.press("Show me")
    is_saying("said.includes('Aki plays a 4')")
    go(screen, "flush/aids")
    page.reload()
    is_saying("said.includes('two fives')")
    page.evaluate(
        """() => {
            document.documentElement.lang = "fr";
            document.querySelector("h2[data-read]").innerHTML = "<font>Que valent deux 5 ?</font>";
        }"""
    )
    is_saying("said.includes('ici: Que valent deux 5 ?') && !said.includes('two fives')")
    screen.press("Read aloud")
    is_saying("said === ''")
    page.evaluate(
        "speechSynthesis.getVoices = () => []; speechSynthesis.dispatchEvent(new Event('voiceschanged'))"
    )
    expect(screen.find("Read aloud")).to_have_count(0)
