"""Check that a valid lesson also teaches well, for `fujiwidgets check`."""

import re

from fujiwidgets.lessons.diagnosis import exposes
from fujiwidgets.lessons.lesson import Do, Lesson, Play, Task, Watch
from fujiwidgets.lessons.lines import lines
from fujiwidgets.lessons.step_ids import sharing_an_id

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
    watched = [isinstance(step, Watch) for step in steps]
    has_a_game = any(isinstance(step, Play) for step in steps)
    habits = {
        "Five to eight steps make a good length.": 5 <= len(steps) <= 8 or has_a_game,
        "Let the learner act by the second step.": not all(watched[:2]),
        "Keep watch steps to a third of the lesson.": 3 * sum(watched) <= len(steps),
        "End on a predict or do step with alone = true, or on a question with no hints.": has_a_game
        or (isinstance(last, Task) and last.alone),
    }
    for number, step in enumerate(steps, start=1):
        habits[f"step {number}: Say it in three sentences at most."] = len(sentences(step.say)) <= 3
    twins = [
        f"step {first} and step {second} ask the same thing, so they have one id. Give each its own 'id'."
        for first, second in sharing_an_id(steps)
    ]
    return [tip for tip, kept in habits.items() if not kept] + twins


def sentences(text: str) -> list[str]:
    """Split text into sentences, but not after an abbreviation such as "Mr."."""
    return _SENTENCE_END.split(text)
