import re

import pytest
from playwright.sync_api import expect

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.games.fuji.bots.evaluation import Evaluator
from fujiwidgets.games.fuji.bots.policies import weigh
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen
from tests.browser.moves import escape
from tests.games.fuji.rules.test_cards import USES, holding
from tests.games.fuji.scenes import SYMBOLS, confirm, position

PHONE = {"by": "touch", "size": (360, 740), "dark": True}


def mirror(game):
    """The same table without a browser, to tell what the page must show."""
    return TableScreen(game, read_seating(game))


def make(screen, table, move):
    known = len(table.game.view(0).events)
    screen.skip_ahead()
    escape(screen, str(move))
    table.on_move(str(move))
    screen.skip_ahead()
    expect(screen.root.locator(".fw-log li").last).to_have_text(table.game.view(0).events[-1].tell(0))
    expect(screen.root.locator(".fw-log li").nth(known)).to_have_text(
        table.game.view(0).events[known].tell(0)
    )


@pytest.mark.parametrize(
    "way", [pytest.param(PHONE, marks=pytest.mark.usual), {"by": "keyboard"}], ids=["phone", "keyboard"]
)
def test_a_whole_game_with_a_card_used_and_an_injury_chosen(visit, server, way):
    screen = visit(f"{server.url}#play/fuji?players=3&seed=18&level=3", **way)
    table, phases = mirror(fw.Fuji(players=3, seed=18, level=3)), set()
    while not table.game.is_over:
        view = table.game.view(0)
        if (view.phase, view.demand) not in phases:
            phases.add((view.phase, view.demand))
            screen.skip_ahead()
            screen.is_sound()
        make(screen, table, next(iter(weigh(Evaluator(view), table.game.legal_moves(0)))))
    own = {move.verb for seat, move, _ in history_of(table.game).plies if seat == 0}
    assert own >= {"use", "injury", "reroll"}
    screen.says("Everyone is safe!")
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
    for number, (game, *moves) in enumerate(plays):
        # Some start from one position, and opening the same file again would ask which game to keep.
        text = game.to_json() + "\n" * number
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        address = screen.page.url
        screen.root.locator("input[type=file]").set_input_files(file)
        expect(screen.page).not_to_have_url(address)
        table = mirror(game.copy())
        for move in moves:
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


def test_the_odds_can_be_turned_off_and_the_reveal_waits_for_each_player(visit, server):
    screen = visit(f"{server.url}#play/fuji?players=2&seed=1&basic=true")
    table = mirror(fw.Fuji(players=2, seed=1, basic=True))
    screen.skip_ahead()
    screen.says("if neighbours roll their hidden dice once")
    expect(screen.root.locator(".fw-forecast").first).to_contain_text("%")
    screen.press("Odds")
    expect(screen.root).not_to_contain_text("%")
    screen.find("Head for f2").click()
    screen.says("takes 5 steps, and you can go 3")
    for move in ("stay", "ready", "ready"):
        make(screen, table, move)
    screen.press("Compare")
    narration = screen.root.get_by_role("status")
    expect(narration).to_have_text(re.compile("^(A lead of .* you|With no lead you)"))
    expect(screen.root.locator(".fw-total")).to_have_count(3)
    expect(screen.root.locator(".fw-guide [data-now]")).to_have_count(2)
    expect(screen.find("Play the events")).to_be_visible()
    screen.press("Next")
    screen.says("Ben scores")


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
    screen.press("Symbol: pink odd")
    screen.says("3 of the 18 faces count")
    for key in ("or", "6"):
        screen.press(key)
    screen.says("6 of the 18 faces count")
    screen.find("Symbol", "textbox").fill("<b>green")
    screen.find("Symbol", "textbox").press("Enter")
    screen.says("Word 1 of the symbol '<b>green'")
    screen.is_sound()
