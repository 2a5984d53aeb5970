"""`fujiwidgets worksheet`: write a page of fresh positions to print."""

import argparse

from fujiwidgets.classroom.reports.worksheet import worksheet, worksheet_name
from fujiwidgets.commands.shared import write_new_file
from fujiwidgets.engine.chance import read_seed


def run(arguments: argparse.Namespace) -> int:
    page = worksheet(arguments.topic, arguments.count, read_seed(arguments.seed))
    write_new_file(worksheet_name(arguments.topic), page)
    return 0
