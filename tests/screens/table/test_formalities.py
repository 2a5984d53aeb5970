import pytest

import fujiwidgets as fw
from fujiwidgets.games.fuji.rules.formalities import formality
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen
from tests.games.fuji.scenes import position


def is_formal(game):
    return formality(game.view(0), game.legal_moves(0)) == "ready"


@pytest.mark.parametrize(
    ("phase", "changes", "expected"),
    [
        ("plan", {}, False),
        ("reroll", {}, False),
        ("reroll", {"rerolls": False}, True),
        ("reroll", {"rerolls": False, "skill": "buddy"}, False),
        ("equipment", {}, True),
        ("equipment", {"card": "tape"}, False),
        ("equipment", {"cards": [[], ["tape"], []]}, False),
        ("equipment", {"cards": [[], ["tape"], []], "talk": False}, True),
        ("move", {}, True),
        ("move", {"skill": "gatherer", "bars": [1, 0, 0]}, False),
        ("move", {"map": "V R S L! L H\n. . L L H H"}, True),
        ("move", {"map": "R V S L! L H\n. . L L H H"}, False),
        ("move", {"stamina": [25, 3, 25]}, False),
    ],
)
def test_only_a_phase_with_nothing_to_decide_is_a_formality(phase, changes, expected):
    assert is_formal(position(phase, **changes)) is expected


def test_a_plan_stands_once_both_neighbours_have_answered_without_a_warning():
    for grade, expected in (("poor", True), ("good", False)):
        game = position()
        game.play("go d1", 0)
        game.play("signal d1 fair", 1)
        assert not is_formal(game)
        game.play(f"signal d1 {grade}", 2)
        assert is_formal(game) is expected
    # Whoever chooses the tile after hearing the warning has already answered it.
    game.play("stay", 0)
    game.play("go d1", 0)
    assert is_formal(game)


def test_an_onward_move_plays_on_to_the_next_decision_and_one_undo_takes_it_all_back():
    game = position(basic=True, talk=False, rerolls=False)
    table = TableScreen(game, read_seating(game))
    before = game.to_json()
    table.on_move("stay", onward=True)
    assert (game.view(0).round, game.view(0).phase) == (2, "plan")
    # A reload knows only the game.
    table = TableScreen(game, read_seating(game))
    table.on_undo()
    assert game.to_json() == before
    table.on_move("stay")
    assert (game.view(0).round, game.view(0).phase) == (1, "plan")


def test_the_device_is_not_passed_round_only_to_compare_and_no_dice_are_left_showing():
    game = position("reroll", basic=True, waiting=[1])
    table = TableScreen(game, read_seating(game, [0, 1]))
    table.on_reveal()
    table.on_move("ready", onward=True)
    view = table.view()
    scene = view["board"]["frames"][-1]["scene"]
    assert (view["status"], scene["round"], scene["own"]) == ("handover", 2, None)


def test_a_review_judges_the_tile_when_it_was_chosen_if_the_table_confirmed_it():
    game = position(basic=True, talk=False, rerolls=False)
    TableScreen(game, read_seating(game)).on_move("stay", onward=True)
    assert [str(decision.move) for decision in fw.review(game, 0)] == ["stay"]
