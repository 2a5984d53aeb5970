import pytest

from fujiwidgets.engine.events import HouseRuleApplied
from fujiwidgets.engine.game import history_of
from fujiwidgets.games import specs
from fujiwidgets.lab.studio import examples
from fujiwidgets.lab.studio.design import well_known_rules
from fujiwidgets.lab.studio.examples import Survey
from tests.lab.studio.designs import designed

# These are about the deal before, so they can do nothing in a first deal.
AFTER_A_DEAL = ("capital_fall", "one_for_two")
WELL_KNOWN = [(spec.name, rule) for spec in specs().values() for rule in well_known_rules(spec)]
RECIPES = [
    ("flush", {"when": "play", "card": 5, "then": "skip"}, "skip"),
    ("flush", {"when": "join", "then": "reverse"}, "direction"),
    ("flush", {"when": "flush", "standing": "last", "then": "give", "who": "first"}, "give"),
    ("flush", {"when": "push", "then": "discard", "who": "others", "once": True}, "discard"),
    ("flush", {"when": "flush", "standing": "first", "then": "draw"}, "draw"),
    ("daifugo", {"when": "play", "rank": "7", "then": "give", "count": "each"}, "give"),
    ("daifugo", {"when": "pass", "standing": "last", "then": "discard"}, "discard"),
    ("daifugo", {"when": "trick", "then": "revolution"}, "reverse"),
    ("daifugo", {"when": "play", "suit": "H", "then": "cut"}, "trick"),
    ("daifugo", {"when": "out", "then": "skip"}, "skip"),
    ("fuji", {"when": "succeed", "then": "stamina", "who": "last"}, "stamina"),
    ("fuji", {"when": "fail", "then": "reroll"}, "grant"),
    ("fuji", {"when": "pickup", "then": "erupt"}, "erupt"),
    ("fuji", {"when": "fail", "then": "card", "once": True}, "draw"),
]


def events_from(game, move):
    history = history_of(game)
    return [*history.events_since(move - 1)] if move else [*history.opening]


def surveyed(design):
    survey = Survey(design, 0)
    while not survey.is_complete:
        survey.work()
    return survey


@pytest.mark.parametrize(("name", "rule"), WELL_KNOWN)
def test_every_well_known_rule_has_an_example(name, rule):
    table = {"previous": "ranked", "players": "5"} if rule in AFTER_A_DEAL else {}
    example = Survey(designed(name, rule, **table), 0).example(0, 0)
    assert example is not None
    game, (_, move, _) = example
    assert move <= len(game.moves)
    assert len(game.view(0).rules) == 1


@pytest.mark.parametrize(("name", "recipe", "effect"), RECIPES, ids=str)
def test_a_recipes_example_shows_it_firing_and_runs_on_until_its_choices_are_made(name, recipe, effect):
    game, (_, move, _) = Survey(designed(name, recipe), 0).example(0, 0)
    kinds = [event.kind for event in events_from(game, move)]
    assert effect in kinds[kinds.index("rule") :]
    assert "rule" not in [event.kind for event in history_of(game).events()][: -len(kinds)]
    assert not history_of(game).state.house.owed


def test_a_rule_with_no_event_is_shown_where_it_first_changes_what_happens():
    game, (_, move, _) = Survey(designed("flush", "ties_flush"), 0).example(0, 0)
    usual = specs()["flush"].game(players=4, seed=history_of(game).seed)
    told = [[event.kind for event in usual.play(str(made))] for made in game.moves]
    ours = [[event.kind for event in events if event.kind != "rule"] for *_, events in history_of(game).plies]
    assert (told[:-1], move) == (ours[:-1], len(told))
    assert ours[-1].count("flush") > told[-1].count("flush")


def test_each_rule_of_a_design_has_its_own_examples():
    five, seven = ({"when": "play", "card": card, "then": "reverse"} for card in (5, 7))
    survey = Survey(designed("flush", five, "ties_flush", seven), 0)
    for place, card, rule in ((0, "5", "recipe 1"), (2, "7", "recipe 2")):
        game, (_, move, _) = survey.example(place, 0)
        fired = [event.rule for event in events_from(game, move) if isinstance(event, HouseRuleApplied)]
        assert (str(game.moves[-1]), rule in fired) == (card, True)


def test_asking_again_gives_another_example_until_they_run_out():
    survey = surveyed(designed("flush", {"when": "push", "then": "reverse"}))
    assert len(survey.moments[0]) == survey.games
    first, second, again = (survey.example(0, turn)[0].to_json() for turn in (0, 1, survey.games))
    assert first == again != second


def test_a_rule_that_never_fires_is_sought_for_longer_and_has_no_example():
    # The usual deck has no 10.
    never, often = (
        surveyed(designed("flush", {"when": "play", "card": it, "then": "skip"})) for it in (10, 2)
    )
    assert never.example(0, 0) is None
    assert never.games > often.games


def test_endless_games_do_not_keep_a_survey_going(monkeypatch):
    monkeypatch.setattr(examples, "_MOST_MOVES", 3000)
    survey = surveyed(designed("flush", {"when": "push", "standing": "first", "then": "draw"}))
    assert survey.games == 2
    assert survey.example(0, 0)


@pytest.mark.parametrize(
    ("rule", "says"),
    [("no_overlap", "would have had one more choice: “Play the run"), ("spade_three", "“Play the 3♠.”")],
)
def test_a_rule_that_changes_the_legal_moves_names_one(rule, says):
    _, moment = Survey(designed("daifugo", rule), 0).example(0, 0)
    assert says in moment.otherwise
