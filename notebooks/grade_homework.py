"""Mark a folder of hand-ins for homework.ipynb, and write the marks as a CSV file.

    python grade_homework.py hand-ins

THIS RUNS YOUR STUDENTS' CODE, with all your rights over your files and network. Use a spare account or a
container, or pass --no-code. A progress file is not cheat-proof either: a student can edit it or start again.

Each Tutorial or Practice that your homework.ipynb keeps in a variable gets a column. To mark another
function than ours, change `FUNCTION` and `cases`.
"""

import argparse
import ast
import csv
import inspect
import json
import math
import pickle
import random
import re
import signal
import subprocess
import sys
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

import fujiwidgets as fw

HOMEWORK = Path(__file__).with_name("homework.ipynb")
ANSWERS = "answers.json"
PRACTICE_POSITIONS = 5
"""How many of a Practice's first answers count."""
POINTS_A_GROUP = 2
"""The points for getting every case of one group right."""
FUNCTION = "flushed"
"""The name of the function that students write, or None if there is none."""


def cases() -> Iterator[tuple[str, list[Any], Any]]:
    """Yield each test of the function: the name of its group, the arguments, and the right answer."""
    rng = random.Random(1)
    for seed in range(10):
        game = fw.Flush(players=6, seed=seed)
        while not game.is_over:
            table, card = [card for card in game.view(None).table if card], rng.choice(game.legal_moves())
            flushed = [event.card for event in game.play(card) if event.kind == "flush"]
            yield "alone" if len({*table, card}) > len(table) else "joined", [table, card], flushed


LAST_COLUMNS = ["code", "total", "written answer", "notes"]
FIND_PARTS = """
def find_parts():
    from fujiwidgets import Practice, Tutorial

    names = {}
    for name, value in globals().items():
        # Jupyter keeps each cell's result in a variable that begins with an underscore.
        if isinstance(value, Practice | Tutorial) and not name.startswith("_"):
            names.setdefault(value, name.replace("_", " "))
    return {name: [isinstance(it, Practice), it.answers, it.points] for it, name in names.items()}
"""
SKIP_TAG = "skip-execution"
"""A cell with this tag is not run, in your notebook or a student's."""
LEAST_OWN_SECONDS = 60
MORE_TIME = f"Raise --seconds, or tag a cell {SKIP_TAG} if the marking does not need it."

File = Path | zipfile.Path


class CannotMark(Exception):
    """Why a part was left blank. It goes into the student's notes."""


class Case(NamedTuple):
    """One test of the function."""

    group: str
    call: str
    pickled_arguments: bytes
    right: Any


def plain(value: object) -> object:
    """Return an answer as numbers, texts, lists, tuples and dictionaries. Students' kernels run this too."""
    import math
    from collections.abc import Iterable, Mapping, Set
    from decimal import Decimal
    from numbers import Real

    value = value.tolist() if hasattr(value, "tolist") else value
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return int(value)
    if isinstance(value, Real | Decimal) and math.isfinite(value):
        return float(value)
    is_a_move = type(value).__module__.endswith(".model.moves") and not isinstance(value, Iterable)
    if isinstance(value, str) or is_a_move:
        return str(value)
    if isinstance(value, Mapping):
        return {plain(key): plain(entry) for key, entry in value.items()}
    if isinstance(value, Set):
        return sorted(map(plain, value), key=repr)
    if isinstance(value, Iterable):
        # Only a true tuple has an order that counts. A game's `legal_moves()` has none.
        is_ordered = type(value) is tuple or hasattr(value, "_fields")
        return (tuple if is_ordered else list)(map(plain, value))
    raise TypeError(f"{value!r} cannot be compared. Use numbers, texts, moves or collections of them.")


def try_one(function: object, pickled_arguments: bytes) -> dict[str, str]:
    """Try one case in a student's kernel. An error in it must not cost the points for the others."""
    import pickle

    arguments = pickle.loads(pickled_arguments)
    try:
        return {"answer": repr(plain(function(*arguments)))}
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"[:300]}


def matches(given: Any, right: Any) -> bool:
    """Compare two plain answers. If the right one is a list, any order will do."""
    if isinstance(right, dict):
        has_its_keys = isinstance(given, dict) and given.keys() == right.keys()
        return has_its_keys and all(matches(given[key], right[key]) for key in right)
    if not isinstance(right, list | tuple):
        is_inexact = {type(given), type(right)} in ({float}, {float, int})
        return math.isclose(given, right, abs_tol=1e-12) if is_inexact else given == right
    if not isinstance(given, list | tuple) or len(given) != len(right):
        return False
    if isinstance(right, tuple):
        return all(map(matches, given, right))
    left = list(given)
    for wanted in right:
        found = next((place for place, it in enumerate(left) if matches(it, wanted)), None)
        if found is None:
            return False
        del left[found]
    return True


def own_cases() -> list[Case]:
    """Return your cases. A fault in them must not be blamed on every student."""
    found = []
    try:
        for group, arguments, right in cases():
            call = f"{FUNCTION}({', '.join(map(repr, arguments))})"
            found.append(Case(group, call, pickle.dumps(arguments), plain(right)))
    except Exception as error:
        sys.exit(f"Case {len(found) + 1} of your cases() cannot be used. {type(error).__name__}: {error}")
    if not found:
        sys.exit("Your cases() yields nothing. If there is no function to write, set FUNCTION = None.")
    return found


def open_answers(answers: bytes, seconds: int) -> tuple[dict[str, Any], list[str]]:
    """Open a progress file in your own copy of the homework. Return each widget's work, and any errors."""
    notebook = read_notebook(HOMEWORK)
    notebook.cells.append(nbformat.v4.new_code_cell(FIND_PARTS))
    found, errors = run(notebook, "find_parts()", {ANSWERS: answers}, max(seconds, LEAST_OWN_SECONDS))
    return found or {}, errors


def own_parts(seconds: int) -> list[str]:
    """Return the names of your homework's widgets. A fault in it must not be blamed on every student."""
    found, errors = open_answers(b"", seconds)
    if not found:
        raise CannotMark(errors[0] if errors else "It keeps no fw.Tutorial or fw.Practice in a variable.")
    if taken := next((name for name in found if name in ("student", *LAST_COLUMNS)), None):
        raise CannotMark(f"The marks already have a column {taken!r}. Rename that widget's variable.")
    if errors:
        print(f"A cell of your own notebook failed: {errors[0]}")
    print(f"The parts to mark are: {', '.join(found)}.")
    return [*found]


def mark_answers(answers: bytes, parts: list[str], seconds: int, notes: list[str]) -> dict[str, Any]:
    """Mark a progress file. None of the student's code runs."""
    found, errors = open_answers(answers, seconds)
    if any(part not in found for part in parts):
        raise CannotMark(errors[0])
    marks, written, left = {}, [], 0
    for part in parts:
        is_practice, steps, points = found[part]
        if is_practice:
            marks[part] = sum(points[:PRACTICE_POSITIONS])
            left += max(0, PRACTICE_POSITIONS - len(steps))
        else:
            marks[part] = sum(points)
            left += sum(not step["attempts"] for step in steps if step["kind"] != "watch")
            written += [step["first_answer"] or "" for step in steps if step["kind"] == "reflect"]
    if left:
        notes.append(f"No answer to {left} of the questions.")
    return marks | {"written answer": "\n".join(written)}


def mark_code(notebook: Any, tests: list[Case], seconds: int, notes: list[str]) -> int:
    """Run a student's notebook, and try its function on every case."""
    # They get a namespace of their own, as a student may have a `plain` or a `list` too.
    source = inspect.getsource(plain) + inspect.getsource(try_one)
    notebook.cells.append(nbformat.v4.new_code_cell(f"exec({source!r}, _marking := {{}})"))
    arguments = [test.pickled_arguments for test in tests]
    given, errors = run(notebook, f"[_marking['try_one']({FUNCTION}, it) for it in {arguments}]", {}, seconds)
    if given is None:
        notes.append(f"The code did not run: {'; '.join(dict.fromkeys([errors[0], errors[-1]]))}")
        return 0
    if errors:
        notes.append(f"A cell failed, at no cost: {errors[0]}.")
    return score(tests, given, notes)


def score(tests: list[Case], given: list[dict[str, str]], notes: list[str]) -> int:
    """Return the points for what `try_one` gave, and note one failing case of each group."""
    if all(result.get("error", "").startswith("NotImplementedError") for result in given):
        notes.append("The code is not done.")
        return 0
    faults: dict[str, str] = {}
    for test, result in zip(tests, given, strict=True):
        if "error" in result:
            faults.setdefault(test.group, f"{test.call} raised {result['error']}.")
        elif not matches(ast.literal_eval(result["answer"]), test.right):
            faults.setdefault(test.group, f"{test.call} gave {result['answer'][:300]}, not {test.right!r}.")
    notes += faults.values()
    return POINTS_A_GROUP * len({test.group for test in tests} - faults.keys())


def run(notebook: Any, result: str, files: dict[str, bytes], seconds: int) -> tuple[Any, list[str]]:
    """Run a notebook beside these files. Return the value of `result` (None if it failed), and any errors."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        saved = Path(folder, "result.json")
        last = f"import json, pathlib; pathlib.Path({str(saved)!r}).write_text(json.dumps({result}))"
        notebook.cells.append(nbformat.v4.new_code_cell(last))
        client = NotebookClient(
            notebook, kernel_name="python3", timeout=seconds, allow_errors=True, shutdown_kernel="immediate"
        )
        # nbclient would take Ctrl-C for itself, and the student would get the blame.
        client.on_notebook_start = lambda **_: signal.signal(signal.SIGINT, signal.default_int_handler)
        started = []
        client.on_cell_start = lambda cell, **_: started.append(cell.source)
        try:
            client.execute(cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        except CellTimeoutError:
            cell = f"The cell that begins {started[-1].strip().splitlines()[0][:60]!r}"
            slow = "The function" if started[-1] == last else cell
            raise CannotMark(f"{slow} was still running after {seconds} s. {MORE_TIME}") from None
        except DeadKernelError:
            raise CannotMark("Python stopped while it was running.") from None
        outputs = [output for cell in notebook.cells for output in cell.outputs]
        errors = [f"{it.ename}: {it.evalue}"[:300] for it in outputs if it.output_type == "error"]
        return json.loads(saved.read_text()) if saved.exists() else None, errors


def read_notebook(file: File) -> Any:
    """Return a new notebook of a file's code alone, without its old outputs or its settings."""
    try:
        cells = json.loads(file.read_bytes())["cells"]
        cells = [cell for cell in cells if SKIP_TAG not in cell.get("metadata", {}).get("tags", ())]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, AttributeError):
        raise CannotMark(f"{file.name} is damaged, or is not a notebook.") from None
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])


def hand_ins(folder: Path) -> dict[str, list[Path]]:
    """Return each student's folder, zip or loose files, by the student's name."""
    paths = [*filter(is_wanted, sorted(folder.iterdir()))]
    stated = {path: name for path in paths if (name := stated_name(path))}
    students, spellings = defaultdict(list), {}
    for path in paths:
        # "NAME_week1.ipynb" does not say where the name ends, but "NAME_answers.json" does.
        stem = path.stem.replace("_LATE_", "_")
        owners = [name for name in stated.values() if re.match(rf"(?i){re.escape(name)}[-_ .]", stem)]
        name = stated.get(path) or max(owners, key=len, default=without_numbers(path.stem) or path.name)
        students[spellings.setdefault(name.casefold(), name)].append(path)
    return students


def stated_name(path: Path) -> str | None:
    """Return the student's name, if it is plain which part of a file's name that is."""
    if path.is_dir():
        return path.name.strip("-_ .")
    parts = re.split(rf"(?i)[-_ .]*(?:{HOMEWORK.stem}|{Path(ANSWERS).stem})", path.stem)
    if len(parts) > 1 or path.suffix.lower() == ".zip":
        return without_numbers(parts[0] or parts[-1]) or path.name
    return None


def without_numbers(name: str) -> str:
    """A course website adds a user's number and a file's, as in "NAME_12_345". Only the first is kept."""
    return re.sub(r"(?:_LATE)?(_\d+)_\d+$", r"\1", name).strip("-_ .")


def is_wanted(path: File) -> bool:
    return not path.name.startswith((".", "__MACOSX"))


def files_in(path: File) -> Iterator[File]:
    if isinstance(path, Path) and path.is_file() and path.suffix.lower() == ".zip":
        if not zipfile.is_zipfile(path):
            raise CannotMark(f"{path.name} is damaged.")
        path = zipfile.Path(path)
    if not path.is_dir():
        yield path
        return
    for inner in filter(is_wanted, path.iterdir()):
        yield from files_in(inner)


def function_in(file: File) -> list[str]:
    """Return the cells that define the function. Your own other cells may have been corrected since."""
    defines = re.compile(rf"(?m)^(def +|from .* import .*)?{FUNCTION}\b")
    return [cell.source.strip() for cell in read_notebook(file).cells if defines.search(cell.source)]


def may_hold_code(file: File) -> bool:
    """Whether a notebook has the function, and is not just the one that you sent out."""
    try:
        return function_in(file) not in ([], function_in(HOMEWORK))
    except CannotMark:
        return True


def may_hold_answers(file: File) -> bool:
    """Whether a file is a progress file, or by its name is a damaged one."""
    if not (content := file.read_bytes()).strip():
        return False
    with tempfile.TemporaryDirectory() as folder:
        (copy := Path(folder, ANSWERS)).write_bytes(content)
        try:
            fw.Practice("flush", save=copy)
        except ValueError:
            return Path(ANSWERS).stem in file.name.lower()
    return True


def pick(paths: list[Path], name: str, notes: list[str]) -> File:
    """Return the student's file that stands for this one. After Save As, its name is no guide."""
    wanted, may_hold_work = Path(name), may_hold_answers if name == ANSWERS else may_hold_code
    files = [file for path in paths for file in files_in(path) if file.name.lower().endswith(wanted.suffix)]
    if not files:
        raise CannotMark("It is missing.")
    named = [file for file in files if wanted.stem in file.name.lower()]
    likely = [*filter(may_hold_work, files)] or named or files
    chosen, *rivals = {file.read_bytes(): file for file in likely}.values()
    if rivals:
        raise CannotMark(f"It could be {' or '.join(sorted(file.name for file in likely))}. Leave only one.")
    if others := sorted(file.name for file in files if file not in likely):
        notes.append(f"Marked {chosen.name}, and not {' or '.join(others)}.")
    elif not named:
        notes.append(f"Marked {chosen.name}.")
    return chosen


def mark(paths: list[Path], parts: list[str], tests: list[Case], seconds: int) -> dict[str, Any]:
    row: dict[str, Any] = {}
    notes: list[str] = []
    for name in (ANSWERS, HOMEWORK.name) if tests else (ANSWERS,):
        try:
            file = pick(paths, name, notes)
            if name == ANSWERS:
                row |= mark_answers(file.read_bytes(), parts, seconds, notes)
            else:
                row["code"] = mark_code(read_notebook(file), tests, seconds, notes)
        # Whatever is wrong with one hand-in, the rest of the class must still be marked.
        except Exception as problem:
            notes.append(f"{name} was not marked. {problem}")
    return row | {"total": sum(row.get(part, 0) for part in (*parts, "code")), "notes": " ".join(notes)}


def as_text(value: object) -> object:
    """Keep a spreadsheet from running a student's words as a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip()[:1] in tuple("=+-@") else value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path, help="the hand-ins: a folder, a zip or named files a student")
    parser.add_argument("--out", type=Path, default=Path("marks.csv"), help="default: marks.csv")
    parser.add_argument("--no-code", action="store_true", help="mark only the progress files")
    parser.add_argument("--seconds", type=int, default=30, help="how long a cell may run; default: 30")
    arguments = parser.parse_args()
    if arguments.seconds < 1:
        parser.error("--seconds must be 1 or more.")
    sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if not (students := hand_ins(arguments.folder)):
            sys.exit(f"There are no hand-ins in {arguments.folder}.")
        tests = own_cases() if FUNCTION and not arguments.no_code else []
        parts = own_parts(arguments.seconds)
        # Excel needs the mark that "utf-8-sig" puts first, and "x" spares marks that you have edited.
        with arguments.out.open("x", encoding="utf-8-sig", errors="replace", newline="") as out:
            sheet = csv.DictWriter(out, ["student", *parts, *LAST_COLUMNS])
            sheet.writeheader()
            for student, paths in students.items():
                row = {"student": student} | mark(paths, parts, tests, arguments.seconds)
                sheet.writerow({column: as_text(value) for column, value in row.items()})
                print(f"{student}: {row['total']} in all. {row['notes']}".strip(), flush=True)
    except KeyboardInterrupt:
        sys.exit(f"Stopped. Only the students above are in {arguments.out}.")
    except FileExistsError:
        sys.exit(f"{arguments.out} is there already. Move it, or name another file with --out.")
    except OSError as problem:
        sys.exit(f"{problem.filename}: {problem.strerror}.")
    except CannotMark as problem:
        sys.exit(f"Your own {HOMEWORK} cannot be marked. {problem}")
    print(f"Wrote {arguments.out}")


if __name__ == "__main__":
    main()
