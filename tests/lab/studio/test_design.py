import json

import pytest

from fujiwidgets.engine.effects.recipes import MOST_RECIPES
from fujiwidgets.games import specs
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.studio.design import Design, Version, settings_of
from fujiwidgets.lab.studio.testing import plan_of
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.spec.studio import Goal
from tests.lab.studio.designs import designed

SKIP = {"when": "play", "card": 5, "then": "skip"}
STARTS = [
    pytest.param(spec, start, id=f"{spec.name}/{start.id}")
    for spec in specs().values()
    for start in (*spec.studio.questions, *spec.studio.challenges)
]


def stored(design):
    return json.loads(json.dumps(design.to_json()))


def test_a_design_survives_being_stored():
    design = designed("flush", "ties_flush", SKIP, aim=(Goal("comeback", "more"),), hand="4", deck="even")
    assert (design.own.rules, design.own.table["hand"]) == (("ties_flush", SKIP), "4")
    assert Design.read(stored(design)) == design


@pytest.mark.parametrize(("spec", "start"), STARTS)
def test_every_starting_point_can_be_stored_and_played(spec, start):
    design = Design.beginning_at(spec, start)
    assert Design.read(stored(design)) == design
    assert design.watched in design.measures
    for version in (design.rival, design.own):
        assert plan_of(design, version, 0).start(0).players == int(version.table["players"])
    assert (design.own.identity == design.rival.identity) == bool(design.challenge)


def test_the_lessons_that_lead_into_challenges_exist():
    named = {it.lesson for spec in specs().values() for it in spec.studio.challenges} - {""}
    assert named == {"mechanics/tension", "mechanics/catching-up"}
    assert named <= open_library().lessons.keys()


@pytest.mark.parametrize("spec", specs().values(), ids=specs())
def test_every_choice_of_a_setting_starts_a_game_of_its_own(spec):
    for setting in settings_of(spec):
        designs = [designed(spec.name, **{setting.name: choice.value}) for choice in setting.choices]
        options = [repr(plan_of(design, design.own, 0).options) for design in designs]
        # "Usual hand" is one of the sizes too.
        assert len({*options}) == len(options) - (setting.name == "hand"), setting.name


def test_a_setting_that_a_stored_design_lacks_is_the_usual_one():
    version = Version.read(specs()["flush"], {"name": "Old", "table": {"hand": "3"}, "rules": []})
    assert version.table == {"players": "4", "deck": "gapped", "hand": "3"}


def test_a_name_makes_no_difference_to_a_test_and_a_rule_does():
    design, data = designed("flush", SKIP), stored(designed("flush", SKIP))
    data["own"]["name"] = "Another name"
    assert Design.read(data).identity == design.identity != designed("flush").identity


def test_a_link_cannot_make_a_challenge_easier():
    honest = designed("flush", SKIP, start="neck-and-neck")
    data = stored(honest) | {"aim": [["length", "no_more", 5]], "bots": "random"}
    data["own"]["table"]["hand"] = data["rival"]["table"]["hand"] = "2"
    data["rival"]["rules"] = ["no_joining"]
    assert Design.read(data) == honest


def test_a_challenge_keeps_the_settings_that_it_lets_a_learner_change():
    design = designed("flush", start="quick", hand="4")
    assert (design.own.table["hand"], design.rival.table["hand"]) == ("4", "")


def test_a_starting_point_that_is_gone_leaves_an_ordinary_design():
    design = Design.read(stored(designed("flush", SKIP, start="quick")) | {"start": "withdrawn"})
    assert (design.challenge, design.own.rules) == (None, (SKIP,))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "chess"}, "chess"),
        ({"bots": "strong"}, "simple, random"),
        ({"colour": "red"}, "colour"),
        ({"aim": [["comeback", "more"]]}, "not part of an aim"),
        ({"aim": [["escape", "more", 1]]}, "escape"),
        ({"aim": [["comeback", "sideways", 1]]}, "sideways"),
        ({"aim": [["comeback", "more", 1]] * 3}, "more than 2"),
        ({"rival": {"name": "A", "table": {}}}, "the rival: .*rules"),
    ],
)
def test_a_faulty_design_is_refused_with_its_cause(change, message):
    with pytest.raises(InputError, match=message):
        Design.read(stored(designed("flush")) | change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": "x" * 1000}, "The name"),
        ({"table": {"players": "40"}}, "players"),
        ({"table": {"draw": "2"}}, "draw"),
        ({"rules": ["revolution"]}, "revolution"),
        ({"rules": ["ties_flush", "Ties flush"]}, "that rule already"),
        ({"rules": [{"when": "pass", "then": "skip"}]}, "pass"),
        ({"rules": [SKIP] * (MOST_RECIPES + 1)}, f"up to {MOST_RECIPES}"),
    ],
)
def test_a_faulty_version_is_refused_with_its_cause(change, message):
    data = stored(designed("flush"))
    with pytest.raises(InputError, match=message):
        Design.read(data | {"own": data["own"] | change})


@pytest.mark.parametrize("junk", [None, 3, [[]], {"a": {}}, True])
def test_junk_in_any_place_is_refused_politely(junk):
    data = stored(designed("flush", SKIP))
    faulty = [data | {key: junk} for key in ("game", "own", "rival", "aim", "bots")]
    faulty += [data | {"own": data["own"] | {key: junk}} for key in ("table", "rules")]
    for each in (junk, *faulty):
        with pytest.raises(InputError):
            Design.read(each)
