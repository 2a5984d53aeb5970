import subprocess
import sys

import pytest

import fujiwidgets as fw
from fujiwidgets.inputs.errors import InputError
from tests.widgets.test_widgets import Page


def test_it_saves_a_file_that_did_not_exist(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Page(editor := fw.LessonEditor("new/mine.toml"))
    assert (repr(editor), [*tmp_path.iterdir()]) == ("LessonEditor('new/mine.toml')", [])
    page.send("start_from", kind="shipped", name="flush/winning")
    page.send("save_lesson")
    assert repr(fw.Tutorial("new/mine.toml")) == "Tutorial('flush/mine')"


def test_it_can_start_from_a_game_but_not_from_code(tmp_path):
    class Mine(fw.Rule):
        def allows(self, usual, move, view):
            return usual

    assert Page(fw.LessonEditor(tmp_path / "mine.toml", fw.Fuji(seed=1))).view["moment"]["last"] == 0
    with pytest.raises(InputError, match="cannot hold code"):
        fw.LessonEditor(tmp_path / "mine.toml", fw.Flush(rules=[Mine]))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((3,), "Expected a lesson's file"),
        (("notes.py",), "ends in .toml"),
        (("a.toml", "fuji"), "Expected a game"),
    ],
)
def test_a_wrong_argument_is_explained(arguments, message):
    with pytest.raises(InputError, match=message):
        fw.LessonEditor(*arguments)


def test_only_the_editor_carries_its_front_end(tmp_path):
    widgets = fw.Tutorial("flush/winning"), fw.LessonEditor(tmp_path / "mine.toml")
    assert ["fw-placing" in str(widget._bundle.contents) for widget in widgets] == [False, True]


def test_the_editors_screen_loads_no_third_party_package():
    code = (
        "import sys, fujiwidgets.screens.editing;"
        "print({'numpy', 'ipywidgets', 'tomlkit', 'fujiwidgets.wire'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
