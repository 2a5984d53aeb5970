"""The rules in force on the table, in the Rules panel, in links and lessons, and in the next game."""

import json

import pytest

import fujiwidgets as fw
from fujiwidgets.games import specs
from fujiwidgets.lessons.files import checker
from fujiwidgets.lessons.files.reader import read_lesson
from fujiwidgets.lessons.outcomes import answer, asked_moment
from fujiwidgets.screens.play.free_play import PlayScreen
from fujiwidgets.screens.screen import Action
from fujiwidgets.screens.session import describe_move
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen
from tests.designs.rules import LowIsHigh, LuckySeven, Mirrored
from tests.screens.visitor import Visitor

RECIPE = {"when": "play", "then": "discard", "name": "Spring & <b>Clean</b>, 100%"}


def table_of(game, **seating):
    return TableScreen(game, read_seating(game, **seating))


def panel(game):
    rules = (view := table_of(game).view())["board"]["rules"]
    usual = (rules["changed"].get(id, rule.text) for id, rule in specs()[view["game"]].rules.items())
    return " ".join(filter(None, [*(rule["text"] for rule in rules["house"]), *usual]))


@pytest.mark.parametrize(
    ("game", "options", "says", "never"),
    [
        (fw.Flush, {"hand": 4}, "Everyone gets 4 cards", "six cards"),
        (fw.Flush, {"rules": ["ties_flush"]}, "any other number that is worth the same", "all three stay"),
        (fw.Flush, {"rules": ["no_joining"]}, "do not join forces", "form a group"),
        (
            fw.Flush,
            {"rules": [LuckySeven]},
            "Unless “Lucky seven” says otherwise: The new card flushes",
            "otherwise: Everyone",
        ),
        (fw.Daifugo, {"rules": ["five_skip"]}, "skips one player", "Four of a rank turns"),
        (fw.Daifugo, {"rules": ["pass_locks_out"]}, "sit out the rest", "may still play in it"),
        (fw.Daifugo, {"rules": [Mirrored]}, "2 A K Q J 10 9 8 7 6 5 4 3 joker", "3 4 5 6 7"),
        (fw.Daifugo, {"exchange": (0, 0)}, "No cards are exchanged", "must give"),
        (fw.Fuji, {"rules": ["ties_succeed"]}, "at least as much", "A tie fails"),
        (fw.Fuji, {"level": 3, "basic": True, "talk": False}, "no lead costs 5", "Use it while planning"),
    ],
)
def test_the_rules_panel_follows_the_game(game, options, says, never):
    text = panel(game(seed=1, **options))
    assert says in text
    assert never not in text


def test_a_recipe_survives_the_address_a_reload_and_a_link():
    visitor = Visitor("play/flush")
    view = visitor.send(
        "deal", choices={"seed": "7", "hand": "4", "rules": json.dumps(["ties_flush", RECIPE])}
    )
    view = visitor.send("move", move=view["board"]["moves"][0])
    assert view["board"]["frames"][-1]["effects"]["owed"] == {
        "verb": "discard",
        "seat": 0,
        "to": None,
        "count": 1,
    }
    link = visitor.send("share")["remark"]["links"]["position"]
    for opened in (visitor.reload(), Visitor(link).view):
        assert opened["board"]["moves"] == view["board"]["moves"]
    assert [rule["label"] for rule in Visitor(view["address"]).view["board"]["rules"]["house"]] == [
        "Ties flush",
        RECIPE["name"],
    ]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (
            fw.Flush,
            {"players": 6, "deck": {2: 30, 9: 30}, "hand": 9, "rules": ["no_joining", RECIPE, LowIsHigh]},
        ),
        (
            fw.Daifugo,
            {"players": 5, "deals": None, "exchange": (1, 0), "rules": ["nine_reverse", Mirrored()]},
        ),
        (
            fw.Fuji,
            {
                "players": 2,
                "map": "V . L L H\n. . S L H",
                "level": 2,
                "talk": False,
                "rules": ["ties_succeed"],
            },
        ),
    ],
)
def test_a_new_game_keeps_the_players_the_rules_and_the_deck(game, options):
    def mine(view, moves, rng):
        return moves[0]

    old = table_of(game(seed=1, **options), humans=[1], bots=mine)
    screen = PlayScreen(old.spec, old)
    screen.handle(Action("setup", {}))
    form = screen.view()
    for setting in form["options"]["settings"]:
        assert setting["many"] or form["chosen"][setting["name"]] in [
            it["value"] for it in setting["choices"]
        ]
    screen.handle(Action("deal", {"choices": {**form["chosen"], "seed": "2", "humans": [*form["humans"]]}}))
    assert json.loads(screen.table.game.to_json())["options"] == json.loads(old.game.to_json())["options"]
    assert (screen.table.game.seed, screen.table.seating) == (2, old.seating)
    screen.handle(Action("deal", {"choices": {"rules": ""}}))
    assert screen.table.game.view(0).rules == ()


def test_the_builder_gets_a_recipes_sentence_or_its_fault():
    def described(recipe):
        return describe_move({"game": "flush", "text": json.dumps(recipe), "isRecipe": True})["description"]

    assert described({"when": "join", "then": "draw", "once": "true"})["label"].startswith("The first time")
    refused = described({"when": "play", "then": "give", "who": "player"})
    assert (refused["choices"], "receiver" in refused["label"]) == ([], True)


LESSON = """
game = "flush"
title = "Turned round"
objective = "Follow a house rule."

[position]
rules = [{ when = "play", card = 2, then = "reverse" }, { when = "play", card = 7, then = "discard" }]

[[step]]
kind = "predict"
say = "You play your 2."
position = { hands = [[9, 4], [3, 5], [2, 2], [6, 7]] }
you = 2
script = ["9", "3"]
move = "2"
ask = "pushed"

[[step]]
kind = "do"
say = "Win."
position = { hands = [[7, 4], [3, 5], [2, 6]] }
turns = 2
bot = "simple"
goal = { win = 0 }
"""


def test_a_lesson_asks_and_answers_under_its_recipes(tmp_path):
    (tmp_path / "round.toml").write_text(LESSON)
    lesson = read_lesson(tmp_path / "round.toml")
    assert checker.faults(lesson) == []
    question = lesson.steps[0]
    assert question.question.prompt(asked_moment(question)).startswith("Then Ben's turn begins.")
    assert answer(question) == (1,)


def test_the_builder_says_when_a_recipe_could_do_nothing():
    text = json.dumps({"when": "trick", "then": "cut"})
    found = describe_move({"game": "daifugo", "text": text, "isRecipe": True})["description"]
    assert (found["choices"], "over already" in found["label"]) == ([], True)


def test_a_game_with_a_rule_in_python_is_not_shared_as_a_link_that_cannot_open():
    with pytest.raises(ValueError, match="Save the game as a file"):
        table_of(fw.Flush(seed=1, rules=[LuckySeven])).on_share()
