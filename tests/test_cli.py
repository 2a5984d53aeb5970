import json
import socket
import subprocess
import sys

import pytest

from fujiwidgets.cli import main
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "lesson-v1.toml"


def test_check_lists_the_shipped_course_as_json(capsys):
    assert main(["check", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0] == {
        "name": "flush/flushing",
        "game": "flush",
        "title": "Flushing",
        "steps": ["watch", "predict", "predict", "do", "predict", "predict"],
    }


def test_check_names_each_broken_file_and_goes_on(tmp_path, capsys):
    text = SAMPLE.read_text(encoding="utf-8")
    (tmp_path / "a.toml").write_text(text.replace('move = "5"', 'move = "7"'), encoding="utf-8")
    (tmp_path / "b.toml").write_text(text.replace("win = [2], ", ""), encoding="utf-8")
    assert main(["check", str(tmp_path), "gone.toml", str(SAMPLE)]) == 1
    out, err = capsys.readouterr()
    assert out.startswith("ok  flush/lesson-v1: Café night (watch, predict, reflect, do)\n    tip: Five")
    assert all(
        place in err for place in ("a.toml: step 2: move '7'", "b.toml: step 4", "gone.toml: The file")
    )


def test_check_warns_of_a_name_that_the_course_has_and_names_a_missing_folder(tmp_path, capsys):
    (tmp_path / "winning.toml").write_bytes(SAMPLE.read_bytes())
    assert main(["check", str(tmp_path), "nope"]) == 1
    out, err = capsys.readouterr()
    assert ("Rename the file" in out, err) == (True, "nope: There is no such file or folder.\n")


def test_a_port_in_use_gets_a_sentence(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--no-browser"]) == 1
    assert capsys.readouterr().err.startswith(f"Port {port} is already in use.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["serve", "nowhere"], "no such folder"), (["serve", "--port", "x"], "0 to 65535")],
)
def test_serve_refuses_what_it_cannot_use(arguments, message, capsys):
    assert main(arguments) == 1
    assert message in capsys.readouterr().err


def test_a_misspelt_command_gets_the_nearest(capsys):
    with pytest.raises(SystemExit):
        main(["srve"])
    assert "Did you mean 'serve'" in capsys.readouterr().err


def test_a_server_raises_a_low_limit_on_open_files():
    script = (
        "import resource as r; from fujiwidgets.hosting.listening import listen;"
        "r.setrlimit(r.RLIMIT_NOFILE, (256, 1000)); listen('127.0.0.1', 0);"
        "print(r.getrlimit(r.RLIMIT_NOFILE))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "(1000, 1000)"
