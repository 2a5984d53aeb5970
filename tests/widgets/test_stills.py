"""What a notebook keeps of a widget: true, and no more than its viewer may know."""

import json
import random
import re
from urllib.request import urlopen
from xml.etree.ElementTree import canonicalize

import pytest

import fujiwidgets as fw
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.lesson import Predict
from fujiwidgets.widgets.stills import step_still
from tests.learners import act, miss
from tests.widgets.page import Page, position, saved

WITH_A_GAME = {
    "Replay": lambda game, seat: fw.Replay(game, seat, step=-1),
    "Board": fw.Board,
    "Table": lambda game, seat: fw.Table(game, humans=range(3) if seat is None else [seat]),
}


def printed(widget):
    return widget._repr_mimebundle_()[0]["text/html"]


@pytest.mark.parametrize("make", WITH_A_GAME.values(), ids=WITH_A_GAME)
@pytest.mark.parametrize("seat", [0, None])
def test_what_is_saved_is_the_same_whatever_is_hidden(make, seat):
    def kept(mine, theirs, seed):
        game = fw.Flush(hands=[[5, mine, 2], [3, theirs, 4], [4, 3, theirs]], draw=[2], seed=seed)
        for move in (5, 3, 3):
            game.play(move)
        return saved(make(game, seat))

    assert kept(9, 12, seed=1) == kept(9, 11, seed=2)
    assert (kept(9, 12, seed=1) == kept(8, 12, seed=1)) == (seat is None)


@pytest.mark.parametrize("kind", [fw.Flush, fw.Daifugo, fw.Fuji])
@pytest.mark.parametrize("make", WITH_A_GAME.values(), ids=WITH_A_GAME)
def test_no_seed_is_saved(kind, make):
    assert "918273" not in saved(make(kind(players=3, seed=918273), 0))


@pytest.mark.parametrize("kind", [fw.Flush, fw.Daifugo, fw.Fuji])
def test_a_still_is_the_same_in_every_world_that_fits_the_view(kind):
    game, rng = kind(players=3, seed=5), random.Random(5)
    while game.view(0).sample(rng).view(1) == game.view(1):
        game.play(game.legal_moves()[0])
    one, other = (game.view(0).sample(rng) for _ in range(2))
    assert one.view(1) != other.view(1)
    assert saved(fw.Board(one, 0)) == saved(fw.Board(other, 0))


def test_python_takes_nothing_from_saved_state():
    for widget in (fw.Tutorial("flush/winning"), fw.Board(position()), fw.Replay(position()), fw.DiceLab()):
        before, script = saved(widget), widget._bundle.contents["script"]
        forged = {"_offline": {"screen": "still"}, "_esm": "", "seat": 1, "done": True, "step": "last"}
        widget.set_state(forged)
        widget._bundle.set_state({"contents": {}})
        assert (saved(widget), widget._bundle.contents["script"]) == (before, script)


def test_a_still_follows_the_game():
    page = Page(fw.Table(position()))
    page.send("move", move="9")
    assert page.widget._offline["place"] == "Moves made: 3"
    assert page.widget._offline["board"]["frames"][0]["text"] == page.view["log"][-1]["text"]


def test_joining_forces_does_not_print_its_answer():
    assert "worth" not in printed(fw.Tutorial("flush/joining-forces"))
    game = fw.Flush(hands=[[5, 2], [5, 2], [8, 2]])
    for card in (5, 5):
        game.play(card)
    assert "worth 10" in printed(fw.Board(game))


@pytest.mark.parametrize("answer", [act, miss])
def test_a_still_shows_neither_a_hint_nor_an_answer_once_they_have_been_seen(answer):
    page = Page(fw.Tutorial("flush/joining-forces"))
    before = saved(page.widget)
    page.send("hint")
    answer(page)
    assert saved(page.widget) == before
    page.send("next")
    assert "Step 2 of 6" in saved(page.widget)


def test_every_question_has_a_still_that_conceals_its_working():
    steps = [step for lesson in open_library().lessons.values() for step in lesson.steps]
    for step in steps:
        still = step_still(step, "Title")
        if svg := still.draw():
            with urlopen(re.search(r' src="([^"]*)">$', still.to_html())[1]) as image:
                assert canonicalize(image.read().decode()) == canonicalize(svg)
        json.dumps(still.view())
        if isinstance(step, Predict):
            assert (still.board["conceal"], len(still.board["frames"]), "worth" in svg) == (
                True,
                1,
                False,
            )


def test_the_saved_source_has_none_of_the_working():
    def scene(address, number):
        board = step_still(open_library().lessons[address].steps[number], "").board
        return board["frames"][0]["scene"]

    joined = scene("flush/joining-forces", 0)
    assert ([seat["worth"] for seat in joined["seats"]], joined["groups"]) == ([5, 5, 3, 8], [])
    assert scene("fuji/lava", 0)["nextLava"] == []


def test_a_step_to_watch_is_shown_at_its_start():
    assert "everyone is safe" not in saved(fw.Tutorial("fuji/symbols"))
    assert fw.Tutorial("fuji/symbols")._offline["board"]["frames"][0]["winners"] == ()


def test_the_dice_lab_has_a_still_of_its_dice_and_their_odds():
    lab = fw.DiceLab("yellow or 6", dice="Y2 B6 P1")
    assert "Y2 B6 P1 scores 8." in printed(lab)
    assert printed(lab).count("<path") > 10
    lab.dice = "Y2 Y3 P1"
    assert lab._offline["say"] == ["Y2 Y3 P1 scores 5."]


def test_the_bundle_is_not_part_of_each_widget():
    first, second = fw.Tutorial("flush/winning"), fw.Replay(position())
    assert first._bundle is second._bundle
    assert len(saved(first)) < len(first._bundle.contents["script"]) / 15


def test_a_page_that_has_the_bundle_is_not_sent_the_rules_of_the_games_again():
    page = Page(fw.DiceLab())
    assert page.reply["games"] == json.loads(json.dumps(page.widget._bundle.contents["games"]))
    page.send("hello", hasGames=True)
    assert "games" not in page.reply


def test_a_host_that_cannot_read_the_bundle_is_sent_it():
    page = Page(fw.DiceLab())
    page.widget._handle_custom_msg("bundle", [])
    assert page.reply == {"bundle": page.widget._bundle.contents}
