import random

import pytest

from fujiwidgets.games import find_spec, specs
from tests.screens.lab.designer import Designer, menus, said


def rules_of(page):
    return page.session.screen.page.studio.design.own.rules


def test_a_recipe_is_built_word_by_word():
    page = Designer("lab/daifugo")
    view = page.start(standing="last", cards="rank=7", then="give", count="2")
    assert said(view["rules"][0]["sentence"]) == (
        "When a player with the most cards plays a 7, that player gives two cards to the next player."
    )
    assert rules_of(page) == ({"when": "play", "rank": "7", "standing": "last", "then": "give", "count": 2},)


def test_conditions_add_up_and_any_card_clears_them():
    page = Designer("lab/daifugo")
    page.start(cards="rank=7")
    for value, words in (("kind=pair", "a pair of 7s"), ("rank=", "a pair"), ("", "any card")):
        assert f"plays {words}," in said(
            page.send("word_rule", place=0, menu="cards", value=value)["rules"][0]["sentence"]
        )


def test_a_new_effect_drops_the_words_that_no_longer_fit():
    page = Designer("lab/flush")
    page.start(cards="", then="draw", who="everyone", count="3")
    page.send("word_rule", place=0, menu="then", value="give")
    assert rules_of(page) == ({"when": "play", "then": "give", "count": 3},)
    page.send("word_rule", place=0, menu="then", value="reverse")
    assert rules_of(page) == ({"when": "play", "then": "reverse"},)


@pytest.mark.parametrize("game", specs())
def test_every_choice_on_a_menu_is_taken_and_reads_as_the_rule_does(game):
    page, rng, compared = Designer(f"lab/{game}"), random.Random(1), 0
    page.start()
    sentence = page.add_recipe()["rules"][0]["sentence"]
    for _ in range(150):
        menu, choices = rng.choice([*menus(sentence).items()])
        value = rng.choice([*choices])
        sentence = page.send("word_rule", place=0, menu=menu, value=value)["rules"][0]["sentence"]
        assert not page.notice
        assert (
            menu == "cards" or {it["name"]: it["value"] for it in sentence if type(it) is dict}[menu] == value
        )
        # A menu needs words even where the rule's own sentence has none.
        if not any(
            words in said(sentence) for words in ("any card", "erupts once", "one for each card played,")
        ):
            compared += 1
            assert said(sentence) == str(find_spec(game).recipe(rules_of(page)[0]))
    assert compared > 50


def test_a_rule_says_how_often_it_happens_or_why_it_cannot():
    page = Designer("lab/daifugo")
    page.start(cards="")
    page.add_recipe(when="trick", then="cut")
    page.add_recipe(when="out", cards="kind=quad", standing="last")
    page.finish()
    assert [(rule["note"], rule["hasExample"]) for rule in page.view["rules"]] == [
        ("It happened in all 20 games tried.", True),
        ("This would do nothing, since the trick is over already.", False),
        ("It had no effect in 20 games. It may need another table, or other words.", False),
    ]


def test_rules_are_limited_and_a_well_known_one_is_offered_once():
    page = Designer("lab/flush")
    page.start()
    assert [it["value"] for it in page.send("add_rule", rule="ties_flush")["wellKnown"]] == ["no_joining"]
    page.send("add_rule", rule="ties_flush")
    assert page.notice == "The design has that rule already."
    while page.view["canAddRecipe"]:
        page.send("add_rule")
    assert len(page.send("add_rule")["rules"]) == 21
    assert "up to 20 rules" in page.notice
    assert page.send("remove_rule", place=0)["rules"][0]["title"] == ""


def test_an_aim_has_two_parts_on_different_measures():
    page = Designer("lab/flush")
    page.start()
    page.aim_for("comeback more", "length no_more")
    assert said(page.view["aim"]) == "I want more comebacks without a longer game"
    page.aim_for("length less")
    assert said(page.view["aim"]) == "I want a shorter game and nothing else"
    page.aim_for("")
    assert said(page.view["aim"]) == "I want choose an aim"


def test_a_challenge_keeps_its_aim_its_rival_and_its_table():
    page = Designer("lab/daifugo?design=underdog")
    before = page.view
    for action, fields in (
        ("word_test", {"menu": "aim 1", "value": "length more"}),
        ("word_test", {"menu": "bots", "value": "random"}),
        ("set_table", {"setting": "players", "value": "3"}),
    ):
        assert (page.send(action, **fields), page.notice[:21]) == (before, "The challenge decides")


def test_a_design_that_cannot_be_dealt_is_kept_and_says_why():
    page = Designer("lab/daifugo?design=one-for-two")
    view = page.send("set_table", setting="players", value="4")
    page.send("add_rule", rule="revolution")
    assert ("needs 5 or 6 players" in view["problem"], page.reload()["problem"]) == (True, view["problem"])
    for action, fields in (("test", {"measure": "length", "direction": "same"}), ("play_design", {})):
        assert (page.send(action, **fields)["screen"], page.notice) == ("studio", view["problem"])
