"""Mark a folder of hand-ins for homework.ipynb, and write the marks as a CSV file.

    python grade_homework.py hand-ins

THIS RUNS YOUR STUDENTS' CODE, with all your rights over your files and network. Use a spare account or a
container, or pass --no-code. A progress file is not cheat-proof either: a student can edit it or start again.

Each Tutorial or Practice that your homework.ipynb keeps in a variable gets a column. To mark another
function than ours, change `FUNCTION` and `cases`.
"""

import argparse
import csv
import json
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
from typing import Any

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
# An error in one case must not cost the points for the others.
TRY_ONE = """
def try_one(function, arguments):
    import json

    try:
        answer = function(*arguments)
        answer = answer if isinstance(answer, str) or not hasattr(answer, "__iter__") else sorted(answer)
        return json.loads(json.dumps(answer, default=lambda numpy_number: numpy_number.item()))
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"[:300]}
"""

File = Path | zipfile.Path


class CannotMark(Exception):
    """Why a part was left blank. It goes into the student's notes."""


def open_answers(answers: bytes) -> tuple[dict[str, Any], list[str]]:
    """Open a progress file in your own copy of the homework. Return each widget's work, and any errors."""
    notebook = read_notebook(HOMEWORK)
    notebook.cells.append(nbformat.v4.new_code_cell(FIND_PARTS))
    found, errors = run(notebook, "find_parts()", {ANSWERS: answers})
    return found or {}, errors


def own_parts() -> list[str]:
    """Return the names of your homework's widgets. A fault in it must not be blamed on every student."""
    found, errors = open_answers(b"")
    if not found:
        raise CannotMark(errors[0] if errors else "It keeps no fw.Tutorial or fw.Practice in a variable.")
    if taken := next((name for name in found if name in ("student", *LAST_COLUMNS)), None):
        raise CannotMark(f"The marks already have a column {taken!r}. Rename that widget's variable.")
    if errors:
        print(f"A cell of your own notebook failed: {errors[0]}")
    print(f"The parts to mark are: {', '.join(found)}.")
    return [*found]


def mark_answers(answers: bytes, parts: list[str], notes: list[str]) -> dict[str, Any]:
    """Mark a progress file. None of the student's code runs."""
    found, errors = open_answers(answers)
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
        notes.append(f"Questions not answered: {left}.")
    return marks | {"written answer": "\n".join(written)}


def mark_code(notebook: Any, seconds: int, notes: list[str]) -> int:
    """Run a student's notebook, and try its function on every case. A list may come in any order."""
    tests = list(cases())
    notebook.cells.append(nbformat.v4.new_code_cell(TRY_ONE))
    result = f"[try_one({FUNCTION}, it) for it in {[arguments for _, arguments, _ in tests]}]"
    given, errors = run(notebook, result, {}, seconds)
    if given is None:
        notes.append(f"The code did not run: {'; '.join(dict.fromkeys([errors[0], errors[-1]]))}")
        return 0
    if failures := [answer["error"] for answer in given if isinstance(answer, dict)]:
        is_blank = sum(failure.startswith("NotImplementedError") for failure in failures) == len(given)
        notes.append("The code is not done." if is_blank else f"In some cases the code raised {failures[0]}")
    if errors:
        notes.append(f"A cell failed, at no cost: {errors[0]}")
    is_right = defaultdict(lambda: True)
    for (group, _, right), answer in zip(tests, given, strict=True):
        is_right[group] &= answer == (sorted(right) if isinstance(right, list | tuple | set) else right)
    return POINTS_A_GROUP * sum(is_right.values())


def run(notebook: Any, result: str, files: dict[str, bytes], seconds: int = 60) -> tuple[Any, list[str]]:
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
        try:
            client.execute(cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        except CellTimeoutError:
            raise CannotMark(f"A cell was still running after {seconds} s.") from None
        except DeadKernelError:
            raise CannotMark("Python stopped while it was running.") from None
        outputs = [output for cell in notebook.cells for output in cell.outputs]
        errors = [f"{it.ename}: {it.evalue}"[:300] for it in outputs if it.output_type == "error"]
        return json.loads(saved.read_text()) if saved.exists() else None, errors


def read_notebook(file: File) -> Any:
    """Return a new notebook of a file's code alone, without its old outputs or its settings."""
    try:
        cells = json.loads(file.read_bytes())["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError):
        raise CannotMark(f"{file.name} is damaged, or is not a notebook.") from None
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source) for source in sources])


def hand_ins(folder: Path) -> dict[str, list[Path]]:
    """Return each student's folder, zip or loose files, by the student's name."""
    students, spellings = defaultdict(list), {}
    for path in filter(is_wanted, sorted(folder.iterdir())):
        name = path.name if path.is_dir() else path.stem
        if not path.is_dir():
            # "NAME_homework-2.ipynb", or with a user's number and a file's: "NAME_12_345_answers.json".
            parts = re.split(rf"(?i)[-_ .]*(?:{HOMEWORK.stem}|{Path(ANSWERS).stem})", name)
            name = parts[0] or parts[-1]
            name = re.sub(r"(?:_LATE)?(_\d+)_\d+$", r"\1", name)
        name = name.strip("-_ .") or path.name
        students[spellings.setdefault(name.casefold(), name)].append(path)
    return students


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


def pick(paths: list[Path], name: str) -> File:
    """Return the student's file that stands for this one. It may have been renamed."""
    wanted = Path(name)
    files = [file for path in paths for file in files_in(path) if file.name.lower().endswith(wanted.suffix)]
    files = [file for file in files if wanted.stem in file.name.lower()] or files
    if not files:
        raise CannotMark("It is missing.")
    if len(files) > 1:
        raise CannotMark(f"It could be {' or '.join(sorted(file.name for file in files))}. Leave only one.")
    return files[0]


def mark(paths: list[Path], parts: list[str], runs_code: bool, seconds: int) -> dict[str, Any]:
    row: dict[str, Any] = {}
    notes: list[str] = []
    for name in (ANSWERS, HOMEWORK.name) if runs_code and FUNCTION else (ANSWERS,):
        try:
            file = pick(paths, name)
            if name == ANSWERS:
                row |= mark_answers(file.read_bytes(), parts, notes)
            else:
                row["code"] = mark_code(read_notebook(file), seconds, notes)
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
        parts = own_parts()
        # Excel needs the mark that "utf-8-sig" puts first, and "x" spares marks that you have edited.
        with arguments.out.open("x", encoding="utf-8-sig", errors="replace", newline="") as out:
            sheet = csv.DictWriter(out, ["student", *parts, *LAST_COLUMNS])
            sheet.writeheader()
            for student, paths in students.items():
                row = {"student": student} | mark(paths, parts, not arguments.no_code, arguments.seconds)
                sheet.writerow({column: as_text(value) for column, value in row.items()})
                print(f"{student}: {row['total']} points. {row['notes']}".strip(), flush=True)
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
