"""Mark a folder of hand-ins for homework.ipynb, and write the marks as a CSV file.

    python grade_homework.py hand-ins

THIS RUNS YOUR STUDENTS' CODE, with all your rights over your files and network. Use a spare account or a
container, or pass --no-code. A progress file is not cheat-proof either: a student can edit it or start again.

To mark another homework, change `mark_answers`, `mark_code` and the settings above them.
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
PARTS = ["lesson", "house rule", "practice", "code"]
COLUMNS = ["student", *PARTS, "total", "written answer", "notes"]
PRACTICE_POSITIONS = 5
# An error on one table must not cost the points for the others.
TRY_ONE = """
def try_one(function, table, card):
    try:
        return sorted(map(int, function(table, card)))
    except Exception as error:
        return f"{type(error).__name__}: {error}"[:300]
"""

File = Path | zipfile.Path


class CannotMark(Exception):
    """Why a part was left blank. It goes into the student's notes."""


def mark_answers(answers: bytes, notes: list[str]) -> dict[str, Any]:
    """Open a progress file in your own copy of the homework, so that none of the student's code runs."""
    result = "[[part.answers, part.points] for part in (lesson, house_rule, practice)]"
    found, errors = run(read_notebook(HOMEWORK), result, {ANSWERS: answers})
    if found is None:
        raise CannotMark(errors[0])
    (lesson, lesson_points), (house_rule, rule_points), (practice, practice_points) = found
    practice = practice[:PRACTICE_POSITIONS]
    questions = [step for step in (*lesson, *house_rule) if step["kind"] != "watch"]
    if left := sum(not step["attempts"] for step in questions) + PRACTICE_POSITIONS - len(practice):
        notes.append(f"Questions not answered: {left}.")
    return {
        "lesson": sum(lesson_points),
        "house rule": sum(rule_points),
        "practice": sum(practice_points[:PRACTICE_POSITIONS]),
        "written answer": house_rule[-1]["first_answer"],
    }


def mark_code(notebook: Any, seconds: int, notes: list[str]) -> int:
    """Run a student's notebook, and compare its `flushed` with the engine."""
    cases = list(positions())
    questions = [(table, card) for table, card, _ in cases]
    notebook.cells.append(nbformat.v4.new_code_cell(TRY_ONE))
    given, errors = run(notebook, f"[try_one(flushed, *it) for it in {questions}]", {}, seconds)
    if given is None:
        notes.append(f"The code did not run: {'; '.join(dict.fromkeys([errors[0], errors[-1]]))}")
        return 0
    if failure := next((answer for answer in given if isinstance(answer, str)), None):
        is_blank = all(str(answer).startswith("NotImplementedError") for answer in given)
        notes.append("The code is not done." if is_blank else f"On some tables the code raised {failure}")
    if errors:
        notes.append(f"A cell failed, at no cost: {errors[0]}")
    is_right = {"alone": True, "joined": True}
    for (table, card, found), answer in zip(cases, given, strict=True):
        is_right["alone" if len({*table, card}) > len(table) else "joined"] &= answer == found
    return 2 * sum(is_right.values())


def positions() -> Iterator[tuple[list[int], int, list[int]]]:
    """Yield each table and card of some random games, with the cards that the engine flushed."""
    rng = random.Random(1)
    for seed in range(10):
        game = fw.Flush(players=6, seed=seed)
        while not game.is_over:
            table, card = [card for card in game.view(None).table if card], rng.choice(game.legal_moves())
            yield table, card, sorted(event.card for event in game.play(card) if event.kind == "flush")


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


def mark(paths: list[Path], runs_code: bool, seconds: int) -> dict[str, Any]:
    row: dict[str, Any] = {}
    notes: list[str] = []
    for name in (ANSWERS, HOMEWORK.name) if runs_code else (ANSWERS,):
        try:
            file = pick(paths, name)
            if name == ANSWERS:
                row |= mark_answers(file.read_bytes(), notes)
            else:
                row["code"] = mark_code(read_notebook(file), seconds, notes)
        # Whatever is wrong with one hand-in, the rest of the class must still be marked.
        except Exception as problem:
            notes.append(f"{name} was not marked. {problem}")
    return row | {"total": sum(row.get(part, 0) for part in PARTS), "notes": " ".join(notes)}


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
        # A fault in your own notebook would otherwise be blamed on every student.
        mark_answers(b"", [])
        # Excel needs the mark that "utf-8-sig" puts first, and "x" spares marks that you have edited.
        with arguments.out.open("x", encoding="utf-8-sig", errors="replace", newline="") as out:
            sheet = csv.DictWriter(out, COLUMNS)
            sheet.writeheader()
            for student, paths in students.items():
                row = {"student": student} | mark(paths, not arguments.no_code, arguments.seconds)
                sheet.writerow({column: as_text(value) for column, value in row.items()})
                print(f"{student}: {row['total']} points. {row['notes']}".strip(), flush=True)
    except KeyboardInterrupt:
        sys.exit(f"Stopped. Only the students above are in {arguments.out}.")
    except FileExistsError:
        sys.exit(f"{arguments.out} is there already. Move it, or name another file with --out.")
    except OSError as problem:
        sys.exit(f"{problem.filename}: {problem.strerror}.")
    except CannotMark as problem:
        sys.exit(f"Your own {HOMEWORK} does not run. {problem}")
    print(f"Wrote {arguments.out}")


if __name__ == "__main__":
    main()
