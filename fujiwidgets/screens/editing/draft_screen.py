"""`DraftScreen`: editing one draft's steps and fields. It knows nothing of files."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, cast

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.drafts.document import Document
from fujiwidgets.lessons.drafts.draft import Draft, DraftStep, changed, new_key
from fujiwidgets.lessons.drafts.starters import kinds_for, new_table
from fujiwidgets.lessons.files.step_reader import LONGEST_TEXT, MOST_STEPS
from fujiwidgets.lessons.lesson import StepKind
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.editing.findings import findings_of, study, untried
from fujiwidgets.screens.editing.form import TYPED, Form
from fujiwidgets.screens.editing.lesson_form import aimed_at, lesson_form
from fujiwidgets.screens.editing.moments import MomentPicker
from fujiwidgets.screens.editing.overview import aims, all_remarks, outline, rule_options
from fujiwidgets.screens.editing.preview import Preview, can_preview
from fujiwidgets.screens.editing.recording import Recording
from fujiwidgets.screens.editing.step_form import step_form
from fujiwidgets.screens.screen import Screen
from fujiwidgets.spec.editing import Placement
from fujiwidgets.spec.game_spec import AnySpec

if TYPE_CHECKING:
    from fujiwidgets.wire.editing import DraftView

_MOST_TYPED = 50 * LONGEST_TEXT


class DraftScreen(Screen):
    """An edit names its step, so that it lands there even if the page has moved on meanwhile."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.selected = ""
        """A step's key, or "" for the lesson itself."""
        self.board: Recording | MomentPicker | Preview | None = None
        """What takes the whole page in place of the form."""

    def inner(self) -> Screen | None:
        return self.board

    @property
    def _draft(self) -> Draft:
        return self.document.draft

    def _step(self, key: str) -> DraftStep:
        if (step := self._draft.find(key)) is None:
            raise InputError(wording.STEP_GONE)
        return step

    def _form(self, key: str) -> Form:
        return (
            step_form(self.document, self._step(key))
            if key
            else lesson_form(self._draft, self.document.report)
        )

    def _near(self) -> DraftStep | None:
        """The step that a new one follows."""
        return self._draft.find(self.selected) or next(reversed(self._draft.steps), None)

    def _spec(self) -> AnySpec:
        near = self._near()
        return near.spec if near and near.spec in self._draft.games else self._draft.games[0]

    def _edit(self, draft: Draft, field: object = None) -> None:
        self.board = None
        self.document.edit(draft, field)

    def on_select_step(self, step: str) -> None:
        self.selected, self.board = step and self._step(step).key, None

    def on_edit_field(self, step: str, field: str, value: list[str]) -> None:
        if (found := self._form(step).find(field)) is None:
            raise InputError(wording.NOT_OFFERED)
        if sum(map(len, value)) + len(value) > _MOST_TYPED:
            raise InputError(wording.FAR_TOO_LONG)
        # Half of an emoji can come from a page, and no file can hold it.
        value = [text.encode(errors="replace").decode() for text in value]
        draft, is_typed = found.edit(value), found.control in TYPED
        if not (edited := draft.find(step)):
            draft = replace(draft, typed={**draft.typed, field: value}) if is_typed else draft
        elif is_typed or found.control == "button" or field == "measure":
            # Those others can move an experiment's settings from under what was typed into them.
            typed = {**edited.typed, field: value} if is_typed else {}
            draft = draft.with_step(replace(edited, typed=typed))
        self._edit(draft, (step, field, len(value)) if is_typed else None)

    def on_place_piece(self, step: str, verb: str, seat: int = 0, value: str = "", at: str = "") -> None:
        self._edit(step_form(self.document, self._step(step)).place(Placement(verb, seat, value, at)))

    def on_aim_at(self, misconception: str, is_aimed_at: bool) -> None:
        others = [name for name in self.document.report.header.aims if name != misconception]
        self._edit(aimed_at(self._draft, others + [misconception] * is_aimed_at))

    def on_add_step(self, kind: StepKind) -> None:
        if isinstance(self.board, MomentPicker):
            self._insert(*self.board.step_for(self._draft, kind))
        elif kind in kinds_for(spec := self._spec()):
            self._insert(self._draft, DraftStep(new_table(kind, spec, self._draft, self._near()), spec.name))

    def on_duplicate_step(self, step: str) -> None:
        original, self.selected = self._step(step), step
        table = changed(original.table, {"id": None})
        self._insert(
            self._draft, replace(original, table=table, key=new_key(), origin=None, is_new_question=None)
        )

    def _insert(self, draft: Draft, step: DraftStep) -> None:
        if len(draft.steps) >= MOST_STEPS:
            raise InputError(wording.FULL.format(most=MOST_STEPS))
        place = self._draft.steps.index(near) + 1 if (near := self._near()) else 0
        self._edit(replace(draft, steps=(*draft.steps[:place], step, *draft.steps[place:])))
        self.selected = step.key

    def on_move_step(self, step: str, by: int) -> None:
        steps = [*self._draft.steps]
        place = steps.index(self._step(step))
        steps.insert(max(0, place + by), steps.pop(place))
        self._edit(replace(self._draft, steps=tuple(steps)))

    def on_delete_step(self, step: str) -> None:
        steps = [*self._draft.steps]
        del steps[place := steps.index(self._step(step))]
        self._edit(replace(self._draft, steps=tuple(steps)))
        self.selected = steps[min(place, len(steps) - 1)].key if steps else ""

    def on_undo_edit(self) -> None:
        self._travel(self.document.undo)

    def on_redo_edit(self) -> None:
        self._travel(self.document.redo)

    def _travel(self, step_through_history: Callable[[], None]) -> None:
        """Show the step that has changed, so that an undo is never unseen."""
        before, self.board = self._draft, None
        step_through_history()
        differing = [step.key for step in self._draft.steps if step != before.find(step.key)]
        if self._draft.head != before.head and len(differing) != 1:
            self.selected = ""
        elif differing or not self._draft.find(self.selected):
            self.selected = next(iter(differing), "")

    def on_record(self, step: str, what: Literal["script", "move", "replies"]) -> None:
        self.selected, self.board = step, Recording(self.document, self._step(step), what)

    def on_preview(self, step: str) -> None:
        self.board = Preview(self.document, self._draft.steps.index(self._step(step)), self._turn_preview)
        self.selected = step

    def _turn_preview(self, step: DraftStep | None) -> None:
        self.board = None
        if step:
            self.selected = step.key
            self.on_preview(step.key)

    def on_back_to_form(self) -> None:
        self.board = None

    def on_study(self) -> None:
        if step := self._draft.find(self.selected):
            study(self.document.report.steps[step.key].compiled)

    def draft_view(self) -> "DraftView":
        document, step = self.document, self._draft.find(self.selected)
        checked = document.report.steps[step.key] if step else None
        form = step_form(document, step) if step else None
        spec = step.spec if step else self._spec()
        view: DraftView = {
            "title": document.title,
            "canUndo": document.can_undo,
            "canRedo": document.can_redo,
            "outline": [*outline(document)],
            "kinds": cast(list[StepKind], kinds_for(self._spec())) * (len(self._draft.steps) < MOST_STEPS),
            "remarks": [*all_remarks(document)],
            "selected": step.key if step else "",
            "game": spec.name,
            "form": (form or self._form("")).view(),
            "layout": form.pieces.layout(form.position) if form and "position" in form.table else None,
            "ruleOptions": rule_options(spec),
            "findings": findings_of(checked, document.report.header.aims) if checked else None,
            "aims": [] if step else [*aims(document.report)],
            "isStudying": bool(checked and not self.board and untried(checked.compiled)),
            "canPreview": bool(step and can_preview(document, step)),
        }
        if isinstance(self.board, Recording):
            view["recording"] = self.board.recording_view()
        elif isinstance(self.board, MomentPicker):
            view["moment"] = self.board.moment_view()
        elif self.board:
            view["preview"] = self.board.view()
        return view
