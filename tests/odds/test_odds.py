import random
from fractions import Fraction
from itertools import product

import pytest

import fujiwidgets as fw
from fujiwidgets.odds.contest import stamina_loss
from fujiwidgets.odds.faces import read_dice
from fujiwidgets.odds.symbols import LAND_TILES, VILLAGE_TILES, read_symbol
from tests.odds import brute

DICE = "Y6 Y2 B6 B3 P1 Y4"


def test_there_are_thirty_tiles_and_six_give_a_reroll():
    tiles = [read_symbol(text) for text in LAND_TILES + VILLAGE_TILES]
    assert (len(LAND_TILES), len({*tiles}), sum(tile.bonus for tile in tiles)) == (24, 30, 6)


@pytest.mark.parametrize("symbol", [*LAND_TILES, *VILLAGE_TILES, "yellow 6 or 2-4 odd or pink", "pink blue"])
def test_totals_match_every_roll_counted(symbol):
    for kinds in ("AABBCC", "ABBCC", "C", "AAAB"):
        assert fw.odds.total(symbol, kinds=kinds) == brute.totals(symbol, kinds)


@pytest.mark.parametrize("level", brute.LOSSES)
def test_the_stamina_table(level):
    assert [stamina_loss(lead, level) for lead in range(-3, 15)] == [
        brute.lost(lead, level) for lead in range(-3, 15)
    ]


@pytest.mark.parametrize(
    ("symbol", "kinds", "rerolls"),
    [("yellow or 6", "ABC", 2), ("1 or 3", "AAB", 4), ("pink even", "BCC", 3), ("blue or 5", "AC", 4)],
)
def test_rerolls_match_every_choice_tried(symbol, kinds, rerolls):
    rolls = [*product(*(brute.FACES[kind] for kind in kinds))]
    for left in range(rerolls + 1):
        chances = [brute.best(symbol, dice, left) for dice in rolls]
        assert fw.odds.success(symbol, kinds=kinds, rerolls=left) == sum(chances) / len(rolls)
        for dice, chance in [*zip(rolls, chances, strict=True)][::5]:
            assert fw.odds.success(symbol, dice=dice, rerolls=left) == chance
            assert brute.after(symbol, dice, fw.odds.best_reroll(symbol, dice, left), left) == chance


@pytest.mark.parametrize("level", brute.LOSSES)
def test_the_expected_loss_is_the_least_that_rerolls_allow(level):
    rolls = [*product(brute.FACES["A"], brute.FACES["B"])]
    for rerolls in range(3):
        losses = [-brute.best("blue 1-3 or 6", dice, rerolls, level) for dice in rolls]
        assert fw.odds.loss("blue 1-3 or 6", level=level, kinds="AB", rerolls=rerolls) == sum(losses) / 36
        assert fw.odds.loss("blue 1-3 or 6", level=level, dice=rolls[7], rerolls=rerolls) == losses[7]


def test_a_full_set_matches_too():
    dice = ("Y6", "P3", "B1", "B3", "P1", "Y4")
    chance = fw.odds.success("yellow or 6", dice=dice, rerolls=1)
    assert chance == brute.after("yellow or 6", dice, fw.odds.best_reroll("yellow or 6", dice), 1)
    assert chance > brute.after("yellow or 6", dice, (2, 3, 4), 1)
    exact = sum(p * brute.final("even", total, None) for total, p in brute.totals("even", "AABBCC").items())
    assert fw.odds.success("even") == exact < Fraction(1, 3)


def test_more_rerolls_never_hurt_and_the_order_of_dice_does_not_matter():
    rng = random.Random(1)
    for symbol in rng.sample(LAND_TILES, 8):
        dice = [rng.choice(brute.FACES[kind]) for kind in "AABBCC"]
        chances = [fw.odds.success(symbol, dice=dice, rerolls=count) for count in range(5)]
        assert chances == sorted(chances)
        assert fw.odds.success(symbol, dice=dice[::-1], rerolls=2) == chances[2]


def test_no_die_is_rerolled_for_nothing():
    assert fw.odds.best_reroll("any", dice="B6 B6 Y6 Y6 P6 P6", rerolls=4) == ()
    assert fw.odds.best_reroll("yellow or 6", dice=DICE, rerolls=0) == ()
    assert fw.odds.best_reroll("yellow 6", dice="B1 Y1 P1") == (2,)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  Yellow  OR 6", "yellow or 6"),
        ("yellow/6", "yellow or 6"),
        ("Pink and Odd", "pink odd"),
        ("pink-odd", "pink odd"),
        ("blue 1 – 3 reroll", "blue 1-3 ↻"),
        ("1 to 3↻", "1-3 ↻"),
        ("1, 3 or 5", "1 or 3 or 5"),
        (6, "6"),
    ],
)
def test_a_symbol_is_taken_as_people_type_it(typed, meant):
    assert str(read_symbol(typed)) == meant


@pytest.mark.parametrize(
    "typed", ["y6,b3;p1", "Yellow 6, blue 3, pink 1", "6Y 3B 1P", "Y6B3P1", ["Y6", "b3", "P1"]]
)
def test_dice_are_taken_as_people_type_them(typed):
    assert read_dice(typed) == ("Y6", "B3", "P1")


@pytest.mark.parametrize(
    ("symbol", "options", "message"),
    [
        ("yelow or 6", {}, r"Word 1 of the symbol 'yelow or 6'.*Did you mean 'yellow'"),
        ("yellow or 7", {}, r"Word 3 .* '7' is not on a die"),
        ("3-1", {}, "rising range"),
        ("yellow or", {}, "Word 2 .* needs a word on each side"),
        ("or or 6", {}, "Word 1 .* needs a word on each side"),
        ("↻ even", {}, "belongs at the very end"),
        (" ", {}, "empty"),
        (None, {}, "must be text"),
        ("even " * 50, {}, "limit is 200"),
        ("even", {"dice": "Y6 Y7"}, r"Die 2 \('Y7'\).*from 1 to 6"),
        ("even", {"dice": "Y6 B1 G3"}, r"Die 3 \('G3'\).*colour"),
        ("even", {"dice": ""}, "no dice"),
        ("even", {"dice": 5}, "must be a list"),
        ("even", {"kinds": "AAD"}, "Die 3 of kinds is 'D'"),
        ("even", {"kinds": "A" * 101}, "1 to 100 dice"),
        ("even", {"kinds": "A" * 10, "rerolls": 1}, "up to 9 dice"),
        ("even", {"kinds": "AB", "dice": "B1 P1"}, "kinds AC, not AB"),
        ("even", {"rerolls": 5}, "from 0 to 4"),
        ("even", {"level": 0}, "from 1 to 4"),
    ],
)
def test_bad_input_is_refused_with_its_cause_and_place(symbol, options, message):
    with pytest.raises(ValueError, match=message):
        fw.odds.loss(symbol, **options)
