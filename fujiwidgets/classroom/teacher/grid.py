"""The grid of students by steps, and who in it needs help."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.live_class import LiveClass
from fujiwidgets.classroom.storage.roster import Student
from fujiwidgets.classroom.student.practice import SentPractice
from fujiwidgets.games import specs
from fujiwidgets.learner.concepts import IN_A_ROW
from fujiwidgets.learner.facts import Answered, Work
from fujiwidgets.learner.mastery import open_misconceptions
from fujiwidgets.learner.nicknames import folded
from fujiwidgets.learner.progress import answers_in
from fujiwidgets.lessons.lesson import Concept, Experiment, Lesson, Watch
from fujiwidgets.wire.grid import Grid, GridLesson, GridRow, MisconceptionHolders, Square, StudentRow

RECENT, FEWEST_TO_JUDGE = 10, 3
"""A student needs help if most of their latest so many first answers are wrong."""
SLIPS_TO_FLAG = 2
"""One slip is no sign of a misconception that will last."""

_MOST_UNASSIGNED = 4


class _Standing(NamedTuple):
    row: GridRow
    open: list[Concept]
    flagged: Concept | None
    urgency: tuple[object, ...]


def square_of(kind: str, work: Sequence[Work]) -> Square:
    """An experiment's guess is meant to be wrong often, so it is not held against anybody."""
    if not (answers := answers_in(work)):
        return "empty"
    if kind == Experiment.kind or (right := answers[0].right) is None:
        return "done"
    if right:
        return "helped" if answers[0].hints or answers[0].explored else "right"
    return "mended" if answers[-1].right else "wrong"


def label_of(misconception: Concept) -> str:
    return misconception.spec.teaching.misconceptions[misconception.name].words.label


def grid_of(room: LiveClass, rows: Sequence[StudentRow]) -> Grid:
    students = room.roster.students
    lessons = _lessons_shown(room, rows)
    found = (_standing(room, students[row["id"]], row, lessons) for row in rows if row["id"] in students)
    standings = sorted(found, key=lambda it: it.urgency)
    holders = {
        it: [each.row["student"] for each in standings if it in each.open] for it in _practisable(room)
    }
    to_act_on: dict[Concept, list[int]] = {}
    for it in standings:
        if it.flagged and it.flagged in holders and not it.row["practice"]:
            to_act_on.setdefault(it.flagged, []).append(it.row["student"])
    alert = max(to_act_on.items(), key=lambda entry: len(entry[1]), default=None)
    return {
        "lessons": [*map(_columns, lessons)],
        "rows": [it.row for it in standings],
        "misconceptions": [_holders(*entry) for entry in sorted(holders.items(), key=lambda it: -len(it[1]))],
        "alert": alert and _holders(*alert),
    }


def commonest_open(room: LiveClass) -> str:
    """Return the id of the misconception that leads the grid's list, if anybody holds it."""
    students = room.roster.students.values()
    holders = Counter(it for student in students for it in open_misconceptions(student.learner.concepts))
    return str(max((it for it in _practisable(room) if holders[it]), key=holders.__getitem__, default=""))


def _practisable(room: LiveClass) -> list[Concept]:
    """The misconceptions that have practice. Those shown most often come first, and so win a tie."""
    slips = _slips(room, *room.roster.students.values())
    taught = (spec for spec in specs().values() if spec.teaching.has_practice)
    known = (Concept(spec, name) for spec in taught for name in spec.teaching.misconceptions)
    return sorted(known, key=lambda concept: -slips[concept.name])


def _slips(room: LiveClass, *students: Student) -> Counter[str | None]:
    """How many of these students' first answers showed each misconception, by its name."""
    work = (student.learner.coursework(room.library) for student in students)
    return Counter(row.mark.diagnosis for coursework in work for row in coursework.diagnosed)


def _lessons_shown(room: LiveClass, rows: Sequence[StudentRow]) -> list[Lesson]:
    """The assigned lessons and the one on every screen. With none assigned, the busiest."""
    lessons, focus = room.library.lessons, room.focus(room.state, room.library)
    open_now = Counter(row["lesson"] for row in rows if row.get("lesson") in lessons)
    busiest = {address for address, _ in open_now.most_common(_MOST_UNASSIGNED)}
    shown = room.assigned or [lesson for address, lesson in lessons.items() if address in busiest]
    return [*dict.fromkeys([*shown, *([focus.lesson] if focus else [])])]


def _answered_steps(lesson: Lesson) -> list[int]:
    return [at for at, step in enumerate(lesson.steps) if not isinstance(step, Watch)]


def _columns(lesson: Lesson) -> GridLesson:
    steps = ((at, lesson.steps[at]) for at in _answered_steps(lesson))
    return {
        "address": lesson.address,
        "title": lesson.title,
        "steps": [{"at": at, "kind": step.kind, "say": step.say} for at, step in steps],
    }


def _holders(misconception: Concept, students: list[int]) -> MisconceptionHolders:
    game = misconception.spec.name
    return {"id": str(misconception), "game": game, "label": label_of(misconception), "students": students}


def _standing(room: LiveClass, student: Student, listed: StudentRow, lessons: list[Lesson]) -> _Standing:
    coursework, still_open = (
        student.learner.coursework(room.library),
        open_misconceptions(student.learner.concepts),
    )
    squares, firsts = [], list[Answered]()
    for lesson in lessons:
        progress = coursework.progress(lesson)
        work = [(lesson.steps[at].kind, progress.work_on(at)) for at in _answered_steps(lesson)]
        squares.append([square_of(*it) for it in work])
        firsts += (answers[0] for kind, it in work if kind != Experiment.kind and (answers := answers_in(it)))
    marked = sorted(
        (answer for answer in firsts if answer.right is not None), key=lambda answer: answer.order
    )
    # A mistake that the student has since cleared is no reason to visit them.
    names = {concept.name for concept in still_open}
    recent = [it for it in marked[-RECENT:] if it.diagnosis is None or it.diagnosis in names]
    right = sum(bool(answer.right) for answer in recent)
    is_behind = len(recent) >= FEWEST_TO_JUDGE and 2 * right < len(recent)
    practice, slips = SentPractice.of(student), _slips(room, student)
    if practice and practice.is_over and not practice.is_passed:
        slips[practice.concept.name] += SLIPS_TO_FLAG
    flagged = max(still_open, key=lambda concept: slips[concept.name], default=None)
    flagged = flagged if flagged and slips[flagged.name] >= SLIPS_TO_FLAG else None
    reasons = (
        wording.STUCK.format(why=listed["stuck"]) if "stuck" in listed else None,
        flagged and label_of(flagged),
        (wording.FEW_RIGHT if recent == marked else wording.FEW_LATELY).format(
            right=right, answers=len(recent)
        )
        if is_behind
        else None,
    )
    row: GridRow = {
        "student": student.id,
        "squares": squares,
        "right": sum(bool(answer.right) for answer in marked),
        "marked": len(marked),
        "need": next(filter(None, reasons), None),
        "practice": {"streak": practice.streak, "needed": IN_A_ROW}
        if practice and not practice.is_over
        else None,
    }
    share = right / len(recent) if recent and row["need"] else 1
    urgency = not row["need"], "stuck" not in listed, share, folded(student.name)
    return _Standing(row, still_open, flagged, urgency)
