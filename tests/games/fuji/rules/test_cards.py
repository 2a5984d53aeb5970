import pytest

from fujiwidgets.games.fuji.model.gear import CARDS
from tests.games.fuji.scenes import (
    DICE,
    SYMBOLS,
    confirm,
    finish_round,
    legal,
    position,
    refused,
    told,
    totals,
)

# A use of each card, and its phases as the rules give them.
USES = {
    "binoculars": ("e1 d1", "P"),
    "torch": ("1 2", "P"),
    "rope": ("d1", "PE"),
    "pocketknife": ("as wireless", "PE"),
    "wireless": ("", "PE"),
    "flare-gun": ("", "E"),
    "shovel": ("2 to 5", "E"),
    "water-flask": ("", "E"),
    "first-aid-kit": ("", "E"),
    "tape": ("2 4", "E"),
    "compass": ("5", "E"),
    "machete": ("2 5", "E"),
    "fire-lighter": ("Ben", "E"),
    "carabiner": ("", "E"),
    "map": ("2 to Ben", "E"),
}


def holding(card, phase, **changes):
    return position(phase, cards=[[card], ["wireless"] * (card != "wireless"), []], **changes)


def used(card, details=None, phase="equipment", **changes):
    game = holding(card, phase, **changes)
    game.play(f"use {card} {USES[card][0] if details is None else details}")
    return game


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize(
    ("phase", "letter"), [("plan", "P"), ("reroll", "R"), ("equipment", "E"), ("move", "M")]
)
def test_each_card_works_once_and_in_its_phases_only(card, phase, letter):
    game, move = holding(card, phase), f"use {card} {USES[card][0]}"
    if letter in USES[card][1]:
        assert game.play(move)[0].rule == "fuji.equipment"
        assert game.view(1).team[0].cards == ()
    else:
        assert legal(game, "use") == []
        refused(game, move, rule="fuji.equipment")


def test_anyone_may_use_a_card_until_all_confirm_and_a_use_takes_confirmations_back():
    game = holding("flare-gun", "equipment", waiting=[2])
    game.play("use flare gun", 0)
    assert game.view(0).waiting == (0, 1, 2)


def test_binoculars_swap_two_empty_land_tiles():
    tiles = {tile.at: tile.symbol for tile in used("binoculars", phase="plan").view(0).tiles}
    assert (tiles["d1"], tiles["e1"]) == ("odd", "yellow")
    game = holding(
        "binoculars",
        "plan",
        map="V R S L L H L L\n. . L+ L! H H L L",
        destinations=["none", "e1", "none"],
        lava=["h1"],
    )
    for at in ("c1", "e1", "c2", "d2", "h1", "f1", "b1"):
        refused(game, f"use binoculars d1 {at}", match=f"cannot move {at}")


def test_the_torch_rerolls_while_planning_at_no_cost_in_rerolls():
    game = used("torch", "1 2 3 4 5", "plan", destinations=["d1", "d2", "c2"])
    assert game.view(0).dice != tuple(DICE[0].split())
    confirm(game)
    assert (game.view(0).dice[5], game.view(0).rerolls) == ("Y4", 1)


def test_a_rope_while_planning_moves_at_once_and_the_player_chooses_afresh():
    game = used("rope", phase="plan", map="V R S L+! L H\n. . L L H H", destinations=["e1", "d2", "c2"])
    view = game.view(0)
    assert (view.positions[0], view.team[0].destination, view.lava) == ("d1", None, ("a1", "b1"))
    assert (view.team[0].cards[0].fresh, "go f2" in legal(game, "go")) == (True, True)
    refused(holding("rope", "plan", positions=["e1", "c1", "c1"]), "use rope f1", match="not a village")
    refused(holding("rope", "plan"), "use rope e1", match="one step")


def test_after_a_later_rope_the_destination_stands_even_a_planned_stay():
    game = used("rope", destinations=["stay", "d2", "c2"])
    assert game.view(0).team[0].route == ("d1", "c1")
    finish_round(game)
    assert game.view(0).positions[0] == "c1"


def test_a_rope_out_of_range_makes_the_move_fail():
    game = used("rope", "c2", destinations=["f1", "d2", "c2"], symbols=SYMBOLS | {"f1": "yellow"})
    assert told(finish_round(game), "blocked") == [("blocked", 0)]


def test_the_pocketknife_acts_as_a_teammates_card_which_is_not_spent():
    game = position("equipment", cards=[["pocketknife", "tape"], ["shovel", "torch"], []])
    refused(game, "use pocketknife as torch 1", match="only while planning")
    refused(game, "use pocketknife as tape 2", match="No teammate holds")
    game.play("use pocketknife as shovel 2 to 5")
    view = game.view(0)
    assert (view.dice[1], [len(member.cards) for member in view.team]) == ("Y5", [1, 2, 0])


def test_the_wireless_shows_dice_until_the_phase_ends():
    game = used("wireless", phase="plan", destinations=["d1", "d2", "c2"])
    assert game.view(2).team[0].dice == tuple(DICE[0].split())
    confirm(game)
    assert game.view(2).team[0].dice is None


def test_the_flare_adds_three_for_its_owner_only():
    events = finish_round(used("flare-gun"))
    assert (totals(events, 0), totals(events, 2)) == ((19, 2), (17, 6))


def test_the_shovel_turns_a_die_to_one_of_its_own_faces():
    assert used("shovel").view(0).dice[1] == "Y5"
    refused(holding("shovel", "equipment"), "use shovel 2 to 7", match="use shovel 2 to 6")


def test_the_flask_gives_its_owner_two_rerolls_or_a_teammate_one():
    game = used("water-flask")
    game.play("reroll 2")
    game.play("reroll 5")
    refused(game, "reroll 1")
    game = used("water-flask", "for Chie")
    assert [game.view(seat).rerolls for seat in range(3)] == [0, 0, 1]


def test_first_aid_saves_stamina_and_wins_no_comparison():
    game = used("first-aid-kit", symbols=SYMBOLS | {"d1": "blue"})
    finish_round(game)
    assert (game.view(0).stamina[0], game.view(0).positions[0]) == (25, "c1")


def test_tape_turns_ones_to_sixes_and_the_compass_sixes_to_ones():
    assert used("tape").view(0).dice == ("Y5", "B6", "Y6", "Y6", "P6", "Y4")
    assert used("compass").view(0).dice == ("Y5", "B1", "Y6", "Y1", "P1", "Y4")
    refused(holding("tape", "equipment"), "use tape 1", match="does not show a 1")
    refused(holding("compass", "equipment"), "use compass 1", match="does not show a 6")


def test_the_machete_sets_one_or_two_dice_aside():
    game = used("machete")
    assert game.view(1).team[0].aside == ("B1", "P6")
    assert totals(finish_round(game), 2) == (17, 4)
    refused(holding("machete", "equipment"), "use machete 1 2 3")


def test_the_fire_lighter_asks_and_the_teammate_chooses_or_refuses():
    game = used("fire-lighter", "Chie")
    assert (game.to_move, game.legal_moves(0)) == (2, ())
    refusing = game.copy()
    refusing.play("refuse")
    assert (len(refusing.view(0).dice), refusing.to_move) == (6, 0)
    game.play("lend 2")
    assert totals(finish_round(game), 0) == (18, 0)
    assert [len(game.view(seat).dice) for seat in range(3)] == [6, 6, 6]
    refused(position("equipment"), "lend 1", match="fire lighter")


def test_the_carabiner_has_everyone_reroll_exactly_one_die():
    game = used("carabiner")
    refused(game, "reroll 1 2", match="exactly one")
    events = [event for seat in (2, 0, 1) for event in game.play("reroll 1", seat)]
    assert told(events, "reroll") == [("reroll", 2), ("reroll", 0), ("reroll", 1)]
    assert [game.view(seat).dice[1:] for seat in range(3)] == [tuple(dice.split()[1:]) for dice in DICE]
    refused(game, "reroll 1")


def test_the_map_lends_a_die_that_counts_for_the_borrower_and_that_only_the_two_see():
    game = used("map")
    assert [game.view(seat).events[-1].dice for seat in range(3)] == [("B1",), ("B1",), None]
    assert totals(finish_round(game), 1) == (19, 2)
    refused(holding("map", "equipment"), "use map 1 Aki", match="not yourself")
