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
    "probe.py": "tests/games/stones/probe.py",
}
WRITE_A_LESSON = """
from pathlib import Path
from tests.screens.editing.teacher import Teacher

teacher = Teacher.new(Path("mine").resolve(), "stones")
teacher.add("watch")
teacher.place("deal")
teacher.on_step("record", what="script")
teacher.send("move", move=teacher.view["recording"]["board"]["moves"][0])
teacher.add("play")
teacher.add("experiment")
print(*(step.kind for step in teacher.saved().steps))
"""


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
    run(sys.executable, "-m", "fujiwidgets.frontend.generate_wire")
    run("node", "fujiwidgets/frontend/build.mjs")
    run("node_modules/.bin/tsc")
    run(sys.executable, "-m", "pytest", "tests/games/test_conformance.py", "-k", "stones")
    assert "50 games of Stones" in run(
        sys.executable, "-c", "import fujiwidgets as fw; print(fw.simulate('stones', games=50))"
    )
    assert run(sys.executable, "-c", WRITE_A_LESSON).split() == ["watch", "play", "experiment"]

    with serving(env={"PYTHONPATH": str(tmp_path)}) as server:
        screen = visit(server.url)
        screen.press("Learn Stones", "link")
        expect(screen.root.get_by_role("link", name=re.compile("Stones"))).to_have_count(1)
        screen.press(re.compile("^Play Stones"), "link")
        for label in ("Deal", "Take 3"):
            screen.press(label)
        screen.says("You take 3.")
        expect(screen.find("Take 3")).to_be_enabled()
        expect(screen.find("Hint")).to_have_count(0)
        for part, said in {
            "practice": "practice positions",
            "puzzles": "puzzles",
            "lab": "lab",
        }.items():
            screen.page.goto(f"{server.url}#{part}/stones")
            screen.says(f"Stones has no {said}")
