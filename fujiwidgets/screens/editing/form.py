"""`Form`: the fields that the page shows, each with the edit that a new value makes."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts.draft import Draft, Typed
from fujiwidgets.lessons.drafts.problems import Problem, as_text
from fujiwidgets.screens.editing import wording
from fujiwidgets.spec.settings import SettingValue

if TYPE_CHECKING:
    from fujiwidgets.wire.editing import Control, FormField, FormSection, Severity

Write = Callable[[list[str]], Draft]
Remarks = Sequence[tuple["Severity", Problem]]

TYPED = ("line", "text", "lines", "pairs", "choices")
"""The controls that show what was typed into them, whatever the lesson makes of it."""
_PICKED = ("menu", "chips", "cards")
OWN_VALUE = "own"
"""Stands for a value that the file has, and no menu offers."""


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    control: "Control"
    label: str
    value: Sequence[str] = ()
    write: Write | None = None
    note: str = ""
    choices: Sequence[SettingValue] = ()
    many: bool = False
    most: int = 0
    suggestion: str = ""

    def edit(self, value: list[str]) -> Draft:
        offered = {choice.value for choice in self.choices}
        is_misfit = self.control in _PICKED and not ({*value} <= offered and (self.many or len(value) == 1))
        if self.write is None or is_misfit:
            raise InputError(wording.NOT_OFFERED)
        return self.write(value)


@dataclass(slots=True)
class _Section:
    title: str
    is_folded: bool
    fields: list[Field] = field(default_factory=list)


class Form:
    def __init__(self, table: Json, typed: Typed, remarks: Remarks, put: Callable[[Json], Draft]) -> None:
        """`put` changes some keys of the `table`, which is the lesson's own or a step's."""
        self.table, self.put = table, put
        self._typed, self._remarks = typed, remarks
        self._sections: list[_Section] = []

    def section(self, title: str, is_folded: bool = False) -> None:
        self._sections.append(_Section(title, is_folded))

    def add(self, added: Field) -> None:
        self._sections[-1].fields.append(added)

    def find(self, key: str) -> Field | None:
        return next((it for section in self._sections for it in section.fields if it.key == key), None)

    def has_problem(self, key: str) -> bool:
        return any(problem.field == key for severity, problem in self._remarks if severity == "problem")

    def text(
        self, key: str, control: "Control" = "text", is_needed: bool = False, suggestion: str = ""
    ) -> None:
        def write(value: list[str]) -> Draft:
            return self.put({key: tidied("".join(value)) or ("" if is_needed else None)})

        label, note = wording.FIELDS[key]
        self.add(
            Field(key, control, label, [as_text(self.table.get(key))], write, note, suggestion=suggestion)
        )

    def pick(
        self,
        key: str,
        control: "Control",
        choices: Sequence[SettingValue],
        chosen: str | None,
        write: Callable[[str], Draft],
        words: tuple[str, str] | None = None,
    ) -> None:
        """Add a choice of one. Choosing what is chosen already leaves the file's own spelling alone."""
        label, note = words or wording.FIELDS[key]

        def choose(value: list[str]) -> Draft:
            is_kept = value == [chosen] and not self.has_problem(key)
            return self.put({}) if is_kept or value == [OWN_VALUE] else write(value[0])

        self.add(Field(key, control, label, [] if chosen is None else [chosen], choose, note, choices))

    def switch(self, key: str, is_on: bool, write: Callable[[bool], Draft]) -> None:
        label, note = wording.FIELDS[key]
        self.add(Field(key, "switch", label, ["on"] * is_on, lambda value: write(bool(value)), note))

    def button(self, key: str, label: str, press: Callable[[], Draft], note: str = "") -> None:
        self.add(Field(key, "button", label, (), lambda _: press(), note))

    def finish(self) -> None:
        """Give each problem that has no field a place, with a button that takes its key out."""
        self.section(wording.IN_THE_FILE)
        for key in dict.fromkeys(problem.field for _, problem in self._remarks):
            if self.find(key):
                continue
            if key in self.table:
                self.button(key, wording.REMOVE_KEY.format(key=key), partial(self.put, {key: None}))
            else:
                self.add(Field(key, "notice", ""))

    def view(self) -> "list[FormSection]":
        return [
            {"title": it.title, "isFolded": it.is_folded, "fields": [*map(self._field_view, it.fields)]}
            for it in self._sections
            if it.fields
        ]

    def _field_view(self, shown: Field) -> "FormField":
        return {
            "key": shown.key,
            "control": shown.control,
            "label": shown.label,
            "note": shown.note,
            "value": self._typed.get(shown.key, shown.value) if shown.control in TYPED else shown.value,
            "choices": [
                {"value": it.value, "label": it.label, "note": it.note, "isName": it.label in NAMES}
                for it in shown.choices
            ],
            "many": shown.many,
            "most": shown.most,
            "suggestion": shown.suggestion,
            "remarks": [
                {"severity": severity, "text": problem.text, "row": problem.row}
                for severity, problem in self._remarks
                if problem.field == shown.key
            ],
        }


def tidied(typed: str) -> str:
    """Return text as a learner would read it: on one line, and with no control characters."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", typed).split())


def labelled(
    names: Iterable[str], labels: Mapping[str, str], notes: Mapping[str, str] | None = None
) -> list[SettingValue]:
    return [SettingValue(name, labels.get(name, name), (notes or {}).get(name, "")) for name in names]


def from_text(text: str) -> object:
    """Return a setting's value as a lesson has it, or None for one that is left out."""
    if text in ("true", "false"):
        return text == "true"
    if re.fullmatch(r"\d{1,9}(,\d{1,9})*", text, re.ASCII):
        numbers = [*map(int, text.split(","))]
        return numbers if numbers[1:] else numbers[0]
    return text or None


def with_own(choices: Sequence[SettingValue], value: object) -> tuple[Sequence[SettingValue], str]:
    """Return some choices and the one that a file's value stands for. Any other value is added to them."""
    text = ",".join(map(as_text, value)) if isinstance(value, list | tuple) else as_text(value)
    if (found := values.spelled(text, [choice.value for choice in choices])) is not None:
        return choices, found
    label = (
        text if 0 < len(text) <= 24 and "\n" not in text and not isinstance(value, dict) else wording.ITS_OWN
    )
    return (*choices, SettingValue(OWN_VALUE, label)), OWN_VALUE
