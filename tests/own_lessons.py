"""A teacher's folder, as they really are."""

import shutil

from tests.paths import SAMPLES

HILL = """
title = "A hill </script><b>"
game = "fuji"
objective = "Score a tile."

[[step]]
kind = "predict"
say = "What is your total?"
move = "stay"
ask = "total"
position = { map = "maps/my hill.txt", basic = true, players = 3 }
"""


def write_own_lessons(parent):
    folder = parent / "my léssons"
    (folder / "maps").mkdir(parents=True)
    shutil.copy(SAMPLES / "lesson-v1.toml", folder / "café.toml")
    shutil.copy(SAMPLES / "map-v1.txt", folder / "maps" / "my hill.txt")
    (folder / "hill.toml").write_text(HILL, encoding="utf-16")
    (folder / "broken.toml").write_text("title =")
    (folder / "marks.csv").write_text("Private")
    return folder
