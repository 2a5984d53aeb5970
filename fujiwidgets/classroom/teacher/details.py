"""What the grid opens: one student's answer, the class's answers to a step, or a student's record."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import groupby

from fujiwidgets.classroom.live_class import Focus, LiveClass
from fujiwidgets.classroom.teacher.answers import answer_counts, played_out, why_given
from fujiwidgets.classroom.teacher.grid import label_of, square_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.learner.facts import Work
from fujiwidgets.learner.mastery import open_misconceptions
from fujiwidgets.learner.progress import Row, answers_in
from fujiwidgets.lessons.attempts import StepRunner
from fujiwidgets.lessons.lesson import Lesson, Poll
from fujiwidgets.lessons.runners import DoRunner, OwnQuestionRunner, PredictRunner, runner_for
from fujiwidgets.screens.learning.step_view import step_content
from fujiwidgets.screens.screen import Screen
from fujiwidgets.wire.classroom import TabContents
from fujiwidgets.wire.grid import OpenAnswer, OpenColumn, OpenRecord, OpenStep, RecordedAnswer, RecordedLesson


class Details(Screen):
    """What is open follows the class's work as it comes in."""

    def __init__(self, room: LiveClass) -> None:
        self._room = room
        self.close()

    def close(self) -> None:
        self._open: Callable[[], TabContents] = TabContents

    def on_open_answer(self, student: int, lesson: str, step: int) -> None:
        self._show(partial(self._answer, student, lesson, step))

    def on_open_column(self, lesson: str, step: int) -> None:
        self._show(partial(self._column, lesson, step))

    def on_open_record(self, student: int) -> None:
        self._show(partial(self._record, student))

    def on_close_detail(self) -> None:
        self.close()

    def content(self) -> TabContents:
        try:
            return self._open()
        except InputError:  # The student or the step has gone.
            self.close()
            return {}

    def _show(self, contents: Callable[[], TabContents]) -> None:
        contents()
        self._open = contents

    def _focus(self, address: str, at: int) -> Focus:
        lesson = self._room.library.find(address[:200])
        return Focus(lesson, values.whole(at, "The step", 0, len(lesson.steps) - 1))

    def _work(self, student: int, focus: Focus) -> list[Work]:
        coursework = self._room.roster.find(student).learner.coursework(self._room.library)
        return [*coursework.progress(focus.lesson).work_on(focus.at)]

    def _answer(self, student: int, address: str, at: int) -> TabContents:
        focus = self._focus(address, at)
        step, answers = focus.step, answers_in(self._work(student, focus))
        runner, given = runner_for(step), answers[0].given if answers else None
        if isinstance(runner, DoRunner) and given is not None:
            with suppress(InputError):  # The step has been changed under the same id.
                runner.repeat(given)
        diagnosis = next(filter(None, (answer.diagnosis for answer in answers)), None)
        is_picked = isinstance(runner, PredictRunner) and isinstance(given, tuple)
        opened: OpenAnswer = {
            **_step(focus, runner, f"answer/{student}/{bool(answers)}"),
            "student": student,
            "answers": [
                {"text": it.text, "right": it.right, "hints": it.hints, "why": why_given(step, it)}
                for it in answers
            ],
            "picked": [it for it in given if isinstance(it, int)]
            if is_picked and isinstance(given, tuple)
            else [],
            "misconception": diagnosis and f"{step.stage.spec.name}/{diagnosis}",
        }
        return {"answer": opened}

    def _column(self, address: str, at: int) -> TabContents:
        focus = self._focus(address, at)
        work = {student: self._work(student, focus) for student in self._room.roster.students}
        opened: OpenColumn = {
            **_step(focus, runner_for(focus.step), "column"),
            "spread": answer_counts(focus.step, work),
            "unanswered": [student for student, it in work.items() if not answers_in(it)],
            "canHold": focus.lesson in self._room.lessons,
            "canAsk": isinstance(focus.step, Poll) and focus.lesson in self._room.lessons,
        }
        return {"column": opened}

    def _record(self, student: int) -> TabContents:
        learner, library = self._room.roster.find(student).learner, self._room.library
        coursework, lessons = learner.coursework(library), list[RecordedLesson]()
        for address, rows in groupby(
            (row for row in coursework.rows if row.mark.attempts), lambda row: row.address
        ):
            lesson = library.lessons.get(address)
            lessons.append(
                {
                    "address": address,
                    "title": lesson.title if lesson else coursework.title_at(address),
                    "isDone": bool(lesson and coursework.is_done(lesson)),
                    "answers": [_recorded(row, lesson) for row in rows],
                }
            )
        opened: OpenRecord = {
            "student": student,
            "lessons": lessons,
            "open": [
                {
                    "id": str(it),
                    "label": label_of(it),
                    "truth": it.spec.teaching.misconceptions[it.name].truth,
                }
                for it in open_misconceptions(learner.concepts)
            ],
        }
        return {"record": opened}


def _step(focus: Focus, runner: StepRunner, shown_as: str) -> OpenStep:
    lesson, right = focus.lesson, played_out(focus.step)
    truth = right.attempts[0].text if isinstance(right, PredictRunner | OwnQuestionRunner) else None
    if isinstance(right, DoRunner):
        truth = ", ".join(right.solutions[0])
    view: OpenStep = {
        "address": lesson.address,
        "title": lesson.title,
        "at": focus.at,
        "steps": len(lesson.steps),
        "truth": truth,
    }
    return {**view, **step_content(runner, f"{shown_as}/{lesson.address}/{focus.step.fingerprint}")}


def _recorded(row: Row, lesson: Lesson | None) -> RecordedAnswer:
    answers, is_there = answers_in(row.work), lesson is not None and not row.is_gone
    square = square_of(row.question.kind, row.work)
    return {
        "at": row.number if is_there else None,
        "say": row.original_prompt or row.question.say,
        "wasAsked": row.asked is not None,
        "square": square,
        "answer": answers[-1 if square == "done" else 0].text,
        "why": why_given(lesson.steps[row.number], answers[0]) if lesson and is_there else None,
    }
