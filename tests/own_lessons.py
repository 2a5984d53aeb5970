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


FIRST_STEPS = {
    "choice": 'say = "Which is higher?"\nchoices = ["Two", "Nine"]\nanswer = "Nine"\nafter = "Secret."',
    "number": 'say = "How many players?"\nanswer = 31415\nhints = ["Secret."]\nafter = "Secret."',
    "reflect": 'say = "Why play?"\nmodel = "Secret."',
}


def write_first_steps(folder):
    """A lesson of one step, for each kind with which none of ours begins."""
    for kind, keys in FIRST_STEPS.items():
        head = f'title = "A {kind}"\ngame = "flush"\nobjective = "Begin."\n'
        step = f'[[step]]\nkind = "{kind}"\nposition = {{ players = 3 }}\n{keys}\n'
        (folder / f"{kind}.toml").write_text(head + step)
    return folder
