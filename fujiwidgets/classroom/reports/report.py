"""A class's results, as a CSV of answers and as a summary to print.

To add a column to the CSV, add a line to QUESTION_COLUMNS, or to STUDENT_COLUMNS if it is about the student.
A cell can show only what the facts in `learner/facts.py` hold, and they hold no times.
"""

import csv
import io
from collections.abc import Callable, Sequence
from typing import Literal, get_args

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.findings import beliefs, reflections
from fujiwidgets.classroom.reports import html_page
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.inputs.characters import normalised
from fujiwidgets.learner.progress import Row, answers_in
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.files.reader import slug
from fujiwidgets.lessons.lesson import Experiment

BYTE_ORDER_MARK = "\ufeff"
"""Excel reads a CSV as UTF-8 only if it starts with this."""

ReportForm = Literal["csv", "html"]
Cell = str | int | None
"""None is written as an empty cell."""

STUDENT_COLUMNS: tuple[tuple[str, Callable[[Student], Cell]], ...] = (
    ("student", lambda student: student.name),
    ("number", lambda student: student.id),
)
"""The CSV's first columns, each as its heading and the function that gives its cell."""

QUESTION_COLUMNS: tuple[tuple[str, Callable[[Row, Library], Cell]], ...] = (
    ("lesson", lambda row, library: row.address),
    ("step", lambda row, library: _step_number(row, library)),
    ("asked in class", lambda row, library: _yes_or_no(row.asked is not None)),
    ("kind", lambda row, library: row.mark.kind),
    ("question", lambda row, library: row.original_prompt or row.question.say),
    ("first answer", lambda row, library: row.mark.first_answer),
    ("right", lambda row, library: _yes_or_no(row.mark.right)),
    ("attempts", lambda row, library: row.mark.attempts),
    ("hints", lambda row, library: row.mark.hints),
    ("diagnosis", lambda row, library: row.mark.diagnosis),
    ("latest answer", lambda row, library: _latest_answer(row)),
    ("step id", lambda row, library: row.question.id),
)
"""The other columns, likewise. `row.mark` sums up the work on one question, and `row.work` has its facts."""


def report_files(name: str, students: Sequence[Student], library: Library) -> dict[str, str]:
    """Return the text of the CSV and of the summary, by file name. `name` is the class's."""
    return dict(report_file(form, name, students, library) for form in get_args(ReportForm))


def report_file(
    form: ReportForm, name: str, students: Sequence[Student], library: Library
) -> tuple[str, str]:
    """Return the file name and the text of the CSV, or of the summary."""
    if form == "csv":
        return f"{slug(name)}-answers.csv", BYTE_ORDER_MARK + answers_csv(students, library)
    return f"{slug(name)}-summary.html", _encodable(_summary(name, students, library))


def answers_csv(students: Sequence[Student], library: Library) -> str:
    """Return a CSV with a line for each question that each student worked on, or one if they did none."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(heading for heading, _ in (*STUDENT_COLUMNS, *QUESTION_COLUMNS))
    for student in students:
        who = [cell(student) for _, cell in STUDENT_COLUMNS]
        rows = student.learner.coursework(library).rows
        lines = [[cell(row, library) for _, cell in QUESTION_COLUMNS] for row in rows]
        for cells in lines or [[None] * len(QUESTION_COLUMNS)]:
            writer.writerow(map(_escape_formulas, (*who, *cells)))
    return _encodable(file.getvalue())


def _step_number(row: Row, library: Library) -> int | None:
    """Return the number from 1, or None for a deleted step, whose old number may be another's now."""
    is_removed = row.is_gone and bool(row.question.say) and row.address in library.lessons
    return None if is_removed else row.number + 1


def _latest_answer(row: Row) -> str | None:
    answers = answers_in(row.work)
    return answers[-1].text if answers else None


def _yes_or_no(value: bool | None) -> str:
    return "" if value is None else wording.YES if value else wording.NO


def _escape_formulas(cell: Cell) -> str | int:
    """Put an apostrophe before text that a spreadsheet would take for a formula.

    That includes text after a semicolon, where Excel starts a new cell in some countries.
    """
    if not isinstance(cell, str):
        return "" if cell is None else cell
    starts = ((part, normalised("NFKC", part).lstrip(' "')[:1]) for part in cell.split(";"))
    return ";".join("'" * (first in ("=", "+", "-", "@")) + part for part, first in starts)


def _encodable(text: str) -> str:
    """Replace any half of a surrogate pair, which a browser can send in JSON and no file can hold."""
    return text.encode(errors="replace").decode()


def _summary(name: str, students: Sequence[Student], library: Library) -> str:
    """Return an HTML page with tables of the students' totals, misconceptions and reflections."""
    names, held, rows = {it.id: it.name for it in students}, beliefs(students, library), []
    for student in students:
        coursework = student.learner.coursework(library)
        marks = coursework.marks
        # As on the teacher's grid, an experiment's guess is not held against anybody.
        judged = [it.right for it in marks if it.right is not None and it.kind != Experiment.kind]
        shown = sum(student.id in belief.students for belief in held)
        right = wording.OF.format(part=sum(judged), whole=len(judged))
        rows.append(
            (names[student.id], coursework.lessons_done, right, sum(mark.hints for mark in marks), shown)
        )
    ranked = (
        (belief.supposed, belief.truth, ", ".join(names[id] for id in belief.students)) for belief in held
    )
    body = [html_page.table(wording.STUDENTS, rows), "<br>", html_page.table(wording.MISCONCEPTIONS, ranked)]
    for _, question, written in reflections(students, library):
        body += [
            html_page.tag("h3", question),
            html_page.table(
                wording.REFLECTIONS,
                ((names[it.student], it.latest, " / ".join(it.earlier)) for it in written),
            ),
        ]
    return html_page.page(wording.SUMMARY.format(name=name), body)
