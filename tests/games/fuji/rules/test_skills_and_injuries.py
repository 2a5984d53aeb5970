import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.odds.faces import kinds_of
from tests.games.fuji.scenes import SYMBOLS, confirm, finish_round, legal, position, refused, told, totals

PHASES = ("plan", "reroll", "equipment", "move")
FAILING = SYMBOLS | {"d1": "blue"}


@pytest.mark.parametrize(
    ("skill", "dice", "drawn", "kept"),
    [
        ("manager", 6, 4, 2),
        ("gatherer", 6, 1, 1),
        ("buddy", 6, 1, 1),
        ("scout", 5, 2, 2),
        ("survivalist", 5, 1, 1),
        ("tinkerer", 5, 3, 1),
    ],
)
def test_each_skill_has_its_dice_and_cards(skill, dice, drawn, kept):
    game = fw.Fuji(skills=[skill, "none"], seed=4)
    member = game.view(1).team[0]
    assert len(member.drawn or member.cards) == drawn
    confirm(game)
    assert (len(game.view(0).dice), len(game.view(0).team[0].cards)) == (dice, kept)
    assert len(history_of(game).states[-1].pile) == 15 - kept


def test_a_player_chooses_the_cards_to_keep_and_the_die_to_leave():
    game = fw.Fuji(skills=["tinkerer", "buddy"], seed=4)
    *others, last = game.view(0).team[0].drawn
    refused(game, f"keep {others[0]} {last}", rule="fuji.setup", match="Keep 1 of")
    game.play(f"keep {last}")
    game.play("leave a")
    refused(game, "leave b", match="no die to leave")
    confirm(game)
    assert (kinds_of(game.view(0).dice), game.view(0).team[0].cards[0].name) == ("ABBCC", last)
    assert [*history_of(game).states[-1].pile[-2:]] == others
    refused(game, "leave b", rule="fuji.setup", match="before the first round")


@pytest.mark.parametrize(
    ("skill", "move", "phases"),
    [
        ("manager", "give tape to Ben", ("plan", "equipment")),
        ("gatherer", "bar to Ben", ("move",)),
        ("buddy", "aside 1", ("reroll",)),
        ("scout", "go f2", ("plan",)),
        ("survivalist", "reroll 1", ("reroll",)),
        ("tinkerer", "use tape", ("equipment",)),
    ],
)
def test_each_skill_works_in_its_phases_only(skill, move, phases):
    for phase in PHASES:
        game = position(phase, skill=skill, card="tape", bars=[1, 0, 0])
        assert (move in map(str, game.legal_moves())) == (phase in phases)
        if phase not in phases:
            refused(game, move)


@pytest.mark.parametrize(
    ("skill", "move", "phase"),
    [
        ("manager", "give tape Ben", "plan"),
        ("gatherer", "bar Ben", "move"),
        ("buddy", "aside 1", "reroll"),
        ("scout", "go f2", "plan"),
    ],
)
def test_nobody_has_a_skill_that_is_not_theirs_or_that_amnesia_took(skill, move, phase):
    options = {"card": "tape", "bars": [1, 0, 0]}
    position(phase, skill=skill, **options).play(move)
    refused(position(phase, **options), move)
    refused(position(phase, skill=skill, injuries=[["amnesia"], [], []], **options), move)


def test_the_manager_gives_a_card_even_with_a_hurt_arm_and_its_phase_still_applies():
    game = position(skill="manager", card="tape", injuries=[["arm"], [], []], destinations=["d1", "d2", "c2"])
    game.play("give tape to Ben")
    refused(game, "use tape 6", 1, match="only in the equipment phase")
    confirm(game)
    confirm(game)
    game.play("use tape 6", 1)
    assert game.view(1).dice[5] == "P6"


def test_the_gatherer_saves_unused_rerolls_up_to_three_and_they_carry_over():
    game = position("reroll", skill="gatherer", destinations=["stay", "d2", "c2"])
    game.play("reroll 2")
    finish_round(game)
    assert game.view(0).team[0].bars == 1
    game = position("reroll", skill="gatherer", destinations=["stay", "d2", "c2"], bars=[2, 0, 0])
    confirm(game)
    assert game.view(0).team[0].bars == 3


def test_a_bar_adds_one_for_that_players_own_move_only():
    game = position("move", skill="gatherer", bars=[2, 0, 0], waiting=[0])
    game.play("bar to Ben")
    game.play("bar to Ben")
    refused(game, "bar to Ben", match="no power bars")
    events = finish_round(game)
    assert (totals(events, 1), totals(events, 2)) == ((20, 2), (17, 6))


def test_the_buddy_sets_one_die_aside_for_all_to_see_until_the_round_ends():
    game = position("reroll", skill="buddy")
    game.play("aside 5")
    refused(game, "aside 1", match="One is the limit")
    assert game.view(2).team[0].aside == ("P6",)
    assert totals(finish_round(game), 2) == (17, 4)
    assert len(game.view(0).dice) == 6


def test_the_scout_goes_four_steps_with_no_rerolls_at_all():
    game = position("reroll", skill="scout", destinations=["f2", "d2", "c2"], symbols={"f2": "yellow ↻"})
    assert game.view(0).rerolls == 0
    finish_round(game)
    assert game.view(0).positions[0] == "f2"


@pytest.mark.parametrize(("at", "rerolls"), [("stay", 4), ("f1", 2)])
def test_the_survivalist_has_one_more_reroll(at, rerolls):
    symbols = {"c1": "1-3 ↻", "f1": "1-3 ↻"}
    assert (
        position("reroll", skill="survivalist", destinations=[at, "d2", "c2"], symbols=symbols)
        .view(0)
        .rerolls
        == rerolls
    )


def test_the_tinkerer_uses_each_card_twice():
    game = position("equipment", skill="tinkerer", card="flare gun")
    game.play("use flare gun")
    game.play("use flare gun")
    refused(game, "use flare gun", match="do not hold")
    assert totals(finish_round(game), 0) == (22, 2)


@pytest.mark.parametrize(
    ("stamina", "level", "due"), [(24, 1, 0), (23, 1, 1), (20, 1, 0), (6, 1, 1), (21, 4, 2)]
)
def test_reaching_a_threshold_brings_an_injury(stamina, level, due):
    game = position("move", symbols=FAILING, stamina=[stamina, 25, 25], level=level)
    confirm(game)
    for injury in ("eye", "arm")[:due]:
        assert (game.to_move, game.legal_moves(1), game.view(0).phase) == (0, (), "move")
        refused(game, "order 2 1 0", rule="fuji.injury", match="choose an injury first")
        refused(game, "ready", 1, match="waiting for Aki")
        game.play(injury)
    assert (game.view(0).round, len(game.view(0).team[0].injuries)) == (2, due)


@pytest.mark.parametrize("injury", ["arm", "eye", "amnesia", "leg A"])
def test_an_injury_is_chosen_only_when_due_and_only_once(injury):
    for phase in PHASES:
        refused(position(phase), f"injury {injury}", rule="fuji.injury", match="only on reaching")
    game = position("move", symbols=FAILING, stamina=[16, 25, 25], injuries=[injury.split()[:1], [], []])
    confirm(game)
    assert f"injury {injury}" not in legal(game, "injury")
    refused(game, f"injury {injury}", match="already have")


def test_a_hurt_arm_cannot_use_equipment():
    game = position("equipment", card="tape", injuries=[["arm"], [], []])
    assert legal(game, "use") == []
    refused(game, "use tape 2", rule="fuji.injury")


def test_a_hurt_eye_keeps_only_the_rerolls_of_a_skill_or_a_card():
    options = {
        "injuries": [["eye"], [], []],
        "destinations": ["stay", "d2", "c2"],
        "symbols": {"c1": "1-3 ↻"},
    }
    refused(position("reroll", **options), "reroll 1", rule="fuji.injury")
    assert position("reroll", skill="survivalist", **options).view(0).rerolls == 1
    game = position("equipment", card="water flask", **options)
    game.play("use water flask")
    assert game.view(0).rerolls == 2


@pytest.mark.parametrize(("injury", "kept"), [("amnesia", ["tape"]), ("eye", ["tape", "wireless"])])
def test_only_amnesia_discards_a_worn_card_and_it_brings_no_sixth_die_back(injury, kept):
    game = position(
        "equipment",
        skill="tinkerer",
        cards=[["wireless", "tape"], [], []],
        dice=["any"] * 3,
        seed=1,
        symbols={"d1": "pink blue"},
        stamina=[21, 25, 25],
    )
    game.play("use wireless")
    finish_round(game)
    game.play(f"injury {injury}")
    assert (sorted(card.name for card in game.view(0).team[0].cards), len(game.view(0).dice)) == (kept, 5)


def test_a_hurt_leg_loses_the_chosen_die_after_this_round():
    game = position("move", symbols=FAILING, stamina=[21, 25, 25])
    confirm(game)
    refused(game, "injury leg", match="choose a die to lose")
    events = game.play("injury leg c")
    assert told(events, "injury") == [("injury", 0)]
    assert (totals(events, 2), kinds_of(game.view(0).dice)) == ((17, 6), "AABBC")
