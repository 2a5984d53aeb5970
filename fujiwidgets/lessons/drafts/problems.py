"""A problem at its field, and the problems of the fields that hold only the author's own words."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons import own_questions as own
from fujiwidgets.lessons.drafts import wording
from fujiwidgets.lessons.drafts.draft import DraftStep
from fujiwidgets.lessons.drafts.starters import as_list
from fujiwidgets.lessons.files.step_reader import LONGEST_STARTER, LONGEST_TEXT, MOST_STARTERS, STEP_KEYS
from fujiwidgets.lessons.step_ids import read_id

MOST_HINTS = 2


class Problem(NamedTuple):
    field: str
    text: str
    row: int | None = None
    """Which entry, in a field that is a list."""


def as_text(value: object) -> str:
    """Return a value as it would be typed into a field."""
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def refusal(field: str, read: Callable[[], object], words: str = "") -> Iterator[Problem]:
    """Yield a problem if a reader refuses something, in these words or else in its own."""
    try:
        read()
    except InputError as error:
        yield Problem(field, words or str(error))


def text_problems(field: str, value: object, longest: int, row: int | None = None) -> Iterator[Problem]:
    length = len(" ".join(as_text(value).split()))
    if not length:
        yield Problem(field, wording.MISSING.get(field, wording.BLANK), row)
    elif length > longest:
        yield Problem(field, wording.TOO_LONG.format(over=length - longest, longest=longest), row)
    elif not isinstance(value, str) and not (row is not None and type(value) is int):
        yield Problem(field, wording.NOT_TEXT, row)


def word_problems(step: DraftStep, kind: str) -> Iterator[Problem]:
    table, keys = step.table, STEP_KEYS[kind]
    for key in ("say", "model", "after"):
        if key in keys.required or (key in keys.allowed and key in table):
            yield from text_problems(key, table.get(key), LONGEST_TEXT)
    for key, most, longest in (
        ("hints", MOST_HINTS, LONGEST_TEXT),
        ("starters", MOST_STARTERS, LONGEST_STARTER),
    ):
        entries = as_list(table.get(key)) if key in keys.allowed else []
        if len(entries) > most:
            yield Problem(key, wording.TOO_MANY.format(most=most))
        for row, entry in enumerate(entries):
            bare = entry.rstrip(".… ") if key == "starters" and isinstance(entry, str) else entry
            yield from text_problems(key, bare, longest, row)
    if "alone" in keys.allowed:
        yield from refusal("alone", lambda: values.flag(table.get("alone", False), "It"), wording.CHOOSE)
    yield from refusal("id", lambda: read_id(table))
    if kind == "choice":
        yield from _choice_problems(step)
    elif kind == "number":
        yield from _number_problems(step)


def feedback_of(table: Json) -> list[tuple[str, str]]:
    found = table.get("feedback")
    return [(key, as_text(said)) for key, said in own.undotted(found)] if isinstance(found, dict) else []


def _said_problems(field: str, said: str, row: int) -> Iterator[Problem]:
    if said.strip():
        yield from text_problems(field, said, own.LONGEST_FEEDBACK, row)


def choice_rows(step: DraftStep) -> list[str]:
    """Return the place of the right choice, and then each choice with what is said to it."""
    if "choices" in step.typed:
        return step.typed["choices"]
    choices = [*map(as_text, as_list(step.table.get("choices")))]
    choices += [""] * (own.FEWEST_CHOICES - len(choices))
    said = {_comparable(wrong): text for wrong, text in feedback_of(step.table)}
    answer = _comparable(as_text(step.table.get("answer")))
    right = next((str(place) for place, it in enumerate(choices) if answer and _comparable(it) == answer), "")
    return [right, *(text for choice in choices for text in (choice, said.get(_comparable(choice), "")))]


def _comparable(choice: str) -> str:
    return own.comparable(" ".join(choice.split()))


def _choice_problems(step: DraftStep) -> Iterator[Problem]:
    right, *rows = choice_rows(step)
    choices = [*map(_comparable, rows[::2])]
    for row, (choice, said) in enumerate(zip(rows[::2], rows[1::2], strict=False)):
        yield from text_problems("choices", choice, own.LONGEST_CHOICE, row)
        if str(row) != right:
            yield from _said_problems("choices", said, row)
        if choices[row] and choices[row] in choices[:row]:
            yield Problem("choices", wording.SAME_CHOICE, row)
    if not own.FEWEST_CHOICES <= len(choices) <= own.MOST_CHOICES:
        yield Problem("choices", wording.HOW_MANY.format(fewest=own.FEWEST_CHOICES, most=own.MOST_CHOICES))
    if right not in map(str, range(len(choices))):
        yield Problem("choices", wording.MARK_THE_ANSWER)


def feedback_rows(step: DraftStep) -> list[str]:
    """Return each wrong number, followed by what is said to it."""
    return step.typed.get("feedback", [text for pair in feedback_of(step.table) for text in pair])


def _number_problems(step: DraftStep) -> Iterator[Problem]:
    answer, margin = own.as_number(step.table.get("answer")), own.as_number(step.table.get("within", 0))
    if answer is None:
        yield Problem("answer", wording.NOT_A_NUMBER)
    if margin is None or margin < 0:
        yield Problem("within", wording.NOT_A_MARGIN)
    elif own.is_unclear_margin(step.table.get("within"), step.table.get("answer")):
        yield Problem("within", wording.PERCENT_MARGIN)
    rows, seen = feedback_rows(step), set[Fraction]()
    if len(rows) > 2 * own.MOST_WRONG_NUMBERS:
        yield Problem("feedback", wording.TOO_MANY.format(most=own.MOST_WRONG_NUMBERS))
    for row, (typed, said) in enumerate(zip(rows[::2], rows[1::2], strict=False)):
        if not (typed + said).strip():
            continue
        yield from text_problems("feedback", said, own.LONGEST_FEEDBACK, row)
        if (wrong := own.as_number(typed)) is None:
            yield Problem("feedback", wording.NOT_A_NUMBER, row)
        elif answer is not None and abs(wrong - answer) <= (margin or 0):
            yield Problem("feedback", wording.IS_RIGHT.format(number=quoted(typed)), row)
        elif wrong in seen:
            yield Problem("feedback", wording.SAME_NUMBER, row)
        else:
            seen.add(wrong)
