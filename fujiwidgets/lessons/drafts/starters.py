"""What a new lesson and each new step start as, and what a change of game leaves of them."""

from dataclasses import replace

from fujiwidgets.games import specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts import wording
from fujiwidgets.lessons.drafts.draft import Draft, DraftStep, changed, table_in
from fujiwidgets.lessons.files.reader import VERSION
from fujiwidgets.lessons.files.step_reader import STEP_KEYS
from fujiwidgets.lessons.lesson import ACROSS_GAMES
from fujiwidgets.spec.game_spec import AnySpec

WHOLE_GAMES = "games"
STAGE = ("position", "you", "script")
WORDS = ("say", "hints", "after", "model", "starters")
"""The keys that hold only the author's words."""

_FOR_ANY_GAME = (*WORDS, "kind", "id", "alone", "choices", "answer", "feedback", "within")
_NEEDED = {"model": "", "choices": [], "answer": "", "script": []}


def blank_lesson() -> Draft:
    return Draft({"version": VERSION, "title": "", "game": next(iter(specs())), "objective": ""})


def kinds_for(spec: AnySpec) -> list[str]:
    lacking = {"predict": not spec.teaching.questions, "do": not spec.teaching.goals}
    return [kind for kind in STEP_KEYS if not lacking.get(kind)]


def new_table(kind: str, spec: AnySpec, draft: Draft, near: DraftStep | None) -> Json:
    """Return a new step's table. It goes on from the position of the step `near` it, if it can."""
    is_near = near is not None and near.spec is spec
    table: Json = {"kind": kind, "say": ""}
    if kind in ("watch", "predict", "do") or (kind == "reflect" and not is_near):
        table |= first_stage(spec, draft, near)
    elif kind == "play":
        table["position"] = {"seed": 1} | _unless_shared({"players": spec.player_counts[0]}, draft)
    elif kind == "experiment":
        table |= first_experiment(spec, next(iter(spec.editing.measures), WHOLE_GAMES))
    return table | {
        key: it for key, it in _NEEDED.items() if key in STEP_KEYS[kind].required and key not in table
    }


def first_stage(spec: AnySpec, draft: Draft, near: DraftStep | None) -> Json:
    if near and near.spec is spec and "position" in near.table and near.kind != "play":
        return {key: near.table[key] for key in STAGE if key in near.table}
    return {"position": _unless_shared(spec.editing.first_position, draft)}


def _unless_shared(position: Json, draft: Draft) -> Json:
    """A lesson that has a position for all its steps may not fit any other."""
    return {} if table_in(draft.head, "position") else position


def first_experiment(spec: AnySpec, measure: str) -> Json:
    if measure in spec.editing.measures:
        return {"measure": measure, "settings": [*spec.editing.measures[measure].examples]}
    counts = spec.player_counts[0], spec.player_counts[-1]
    settings = [{"label": wording.SO_MANY_PLAYERS.format(count=count), "players": count} for count in counts]
    return {"measure": measure, "setup": {"watch": "moves"}, "settings": settings}


def step_in_game(draft: Draft, step: DraftStep, spec: AnySpec) -> Draft:
    """Move a step to another game. It keeps its words, and its position starts afresh."""
    if step.spec is spec and values.spelled(step.table.get("game", spec.name), specs()):
        return draft
    known = {key for keys in STEP_KEYS.values() for key in keys.allowed}
    kept = {key: it for key, it in step.table.items() if key in _FOR_ANY_GAME or key not in known}
    fresh = new_table(step.kind, spec, draft, None) if step.kind else {}
    if "position" in step.table:
        fresh = first_stage(spec, draft, None) | fresh
    return draft.with_step(
        replace(step, game=spec.name, table={"kind": step.table.get("kind", "")} | fresh | kept, typed={})
    )


def lesson_in_game(draft: Draft, unit: str) -> Draft:
    if unit == draft.unit:
        return draft
    shared = [*table_in(draft.head, "position")] if draft.unit else []
    draft = draft.unshared(shared).with_head({"game": unit})
    if unit == ACROSS_GAMES:
        return draft
    spec = specs()[unit]
    for step in draft.steps:
        draft = step_in_game(draft, step, spec)
    known = [*spec.teaching.misconceptions, *spec.teaching.puzzles]
    lists = {key: draft.head[key] for key in ("misconceptions", "practice") if key in draft.head}
    kept = {key: [it for it in as_list(names) if values.spelled(it, known)] for key, names in lists.items()}
    return replace(draft, head=changed(draft.head, {key: it or None for key, it in kept.items()}), typed={})


def as_list(value: object) -> list[object]:
    """Return a list's entries. One entry may stand without brackets."""
    return [] if value is None else [*value] if isinstance(value, list) else [value]
