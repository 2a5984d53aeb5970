"""Which page a notebook gets, and what is on it."""

from base64 import b64encode
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output
from voila.configuration import VoilaConfiguration
from voila.utils import get_page_config

import fujiwidgets as fw
from fujiwidgets.hosting.notebooks import front_end
from fujiwidgets.hosting.notebooks.page import lay_out

SLIDER = {"application/vnd.jupyter.widget-view+json": {"model_id": "1"}, "text/plain": "IntSlider()"}


def showing(data):
    return new_code_cell(outputs=[new_output("display_data", data=data)])


def is_slim(cell):
    return lay_out([cell], Path()).is_slim


def test_the_slim_page_takes_only_those_of_our_widgets_that_run_by_messages():
    game = fw.Flush(seed=1)
    widgets = fw.Table(game), fw.Replay(game), fw.Table(game, layout={"width": "50%"})
    assert [is_slim(showing(widget._repr_mimebundle_()[0])) for widget in widgets] == [True, False, False]


@pytest.mark.parametrize(
    ("data", "slim"),
    [
        ({"text/plain": "$x$"}, True),
        ({"text/html": "<td>$5</td><td>$6</td>"}, True),
        ({"image/jpeg": "AAAA"}, True),
        ({"image/svg+xml": "<svg/>"}, True),
        ({"text/markdown": "*Plain*"}, True),
        (SLIDER, False),
        ({"text/markdown": "$x$"}, False),
        ({"text/latex": "$x$", "image/png": "AAAA"}, False),
        ({"text/html": "<td>$x^2$</td>"}, False),
        ({"text/html": "<SCRIPT>draw()</SCRIPT>"}, False),
        ({"application/javascript": "draw()"}, False),
        ({"application/vnd.vegalite.v5+json": {}, "text/plain": "Chart"}, False),
    ],
)
def test_an_output_that_the_slim_page_would_drop_gets_the_full_one(data, slim):
    assert is_slim(showing(data)) == slim


@pytest.mark.parametrize(
    ("text", "slim"),
    [
        ("It costs $5.", True),
        (r"From \$5 to \$6", True),
        ("`$HOME/$USER`\n\n```sh\necho $A $B\n```", True),
        ("If $a < b$", False),
        ("$$\nx\n$$", False),
        (r"\begin{align}x\end{align}", False),
        ("<div>$x$</div>", False),
    ],
)
def test_so_does_maths_in_markdown(text, slim):
    assert is_slim(new_markdown_cell(text)) == slim


def test_pictures_go_into_the_page_and_other_files_do_not(tmp_path):
    (tmp_path / "my café.png").write_bytes(b"picture")
    (tmp_path / "marks.csv").write_bytes(b"private")
    text = """![](<my café.png>) <img width=9 src='my%20café.png'> ![](attachment:a.gif)
        ![](marks.csv) ![](gone.png) ![](attachment:gone.png)"""
    cell = new_markdown_cell(text, attachments={"a.gif": {"image/gif": "R0lG"}})
    (part,) = lay_out([cell], tmp_path).parts
    assert part.value.count(f'src="data:image/png;base64,{b64encode(b"picture").decode()}"') == 2
    assert (part.value.count("data:"), "data:image/gif;base64,R0lG" in part.value) == (3, True)


def test_the_title_is_the_notebooks_own_or_its_heading_or_its_name():
    cells = [new_markdown_cell("```\n# A comment\n```"), new_markdown_cell("# Luck & *skill*")]
    assert lay_out(cells, Path(), "Mine", "dash").title == "Mine"
    assert lay_out(cells, Path(), "", "dash").title == "Luck & skill"
    assert lay_out(cells[:1], Path(), "", "dash").title == "dash"


@pytest.mark.parametrize(
    ("release", "managers"),
    [("7.7.1", ["widgets-manager7"]), ("8.1.5", ["jupyterlab-manager", "widgets-manager8"])],
)
def test_the_full_page_has_the_widget_manager_for_our_ipywidgets(monkeypatch, release, managers):
    monkeypatch.setattr(front_end, "version", lambda package: release)
    settings = front_end.front_end_settings(get_page_config("/", {}, None, VoilaConfiguration()), "1")
    names = [extension["name"].split("/")[-1] for extension in settings["federated_extensions"]]
    assert sorted(name for name in names if "manager" in name) == managers


def test_a_widget_that_is_restyled_later_gets_the_full_page():
    shown = showing(fw.DiceLab()._repr_mimebundle_()[0])
    assert not lay_out([shown, new_code_cell("lab.layout.display = 'none'")], Path()).is_slim


@pytest.mark.parametrize(
    ("source", "is_shown"),
    [
        ("x;", False),
        ("plot('#fff');  # Red\n\n", False),
        ("%time x;", False),
        ("x  # so;", True),
        ("';'", True),
    ],
)
def test_a_semicolon_hides_a_result(source, is_shown):
    cell = new_code_cell(source, outputs=[new_output("execute_result", data={"text/plain": "1"})])
    assert len(lay_out([cell], Path()).parts) == is_shown


def test_a_tag_that_is_left_open_ends_with_its_cell():
    (part,) = lay_out([new_markdown_cell("<div><font color=red>Careful")], Path()).parts
    assert part.value.split()[-1].endswith("</font></div>")
