"""Check that a valid lesson also teaches well, for `fujiwidgets check`."""

import re
from collections.abc import Sequence
from typing import Literal

from fujiwidgets.lessons.diagnosis import exposes
from fujiwidgets.lessons.lesson import Do, Lesson, Play, Task, Watch
from fujiwidgets.lessons.lines import lines
from fujiwidgets.lessons.step_ids import sharing_an_id

Habit = Literal["length", "start", "watching", "ending"]

_TIPS: dict[Habit, str] = {
    "length": "Five to eight steps make a good length.",
    "start": "Let the learner act by the second step.",
    "watching": "Keep watch steps to a third of the lesson.",
    "ending": "End on a predict or do step with alone = true, or on a question with no hints.",
}
_ABBREVIATIONS = ("Mr", "Mrs", "Ms", "Mx", "Dr", "Prof", "St", "vs", "e.g", "i.e")
_SENTENCE_END = re.compile(
    "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS) + r"(?<=[.!?])\s+"
)


def faults(lesson: Lesson) -> list[str]:
    """Return a message for each fault that makes a lesson fail its check."""
    found = [
        f"No step can expose the misconception {name!r}: its wrong rule gives the true answer everywhere."
        for name in lesson.misconceptions
        if not any(exposes(step, name) for step in lesson.steps)
    ]
    for number, step in enumerate(lesson.steps, start=1):
        if isinstance(step, Do) and all(lines(step).values()):
            found.append(f"step {number}: Every line of play meets the goal, so it cannot be failed.")
    return found


def advice(lesson: Lesson) -> list[str]:
    """Return a tip for each way in which a lesson departs from the course's usual shape."""
    steps, last = lesson.steps, lesson.steps[-1]
    broken = broken_habits([step.kind for step in steps], isinstance(last, Task) and last.alone)
    wordy = [
        f"step {number}: Say it in three sentences at most."
        for number, step in enumerate(steps, start=1)
        if is_wordy(step.say)
    ]
    twins = [
        f"step {first} and step {second} ask the same thing, so they have one id. Give each its own 'id'."
        for first, second in sharing_an_id(steps)
    ]
    return [_TIPS[habit] for habit in broken] + wordy + twins


def broken_habits(kinds: Sequence[str], ends_alone: bool) -> list[Habit]:
    """Return the habits of the course that a lesson with these kinds of step departs from."""
    watched, has_a_game = [kind == Watch.kind for kind in kinds], Play.kind in kinds
    habits: dict[Habit, bool] = {
        "length": 5 <= len(kinds) <= 8 or has_a_game,
        "start": not all(watched[:2]),
        "watching": 3 * sum(watched) <= len(kinds),
        "ending": has_a_game or ends_alone,
    }
    return [habit for habit, is_kept in habits.items() if not is_kept]


def is_wordy(say: str) -> bool:
    return len(sentences(say)) > 3


def sentences(text: str) -> list[str]:
    """Split text into sentences, but not after an abbreviation such as "Mr."."""
    return _SENTENCE_END.split(text)
