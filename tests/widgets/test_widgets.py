import gc
import weakref

import ipywidgets
import pytest

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of
from fujiwidgets.inputs.errors import InputError
from tests.widgets.page import Page, position


def test_widgets_are_ordinary_have_a_still_form_and_sync_nothing_of_their_own():
    def make():
        return [fw.Course(), fw.Tutorial("flush/winning"), fw.Practice("flush"), fw.Table(position())]

    box = ipywidgets.VBox(make())
    for widget, again in zip(box.children, make(), strict=True):
        for form in ("text/plain", "text/html"):
            assert widget._repr_mimebundle_()[0][form] == again._repr_mimebundle_()[0][form]
        assert {key for key in widget.get_state() if key[0] != "_"} <= {"layout", "tabbable", "tooltip"}


def test_a_tutorial_can_be_graded():
    tutorial, seen = fw.Tutorial("flush/joining-forces"), []
    tutorial.observe(seen.append, "answers")
    page = Page(tutorial)
    page.send("hint")
    page.send("answer", answer=[0, 1, 2])
    assert tutorial.answers[0] == {
        "step": 1,
        "kind": "predict",
        "first_answer": "Aki's 5, Ben's 5 and Chie's 3",
        "right": False,
        "attempts": 1,
        "hints": 1,
        "diagnosis": "cards-stand-alone",
    }
    assert (len(tutorial.answers), len(seen), tutorial.done) == (6, 2, False)


def test_a_lessons_words_stay_text_in_the_still_form(tmp_path):
    path = tmp_path / "x.toml"
    path.write_text(
        'title = "<b>T"\ngame = "flush"\nobjective = "<i>"\n[[step]]\nkind = "watch"\nsay = "<script>"\n'
        "position = { players = 3 }\nscript = []"
    )
    html = fw.Tutorial(path)._repr_mimebundle_()[0]["text/html"]
    assert "&lt;script&gt;" in html
    assert not any(tag in html for tag in ("<b>", "<i>", "<script>"))


def test_a_click_shows_in_python():
    game, seen = position(), []
    table = fw.Table(game)
    table.observe(seen.append, "moves")
    Page(table).send("move", move="9")
    assert table.game is game
    assert game.moves == table.moves == (9, 2, 2)
    assert len(seen) == 1


def test_a_move_in_python_shows_on_the_table_and_bots_answer_it():
    game = position()
    page = Page(fw.Table(game))
    assert [event.kind for event in game.play(9)] == ["play"]
    assert page.view["log"][0]["text"] == "You play a 9."
    assert game.to_move == 0


def test_bots_wait_after_an_undo_in_python():
    game = position()
    page = Page(fw.Table(game))
    game.play(9)
    game.undo()
    assert (game.moves, page.view["status"]) == ((9, 2), "bots")
    page.send("resume")
    assert game.moves == (9, 2, 2)


def test_another_game_can_be_put_on_the_table():
    old, new = position(), fw.Flush(players=5, seed=1)
    page = Page(fw.Table(old))
    page.widget.game = new
    old.play(9)
    assert (old.moves, len(page.view["board"]["names"]), new.to_move) == ((9,), 5, 0)
    with pytest.raises(InputError, match="needs a game"):
        page.widget.game = "flush"
    assert page.widget.game is new


def test_a_new_deal_on_the_page_becomes_the_live_game():
    page = Page(fw.Table(position()))
    page.send("setup")
    page.send("deal", choices={"players": 6, "seed": 2})
    page.widget.game.play(page.widget.game.legal_moves()[0])
    assert (page.widget.game.players, page.view["canUndo"]) == (6, True)


def test_a_failing_bot_is_reported_and_the_game_stands(caplog):
    game = position()
    page = Page(fw.Table(game, bots=[None, lambda view, moves, rng: 99, "random"]))
    page.send("move", move="9")
    assert page.view["remark"]["headline"].startswith("Ben's bot failed at move 2: IllegalMove")
    assert game.moves == (9,)
    assert "Traceback" in caplog.text


def open_widgets():
    return sum(isinstance(it, ipywidgets.Widget) and it.comm is not None for it in gc.get_objects())


def test_a_hundred_widgets_made_and_closed_leave_nothing_behind():
    kinds = [fw.Course, fw.DiceLab, fw.Lab, lambda: fw.Practice("flush"), lambda: fw.Table(game)]
    kinds += [lambda: fw.Board(game)]
    fw.Course().close()  # The first one makes the bundle, which stays.
    game, before, references = position(), open_widgets(), []
    for make in kinds * 17:
        widget = Page(make()).widget
        references += [weakref.ref(widget), weakref.ref(widget._session.screen)]
        widget.close()
    del widget
    gc.collect()
    assert [reference() for reference in references if reference()] == []
    assert (open_widgets(), history_of(game)._watchers) == (before, [])


def test_a_closed_table_lets_go_of_its_game():
    game = position()
    table = fw.Table(game)
    table.close()
    game.play(9)
    reference = weakref.ref(table)
    del table
    gc.collect()
    assert (game.moves, reference()) == ((9,), None)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: fw.Course("flsh"), "Did you mean 'flush'"),
        (lambda: fw.Practice("poker"), "Choose from: flush, daifugo"),
        (lambda: fw.Tutorial("joining-forces"), "Did you mean 'flush/joining-forces'"),
        (lambda: fw.Tutorial("missing.toml"), "missing.toml: The file cannot be read"),
        (lambda: fw.Table(position(), human=[0]), "Did you mean 'humans'"),
        (lambda: fw.Table(position(), humans=[3]), "from 0 to 2"),
        (lambda: fw.Table(position(), bots="smple"), "Did you mean 'simple'"),
        (lambda: fw.Table(position(), bots=["simple"]), "each of the 3 seats"),
        (lambda: fw.Table(fw.Flush), "needs a game"),
        (lambda: fw.Board("flush"), "A board needs a game"),
        (lambda: fw.Board(position(), seat=3), "from 0 to 2"),
        (lambda: fw.Replay(None), "A replay needs a game"),
        (lambda: fw.Replay(position(), seat="Ben"), "from 0 to 2"),
        (lambda: fw.Replay(position(), step=1.5), "The step must be a whole number"),
        (lambda: fw.Replay(position(), stp=1), "Did you mean 'step'"),
        (lambda: fw.Course(lessons="no-such-folder"), "no-such-folder: There is no such folder"),
        (lambda: fw.Course(lessons=["a.toml"]), "lessons must be a folder's name"),
        (lambda: fw.Course(save=True), "save must be a file's name"),
        (lambda: fw.Practice("flush", save=" "), "save must be a file's name"),
        (lambda: fw.Tutorial("flush/winning", safe="a.json"), "Did you mean 'save'"),
    ],
)
def test_a_mistake_in_a_notebook_is_named(make, message):
    with pytest.raises(InputError, match=message):
        make()
