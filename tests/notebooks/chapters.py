"""The chapters, run in this process, with what each cell left behind."""

import ast
import io
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache

import nbformat

from tests.paths import ROOT

UNITS = ["flush", "daifugo", "fuji", "mechanics"]


@dataclass
class Ran:
    source: str
    names: dict
    shown: object = None
    printed: str = ""


def cells_of(unit):
    return nbformat.read(ROOT / "tutorials" / f"{unit}.ipynb", 4).cells


def is_served(cell):
    return "notebook-only" not in cell.metadata.get("tags", [])


def run_cell(source, names):
    *statements, last = ast.parse(source).body
    is_shown = isinstance(last, ast.Expr)
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(ast.Module(statements + [last] * (not is_shown), []), "cell", "exec"), names)
        shown = eval(compile(ast.Expression(last.value), "cell", "eval"), names) if is_shown else None
    return Ran(source, dict(names), shown, printed.getvalue())


def run_cells(cells):
    names = {}
    return {
        cell.id: run_cell(cell.source, names) if cell.cell_type == "code" else Ran(cell.source, {})
        for cell in cells
    }


@cache
def chapter(unit):
    return run_cells(cells_of(unit))


def cell_of(address, role):
    """A lesson's cell: its idea, lesson, story, replay, task or exercise."""
    unit, lesson = address.split("/")
    return chapter(unit)[f"{lesson}-{role}"]


def attempt(address, answer):
    """What an exercise prints, with this Python in its blank."""
    cell = cell_of(address, "exercise")
    blanks = {" = ...": f" = {answer}", "raise NotImplementedError": f"return {answer}"}
    (blank,) = (blank for blank in blanks if blank in cell.source)
    return run_cell(cell.source.replace(blank, blanks[blank]), dict(cell.names)).printed
