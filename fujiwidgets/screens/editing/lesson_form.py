"""The fields of the lesson itself."""

from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.lessons.drafts.checking import Report, supposition
from fujiwidgets.lessons.drafts.draft import Draft
from fujiwidgets.lessons.drafts.starters import lesson_in_game
from fujiwidgets.lessons.lesson import ACROSS_GAMES
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.editing.form import Field, Form, Remarks
from fujiwidgets.spec.settings import SettingValue


def lesson_remarks(report: Report) -> Remarks:
    return [*(("problem", it) for it in report.problems), *(("fault", it) for it in report.faults)]


def lesson_form(draft: Draft, report: Report) -> Form:
    form = Form(draft.head, draft.typed, lesson_remarks(report), draft.with_head)
    form.section("")
    form.text("title", "line", is_needed=True)
    units = [SettingValue(spec.name, spec.title) for spec in specs().values()]
    units.append(SettingValue(ACROSS_GAMES, wording.SEVERAL_GAMES))
    words = wording.GAME, wording.GAME_NOTE * bool(draft.steps)
    form.pick("game", "chips", units, draft.unit, lambda unit: lesson_in_game(draft, unit), words)
    form.text("objective", is_needed=True)
    if form.has_problem("steps"):
        form.add(Field("steps", "notice", ""))
    choices = [
        SettingValue(
            name,
            wording.AS_IF.format(supposition=supposition(spec, name)),
            wording.IN_GAME.format(game=spec.title, truth=belief.truth) if draft.games[1:] else belief.truth,
        )
        for spec in draft.games
        for name, belief in spec.teaching.misconceptions.items()
    ]
    if choices:
        form.section(wording.MISCONCEPTIONS)
        label, note = wording.FIELDS["misconceptions"]
        aims = report.header.aims
        form.add(
            Field("misconceptions", "cards", label, aims, lambda it: aimed_at(draft, it), note, choices, True)
        )
    form.finish()
    return form


def aimed_at(draft: Draft, names: list[str]) -> Draft:
    known = [name for spec in draft.games for name in spec.teaching.misconceptions]
    checked = (values.one_of(name, "misconception", known) for name in names)
    return draft.with_head({"misconceptions": [*dict.fromkeys(checked)] or None})
