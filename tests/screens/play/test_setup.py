"""The set-up: what one press deals, and that it offers nothing that a game refuses."""

import json
from itertools import combinations, product

import pytest

import fujiwidgets as fw
from fujiwidgets.games import specs
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.screens.play.choices import setup_options
from tests.screens.visitor import Visitor, upload


def options_dealt(visitor):
    return json.loads(visitor.session.screen.page.table.game.to_json())["options"]


def deal_as_offered(visitor, **changes):
    visitor.send("deal", choices={**visitor.view["chosen"], "seed": "", "humans": [0], **changes})
    assert visitor.notice == ""
    return options_dealt(visitor)


def test_a_newcomer_gets_basic_fuji_and_a_match_with_an_exchange():
    assert deal_as_offered(Visitor("play/fuji"))["basic"] is True
    visitor = Visitor("play/daifugo")
    deal_as_offered(visitor)
    while visitor.view["status"] != "over":
        visitor.send("move", move=visitor.view["board"]["moves"][0])
    game = visitor.session.screen.page.table.game
    assert "exchange" in {event.kind for event in game.view(0).events}


@pytest.mark.parametrize(("name", "game"), [("fuji", fw.Fuji), ("daifugo", fw.Daifugo)])
def test_a_link_deals_what_python_deals_and_not_a_newcomers_game(name, game):
    dealt = options_dealt(Visitor(f"play/{name}?seed=1"))
    assert dealt == json.loads(game(seed=1).to_json())["options"]
    assert (dealt.get("basic", False), dealt.get("deals", 1), dealt["players"]) == (False, 1, 4)


def test_the_next_set_up_opens_on_the_last_games_choices_and_knows_its_map():
    visitor = Visitor("play/fuji")
    first = deal_as_offered(visitor, map="rope-bridge", basic="false")
    form = visitor.open("play/fuji")
    assert (form["chosen"]["map"], len(form["options"]["settings"][0]["choices"])) == ("rope-bridge", 5)
    assert (form["canReturn"], deal_as_offered(visitor)) == (True, first)


def forms_of(options):
    """Every choice of the settings, with no house rule, each one, each pair, and all but each one."""
    offered = {}
    for setting in (options["players"], *options["settings"]):
        values = [choice["value"] for choice in setting["choices"]]
        sizes = {0, 1, 2, len(values) - 1, len(values)}
        offered[setting["name"]] = (
            [chosen for size in sizes for chosen in combinations(values, size)]
            if setting["many"]
            else [(value,) for value in values]
        )
    return (dict(zip(offered, form, strict=True)) for form in product(*offered.values()))


def starts(spec, form):
    try:
        spec.start({name: ",".join(values) for name, values in form.items() if any(values)})
    except InputError:
        return False
    return True


SMALL_DECK = fw.Flush(players=3, deck={2: 10, 3: 10}, hand=2)


@pytest.mark.parametrize(
    ("name", "last", "has_clashes"),
    [
        ("flush", None, False),
        ("daifugo", None, True),
        ("fuji", None, False),
        ("flush", SMALL_DECK, True),
        ("flush", fw.Flush(players=3, hand=20), True),
        ("daifugo", fw.Daifugo(deals=7), True),
        ("fuji", fw.Fuji(players=2, map="V . L L H\n. . S L H"), False),
    ],
)
def test_the_set_up_bars_just_what_the_game_refuses(name, last, has_clashes):
    options = setup_options(spec := specs()[name], last)
    for form in forms_of(options):
        is_barred = any(all(it in form[key] for key, it in clash.items()) for clash in options["clashes"])
        assert is_barred != starts(spec, form), form
    assert bool(options["clashes"]) == has_clashes


def test_a_clash_names_only_the_choices_that_cause_it():
    assert Visitor("play/daifugo").view["options"]["clashes"] == [
        {"players": "3", "rules": "one_for_two"},
        {"players": "4", "rules": "one_for_two"},
    ]


@pytest.mark.parametrize("name", specs())
def test_a_recipes_trigger_and_effect_clash_with_no_setting(name):
    spec = specs()[name]
    for when, then, players in product(spec.recipe.triggers, spec.recipe.effects, spec.player_counts):
        for choices in ({}, spec.newcomer_choices):
            assert spec.start({**choices, "players": players, "rules": [{"when": when, "then": then}]})


def test_a_game_from_a_file_brings_its_own_limits_to_the_set_up():
    visitor = Visitor("play/flush")
    visitor.send("open", **upload(SMALL_DECK.to_json()))
    form = visitor.send("setup")
    assert {"players": "4", "deck": form["chosen"]["deck"], "hand": ""} in form["options"]["clashes"]
