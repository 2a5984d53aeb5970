"""`fujiwidgets worksheet`: write a page of fresh positions to print."""

import argparse

from fujiwidgets.classroom.reports.worksheet import worksheet
from fujiwidgets.commands.shared import write_new_file
from fujiwidgets.engine.chance import read_seed
from fujiwidgets.inputs.values import whole
from fujiwidgets.lessons.files.reader import slug

_MOST_POSITIONS = 60


def run(arguments: argparse.Namespace) -> int:
    count, seed = (
        whole(arguments.count, "The number of positions", 1, _MOST_POSITIONS),
        read_seed(arguments.seed),
    )
    write_new_file(f"worksheet-{slug(arguments.topic)[-60:]}.html", worksheet(arguments.topic, count, seed))
    return 0
