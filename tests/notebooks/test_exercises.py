"""Every exercise, left blank, answered as a student might get it wrong, and answered right."""

import pytest

from fujiwidgets.lessons.files.library import open_library
from tests.notebooks.chapters import attempt, cell_of

LADDER = "'3 4 5 6 7 8 9 10 J Q K A 2'.split().index"
ACE_HIGH = "'2 3 4 5 6 7 8 9 10 J Q K A'.split().index"
TWO_DICE = "for a in range(1, 7) for b in range(1, 7)"

# A right answer, and then wrong ones with something that each must be told.
SOLUTIONS = {
    "flush/flushing": ("[9, 6, 3, 12]", {"[3, 6, 9, 12]": "last one: 1", "[10, 6, 3, 12]": "boxed"}),
    "flush/first-game": ("max(moves)", {"7": "There is no 7"}),
    "flush/pushing-through": ("dealt - pushed", {"dealt - pushed - flushed": "the engine found"}),
    "flush/joining-forces": ("card * table.count(card)", {"card": "the engine found"}),
    "flush/value-and-total": ("5", {"4": "leave the 20", "6": "So does a lower number"}),
    "flush/pushing-together": ("[5, 5, 5, 9, 2]", {"[5, 5, 9, 5, 2]": "Flushed: 1"}),
    "flush/winning": ("[[4, 9], [4], [2, 7], [4]]", {"[[3, 9], [4], [2, 7], [4]]": "won: []"}),
    "flush/choosing-allies": (
        "max(moves, key=lambda card: (card in view.table, card))",
        {"max(moves)": "Your bot won 2", "99": "There is no 99"},
    ),
    "flush/table-size": ("7", {"6": "With 6 players", "8": "With 7 players"}),
    "daifugo/ranks": (
        f"{LADDER}(mine) > {LADDER}(theirs)",
        {
            f"{ACE_HIGH}(mine) > {ACE_HIGH}(theirs)": "beats('2', 'A') gives False",
            f"{LADDER}(mine) >= {LADDER}(theirs)": "beats('A', 'A') gives True",
        },
    ),
    "daifugo/first-game": (
        "min(moves, key=lambda move: move.kind == 'pass')",
        {"max(moves, key=lambda move: move.kind == 'pass')": "Your bot passed"},
    ),
    "daifugo/following": (
        "['10C 10D', '10s 10c', '10D 10S', '2C 2H']",
        {
            "['10C 10D', '10D 10C', '2C 2H']": "4 different plays, and you have found 2",
            "['8H 8S']": "only ties",
        },
    ),
    "daifugo/runs-and-joker": ("'KS JK 2S'", {"'QC KC JK=AC'": "only ties", "'pass'": "Ben passes"}),
    "daifugo/passing": (
        "['3C', 'pass', '7D', '8H', 'pass', '10C', 'QS', 'AD', 'pass', 'pass']",
        {"['3C', 'AD', 'pass', 'pass']": "Ben's passes: 0"},
    ),
    "daifugo/going-out": (
        "next(seat % 5 for seat in range(winner, winner + 5) if hand_sizes[seat % 5])",
        {"winner": "the engine found"},
    ),
    "daifugo/planning-an-exit": (
        "['4H 5H 6H', '9D 9S', '2C', '6C']",
        {"['6C 6H']": "Chie plays a pair of 8s", "['2C']": "still in your hand: 6"},
    ),
    "daifugo/rich-and-poor": (
        "max(0, (3 if players > 4 else 2) - place)",
        {"max(0, 3 - place)": "points(1, 4) gives 2, but the engine found 1"},
    ),
    "daifugo/house-rules": (
        "['2S', '8C', 'JC JD JH JS', '3H', '10D']",
        {"['JC JD JH JS', '2S']": "Ben plays the 9♠"},
    ),
    "fuji/symbols": (
        "sum(int(die[1]) for die in dice if die[0] == colour[0].upper())",
        {"sum(die[0] == colour[0].upper() for die in dice)": "the engine found"},
    ),
    "fuji/first-game": (
        "'V R S L L L L L H \\n . . L L L L L H'",
        {"'V . S H \\n . . H H'": "20 of 20", "'S L H'": "volcano"},
    ),
    "fuji/either-or": ("'yellow or blue odd'", {"'yellow or blue'": "= 16", "'3 or 5 or 6'": "has a number"}),
    "fuji/neighbours": (
        "totals[seat] > max(totals[seat - 1], totals[seat - 3])",
        {
            "totals[seat] >= max(totals[seat - 1], totals[seat - 3])": "the engine found False",
            "sorted(totals)[-2] < totals[seat]": "the engine found True",
        },
    ),
    "fuji/distributions": (f"sum(1 <= total - a - b <= 6 {TWO_DICE})", {"1": "ways(4) gives 1"}),
    "fuji/choosing-a-tile": ("'blue even'", {"'any'": "Your chance there is 21%", "'blue'": "Choose one of"}),
    "fuji/rerolls": ("[5, 4, 2]", {"[4, 5]": "takes 3 dice"}),
    "fuji/stamina": (
        "max(0, level + 2 - (max(lead, 0) + 1) // 2)",
        {"0 if lead > 0 else level + 2": "the engine found"},
    ),
    "fuji/lava": ("8", {"4": "Lava covers a3 and c3", "9": "The lava reaches"}),
    "fuji/teamwork": ("'use shovel 3 to 6'", {"'use shovel 4 to 6'": "Ben scores 7 on blue"}),
    "fuji/the-escape": ("'order Aki Chie Ben'", {"'order Ben Chie Aki'": "Everyone loses"}),
    "mechanics/ties": ("[2, 2, 2, 2, 8]", {"[4, 4, 8, 3, 2]": "Cards flushed: 2"}),
    "mechanics/rules-to-feelings": (
        "{'when': 'push', 'then': 'discard'}",
        {
            "{'when': 'flush', 'then': 'skip'}": "A game now takes",
            "{'when': 'win', 'then': 'draw'}": "Unknown",
        },
    ),
    "mechanics/feedback-loops": ("(1, 1)", {"(2, 1)": "won 60%", "(0, 0)": "won 20%"}),
    "mechanics/luck-and-choice": (
        "'B6 B6 P2 Y6 B2 Y4'",
        {"'Y5 P3 B4 Y1 B2 P6'": "Aki scores 10 on blue even"},
    ),
    "mechanics/hidden-information": (
        "[[2, 9], [6, 4]]",
        {"[[2, 9], [12]]": "sees a difference", "[[2, 9], [3, 4]]": "stop Aki are []"},
    ),
    "mechanics/testing-a-rule": ("10_000", {"2000": "points wide", "40_000": "points wide"}),
    "mechanics/tension": (
        "sum(a != b for a, b in __import__('itertools').pairwise(it for it in leaders if it is not None))",
        {"sum(a != b for a, b in zip(leaders, leaders[1:]))": "the engine found"},
    ),
    "mechanics/catching-up": (
        "{'when': 'push', 'standing': 'last', 'then': 'discard'}",
        {"{'when': 'flush', 'standing': 'first', 'then': 'draw'}": "takes 49.5 moves"},
    ),
}


@pytest.mark.parametrize("address", open_library(None).lessons)
def test_an_exercise_waits_then_explains_then_confirms(address):
    right, wrong = SOLUTIONS[address]
    assert cell_of(address, "exercise").printed.startswith("Not done yet.")
    for answer, finding in wrong.items():
        said = attempt(address, answer)
        assert (finding in said, "Not quite." in said, "Right!" in said) == (True, True, False), said
    assert attempt(address, right).endswith("Right!\n")
