"""A class's first answers to one step, counted and explained."""

from collections.abc import Mapping, Sequence

from fujiwidgets.classroom import wording
from fujiwidgets.learner.facts import Answered, Work
from fujiwidgets.learner.progress import answers_in, mark_of
from fujiwidgets.lessons.attempts import StepRunner
from fujiwidgets.lessons.lesson import Choice, Number, OwnQuestion, Predict, Step
from fujiwidgets.lessons.outcomes import asked_moment
from fujiwidgets.lessons.own_questions import as_number
from fujiwidgets.lessons.runners import OwnQuestionRunner, PredictRunner, runner_for
from fujiwidgets.wire.grid import AnswerCount


def played_out(step: Step) -> StepRunner:
    """Return a runner that has been given the right answer, if the step has just one."""
    runner = runner_for(step)
    if isinstance(runner, PredictRunner | OwnQuestionRunner):
        runner.answer(runner.truth)
    return runner


def why_given(step: Step, answer: Answered) -> str | None:
    """Return the mistake behind a wrong answer: the engine's diagnosis, or else the author's words."""
    if belief := step.stage.spec.teaching.misconceptions.get(answer.diagnosis or ""):
        view = asked_moment(step).view if isinstance(step, Predict) else step.stage.game.view(step.stage.you)
        return wording.AS_IF.format(supposition=belief.suppose(view))
    if isinstance(step, Choice):
        return step.feedback.get(answer.text)
    if isinstance(step, Number) and (number := as_number(answer.text)) is not None:
        return step.feedback.get(number)
    return None


def answer_counts(step: Step, work: Mapping[int, Sequence[Work]]) -> list[AnswerCount]:
    """Return each first answer with those who gave it, the commonest first. `work` is by student."""
    alike: dict[object, list[int]] = {
        choice: [] for choice in (step.choices if isinstance(step, Choice) else ())
    }
    for student, answers in ((student, answers_in(it)) for student, it in work.items()):
        for first in answers[:1]:
            alike.setdefault(_gist(step, first), []).append(student)
    counts: list[AnswerCount] = []
    for gist, students in alike.items():
        if students:
            first, right = answers_in(work[students[0]])[0], mark_of(step.kind, work[students[0]]).right
        else:
            first, right = (
                Answered(place="", text=str(gist)),
                isinstance(step, OwnQuestion) and gist == step.answer,
            )
        why = why_given(step, first)
        is_withdrawn = isinstance(step, Choice) and first.text not in step.choices
        text = wording.EARLIER_CHOICE.format(choice=first.text) if is_withdrawn else first.text
        counts.append(
            {"answer": text, "count": len(students), "right": right, "why": why, "students": students}
        )
    return counts if isinstance(step, Choice) else sorted(counts, key=lambda it: -it["count"])


def _gist(step: Step, answer: Answered) -> object:
    """Return what is equal for two answers that say the same. Version 1 kept only an answer's words."""
    if isinstance(step, Number) and (number := as_number(answer.text)) is not None:
        return number, answer.right
    return answer.text if answer.given is None else answer.given
