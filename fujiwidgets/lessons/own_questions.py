"""Read the steps whose answer is the author's own: `choice` and `number`."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from fujiwidgets.inputs import values
from fujiwidgets.inputs.characters import fold, normalised
from fujiwidgets.inputs.errors import InputError, quoted, unknown
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons import wording

FEWEST_CHOICES, MOST_CHOICES = 2, 6
LONGEST_CHOICE = 120
LONGEST_NUMBER = 30
LONGEST_FEEDBACK = 300
MOST_WRONG_NUMBERS = 10

_SHORTEST_MISSPELT = 3
# A number keeps its sign and its point, and a symbol such as a suit counts as a word.
_WORD = re.compile(r"(?<!\w)-?\d+(?:[.,]\d+)*|\w+|[^\w\s.,;:!?'\u2019\"“”-]")
_DECIMAL = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)", re.ASCII)
_FRACTION = re.compile(r"([+-]?\d+) ?[/\u2044] ?(0*[1-9]\d*)", re.ASCII)


def as_number(value: object) -> Fraction | None:
    """Return the number that somebody wrote, such as 12, -3, 0.5, "0,5", "1/6" or "25%", or None.

    A percent sign is only a unit, so "25%" is 25.
    """
    if isinstance(value, float):
        return Fraction(str(value)) if math.isfinite(value) else None
    if (whole := values.as_whole(value)) is not None:
        return Fraction(whole)
    # Folded, "1½" would read as eleven halves.
    if not isinstance(value, str) or len(value) > LONGEST_NUMBER or re.search(r"\d[¼-¾⅐-⅞]", value):
        return None
    plain = fold(value).replace("\u066b", ".").strip().removesuffix("%").strip()
    if fraction := _FRACTION.fullmatch(plain):
        return Fraction(int(fraction[1]), int(fraction[2]))
    return Fraction(plain.replace(",", ".")) if _DECIMAL.fullmatch(plain) else None


def read_number(value: object, what: str) -> Fraction:
    if (number := as_number(value)) is None:
        raise InputError(wording.NOT_A_NUMBER.format(what=what, value=quoted(value)))
    return number


def is_unclear_margin(margin: object, answer: object) -> bool:
    """Within 5% of 200 may mean 10, 5 or 0.05."""
    is_percent, wants_percent = (fold(str(it)).strip().endswith("%") for it in (margin, answer))
    return is_percent and not wants_percent


def readings(typed: str, answer: str) -> list[Fraction]:
    """Return each number that a learner may have meant, given how the author wrote the answer."""
    found = [read_number(typed, "Your answer")]
    # "3,142" is over three thousand in some countries, and about pi in others.
    if typed.count(",") == 1 and (decimal := as_number(typed.replace(",", "."))) is not None:
        found.append(decimal)
    is_percent, wants_percent = (fold(text).endswith("%") for text in (typed, answer))
    if is_percent != wants_percent:
        found += [number / 100 if is_percent else number * 100 for number in found]
    return found


def as_written(value: object, what: str, longest: int) -> str:
    """Read text. A number, or true or false, may stand without its quotes."""
    is_bare = isinstance(value, int | float)
    return values.text(str(value).lower() if is_bare else value, what, longest)


def read_choices(step: Json) -> tuple[str, ...]:
    if not isinstance(step["choices"], list | tuple):
        raise InputError("""'choices' must be a list, such as ["Yes", "No"].""")
    listed = values.items(step["choices"], "'choices'", MOST_CHOICES)
    choices = tuple(as_written(choice, "Each entry of 'choices'", LONGEST_CHOICE) for choice in listed)
    if len(choices) < FEWEST_CHOICES:
        raise InputError(f"'choices' needs at least {FEWEST_CHOICES} entries.")
    for place, choice in enumerate(choices):
        if comparable(choice) in map(comparable, choices[:place]):
            raise InputError(f"'choices' has {quoted(choice)} twice.")
    return choices


def read_choice(value: object, what: str, choices: Sequence[str]) -> str:
    """Return the choice that a value spells out, in any letter case."""
    typed = as_written(value, what, LONGEST_CHOICE)
    if found := next((choice for choice in choices if comparable(choice) == comparable(typed)), None):
        return found
    raise InputError(f"{what} must be one of the choices, written out. {unknown('choice', typed, choices)}")


def comparable(choice: str) -> str:
    return normalised("NFC", choice).casefold()


def respelled(earlier: str, choices: Sequence[str]) -> str | None:
    """Return the one choice that differs from an earlier one only by its punctuation or by slips of the pen.

    An answer is stored as its words. Any wider match could credit a choice that the learner never made.
    """
    if earlier in choices:
        return earlier
    was = _WORD.findall(comparable(earlier))
    found = [choice for choice in choices if was and _is_respelling(was, _WORD.findall(comparable(choice)))]
    return found[0] if len(found) == 1 else None


def _is_respelling(was: list[str], now: list[str]) -> bool:
    return len(was) == len(now) and all(map(_is_same_word, was, now))


def _is_same_word(was: str, now: str) -> bool:
    """Allow a word of three letters or more one wrong, missing or extra letter, or two that are swapped."""
    if not (was + now).isalpha() or max(len(was), len(now)) < _SHORTEST_MISSPELT:
        return was == now
    while was and was[0] == now[:1]:
        was, now = was[1:], now[1:]
    return now in (was[1:], was[1::-1] + was[2:]) or now[1:] in (was, was[1:])


def feedback_in(step: Json, most: int) -> Iterator[tuple[str, str]]:
    """Yield each wrong answer of a step's `feedback`, as it is written, with what to say to it."""
    table = step.get("feedback", {})
    if not isinstance(table, Mapping):
        raise InputError("""'feedback' must be a table, such as { "No" = "Look at the total." }.""")
    for wrong, said in values.items(undotted(table), "'feedback'", most):
        yield wrong, values.text(said, f"The 'feedback' for {quoted(wrong)}", LONGEST_FEEDBACK)


def undotted(table: Mapping[object, object]) -> Iterator[tuple[str, object]]:
    """TOML takes the key 0.5, without quotes, for a table inside a table."""
    for key, entry in table.items():
        if isinstance(entry, Mapping):
            yield from ((f"{key}.{rest}", said) for rest, said in undotted(entry))
        else:
            yield str(key), entry
