import json

import pytest

import fujiwidgets as fw
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.odds.faces import read_dice, read_kinds
from fujiwidgets.odds.symbols import WORDS, read_symbol

# ruff: noqa: RUF001 (other scripts' characters are the subject)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4+", "4-6"),
        ("４＋", "4-6"),
        ("blue 4+ or 1", "blue 4-6 or 1"),
        ("6+ ↻", "6 ↻"),
        (">4", "5-6"),
        (">= 4", "4-6"),
        ("≥5", "5-6"),
        ("<3", "1-2"),
        ("≦3", "1-3"),
        ("１〜３", "1-3"),
        ("4/5", "4 or 5"),
        ("1、3", "1 or 3"),
        ("1-2, 5+", "1-2 or 5-6"),
        ("4 & blue", "4 blue"),
        ("4 + blue", "4 blue"),
        ("pink+odd", "pink odd"),
        ("pink, odd", "pink odd"),
        ("1, 3, or 5,", "1 or 3 or 5"),
        ("yellow-or-6", "yellow or 6"),
        ("1 or 3 + reroll", "1 or 3 ↻"),
    ],
)
def test_a_mark_with_one_meaning_is_understood(typed, meant):
    assert str(read_symbol(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "part"),
    [
        ("-3", "-"),
        ("−3", "−"),
        ("3-", "-"),
        ("+4", "+"),
        ("4+6", "+"),
        ("4+blue", "+"),
        ("4+↻", "+"),
        ("blue+pink", "+"),
        ("blue -3", "-"),
        ("any-6", "-"),
        ("1-3-5", "-"),
        ("even, odd", ","),
        ("yellow, 4 or 6", ","),
        ("pink odd, blue odd", ","),
        ("blue 1-3、yellow 1-3", "、"),
        ("pink odd + blue odd", "+"),
        ("yellow, pink, 6", ","),
        ("blue 1,2,3", ","),
        ("yellow AND pink", "AND"),
        ("1 & 2", "&"),
        ("4 &", "&"),
        ("4.5", "4.5"),
        ("1_3", "1_3"),
        (">6", ">6"),
        ("７＋", "７＋"),
        ("!6", "!"),
        ("NOT blue", "NOT"),
        ("6？", "？"),
        ("6X2", "X"),
        ("Ｇｒｅｅｎ", "Ｇｒｅｅｎ"),
    ],
)
def test_any_other_is_refused_and_quoted_as_it_was_typed(typed, part):
    with pytest.raises(InputError) as refusal:
        read_symbol(typed)
    whole, _, fault = str(refusal.value).partition(": ")
    assert (whole.endswith(f"'{typed}'"), f"'{part}'" in fault) == (True, True)


def test_whatever_a_record_can_hold_is_read_back():
    for text in (f"{one}{link}{other}" for one in WORDS for other in WORDS for link in (" ", " or ")):
        assert str(read_symbol(f"{text} ↻")) == f"{text} ↻"
    saved = fw.Fuji(symbols={"c3": "4+"}, seed=1).to_json()
    assert json.loads(saved)["options"]["symbols"] == {"c3": "4-6"}
    with pytest.raises(InputError, match="Written out, the symbol has 301 characters"):
        read_symbol("1/" * 60 + "1")


def test_dice_and_kinds_may_be_full_width():
    assert (read_dice("Ｙ６、ｂ３　pink 1"), read_kinds("Ｂ、a")) == (("Y6", "B3", "P1"), "AB")


@pytest.mark.parametrize(
    ("read", "typed", "message"),
    [
        (read_dice, "y6 b3+", r"Die 2 \('b3\+'\)"),
        (read_dice, "Yellow 7", r"Die 1 \('Yellow 7'\)"),
        (read_dice, "Y6 ｇ３", r"Die 2 \('ｇ３'\)"),
        (read_dice, "Y6" + " " * 4000 + "B3", "limit is 4000"),
        (read_kinds, "aaｄ", "Die 3 of kinds is 'ｄ'"),
        (read_kinds, "A" + " " * 4000 + "B", "limit is 4000"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_no_part_of_dice_or_kinds_is_dropped(read, typed, message):
    with pytest.raises(InputError, match=message):
        read(typed)
