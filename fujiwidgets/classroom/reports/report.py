"""A class's results, as a CSV and as a summary to print."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.findings import beliefs, reflections
from fujiwidgets.classroom.reports import html_page
from fujiwidgets.classroom.storage.roster import Student, shown_names
from fujiwidgets.learner.progress import Row, answers_in
from fujiwidgets.lessons.files.library import Library
from fujiwidgets.lessons.files.reader import slug


def papers(name: str, students: Sequence[Student], library: Library) -> dict[str, str]:
    """The two files, by their names."""
    texts = {"answers.csv": _as_csv(students, library), "summary.html": _summary(name, students, library)}
    # JSON lets a page send half of a surrogate pair, which no file can hold.
    return {f"{slug(name)}-{kind}": text.encode(errors="replace").decode() for kind, text in texts.items()}


def _as_csv(students: Sequence[Student], library: Library) -> str:
    # Excel reads a file as UTF-8 only if it starts with this mark.
    file, names = io.StringIO(), shown_names(students)
    file.write("\ufeff")
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(wording.COLUMNS)
    for student in students:
        rows = student.learner.coursework(library).rows
        for cells in [_cells(row, library) for row in rows] or [[""] * (len(wording.COLUMNS) - 2)]:
            writer.writerow(map(_inert, (names[student.id], student.id, *cells)))
    return file.getvalue()


def _cells(row: Row, library: Library) -> list[str | int | None]:
    mark, question, answers = row.mark, row.question, answers_in(row.work)
    # Its old number may be another step's now.
    is_removed = row.is_gone and bool(question.say) and row.address in library.lessons
    place = [row.address, None if is_removed else row.number + 1, _yes_or_no(row.asked is not None)]
    result = [mark.first_answer, _yes_or_no(mark.right), mark.attempts, mark.hints, mark.diagnosis]
    return [
        *place,
        mark.kind,
        row.original_prompt or question.say,
        *result,
        answers[-1].text if answers else None,
        question.id,
    ]


def _yes_or_no(value: bool | None) -> str:
    return "" if value is None else wording.YES if value else wording.NO


def _inert(cell: str | int | None) -> str | int:
    """Text that a spreadsheet would take for a formula gets an apostrophe in front.

    So does any after a semicolon, where an Excel that expects those would start a new cell.
    """
    if not isinstance(cell, str):
        return "" if cell is None else cell
    starts = ((part, unicodedata.normalize("NFKC", part).lstrip(' "')[:1]) for part in cell.split(";"))
    return ";".join("'" * (first in ("=", "+", "-", "@")) + part for part, first in starts)


def _summary(name: str, students: Sequence[Student], library: Library) -> str:
    names, held, rows = shown_names(students), beliefs(students, library), []
    for student in students:
        coursework = student.learner.coursework(library)
        marks = [row.mark for row in coursework.rows]
        judged = [mark.right for mark in marks if mark.right is not None]
        shown = sum(student.id in belief.students for belief in held)
        right = wording.OF.format(part=sum(judged), whole=len(judged))
        rows.append(
            (names[student.id], coursework.lessons_done, right, sum(mark.hints for mark in marks), shown)
        )
    ranked = (
        (belief.supposed, belief.truth, ", ".join(names[id] for id in belief.students)) for belief in held
    )
    body = [html_page.table(wording.STUDENTS, rows), "<br>", html_page.table(wording.MISCONCEPTIONS, ranked)]
    for question, written in reflections(students, library):
        body += [
            html_page.tag("h3", question),
            html_page.table(
                wording.REFLECTIONS,
                ((names[it.student], it.latest, " / ".join(it.earlier)) for it in written),
            ),
        ]
    return html_page.page(wording.SUMMARY.format(name=name), body)
