"""The page that a homework link opens."""

from tests.learners import act
from tests.screens.visitor import Visitor

LINK = "homework?lessons=flush/winning,Fuji/Lava,flush/not-here"


def test_a_link_sets_its_lessons_and_names_those_that_the_site_lacks():
    view = Visitor(LINK).view
    assert [card["address"] for card in view["lessons"]] == ["flush/winning", "fuji/lava"]
    assert view["missing"] == ["flush/not-here"]


def test_homework_is_found_again_and_saved_to_hand_in():
    visitor = Visitor(LINK)
    visitor.send("go", address="flush/winning")
    act(visitor)
    home = visitor.another_tab()
    assert [card["address"] for card in home.view["assigned"]] == ["flush/winning", "fuji/lava"]
    assert home.send("go", address="homework")["screen"] == "homework"
    home.send("save", name="Ana")
    assert "flush/winning" in home.reply["download"]["text"]


def test_with_no_homework_the_page_says_so():
    assert Visitor("homework").view["screen"] == "problem"
