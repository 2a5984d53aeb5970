import pickle
from xml.etree import ElementTree

import pytest

import fujiwidgets as fw
from fujiwidgets.lab.plots.drawing import WIDTH, text_width

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = "<b>R&D's</b> \x00" + "very long name " * 4
SKIP = {"when": "play", "card": 5, "then": "skip"}
MEASURES = {"comeback": "comeback", "choices": "choices", AWKWARD: lambda game: game.seed * 1e-22}


def run(**options):
    return fw.simulate(fw.Flush, 20, measures=MEASURES, **options)


def sweep(**over):
    return fw.sweep(fw.Flush, over, 4, measures=MEASURES)


PLOTTED = {
    "results": run,
    "one game": lambda: fw.simulate(fw.Flush, 1, measures=MEASURES),
    "comparison": lambda: fw.compare(run(), run(players=8)),
    "line": lambda: sweep(hand=range(1, 16)),
    "one setting": lambda: sweep(hand=[3]),
    "points": lambda: sweep(rules=[[], SKIP]),
    "grid": lambda: sweep(hand=[1, 2], players=range(3, 9)),
    "grid of sentences": lambda: sweep(deck={AWKWARD: "boxed", "b": "gapped"}, rules=[[], SKIP]),
    "three options": lambda: sweep(hand=[1, 2], players=[3, 4], rules=[[], SKIP]),
    "tournament": lambda: fw.tournament(fw.Flush, {AWKWARD: "simple", "b": "random"}, 4),
}


def texts(picture):
    return [*ElementTree.fromstring(picture).iter(f"{SVG}text")]


@pytest.mark.parametrize("make", PLOTTED.values(), ids=PLOTTED)
def test_every_plot_fits_a_narrow_pane_and_shows_a_name_as_text(make, tmp_path):
    plotted = make()
    plotted.save_plot(tmp_path / "plot.svg")
    picture = (tmp_path / "plot.svg").read_text("utf-8")
    assert int(ElementTree.fromstring(picture).get("width")) == WIDTH <= 360
    for text in texts(picture):
        width = text_width(text.text or "", float(text.get("font-size")))
        left = float(text.get("x")) - width * {"middle": 0.5, "end": 1}.get(text.get("text-anchor"), 0)
        assert 0 <= left <= WIDTH - width, text.text
    assert any("<b>R&D's</b>" in (text.text or "") for text in texts(picture))
    assert "nan" not in picture
    assert "<b>" not in plotted._repr_html_()


@pytest.mark.parametrize("kind", ["results", "sweep", "tournament"])
def test_a_long_run_can_be_pickled_and_drawn_later(kind):
    found = {
        "results": lambda: fw.simulate(fw.Daifugo, 3, measures="comeback"),
        "sweep": lambda: fw.sweep(fw.Flush, {"rules": [[], SKIP]}, 3),
        "tournament": lambda: fw.tournament(fw.Flush, dict.fromkeys(map(str, range(15)), "random"), 15),
    }[kind]()
    assert pickle.loads(pickle.dumps(found))._repr_html_() == found._repr_html_()


@pytest.mark.parametrize("order", [("rules", "hand"), ("hand", "rules")])
def test_a_grid_puts_each_figure_in_its_own_cell_and_sentences_down_the_side(order):
    tried = {"rules": [[], SKIP], "hand": [2, 4, 6]}
    found = fw.sweep(fw.Flush, {option: tried[option] for option in order}, 30, measures="length")
    cells = [text for text in texts(found._repr_svg_()) if text.get("font-weight")][1:]
    cells.sort(key=lambda text: (float(text.get("y")), float(text.get("x"))))
    frame = found.to_frame().sort_values(["rules", "hand"], ascending=[False, True])
    assert [text.text for text in cells] == [f"{length:.1f}" for length in frame["length"]]


def test_a_line_rises_with_its_figure_whatever_the_order_of_the_values():
    picture = fw.sweep(fw.Flush, {"hand": [6, 2, 4]}, 30, measures="length")._repr_svg_()
    dots = [
        (float(it.get("cx")), float(it.get("cy")))
        for it in ElementTree.fromstring(picture).iter(f"{SVG}circle")
    ]
    assert len(dots) == 3
    assert dots == sorted(dots) == sorted(dots, key=lambda dot: -dot[1])


def test_a_plot_is_saved_side_by_side_or_as_a_page(tmp_path):
    comparison = fw.compare(run(), run(hand=3))
    comparison.save_plot(str(tmp_path / "wide.SVG"), columns=3)
    comparison.save_plot(tmp_path / "page.html")
    assert int(ElementTree.parse(tmp_path / "wide.SVG").getroot().get("width")) > 3 * WIDTH
    assert str(comparison["comeback"]) in (tmp_path / "page.html").read_text("utf-8")
    with pytest.raises(ValueError, match=r"saved as \.svg or \.html.*plot\.png"):
        comparison.save_plot(tmp_path / "plot.png")
    assert not (tmp_path / "plot.png").exists()
