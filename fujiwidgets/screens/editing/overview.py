"""The editor's lists: the lesson's steps, all its problems, and what else can be opened."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lessons.drafts.backups import Backup
from fujiwidgets.lessons.drafts.checking import Report
from fujiwidgets.lessons.drafts.document import Document
from fujiwidgets.lessons.drafts.folder import LessonFolder
from fujiwidgets.lessons.drafts.problems import as_text
from fujiwidgets.lessons.drafts.source import Source
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.lessons.files.reader import LONGEST_TITLE, unit_title, units
from fujiwidgets.lessons.lesson import StepKind
from fujiwidgets.screens.editing import wording
from fujiwidgets.screens.editing.lesson_form import lesson_remarks
from fujiwidgets.screens.editing.stage_form import RULES, step_remarks
from fujiwidgets.screens.play.choices import setup_options
from fujiwidgets.spec.game_spec import AnySpec

if TYPE_CHECKING:
    from fujiwidgets.wire.editing import AimedAt, KeptWork, LocatedRemark, OutlineStep, StartingPoints
    from fujiwidgets.wire.play import SetupOptions

_LONGEST_SAY = 120


def outline(document: Document) -> "Iterator[OutlineStep]":
    for step in document.draft.steps:
        checked = document.report.steps[step.key]
        yield {
            "key": step.key,
            "kind": cast(StepKind | None, step.kind),
            "game": step.game,
            "say": as_text(step.table.get("say"))[:_LONGEST_SAY],
            "problems": len(checked.problems) + len(checked.faults),
        }


def all_remarks(document: Document) -> "Iterator[LocatedRemark]":
    report = document.report
    by_step = {"": lesson_remarks(report)} | {key: step_remarks(it) for key, it in report.steps.items()}
    for key, remarks in by_step.items():
        for severity, problem in remarks:
            yield {"step": key, "field": problem.field, "severity": severity, "text": problem.text}
    tips = [*report.tips]
    if document.path and document.folder.is_taken(document.path, document.draft.unit):
        tips.append(wording.NAME_TAKEN)
    for tip in tips:
        yield {"step": "", "field": "", "severity": "tip", "text": tip}


def aims(report: Report) -> "Iterator[AimedAt]":
    for name in report.header.aims:
        steps = [
            number for number, it in enumerate(report.steps.values(), start=1) if it.compiled.exposes(name)
        ]
        yield {"text": wording.AS_IF.format(supposition=report.supposition(name)), "steps": steps}


@cache
def rule_options(spec: AnySpec) -> "SetupOptions":
    """What the house rules' own controls need. Any clash is reported at the position."""
    options = setup_options(spec)
    return {**options, "settings": [it for it in options["settings"] if it["name"] == RULES], "clashes": []}


def kept_work(backups: list[Backup]) -> "list[KeptWork]":
    return [
        {"key": it.key, "title": it.title or it.file or wording.UNTITLED, "time": it.time} for it in backups
    ]


def _title_of(folder: LessonFolder, path: Path) -> str:
    try:
        return as_text(Source(folder.read(path) or b"").head.get("title"))[:LONGEST_TITLE]
    except InputError:
        return ""


def starting_points(folder: LessonFolder, backups: list[Backup]) -> "StartingPoints":
    lessons = open_library().lessons.values()
    return {
        "shipped": [{"address": it.address, "title": it.title, "unit": it.unit} for it in lessons],
        "units": {unit: unit_title(unit) for unit in units()},
        "files": {folder.name_of(path): _title_of(folder, path) for path in folder.files()},
        "kept": kept_work(backups),
        "problem": "",
    }
