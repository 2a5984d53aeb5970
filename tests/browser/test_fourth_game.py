"""A fourth game is one folder and one board. These are the steps of docs/contributing.md, in a copy."""

import re
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from tests.paths import ROOT
from tests.servers import serving

EXAMPLE = ROOT / "tests" / "fourth_game"
ADDED = {
    "stones": "fujiwidgets/games/stones",
    "board": "fujiwidgets/frontend/boards/stones",
    "last-stone.toml": "tutorials/stones/last-stone.toml",
    "probe.py": "tests/games/stones/probe.py",
}


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    (shutil.copytree if source.is_dir() else shutil.copy)(source, target)


def test_a_fourth_game_needs_no_change_to_any_other_file(visit, tmp_path):
    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=180)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    for name in ("fujiwidgets", "tutorials", "tests", "voila.json", "pyproject.toml", "tsconfig.json"):
        copy(ROOT / name, tmp_path / name)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    for name, place in ADDED.items():
        copy(EXAMPLE / name, tmp_path / place)
    run("node", "fujiwidgets/frontend/build.mjs")
    run("node_modules/.bin/tsc")
    puzzles = run(sys.executable, "-m", "fujiwidgets", "mine", "stones", "--count", "1")
    (tmp_path / ADDED["stones"] / "puzzles.toml").write_text(puzzles, encoding="utf-8")
    run(sys.executable, "-m", "pytest", "tests/games/test_conformance.py", "-k", "stones")

    with serving(env={"PYTHONPATH": str(tmp_path)}) as server:
        screen = visit(server.url)
        for link, presses, said in (
            ("The last stone", ("Ben", "Check"), "That is what would happen if the last stone lost."),
            ("Practise Stones", ("You", "Check"), "Exactly right."),
            ("Play Stones", ("Deal", "Hint", "Take 3"), "You take 3."),
            ("Change Stones", ("It rises", "Run both versions"), "events in a game rises from"),
        ):
            screen.press(re.compile(f"^{link}"), "link")
            for label in presses:
                screen.press(label)
            screen.says(said)
            screen.press("Stones: All lessons", "link")
        screen.page.goto(f"{server.url}#puzzles/stones/1")
        expect(screen.find("Take 1")).to_be_enabled()
