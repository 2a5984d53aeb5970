"""`Draft`: a lesson as plain data, which may be unfinished. It never changes, so an edit can be undone."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts.source import Source
from fujiwidgets.lessons.drafts.toml_values import as_key
from fujiwidgets.lessons.files.reader import units
from fujiwidgets.lessons.files.step_reader import STEP_KEYS
from fujiwidgets.lessons.lesson import ACROSS_GAMES
from fujiwidgets.spec.game_spec import AnySpec

Typed = Mapping[str, list[str]]
"""By field, what was last typed into it. It may hold what a file cannot, such as a choice that is blank."""


def changed(table: Json, changes: Json) -> Json:
    """Return a table with some keys changed, and without those that are changed to None."""
    return {key: value for key, value in (table | changes).items() if value is not None}


def table_in(table: Json, key: str) -> Json:
    found = table.get(key)
    return found if isinstance(found, dict) else {}


def new_key() -> str:
    return secrets.token_hex(4)


@dataclass(frozen=True, slots=True)
class DraftStep:
    table: Json
    game: str
    """In a file a step may leave this to the one before, but it must keep it when it is moved."""
    origin: int | None = None
    """Its place in the source."""
    key: str = field(default_factory=new_key)
    """What the page knows it by."""
    typed: Typed = field(default_factory=dict)
    is_new_question: bool | None = None
    """Whether its earlier answers should be let go, if the teacher has said."""

    @property
    def spec(self) -> AnySpec:
        return specs()[self.game]

    @property
    def kind(self) -> str | None:
        return values.spelled(self.table.get("kind"), STEP_KEYS)


@dataclass(frozen=True, slots=True)
class Draft:
    head: Json
    """All but the steps."""
    steps: tuple[DraftStep, ...] = ()
    typed: Typed = field(default_factory=dict)

    @classmethod
    def of(cls, source: Source) -> Self:
        steps, game = [], cls(source.head).games[0].name
        for place, table in enumerate(source.steps):
            game = values.spelled(table.get("game"), specs()) or game
            steps.append(DraftStep(table, game, place))
        return cls(source.head, tuple(steps))

    @property
    def unit(self) -> str | None:
        return values.spelled(self.head.get("game"), units())

    @property
    def games(self) -> tuple[AnySpec, ...]:
        return tuple(it for it in specs().values() if self.unit in (it.name, ACROSS_GAMES, None))

    @property
    def content(self) -> str:
        """A text that differs between any two drafts that would be saved differently."""
        return as_key(self.head, [(it.origin, it.game, it.table, it.is_new_question) for it in self.steps])

    def find(self, key: str) -> DraftStep | None:
        return next((step for step in self.steps if step.key == key), None)

    def tables(self) -> Iterator[Json]:
        """Yield each step's table, with its `game` wherever the step before would not give the right one."""
        earlier = None if self.games[1:] else self.games[0].name
        for step in self.steps:
            yield step.table if step.game == earlier else {"game": step.game} | step.table
            earlier = step.game

    def position_of(self, step: DraftStep) -> Json:
        return table_in(self.head, "position") | table_in(step.table, "position")

    def with_head(self, changes: Json) -> Self:
        return replace(self, head=changed(self.head, changes))

    def with_step(self, step: DraftStep) -> Self:
        return replace(self, steps=tuple(step if it.key == step.key else it for it in self.steps))

    def with_table(self, step: DraftStep, changes: Json) -> Self:
        """Change some keys of a step, as this draft has it."""
        now = self.find(step.key) or step
        return self.with_step(replace(now, table=changed(now.table, changes)))

    def with_position(self, step: DraftStep, changes: Json) -> Self:
        draft = self.unshared([name for name, value in changes.items() if value is None])
        own = table_in((draft.find(step.key) or step).table, "position")
        return draft.with_table(step, {"position": changed(own, changes)})

    def unshared(self, names: list[str]) -> Self:
        """Move options from the lesson's position to each step's, so that one step can do without them."""
        shared = table_in(self.head, "position")
        if not (moved := {name: shared[name] for name in names if name in shared}):
            return self
        draft = self.with_head({"position": changed(shared, dict.fromkeys(moved)) or None})
        for step in self.steps:
            if "position" in step.table:
                draft = draft.with_table(step, {"position": moved | table_in(step.table, "position")})
        return draft
