import pytest

import fujiwidgets as fw
from tests.screens.visitor import Visitor

DICE = "Y6 Y2 B6 B3 P1 Y4"


def test_a_reroll_stands_beside_the_best_one():
    page = Visitor(f"dice?dice={DICE}&seed=1")
    assert (page.view["own"]["worths"], page.view["own"]["total"]) == ([6, 2, 6, 0, 0, 4], 18)
    assert page.view["chance"] == float(fw.odds.success("yellow or 6", dice=DICE))
    page.send("allow", rerolls=2)
    assert page.view["best"] == [*fw.odds.best_reroll("yellow or 6", DICE, rerolls=2)]
    for die in page.view["best"]:
        page.send("pick", die=die)
    assert (
        page.view["chance"]
        == page.view["bestChance"]
        == float(fw.odds.success("yellow or 6", dice=DICE, rerolls=2))
    )
    assert page.send("reroll")["own"]["dice"][::2][:2] == ["Y6", "B6"]


def test_a_broken_symbol_is_explained_and_loses_nothing():
    page = Visitor("dice?seed=1")
    page.send("sample", count=100)
    view = page.send("symbol", text="yellow or 7")
    assert (view["symbol"], view["draft"], view["sample"]["size"]) == ("yellow or 6", "yellow or 7", 100)
    assert "Word 3" in view["problem"]
    view = page.send("symbol", text="Pink ODD")
    assert (view["symbol"], view["problem"], view["sample"]["size"]) == ("pink odd", "", 0)


def test_the_widget_and_python_share_the_symbol_the_dice_and_the_sample():
    lab, totals = fw.DiceLab("yellow or 6", dice=DICE), []
    lab.observe(lambda change: totals.append(change["new"]), "total")
    lab.symbol = "Blue"
    lab.dice = "b1 b2"
    for message in ({"do": "turn", "die": 1}, {"do": "sample", "count": 100}):
        lab._receive(lab, message | {"revision": lab._session._revision}, [])
    assert (lab.symbol, lab.dice, totals, sum(lab.sample.values())) == ("blue", ("Y2", "B2"), [9, 3, 2], 100)
    with pytest.raises(ValueError, match="Word 1"):
        lab.symbol = "green"
    assert repr(lab) == "DiceLab('blue')"


@pytest.mark.parametrize(
    ("query", "symbol"), [("4+", "4-6"), ("4+&seed=1", "4-6"), ("5++or+1", "5-6 or 1"), ("1+or+3", "1 or 3")]
)
def test_a_plus_in_an_address_is_a_space_only_between_words(query, symbol):
    assert Visitor(f"dice?symbol={query}").view["symbol"] == symbol
