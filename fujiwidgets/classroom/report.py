"""A class's results, as a CSV and as a summary to print."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from fujiwidgets.classroom import paper, wording
from fujiwidgets.classroom.answers import answers_of, beliefs, finished
from fujiwidgets.classroom.database import Pupil
from fujiwidgets.classroom.roster import Student, shown_names
from fujiwidgets.lessons.library import Library
from fujiwidgets.lessons.reader import slug

Pupils = Sequence[Pupil] | Sequence[Student]


def papers(name: str, pupils: Pupils, library: Library) -> dict[str, str]:
    """The two files, by their names."""
    texts = {"answers.csv": _as_csv(pupils, library), "summary.html": _summary(name, pupils, library)}
    # JSON lets a page send half of a surrogate pair, which no file can hold.
    return {f"{slug(name)}-{kind}": text.encode(errors="replace").decode() for kind, text in texts.items()}


def reflections(pupils: Pupils, library: Library) -> dict[str, list[tuple[int, str]]]:
    """For each question, who wrote what."""
    found: dict[str, list[tuple[int, str]]] = {}
    for pupil in pupils:
        for answer in answers_of(pupil.entries):
            if answer.mark.kind == "reflect" and answer.mark.first_answer:
                step = answer.step_in(library)
                found.setdefault(step.say if step else answer.address, []).append(
                    (pupil.id, answer.mark.first_answer)
                )
    return found


def _as_csv(pupils: Pupils, library: Library) -> str:
    # Excel reads a file as UTF-8 only if it starts with this mark.
    file, names = io.StringIO(), shown_names(pupils)
    file.write("\ufeff")
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(wording.COLUMNS)
    for pupil in pupils:
        answers = sorted(
            answers_of(pupil.entries), key=lambda each: (each.address, each.step, each.asked or 0)
        )
        for answer in answers:
            mark, step = answer.mark, answer.step_in(library)
            place = (
                answer.address,
                answer.step + 1,
                _yes_or_no(answer.asked is not None),
                mark.kind,
                step.say if step else "",
            )
            result = (mark.first_answer, _yes_or_no(mark.right), mark.attempts, mark.hints, mark.diagnosis)
            writer.writerow(map(_inert, (names[pupil.id], pupil.id, *place, *result)))
        if not answers:
            writer.writerow([_inert(names[pupil.id]), pupil.id, *[""] * (len(wording.COLUMNS) - 2)])
    return file.getvalue()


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


def _summary(name: str, pupils: Pupils, library: Library) -> str:
    names, held, rows = shown_names(pupils), beliefs(pupils, library), []
    for pupil in pupils:
        marks = [answer.mark for answer in answers_of(pupil.entries)]
        judged = [mark.right for mark in marks if mark.right is not None]
        shown = sum(pupil.id in belief.students for belief in held)
        right = wording.OF.format(part=sum(judged), whole=len(judged))
        rows.append(
            (names[pupil.id], len(finished(pupil.entries)), right, sum(mark.hints for mark in marks), shown)
        )
    ranked = (
        (belief.supposed, belief.truth, ", ".join(names[id] for id in belief.students)) for belief in held
    )
    body = [paper.table(wording.STUDENTS, rows), "<br>", paper.table(wording.MISCONCEPTIONS, ranked)]
    for question, written in reflections(pupils, library).items():
        body += [
            paper.tag("h3", question),
            paper.table(wording.REFLECTIONS, ((names[id], text) for id, text in written)),
        ]
    return paper.page(wording.SUMMARY.format(name=name), body)
