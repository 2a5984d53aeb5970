"""`fujiwidgets mine`: find puzzles, and print them as a lesson file."""

import argparse

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.games import find_spec
from fujiwidgets.inputs.values import whole
from fujiwidgets.lessons.files import puzzles
from fujiwidgets.lessons.files.step_reader import MOST_STEPS


def run(arguments: argparse.Namespace) -> int:
    spec, seed = find_spec(arguments.game), read_seed(arguments.seed)
    count = whole(arguments.count, "The number of puzzles", 1, MOST_STEPS)
    command = f"fujiwidgets mine {spec.name} --count {count} --seed {seed}"
    print(puzzles.as_lesson(spec, puzzles.mine(spec, count, seed), command))
    return 0
