import codecs
import json

import pytest

import fujiwidgets as fw
from fujiwidgets.games.fuji.setup.shipped_maps import SHIPPED_MAPS
from tests.paths import ROOT
from tests.saved_forms import SAVED_FORMS
from tests.screens.visitor import Visitor

SAMPLE = ROOT / "tests" / "samples" / "map-v1.txt"
ROWS = [["V", "", "", "H4"], ["R", "S", "L+", "H"], ["", "T", "L!+", "H"]]
CLEAN = "V . . H4\nR S L+ H\n. T L!+ H"


def joined(separator, end="\n", quote=""):
    return "".join(separator.join(f"{quote}{cell}{quote}" for cell in row) + end for row in ROWS)


def ground(source, players=4):
    return fw.Fuji(players, map=source, seed=1).view(0)


def test_a_map_is_named_like_a_spreadsheet_and_some_of_it_is_for_four_players_only():
    four, three = ground(SAMPLE), ground(SAMPLE, 3)
    assert four == ground(CLEAN)
    assert (four.positions, four.tokens, four.markers) == (("b2", "b2", "b3", "b3"), ("c2", "c3"), ("c3",))
    assert (three.positions, {tile.at for tile in four.tiles} - {tile.at for tile in three.tiles}) == (
        ("b2",) * 3,
        {"d1"},
    )


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + joined(",", "\r\n").encode(),
        joined("\t", "\r\n").encode("utf-16"),
        joined(";", "\r", '"').lower().encode(),
        ("sep=;\n" + joined(";", ";;\n") + ";;;;;\n").encode(),
        joined(", ").encode(),
        joined("\u3001").replace("L", "\uff2c").encode(),
        CLEAN.replace(" ", "\u3000").encode(),
        ("sep=,\nMy map; the hard one,,,\n" + joined(",")).encode(),
        *(form(CLEAN) for form in SAVED_FORMS.values()),
        ("\n\n\t" + CLEAN.replace("\n", "  \n\n\t").replace("L!+", "l+!")).encode(),
    ],
)
def test_a_map_reads_the_same_however_it_was_saved(data, tmp_path):
    (tmp_path / "my map.csv").write_bytes(data)
    assert ground(tmp_path / "my map.csv") == ground(str(tmp_path / "my map.csv")) == ground(CLEAN)


def test_a_first_row_with_a_slip_in_it_is_not_taken_for_a_title():
    with pytest.raises(ValueError, match="'land' at row 1, column 2"):
        ground(f"L land H\n{CLEAN}")


def test_an_empty_spreadsheet_row_or_column_keeps_the_cells_names():
    assert ground(",,,,\n,V,S,L,H\n").positions[0] == "c2"


def test_a_large_map_reuses_the_tiles():
    view = ground("V S " + "L " * 47 + "H " * 12)
    symbols = [tile.symbol for tile in view.tiles[1:]]
    assert ({symbols.count(symbol) for symbol in symbols}, view.tiles[-1].at) == ({2}, "bi1")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("R S L H", "no volcano"),
        ("V L L H", "no start"),
        ("V S L H\n. L S H", r"second S at row 2, column 3 \(c2\)"),
        ("V S T H\n. T L H", r"second T at row 2, column 2 \(b2\)"),
        ("V S L", r"no route from the start at row 1, column 2"),
        ("V S R H", "no route"),
        ("V S . \n. . H", "no route"),
        ("V S L H4", "no route .* with 3 players"),
        ("T V S H", r"no route from the start at row 1, column 1"),
        ("V S L H\n. x L H", r"Unknown sign 'x' at row 2, column 2 \(b2\)"),
        ("V,S,L++,H", r"Unknown sign 'L\+\+' at row 1, column 3"),
        ("V S L+!+ H", r"Unknown sign 'L\+!\+'"),
        ("V S \uff58 H", "Unknown sign '\uff58'"),
        ("・ ・ ・ H\nV S L H", "Unknown sign '・' at row 1, column 1"),
        ("V R! S H", r"Nobody can step on row 1, column 2"),
        ("V S H" + " L" * 100, "limit of 100"),
        ("", "no volcano"),
        ("foothils", "Did you mean 'foothills'"),
        ("maps/mine.txt", "maps/mine.txt: The file cannot be read"),
        (7, "must be a name"),
    ],
)
def test_a_broken_map_is_refused_with_its_cause_and_place(source, message):
    with pytest.raises(ValueError, match=message):
        ground(source, 4 if "T" in str(source) else 3)


@pytest.mark.parametrize("name", SHIPPED_MAPS)
def test_every_map_that_ships_has_a_house_for_each_player(name):
    for players in (2, 3, 4):
        assert sum(tile.ground == "village" for tile in ground(name.upper(), players).tiles) >= players


def test_a_record_holds_its_map_and_needs_no_file(tmp_path):
    (tmp_path / "mine.txt").write_text(CLEAN)
    game = fw.Fuji(map=tmp_path / "mine.txt", seed=1)
    (tmp_path / "mine.txt").unlink()
    assert fw.load(game.to_json()).view(0) == game.view(0)


def test_neither_a_record_nor_an_address_can_name_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    record = json.loads(fw.Fuji(seed=1).to_json())
    for name in ("secret.txt", "V S"):
        (tmp_path / name).write_text("hunter2")
    for name in ("secret.txt", "V S", str(tmp_path / "secret.txt")):
        record["options"]["map"] = name
        with pytest.raises(ValueError, match=r"Unknown map|no route") as refusal:
            fw.load(json.dumps(record))
        page = Visitor(f"play/fuji?map={name}").view
        assert page["screen"] == "problem"
        assert "hunter2" not in str(refusal.value) + page["message"]


def test_a_lesson_can_name_a_map_in_its_own_folder_only(tmp_path):
    def lesson(name):
        step = f'[[step]]\nkind = "reflect"\nsay = "Why?"\nmodel = "So."\nposition.map = "{name}"'
        (tmp_path / "class" / "a.toml").write_text(f'title = "A"\ngame = "fuji"\nobjective = "B."\n{step}')
        return fw.Tutorial(tmp_path / "class" / "a.toml")

    (tmp_path / "class").mkdir()
    for folder in (tmp_path, tmp_path / "class"):
        (folder / "mine.csv").write_text(joined(","))
    assert lesson("mine.csv")._screen.lesson.steps[0].stage.game.view(0).markers == ("c3",)
    with pytest.raises(ValueError, match="lesson's own folder"):
        lesson("../mine.csv")
