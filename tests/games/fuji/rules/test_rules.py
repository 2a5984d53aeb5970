import pytest

import fujiwidgets as fw
from fujiwidgets.games.fuji.model.gear import CARDS
from fujiwidgets.odds.faces import kinds_of
from fujiwidgets.odds.symbols import LAND_TILES, VILLAGE_TILES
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

DETOUR = "V . S L! L H\n. . L L L H"


def test_a_round_runs_through_its_phases_and_the_basic_game_has_fewer():
    for game, phases in (
        (fw.Fuji(players=3, seed=1), ["setup", "plan", "reroll", "equipment", "move", "plan"]),
        (fw.Fuji(players=3, seed=1, basic=True), ["plan", "reroll", "move", "plan"]),
    ):
        seen = []
        for phase in phases:
            seen.append(game.view(0).phase)
            for seat in range(3) if phase == "plan" else ():
                game.play(legal(game, "go", seat)[0], seat)
            confirm(game)
        assert (seen, game.view(0).round) == (phases, 2)


def test_set_up_gives_stamina_different_skills_and_tiles_from_their_own_piles():
    view = fw.Fuji(players=4, seed=3).view(0)
    assert (view.stamina, view.positions, view.lava) == ((25,) * 4, ("b3", "b3", "b4", "b4"), ("b1",))
    assert len({member.skill for member in view.team}) == 4
    for ground, pile in (("land", LAND_TILES), ("village", VILLAGE_TILES)):
        symbols = [tile.symbol for tile in view.tiles if tile.ground == ground]
        assert len({*symbols} & {*pile}) == len(symbols)


def test_the_basic_game_has_six_dice_each_and_nothing_else():
    game = fw.Fuji(players=3, seed=2, basic=True)
    view = game.view(0)
    assert (kinds_of(view.dice), view.tokens, view.team[0].skill, view.team[0].cards) == (
        "AABBCC",
        (),
        None,
        (),
    )
    refused(game, "use torch 1", match="basic game")
    game = position("move", basic=True, stamina=[21, 25, 25], symbols=SYMBOLS | {"d1": "blue"})
    assert not told(finish_round(game), "injury")
    assert (game.view(0).stamina[0], game.view(0).round) == (18, 2)


def test_a_destination_is_up_to_three_orthogonal_steps_away():
    game = position()
    assert legal(game, "go") == ["go d1", "go e1", "go f1", "go c2", "go d2", "go e2"]
    for at, why in (("f2", "4 steps"), ("b1", "rubble"), ("a1", "lava"), ("b2", "no location")):
        refused(game, f"go {at}", rule="fuji.plan", match=why)
    refused(position(lava=["d1", "d2"]), "go e1", match="No route")


def test_changing_a_choice_takes_back_only_your_own_confirmation():
    game = position(destinations=["d1", "d2", "none"], waiting=[2])
    game.play("go e1", 0)
    assert (game.to_move, game.view(0).waiting) == (0, (0, 2))


def test_confirming_without_a_choice_means_staying_which_a_neighbour_can_bar():
    game = position()
    game.play("ready")
    assert game.view(1).team[0].destination == "c1"
    refused(game, "ready", rule="fuji.distinct", match="Aki has chosen c1")
    refused(game, "stay", rule="fuji.distinct")
    refused(game, "ready", 0, match="ready already")


def test_only_neighbours_need_different_destinations():
    game = fw.Fuji(players=4, map="V S L L H", basic=True, seed=1)
    game.play("go c1", 0)
    game.play("go c1", 2)
    refused(game, "go c1", 1, "fuji.distinct")
    refused(game, "go c1", 3, "fuji.distinct")


def test_with_every_location_held_you_stay():
    game = fw.Fuji(players=3, map="V R S H", basic=True, seed=1)
    game.play("stay", 0)
    game.play("go d1", 1)
    assert [str(move) for move in game.legal_moves(2) if move.verb != "signal"] == ["ready", "stay"]
    confirm(game)
    assert game.view(2).rerolls >= 2


def test_the_usual_route_has_the_fewest_markers_unless_another_is_named():
    game = position(map="V . S L! L H\n. . L L . H", positions=["c1", "c2", "c2"], symbols={}, skill="scout")
    game.play("go d2")
    assert game.view(0).team[0].route == ("c1", "c2", "d2")
    game = position(map=DETOUR, skill="scout")
    game.play("go e1")
    assert game.view(0).team[0].route == ("c1", "c2", "d2", "e2", "e1")
    assert "go e1 via d1" in legal(game, "go")
    game.play("Go E1 via D1")
    assert game.view(0).team[0].route == ("c1", "d1", "e1")
    refused(game, "go e1 via d2", match="not one step")
    refused(game, "go f1 via c2 d2 e2 e1", match="5 steps")


@pytest.mark.parametrize(("at", "rerolls"), [("c1", 2), ("d1", 1), ("e1", 1), ("f1", 0)])
def test_distance_and_the_round_arrow_give_the_rerolls(at, rerolls):
    for arrow, bonus in (("", 0), (" ↻", 1), (" reroll", 1)):
        game = position("reroll", destinations=[at, "d2", "c2"], symbols={at: f"1 or 3{arrow}"})
        assert game.view(0).rerolls == rerolls + bonus


def test_a_reroll_changes_only_the_chosen_dice_and_keeps_their_kinds():
    game = position("reroll", destinations=["stay", "d2", "c2"])
    game.play("reroll 2, 5")
    dice = game.view(0).dice
    assert ([dice[at] for at in (0, 2, 3, 5)], kinds_of(dice)) == (["Y5", "Y6", "Y1", "Y4"], "AABBCC")
    refused(game, "reroll 7", match="no die 7")
    refused(game, "go e1", match="locked")
    game.play("reroll 1")
    refused(game, "reroll 1", rule="fuji.rerolls", match="no rerolls left")
    game.play("ready", 1)
    refused(game, "reroll 1", 1, match="finished")


def test_a_roll_does_not_depend_on_what_others_do_first():
    first, second = position("reroll"), position("reroll")
    second.play("reroll 1 2", 1)
    for game in (first, second):
        game.play("reroll 1 2 3 4 5 6", 0)
    assert first.view(0).dice == second.view(0).dice != tuple(DICE[0].split())


def test_signals_are_for_planning_and_equipment_in_a_game_with_talk():
    game = position()
    assert game.play("signal D1 Good")[0].text == "Aki signals: my dice are good on d1 (yellow)."
    refused(game, "signal d1 poor", rule="fuji.talk", match="already said")
    refused(game, "signal a1 poor", rule="fuji.talk")
    refused(position("reroll"), "signal d1 good", rule="fuji.talk")
    refused(position(talk=False), "signal d1 good", rule="fuji.talk")
    assert len(legal(position("equipment"), "signal")) == 9


def test_all_dice_are_counted_with_the_movers_symbol_and_each_only_once():
    events = finish_round(position("move", symbols=SYMBOLS | {"d1": "yellow or 6"}))
    assert [totals(events, seat) for seat in range(3)] == [(22, 8), (18, 2), (17, 6)]


def test_a_tie_fails_and_costs_as_no_lead_does():
    game = position("move", symbols=SYMBOLS | {"d1": "pink 6"})
    assert totals(finish_round(game), 0) == (6, 6)
    assert (game.view(0).positions, game.view(0).stamina) == (("c1", "d2", "c2"), (22, 25, 25))


def test_the_opposite_seat_is_no_neighbour():
    dice = [DICE[0], DICE[1], "Y5 Y5 Y6 Y6 Y4 Y4", DICE[2]]
    game = position("move", basic=True, dice=dice, destinations=["d1", "d2", "e1", "c2"])
    assert totals(finish_round(game), 0) == (16, 2)


def test_two_players_have_neutral_dice_of_which_one_of_each_kind_is_shown():
    game = position(basic=True, dice=DICE[:2], neutral="Y5 Y2 Y6 Y1 Y4 Y3", destinations=["d1", "d2"])
    assert game.view(0).neutral == ("Y5", "Y6", "Y4")
    assert totals(finish_round(game), 0) == (16, 21)
    assert kinds_of(game.view(0).neutral) == "ABC"
    assert position().view(0).neutral == ()


@pytest.mark.parametrize(("level", "losses"), [(1, (2, 0)), (2, (3, 0)), (3, (4, 0)), (4, (5, 0))])
def test_a_lead_sets_the_loss_even_for_a_player_who_stays(level, losses):
    game = position("move", level=level, destinations=["stay", "d2", "c2"], symbols=SYMBOLS | {"c1": "any"})
    assert totals(finish_round(game), 0) == (23, 22)
    assert game.view(0).stamina[:2] == tuple(25 - loss for loss in losses)


def test_a_move_runs_arrive_pick_up_markers_stamina_and_marked_routes_go_last():
    game = position(
        "move",
        map="V R R S L+! L H\n. . L L L H H",
        symbols={"e1": "yellow", "d2": "blue", "c2": "pink"},
        destinations=["e1", "d2", "c2"],
    )
    events = finish_round(game)
    assert told(events, "compare") == [("compare", 1), ("compare", 2), ("compare", 0)]
    own = [event.kind for event in events if event.seat == 0]
    assert own == ["ready", "compare", "move", "pickup", "erupt", "stamina", "roll"]
    view = game.view(0)
    assert (view.lava, view.markers, view.tokens) == (("a1", "b1", "c1"), (), ())


def test_crossing_sets_off_a_marker_but_takes_no_token():
    game = position(
        "move",
        map="V R R S L+! L H\n. . L L . H H",
        symbols={"f1": "yellow", "d2": "blue", "c2": "pink"},
        destinations=["f1", "d2", "c2"],
    )
    assert told(finish_round(game), "pickup", "erupt") == [("erupt", 0), ("erupt", None)]
    assert game.view(0).tokens == ("e1",)


def test_a_card_that_is_picked_up_waits_a_round_and_an_empty_pile_gives_nothing():
    hand = [card for card in CARDS if card != "wireless"]
    game = position(
        map="V R S L+ L+ H\n. . L L H H",
        skill="tinkerer",
        cards=[hand, [], []],
        destinations=["none", "d2", "c2"],
    )
    game.play("use rope d1")
    refused(game, "use wireless", match="waits for the next")
    assert game.play("use rope e1")[-1].text == "Aki takes the token, but no card is left."
    finish_round(game)
    assert "use wireless" in legal(game, "use", 0)


def test_the_team_chooses_the_order_and_a_cut_route_is_replaced_or_fails():
    def cut(second_row):
        return position(
            "move",
            map=f". . V . . .\nL S L L H H\n{second_row}",
            positions=["a2", "e2", "f2"] if second_row[0] == "." else ["b2", "e2", "f2"],
            destinations=["d2", "e3", "stay"],
            symbols={"d2": "yellow", "e3": "blue", "f2": "pink"},
            skill="scout",
        )

    game = cut(". . . . L! .")
    game.play("order Ben Aki Chie")
    refused(game, "order 0 1 2", match="once this round")
    assert told(confirm(game), "move", "blocked", "erupt")[:3] == [("move", 1), ("erupt", 1), ("blocked", 0)]
    assert game.view(0).stamina[0] == 22
    game = cut("L L L L L! .")
    game.play("order 1 0 2")
    assert next(event.route for event in confirm(game) if (event.kind, event.seat) == ("move", 0))[1] == "b3"


def test_lava_spreads_orthogonally_over_rubble_and_village_but_not_gaps():
    game = position("move", map="H V . L L H\nR L . S L H", destinations=["e1", "e2", "d1"], symbols={})
    assert game.view(0).next_lava == ("a1", "b2")
    finish_round(game)
    assert game.view(0).lava == ("a1", "b1", "b2")


def test_everyone_loses_when_lava_or_exhaustion_takes_one():
    failing = SYMBOLS | {"d1": "blue"}
    for game in (
        position("move", symbols=failing, lava=["b1"]),
        position("move", symbols=failing, stamina=[3, 9, 9]),
    ):
        assert finish_round(game)[-1].rule == "fuji.lose"
        assert (game.is_over, game.winners, game.to_move) == (True, (), None)
        refused(game, "ready", rule="fuji.lose")


def test_the_win_comes_before_the_last_movers_stamina_and_markers():
    game = position(
        "move",
        map="V S L! H\n. . H H",
        positions=["b1", "c2", "d2"],
        destinations=["d1", "stay", "stay"],
        symbols={"d1": "any", "c2": "yellow", "d2": "pink"},
        stamina=[1, 25, 25],
    )
    assert [event.kind for event in finish_round(game)][-2:] == ["move", "win"]
    assert (game.winners, game.view(0).stamina) == ((0, 1, 2), (1, 22, 25))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  GO  D1 ", "go d1"),
        ("d1", "go d1"),
        ("go c1", "stay"),
        ("go e1 via d1", "go e1"),
        ("good d1 signal", "signal d1 good"),
        ("Torch 3,1", "use torch 1 3"),
        ("use Pocket Knife as rope to d1", "use pocketknife as rope d1"),
        ("give First Aid Kit to 2", "give first-aid-kit to Chie"),
    ],
)
def test_moves_are_taken_as_people_type_them(typed, meant):
    game = position(skill="manager", cards=[["torch", "pocketknife", "first_aid_kit"], ["rope"], []])
    game.play(typed)
    assert str(game.moves[0]) == meant


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 5}, "from 2 to 4"),
        ({"level": 5}, "level must be"),
        ({"dice": [DICE[0], "Y6 G2"]}, r"seat 1's dice: Die 2 \('G2'\)"),
        ({"dice": [DICE[0], DICE[1] + " Y1"]}, "seat 1's dice: There are more than 6"),
        ({"dice": DICE[0]}, "one entry for each seat"),
        ({"dice": DICE, "players": 2}, "2 players, but dice has 3"),
        ({"skills": ["scout", "Scout"]}, "given twice"),
        ({"skills": ["scout", "budy"]}, "seat 1's skills: .*Did you mean 'buddy'"),
        ({"skills": ["scout", "buddy"], "basic": True}, "basic game has no skills"),
        ({"symbols": {"c2": "yellow or 7"}}, "symbols, at 'c2': Word 3"),
        ({"symbols": {"a1": "even"}}, "no land or village at a1"),
        ({"positions": ["e4", "f4"]}, "won already"),
        ({"players": 2, "lava": ["b3"]}, "lost already"),
        ({"players": 2, "phase": "move"}, "destinations must give it one"),
        ({"destinations": ["c3", "c3"]}, "seat 1's destination: Your neighbour Aki"),
        ({"players": 3, "neutral": DICE[0]}, "two players"),
        ({"levle": 2}, "Did you mean 'level'"),
    ],
)
def test_a_broken_position_is_refused_with_its_cause_and_place(options, message):
    with pytest.raises(ValueError, match=message):
        fw.Fuji(**options)
