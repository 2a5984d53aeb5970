"""The time that each reader of typed text and files takes over hostile input of 250 kB and of 1 MB.

Linear time shows as a growth of about four, and quadratic time as sixteen.

Run from the repository's root: python -m benchmarks.inputs
"""

import time
from collections.abc import Callable
from contextlib import suppress

import fujiwidgets as fw
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.files import LARGEST_FILE, decode
from fujiwidgets.learner.nicknames import read_nickname
from fujiwidgets.learner.progress_file import ProgressFile
from fujiwidgets.lessons.files.checker import sentences
from fujiwidgets.lessons.files.reader import slug
from fujiwidgets.lessons.files.toml_text import parse_toml

ACCENTS = "\u0301\u0316"
"""Normalising a run of these has to sort it."""
DIFFERENT_LETTERS = "".join(map(chr, range(0x20000, 0x60000)))
RUNS = (
    *("\r", "\n", " ", "\t", ",", ";", ".", "-", '"', "'", "\\", "=", "[", "{", "a", "1", ",000", "a.", '."'),
    *("\n.", "```\n", "a: b\n", "= ", "[[a]]\n", ACCENTS, DIFFERENT_LETTERS),
)
STARTS = ("", 'a = "', "V S L H\nL")

READERS: dict[str, Callable[[str], object]] = {
    "a file's bytes": lambda text: decode(text.encode()),
    "a lesson": parse_toml,
    "a saved game": lambda text: fw.load(text.encode()),
    "a progress file": ProgressFile.read,
    "a map": lambda text: fw.Fuji(map=text),
    "a symbol": fw.odds.total,
    "dice": lambda text: fw.odds.success("6", dice=text),
    "a move of Flush": lambda text: fw.Flush(seed=1).play(text),
    "a move of Dai Fugō": lambda text: fw.Daifugo(seed=1).play(text),
    "a move of Fuji": lambda text: fw.Fuji(seed=1).play(text),
    "a hand": lambda text: fw.Flush(hands=[text] * 3),
    "house rules": lambda text: fw.Daifugo(rules=text),
    "a number": values.as_whole,
    "a nickname": read_nickname,
    "an address": slug,
    "sentences": sentences,
}


def hostile(start: str, run: str, size: int) -> str:
    """Return `start` and then `run` over and over, in at most `size` bytes."""
    data = start.encode() + run.encode() * (size // len(run) + 1)
    return data[: size - 1].decode(errors="ignore") + "x"


def seconds(read: Callable[[str], object], text: str) -> float:
    began = time.process_time()
    with suppress(InputError):
        read(text)
    return time.process_time() - began


def main() -> None:
    print("| reader | its slowest input | seconds for 1 MB | growth from 250 kB |\n|---|---|---|---|")
    for name, read in READERS.items():
        forms = ((start, run) for start in STARTS for run in RUNS)
        small, form = max((seconds(read, hostile(*form, LARGEST_FILE // 4)), form) for form in forms)
        large = seconds(read, hostile(*form, LARGEST_FILE))
        print(f"| {name} | `{hostile(*form, 20)!a}` | {large:.2f} | {large / small:.1f} |", flush=True)


if __name__ == "__main__":
    main()
