"""The plans' files: ours, and a teacher's own. A plan is named by its folder and its file."""

import itertools
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.plans.plan import VERSION, Plan, read_plan
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.inputs.files import read_file
from fujiwidgets.inputs.values import Json
from fujiwidgets.inputs.writing import write_whole
from fujiwidgets.lessons.files.reader import slug
from fujiwidgets.lessons.files.toml_text import parse_toml

_SHIPPED = Path(__file__).parent / "shipped"


class PlanFile(NamedTuple):
    name: str
    path: Path
    text: str
    plan: Plan

    @property
    def is_own(self) -> bool:
        return self.path.parent != _SHIPPED


class PlanFiles:
    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, threading.Lock()

    def read(self) -> tuple[list[PlanFile], list[str]]:
        """Return the plans as they are now, and a message for each file that cannot be read."""
        found, problems = [], []
        for prefix, folder in (("own", self.folder), ("shipped", _SHIPPED)):
            for path in sorted(it for it in folder.glob("[!.~]*") if ".toml" in it.name.lower()):
                try:
                    with within(path.name):
                        text = read_file(path)
                        found.append(PlanFile(f"{prefix}/{path.name}", path, text, _plan_in(text)))
                except InputError as error:
                    problems.append(str(error))
        return found, problems

    def find(self, name: str) -> PlanFile | None:
        return next((file for file in self.read()[0] if file.name == name), None)

    def save(self, data: Json, sources: list[int | None], base: PlanFile | None, is_copy: bool) -> str:
        """Write a plan over its `base`, unless that has changed or `is_copy`, and return the plan's name.

        `sources` has the number of each stage in the base, whose comments it keeps.
        """
        title, text = read_plan(data).title, _updated(base.text if base else "", data, sources)
        with self._lock:
            is_same = (
                base
                and base.is_own
                and not is_copy
                and (now := self.find(base.name))
                and now.text == base.text
            )
            stems = (f"{slug(title)[:60]}{f'-{number}' * (number > 1)}" for number in itertools.count(1))
            free = (path for stem in stems if not (path := self.folder / f"{stem}.toml").exists())
            path = base.path if base and is_same else next(free)
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                write_whole(path, text.encode(errors="replace"))
            except OSError as error:
                raise InputError(wording.CANNOT_WRITE.format(path=path, cause=error.strerror)) from None
        return f"own/{path.name}"

    def delete(self, file: PlanFile) -> None:
        if not file.is_own:
            raise InputError(wording.OUR_PLAN)
        try:
            file.path.unlink(missing_ok=True)
        except OSError as error:
            raise InputError(wording.CANNOT_WRITE.format(path=file.path, cause=error.strerror)) from None


@lru_cache(maxsize=256)
def _plan_in(text: str) -> Plan:
    return read_plan(parse_toml(text))


def _updated(text: str, data: Json, sources: list[int | None]) -> str:
    try:
        document = tomlkit.parse(text)
    except tomlkit.exceptions.ParseError:  # The reader puts up with more, such as a title line.
        document = tomlkit.document()
    old: Any = document.pop("stage", None)
    stages = tomlkit.aot()
    for table, source in zip(data["stage"], sources, strict=True):
        is_kept = isinstance(old, tomlkit.items.AoT) and source is not None and 0 <= source < len(old)
        stages.append(_with_values(old[source].copy() if is_kept else tomlkit.table(), table))
    _with_values(document, {"version": VERSION} | {key: it for key, it in data.items() if key != "stage"})
    document["stage"] = stages
    return tomlkit.dumps(document)


def _with_values(table: Any, wanted: Json) -> Any:
    for key in [key for key in table if key not in wanted]:
        del table[key]
    for key, value in wanted.items():
        if table.get(key) != value:
            table[key] = _inline(value)
    return table


def _inline(value: object) -> object:
    if isinstance(value, list):
        entries = tomlkit.array()
        entries.extend(map(_inline, value))
        return entries
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(entry) for key, entry in value.items()})
        return table
    return value
