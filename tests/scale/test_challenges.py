"""Each of the lab's challenges can be solved from the menus, and takes some thought."""

import pytest

from fujiwidgets.games import specs
from fujiwidgets.lab.studio.runs import Runs
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.files.toml_text import parse_toml
from tests.lab.studio.designs import designed, first_look

CHALLENGES = [(spec.name, it.id) for spec in specs().values() for it in spec.studio.challenges]
# For each challenge: a recipe, and any change to the table.
SOLUTIONS = {
    ("flush", "neck-and-neck"): ({"when": "flush", "standing": "last", "then": "discard", "count": 2}, {}),
    ("flush", "quick"): ({"when": "play", "card": 2, "then": "discard"}, {"hand": "4"}),
    ("flush", "never-give-up"): ({"when": "push", "then": "give", "who": "first"}, {}),
    ("daifugo", "underdog"): ({"when": "pass", "standing": "last", "then": "discard"}, {}),
    ("daifugo", "fair-start"): ({"when": "play", "rank": "2", "then": "revolution"}, {}),
    ("daifugo", "topple"): ({"when": "play", "rank": "2", "then": "revolution"}, {}),
    ("fuji", "together"): ({"when": "succeed", "then": "stamina", "who": "last"}, {}),
}
# A first idea, which changes the game and is not enough. The other challenges' games are slow to play.
NEAR_MISSES = {
    ("flush", "neck-and-neck"): ({"when": "play", "card": 2, "then": "discard"}, {}),
    ("flush", "quick"): ({"when": "push", "then": "reverse"}, {"hand": "4"}),
    ("flush", "never-give-up"): ({"when": "flush", "standing": "last", "then": "discard"}, {}),
    ("daifugo", "underdog"): ({"when": "trick", "standing": "last", "then": "discard"}, {}),
}


@pytest.fixture(scope="module")
def outcome():
    runs = Runs()

    def outcome(game, challenge, *rules, **table):
        found = first_look(designed(game, *rules, start=challenge, **table), runs)
        assert found.unfinished == (0, 0)
        return found.outcome

    return outcome


def test_every_challenge_is_listed():
    assert [*SOLUTIONS] == CHALLENGES
    assert len(CHALLENGES) >= 6
    assert {game for game, _ in CHALLENGES} == {*specs()}


@pytest.mark.parametrize(("game", "challenge"), CHALLENGES)
def test_a_challenge_is_met_by_its_solution_and_not_by_doing_nothing(outcome, game, challenge):
    recipe, table = SOLUTIONS[game, challenge]
    assert (outcome(game, challenge), outcome(game, challenge, recipe, **table)) == ("missed", "met")


@pytest.mark.parametrize(("game", "challenge"), NEAR_MISSES)
def test_not_just_any_rule_will_do(outcome, game, challenge):
    recipe, table = NEAR_MISSES[game, challenge]
    assert outcome(game, challenge, recipe, **table) == "missed"


def recipes_in(address):
    steps = parse_toml(open_library().lessons[address].path.read_text(encoding="utf-8"))["step"]
    for step in steps:
        for place in (step.get("position", {}), *step.get("settings", ())):
            yield from place.get("rules", ())


def test_no_rule_of_a_lesson_gives_a_challenge_away(outcome):
    recipes = {
        it["name"]: it for lesson in ("tension", "catching-up") for it in recipes_in(f"mechanics/{lesson}")
    }
    assert len(recipes) == 5
    for name, recipe in recipes.items():
        game = "daifugo" if "suit" in recipe else "flush"
        for challenge in specs()[game].studio.challenges:
            assert not challenge.lesson or outcome(game, challenge.id, recipe) != "met", (name, challenge.id)
