"""What ten times the input costs, for each kind of file, and how soon one past its limit is refused.

Run from the repository's root: python -m benchmarks.scaling
"""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import fujiwidgets as fw
from fujiwidgets.games.fuji.setup.map_reader import lay_out
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.learner import Learner
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.lessons.files.reader import read_lesson
from tests.games.playing import random_moves
from tests.own_lessons import SAMPLES

HEAD = 'title = "T"\ngame = "{game}"\nobjective = "O"\n'
STEP = '[[step]]\nkind = "do"\nsay = "S"\n{}\n'
PUZZLE = """
position = { hands = [[5, 9, 2], [3, 2, 4], [4, 3, 2]] }
turns = 2
bot = 'best'
goal = { push = 'you' }"""
TOO_WIDE = """
position = { players = 3, previous = [1, 2, 0], exchange = [0, 0] }
turns = 6
goal = { first = 'you' }
bot = """


def lesson(steps: int) -> str:
    return HEAD.format(game="flush") + STEP.format(PUZZLE) * steps


def record(moves: int) -> str:
    game = fw.Daifugo(seed=1, deals=None)
    while len(game.moves) < moves:
        for _ in zip(range(moves // 10), random_moves(game, 1), strict=False):
            pass
    return game.to_json()


def map_(rows: int) -> str:
    return "V S" + " L" * 97 + " H" + ("\nL" + " L" * 99) * (rows - 1)


def progress(lessons: int) -> str:
    data = json.loads((SAMPLES / "progress-v1.json").read_text(encoding="utf-8"))
    entry = data["entries"]["lesson/flush/joining-forces"]
    return json.dumps(data | {"entries": {f"lesson/flush/{number}": entry for number in range(lessons)}})


def open_map(path: Path) -> None:
    lay_out.cache_clear()
    fw.Fuji(map=path).view(0)


def seconds(read: Callable[[Path], object], text: str, tries: int = 5) -> tuple[float, str]:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "file.toml").write_text(text, encoding="utf-8")
        times, refusal = [], ""
        for _ in range(tries):
            began = time.process_time()
            try:
                read(path)
            except InputError as error:
                refusal = str(error).removeprefix(f"{path}: ")[:90]
            times.append(time.process_time() - began)
    return min(times), refusal


KINDS = {
    "lesson steps": (lesson, read_lesson, 5),
    "record moves": (record, fw.load, 8000),
    "map rows": (map_, open_map, 10),
    "progress lessons": (
        progress,
        lambda path: ProgressFile.read(path.read_text()).add_to(Learner(), ""),
        100,
    ),
}

if __name__ == "__main__":
    for name, (write, read, size) in KINDS.items():
        (small, _), (large, refusal) = (seconds(read, write(count)) for count in (size, 10 * size))
        assert not refusal, refusal
        print(
            f"{size:,} and {10 * size:,} {name}: {small:.3f} s and {large:.3f} s, {large / small:.1f} times"
        )
    for read, text in (
        (read_lesson, lesson(51)),
        (read_lesson, "a." * 400_000 + "a = 1"),
        (open_map, map_(101)),
        (fw.load, "[" * 900_000),
        *(
            (read_lesson, HEAD.format(game="daifugo") + STEP.format(TOO_WIDE + bot))
            for bot in ("'simple'", "'best'")
        ),
    ):
        print("Refused in {:.3f} s: {}".format(*seconds(read, text, tries=1)))
