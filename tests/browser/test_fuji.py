import re

import pytest
from playwright.sync_api import expect

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.games.fuji.bots.evaluation import Evaluator
from fujiwidgets.games.fuji.bots.policies import weigh
from fujiwidgets.games.fuji.setup.shipped_maps import SHIPPED_MAPS
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen
from tests.browser import moves
from tests.browser.screen import CHROMEBOOK
from tests.browser.screen import PHONE as PHONE_SIZE
from tests.games.fuji.rules.test_cards import USES, holding
from tests.games.fuji.scenes import SYMBOLS, confirm, position

PHONE = {"by": "touch", "size": PHONE_SIZE, "dark": True}

FAULTS = """root => {
    const found = [], box = it => it.getBoundingClientRect();
    const overlap = (one, two) => Math.min(
        one.right - two.left, two.right - one.left, one.bottom - two.top, two.bottom - one.top);
    const things = [...root.querySelectorAll(".fw-things svg, .fw-stride")].map(box);
    for (const word of root.querySelectorAll(".fw-symbol :is(i, small, svg)")) {
        const tile = word.closest(".fw-location"), [inner, outer] = [box(word), box(tile)];
        if (!inner.width) continue;
        if (things.some(thing => overlap(inner, thing) > 1)) found.push(`${tile.dataset.at} is covered`);
        if (Math.max(outer.left - inner.left, inner.right - outer.right, inner.bottom - outer.bottom) > 1)
            found.push(`${tile.dataset.at} overflows`);
    }
    for (const part of root.querySelectorAll(":is(.fw-felt, .fw-detail) *")) {
        const hasText = [...part.childNodes].some(node => node.nodeType === 3 && node.data.trim());
        const { fontSize, scale } = getComputedStyle(part);
        if (hasText && box(part).width && parseFloat(fontSize) * (parseFloat(scale) || 1) < 11.99)
            found.push(`${part.textContent} is small`);
    }
    return found;
}"""


def is_legible(screen):
    """The frame is whole, nothing covers a symbol, and no text is under 12 px."""
    assert screen.misfits() + screen.root.evaluate(FAULTS) == []


def mirror(game):
    """The same table without a browser, to tell what the page must show."""
    return TableScreen(game, read_seating(game))


def open_game(screen, text):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    address = screen.page.url
    screen.root.locator("input[type=file]").set_input_files(file)
    expect(screen.page).not_to_have_url(address)
    screen.settled().skip_ahead()


def make(screen, table, move):
    known = len(table.game.view(0).events)
    moves.make(screen, table, move)
    expect(screen.root.locator(".fw-log li").last).to_have_text(table.game.view(0).events[-1].tell(0))
    expect(screen.root.locator(".fw-log li").nth(known)).to_have_text(
        table.game.view(0).events[known].tell(0)
    )


@pytest.mark.parametrize(
    "way", [pytest.param(PHONE, marks=pytest.mark.usual), {"by": "keyboard"}], ids=["phone", "keyboard"]
)
def test_a_whole_game_with_a_card_used_and_an_injury_chosen(visit, server, way):
    screen = visit(f"{server.url}#play/fuji?players=3&seed=8", **way)
    table, phases = mirror(fw.Fuji(players=3, seed=8)), set()
    while not table.game.is_over:
        view = table.game.view(0)
        if (view.phase, view.demand) not in phases:
            phases.add((view.phase, view.demand))
            screen.skip_ahead()
            screen.is_sound()
            is_legible(screen)
        make(screen, table, next(iter(weigh(Evaluator(view), table.game.legal_moves(0)))))
    own = {move.verb for seat, move, _ in history_of(table.game).plies if seat == 0}
    assert own >= {"use", "injury", "reroll"}
    screen.says("Everyone is in the village.")
    screen.is_sound()


def test_every_card_skill_and_injury_is_usable_on_the_board(visit, server):
    def hurt():
        game = position("move", symbols=SYMBOLS | {"d1": "blue"}, stamina=[21, 25, 25], level=4)
        confirm(game)
        return game

    def asked(card):
        game = position("equipment", cards=[[], [card], []])
        game.play(f"use {card} {'Aki' * (card == 'fire-lighter')}", 1)
        return game

    plays = [
        (holding(card, "plan" if when == "P" else "equipment"), f"use {card} {details}")
        for card, (details, when) in USES.items()
        if card != "binoculars"
    ]
    plays += [
        (position(card="binoculars", map="V R S L L H\nL L L L H H"), "use binoculars a2 b2"),
        (holding("water-flask", "equipment"), "use water-flask to Ben", "ready"),
        (position(skill="manager", card="tape"), "signal d1 good", "give tape to Chie"),
        (position("move", skill="gatherer", bars=[1, 0, 0]), "bar to Chie", "order Chie Aki Ben"),
        (position("reroll", skill="buddy"), "aside 5"),
        (
            position(skill="scout", map="V . S L! L H\n. . L L L H", destinations=["e1", "d2", "c2"]),
            "go e1 via d1",
        ),
        (fw.Fuji(skills=["tinkerer", "buddy"], seed=4), "keep rope", "leave B"),
        (asked("fire-lighter"), "lend 2"),
        (asked("fire-lighter"), "refuse"),
        (asked("carabiner"), "reroll 3"),
        (hurt(), "injury leg B", "injury arm"),
        (hurt(), "injury eye", "injury amnesia"),
    ]
    screen = visit(f"{server.url}#play/fuji", **PHONE)
    screen.is_sound()
    for number, (game, *its_moves) in enumerate(plays):
        # Some start from one position, and opening the same file again would ask which game to keep.
        open_game(screen, game.to_json() + "\n" * number)
        table = mirror(game.copy())
        for move in its_moves:
            make(screen.settled(), table, move)
        screen.page.goto(f"{server.url}#play/fuji")
        screen.says("Set up a game")


def test_on_a_phone_the_question_the_map_and_the_answer_are_in_sight_together(visit, server):
    screen = visit(f"{server.url}#fuji/lava", **PHONE)
    for label in ("Hint", "Another hint", "Show the answer"):
        screen.press(label)
    parts = (
        screen.root.locator("h2"),
        screen.find("b1"),
        screen.root.get_by_text("b1 and a2."),
        screen.find("Check"),
    )
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)


def test_every_map_fills_the_board_and_follows_the_team_on_a_phone(visit, server):
    screen = visit(f"{server.url}#play/fuji?players=4&seed=1&basic=true", size=CHROMEBOOK)
    for name in SHIPPED_MAPS:
        screen.page.goto(f"{server.url}#play/fuji?players=4&seed=2&basic=true&map={name}")
        tiles = fw.Fuji(players=4, seed=2, basic=True, map=name).view(0).tiles
        expect(screen.root.locator(".fw-location").last).to_have_attribute("data-at", tiles[-1].at)
        expect(screen.root.locator(".fw-location")).to_have_count(len(tiles))
        screen.settled().skip_ahead()
        for width, height in (CHROMEBOOK, PHONE_SIZE):
            screen.page.set_viewport_size({"width": width, "height": height})
            drawn, felt = (screen.root.locator(it).bounding_box() for it in (".fw-country", ".fw-felt"))
            assert drawn["width"] * drawn["height"] > 0.6 * felt["width"] * felt["height"]
            for pawn in screen.root.locator(".fw-pawn .fw-avatar").all():
                expect(pawn).to_be_in_viewport(ratio=0.99)
            is_legible(screen)
    far = screen.root.locator(".fw-location").last
    expect(far).not_to_be_in_viewport()
    screen.press("Whole map")
    expect(far).to_be_in_viewport(ratio=0.99)


def test_a_tile_is_looked_at_before_it_is_chosen_and_its_odds_can_be_hidden(visit, server):
    screen = visit(f"{server.url}#play/fuji?players=2&seed=1&basic=true")
    screen.skip_ahead()
    expect(screen.root.locator(".fw-stride")).to_have_count(0)
    expect(screen.root).not_to_contain_text("%")
    screen.press(re.compile("^c3:"))
    expect(screen.root.locator(".fw-stride")).to_have_count(1)
    expect(screen.find("Undo")).to_be_disabled()
    screen.press(re.compile("% chance$"))
    screen.says("if neighbours roll their hidden dice once")
    screen.is_sound()
    for label in ("Hide the odds", "Close"):
        screen.press(label)
    expect(screen.root).not_to_contain_text("%")
    screen.press(re.compile("^f2:"))
    screen.press("Go here")
    for _ in range(2):
        screen.says("takes 5 steps, and you can go 3")
        screen.press(re.compile("^c3:"))
        expect(screen.root.locator(".fw-wrong")).to_have_count(0)
        screen.press(re.compile("^f2:"))
        screen.press("Go here")


@pytest.mark.parametrize("basic", [True, False], ids=["basic", "full"])
def test_a_round_takes_at_most_six_presses_and_its_results_are_one_card(visit, server, basic):
    screen = visit(f"{server.url}#play/fuji?players=3&seed=7&basic={str(basic).lower()}", **PHONE)
    table = mirror(fw.Fuji(players=3, seed=7, basic=basic))
    while (view := table.game.view(0)).phase == "setup":
        make(screen, table, next(iter(weigh(Evaluator(view), table.game.legal_moves(0)))))
    screen.root.evaluate("root => { window.presses = 0; root.onclick = () => void presses++ }")
    card, main = screen.find("Results of round 1", "region"), screen.root.locator(".fw-actions .fw-primary")
    at = next(it.route[-1] for it in view.options if len(it.route) == 2 and it.held_by is None)
    expect(screen.find("Go here")).to_be_visible()
    screen.press(re.compile(f"^{at}:"))
    pressed = []
    while not card.count():
        pressed.append(main.inner_text())
        screen.press(pressed[-1])
        # Nothing is skipped: the playback must come to rest by itself.
        expect(main).not_to_have_text("Skip ahead")
    # Next round is still to be pressed. In the full game a second reroll comes on top of the six.
    further_rerolls = 0 if basic else max(0, sum(it.startswith("Reroll") for it in pressed) - 1)
    assert screen.page.evaluate("presses") + 1 <= 6 + further_rerolls, pressed
    expect(main).to_have_text("Next round")
    expect(card.get_by_role("button")).to_have_count(4)
    is_legible(screen)
    screen.is_sound()
    screen.press(re.compile("^Ben "))
    expect(card.locator(".fw-member").first).to_contain_text("Ben")
    screen.press("Step through")
    expect(screen.root.get_by_role("status")).to_contain_text("You score")
    expect(screen.root.locator(".fw-total")).to_have_count(3)
    expect(screen.root.locator(".fw-costs [data-now]")).to_have_count(2)
    is_legible(screen)
    while not card.count():
        screen.press("Next step")
    screen.press("Next round")
    expect(screen.find("Go here")).to_be_visible()
    screen.says("Round 2")


def test_after_a_hint_the_main_button_makes_that_reroll(visit, server):
    screen = visit(f"{server.url}#fuji/first-game", **PHONE)
    screen.skip_ahead()
    expect(screen.root.locator(".fw-map-key .fw-bubble")).to_have_count(3)
    screen.press(re.compile("^c1:"))
    screen.press("Go here")
    screen.skip_ahead()
    expect(screen.find("Reroll 4 misses")).to_be_visible()
    screen.press("Hint")
    expect(screen.root.locator(".fw-in-hand [data-lit]")).to_have_count(3)
    expect(screen.root.locator(".fw-primary")).to_have_text("Reroll 3 dice")
    expect(screen.root.locator("[data-lit] > .fw-die-mark")).to_have_count(3)
    screen.press(re.compile("^Die 1:"))
    expect(screen.root.locator(".fw-die-mark")).to_have_count(1)
    screen.press(re.compile("% with rerolls$"))
    marker = "bar => getComputedStyle(bar, '::after').whiteSpace"
    assert screen.root.locator(".fw-outlook [data-own]").evaluate(marker) == "nowrap"


def test_a_scoring_question_shows_only_its_tile_and_dice_and_the_shovel_its_faces(visit, server):
    screen = visit(f"{server.url}#fuji/either-or", **PHONE)
    expect(screen.root.locator(".fw-location")).to_have_count(1)
    expect(screen.root.locator(".fw-location .fw-sign")).to_have_accessible_name("yellow or 6")
    expect(screen.root.locator(".fw-felt .fw-die")).to_have_count(6)
    expect(screen.root.locator(".fw-member, [data-counts]")).to_have_count(0)
    is_legible(screen)
    screen.page.goto(f"{server.url}#play/fuji")
    screen.says("Set up a game")
    open_game(screen, holding("shovel", "equipment").to_json())
    for label in ("Shovel", "Die 3: yellow 6"):
        screen.press(label)
    offered = screen.root.locator(".fw-offers .fw-die")
    names = ["yellow 1", "pink 2", "blue 3", "blue 4", "pink 5", "yellow 6"]
    assert [die.get_attribute("aria-label") for die in offered.all()] == names
    is_legible(screen)


@pytest.mark.parametrize("way", [PHONE, {"by": "keyboard"}], ids=["phone", "keyboard"])
def test_the_dice_lab(visit, server, way):
    screen = visit(f"{server.url}#dice?dice=Y6+Y2+B6+B3+P1+Y4&seed=1", **way)
    screen.says("6 + 2 + 6 + 4 = 18")
    screen.press("Turn die 2")
    screen.says("6 + 6 + 4 = 16")
    screen.press("Die 2: pink 3")
    screen.press("Reroll 1 die")
    screen.press("Roll 10,000")
    screen.says("10,000 rolls")
    screen.says("both neighbours roll six dice once")
    screen.is_sound()
    if way is PHONE:
        screen.press("Symbol")
    screen.press("Symbol: pink odd")
    screen.says("3 of the 18 faces count")
    for key in ("or", "6"):
        screen.press(key)
    screen.says("6 of the 18 faces count")
    screen.find("Symbol", "textbox").fill("<b>green")
    screen.find("Symbol", "textbox").press("Enter")
    screen.says("Word 1 of the symbol '<b>green'")
    screen.is_sound()
