"""The fields of a step's position: its players, pieces, rules and script."""

import json
import secrets
from collections.abc import Callable
from functools import partial
from typing import Literal

from fujiwidgets.engine.house_rules import entries_of
from fujiwidgets.engine.seats import NAMES
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts.checking import CheckedStep
from fujiwidgets.lessons.drafts.document import Document
from fujiwidgets.lessons.drafts.draft import Draft, DraftStep, table_in
from fujiwidgets.lessons.drafts.staging import told
from fujiwidgets.lessons.drafts.starters import STAGE, as_list, first_stage
from fujiwidgets.lessons.files.step_reader import read_player
from fujiwidgets.lessons.lesson import Stage
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.editing.form import Field, Form, Remarks, from_text, with_own
from fujiwidgets.spec.editing import Placement, Position, plain_choices
from fujiwidgets.spec.settings import Setting, SettingValue

RULES = "rules"
_SEEDS = 100_000


def step_remarks(checked: CheckedStep) -> Remarks:
    problems: Remarks = [("problem", it) for it in checked.problems]
    return [*problems, *(("fault", it) for it in checked.faults), *(("tip", it) for it in checked.tips)]


class StepForm(Form):
    def __init__(self, document: Document, step: DraftStep) -> None:
        self.draft, self.step, self.checked = document.draft, step, document.report.steps[step.key]
        super().__init__(
            step.table, step.typed, step_remarks(self.checked), partial(self.draft.with_table, step)
        )
        self.pieces, staged = step.spec.editing.pieces, self.checked.staged
        self.position = Position(self.draft.position_of(step), document.report.header.folder)
        self.players = staged.players if staged else step.spec.player_counts[0]
        self.you = staged.you if staged else 0

    def stage(self) -> Stage | None:
        """Return the position after the script, if it can be reached."""
        staged = self.checked.staged
        return (
            Stage(self.step.spec, staged.game, staged.you)
            if staged and staged.game and not staged.problems
            else None
        )

    def seats(self) -> list[SettingValue]:
        return [SettingValue(str(seat), name) for seat, name in enumerate(NAMES[: self.players])]

    def seat_in(self, written: object) -> str | None:
        try:
            return str(read_player(written, self.players, ""))
        except InputError:
            return None

    def place(self, placement: Placement) -> Draft:
        if "position" not in self.table:
            raise InputError(wording.NOT_OFFERED)
        if placement.verb == "deal":
            return self._deal()
        if placement.verb == "take_over":
            return self._take_over() if self.pieces.is_dealt(self.position) else self.draft
        return self.draft.with_position(self.step, self.pieces.place(self.position, placement))

    def choose(self, name: str, value: object) -> Draft:
        draft = self.draft.with_position(self.step, self.pieces.choose(self.position, name, value))
        is_unseated = name == "players" and isinstance(value, int) and self.you >= value
        return draft.with_table(self.step, {"you": None}) if is_unseated else draft

    def _deal(self) -> Draft:
        """The old moves cannot fit new pieces, so they go too."""
        changes = self.pieces.deal(self.position) | {"seed": secrets.randbelow(_SEEDS)}
        moves = dict.fromkeys(("script", "move", "replies"))
        return self.draft.with_position(self.step, changes).with_table(self.step, moves)

    def _take_over(self) -> Draft:
        """Placed cards are played from seat 0, so everybody may move up a few seats."""
        changes, first = self.pieces.take_over(self.position, is_played=bool(self.table.get("script")))

        def moved(written: object) -> object:
            seat = self.seat_in(written)
            return written if seat is None else (int(seat) - first) % self.players

        seats: Json = {"you": moved(self.you)} if first else {}
        if first and "about" in self.table:
            seats["about"] = moved(self.table["about"])
        if first and (goal := table_in(self.table, "goal")):
            seats["goal"] = {name: [*map(moved, as_list(target))] for name, target in goal.items()}
        return self.draft.with_position(self.step, changes).with_table(self.step, seats)


def add_board_switch(form: StepForm, words: str) -> None:
    """For a kind of step that can do without a position."""

    def switch(is_on: bool) -> Draft:
        if not is_on:
            return form.put(dict.fromkeys(STAGE))
        before = form.draft.steps[: form.draft.steps.index(form.step)]
        near = next((it for it in reversed(before) if "position" in it.table), None)
        return form.put({} if "position" in form.table else first_stage(form.step.spec, form.draft, near))

    form.section(wording.THE_BOARD)
    label, note = wording.FIELDS[words]
    form.add(
        Field(
            "board", "switch", label, ["on"] * ("position" in form.table), lambda it: switch(bool(it)), note
        )
    )
    if "position" in form.table:
        add_stage(form)


def add_stage(form: StepForm, script: str | None = "script") -> None:
    """`script` names the words for the script's field, or is None for a kind of step that has none."""
    spec, options = form.step.spec, form.position.options
    form.section(wording.THE_POSITION)
    if "position" not in form.table:
        form.button("board", wording.SET_UP, lambda: form.put(first_stage(spec, form.draft, None)))
        return
    counts = plain_choices(*spec.player_counts)
    form.pick("players", "chips", counts, str(form.players), lambda count: form.choose("players", int(count)))
    you = None if form.seat_in(form.table.get("you", 0)) is None else str(form.you)
    form.pick("you", "chips", form.seats(), you, lambda seat: form.put({"you": int(seat)}))
    settings = form.pieces.settings(form.position, (*spec.settings, *spec.editing.more_settings))
    # What a game adds to its usual settings tells the moment, and so belongs beside the pieces.
    for setting in (it for it in settings if it not in (*spec.settings, *spec.editing.more_settings)):
        _add_setting(form, setting, "chips")
    form.add(Field("position", "position", wording.THE_POSITION))
    if form.has_problem("position") and not form.pieces.problems(form.position):
        fresh = partial(
            form.draft.unshared([*options]).with_table, form.step, {"position": spec.editing.first_position}
        )
        form.button("afresh", wording.AFRESH, fresh)
    rules = rule_entries(options.get(RULES), spec.settings)
    form.section(wording.THE_RULES, is_folded=not rules)
    for setting in (it for it in settings if it.name != RULES and not form.find(f"position/{it.name}")):
        _add_setting(form, setting, "menu")
    if spec.recipe or any(it.name == RULES for it in settings):
        form.add(rules_field(RULES, rules, partial(form.choose, RULES)))
    if script:
        _add_script(form, script)


def _add_setting(form: StepForm, setting: Setting, control: Literal["chips", "menu"]) -> None:
    choices, chosen = with_own(setting.choices, form.position.options.get(setting.name, setting.default))
    form.pick(
        f"position/{setting.name}",
        control,
        choices,
        chosen,
        lambda text: form.choose(setting.name, from_text(text)),
        (setting.label, ""),
    )


def _add_script(form: StepForm, words: str) -> None:
    staged = form.checked.staged
    moves = told(form.step.spec, staged.game) if staged and staged.game else []
    moves += [wording.UNPLAYED_MOVE] * (staged.unplayed if staged else 0)
    form.section(wording.THE_MOVES)
    label, note = wording.FIELDS[words]
    form.add(Field("script", "moves", label, moves, lambda _: form.put({"script": None}), note))


def rule_entries(written: object, settings: tuple[Setting, ...]) -> list[object]:
    """Return a `rules` option as a list, with each built-in rule spelt as its menu has it."""
    names = [choice.value for it in settings if it.name == RULES for choice in it.choices]
    try:
        entries = entries_of([] if written is None else written)
    except InputError:
        return []
    return [it if isinstance(it, dict) else values.spelled(it, names) or str(it) for it in entries]


def rules_field(key: str, entries: list[object], write: Callable[[object], Draft]) -> Field:
    def choose(value: list[str]) -> Draft:
        chosen = entries_of("".join(value))
        if not all(
            isinstance(it, str) or (isinstance(it, dict) and None not in it.values()) for it in chosen
        ):
            raise InputError(wording.NOT_OFFERED)
        return write(chosen or None)

    return Field(key, "rules", wording.HOUSE_RULES, [json.dumps(entries, default=str)], choose)
