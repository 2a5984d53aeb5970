"""What the rule cards picture is what the engine does."""

import json
import re
from itertools import pairwise

import pytest

import fujiwidgets as fw
from fujiwidgets.games import specs
from fujiwidgets.odds.symbols import read_symbol
from fujiwidgets.screens.table.board_view import board_view, frames_of
from tests.games.fuji.scenes import SYMBOLS, finish_round, position, totals
from tests.paths import ROOT

BOARDS = ROOT / "fujiwidgets" / "frontend" / "boards"
FLUSH, DAIFUGO, FUJI = (
    json.loads((BOARDS / game / "card" / "examples.json").read_text(encoding="utf-8"))
    for game in ("flush", "daifugo", "fuji")
)


def in_force(game):
    return board_view(game, 0, 0, frames_of(game, 0, 0), "")["rules"]


@pytest.mark.parametrize("game", ["flush", "daifugo", "fuji"])
def test_each_line_tells_one_of_the_games_rules(game):
    words = (BOARDS / game / "card" / "words.ts").read_text(encoding="utf-8")
    told = {*re.findall(r'"(\w+\.[\w-]+)":', words)}
    assert len(told) > 8
    assert told <= {*specs()[game].rules}


def test_a_card_can_tell_a_reworded_rule_from_one_that_a_house_rule_may_override():
    rules = in_force(fw.Daifugo(seed=1, rules=["revolution"], exchange=(0, 0)))
    assert {*rules["changed"]} >= {"daifugo.rank", "daifugo.exchange"}
    assert rules["reworded"] == ["daifugo.exchange"]


@pytest.mark.parametrize("name", ["beat", "low", "join"])
def test_flush_flushes_the_cards_shown(name):
    example = FLUSH[name]
    cards = [*example["stays"], *example["flushed"], *example["played"]]
    game = fw.Flush(hands=[[card, 2] for card in cards] + [[2, 2]] * 2)
    for card in cards:
        game.play(card)
    view = game.view(0)
    assert [card for card in view.table if card] == example["stays"] + example["played"]
    assert view.worths[len(cards) - 1] == example.get("worth", cards[-1])


def test_flush_deals_and_pushes_as_shown():
    assert len(fw.Flush(players=6).view(0).hand) == len(FLUSH["hand"])
    game = fw.Flush(hands=[[FLUSH["push"], 4], [2, 4], [3, 4]])
    for card in (FLUSH["push"], 2, 3):
        game.play(card)
    assert (game.view(0).table[0], game.view(0).hand) == (None, (4,))


def can_follow(led, cards):
    game = fw.Daifugo(hands=[[*led, "10C"], [*cards, "10D"], ["10H"]])
    game.play(" ".join(led))
    try:
        game.play(" ".join(cards))
    except fw.IllegalMove:
        return False
    return True


def test_daifugos_cards_beat_each_other_as_shown():
    ladder, follow = DAIFUGO["ladder"], DAIFUGO["follow"]
    assert all(can_follow([low], [high]) for low, high in pairwise(ladder))
    assert can_follow(follow["led"], follow["beats"])
    assert not can_follow(follow["led"], follow["fails"])


@pytest.mark.parametrize(("kind", "cards"), [*DAIFUGO["leads"].items(), *DAIFUGO["joker"].items()])
def test_daifugos_plays_are_of_the_kinds_shown(kind, cards):
    lowest = {"single": ["3S"], "set": ["3S", "3H"], "run": ["3S", "4S", "5S"]}
    assert can_follow(lowest[kind], cards)


def test_daifugos_exchange_is_as_shown():
    (up,), (down,) = DAIFUGO["exchange"].values()
    game = fw.Daifugo(hands=[[down, "9C"], ["5C", "6C"], [up, "AC"]], previous=[0, 1, 2])
    game.play(f"give {down}")
    assert (up in game.view(0).hand, down in game.view(2).hand, game.to_move) == (True, True, 2)


def test_fujis_dice_add_up_and_compare_as_shown():
    symbol, rows = read_symbol(FUJI["symbol"]), FUJI["rows"]
    for row in rows:
        assert [*map(symbol.worth, row["dice"])] == row["worths"]
        assert symbol.total(row["dice"]) == row["total"]
    dice = [row["dice"] for row in rows]
    game = position("reroll", basic=True, dice=dice, symbols=SYMBOLS | {"d1": symbol.text})
    assert totals(finish_round(game), 0) == (rows[0]["total"], rows[1]["total"])
    assert game.view(0).positions[0] == "d1"


def test_fujis_rerolls_are_as_shown():
    shown = {(steps, row["rerolls"]) for row in FUJI["rerolls"] for steps in row["steps"]}
    options = position(basic=True, map="V R S L L H", symbols=dict.fromkeys(("c1", "d1", "e1", "f1"), "any"))
    assert {(len(it.route) - 1, it.rerolls) for it in options.view(0).options} == shown


@pytest.mark.parametrize(("lead", "cost"), [(n, row["cost"]) for row in FUJI["costs"] for n in row["leads"]])
def test_fujis_stamina_is_as_shown(lead, cost):
    dice = [f"B{1 + lead}", "B1", "B1"]
    game = position("reroll", basic=True, dice=dice, symbols=SYMBOLS | {"d1": "any"})
    finish_round(game)
    assert game.view(0).stamina[0] == FUJI["stamina"] - cost


def test_fujis_lava_spreads_as_shown():
    (top, bottom), after = FUJI["lava"]["before"], FUJI["lava"]["after"]
    game = fw.Fuji(players=3, basic=True, seed=1, map=f"{' '.join(top)} L L H\n{' '.join(bottom)} L S H")
    view = game.view(0)
    burning = {*view.lava, *view.next_lava}
    assert [
        "".join("V" if f"{column}{row}" in burning else "L" for column in "abc") for row in (1, 2)
    ] == after
