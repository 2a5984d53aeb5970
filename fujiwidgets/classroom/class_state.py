"""`ClassState`: what the teacher has asked of a class, and how the class's file keeps that."""

from dataclasses import dataclass, fields, replace
from typing import Final

from fujiwidgets.classroom.storage.database import Database
from fujiwidgets.inputs.values import Json
from fujiwidgets.learner.facts import Edition
from fujiwidgets.learner.storage import packing, version1
from fujiwidgets.wire.classroom import ClassActivity, Projection, QuestionPhase

# The activities.
HOLD: Final = "hold"
ASK: Final = "ask"
PLAY: Final = "play"

# The first and the last phase of a question.
ASKING: Final = "asking"
PLAYED: Final = "played"

_ORDERS = ("assigned", "paused", "activity", "number", "lesson", "step", "phase")
"""The fields that the file keeps under "orders". The others are under "teaching", which a file may lack."""


@dataclass(frozen=True, slots=True)
class ClassState:
    """Lessons are kept as editions, to be found after any edit."""

    assigned: tuple[Edition, ...] = ()
    paused: bool = False
    activity: ClassActivity | None = None
    """What is on every screen: HOLD, ASK or PLAY. With None, each student goes their own way."""
    number: int = 0
    """Counts the activities."""
    lesson: Edition | None = None
    step: int = 0
    phase: QuestionPhase = ASKING
    """How far a question has got: being asked, its answers shown, or played out."""
    question: Json | None = None
    """The step that is being asked, as a lesson file would have it, if it was typed on the spot."""
    sent_to: tuple[str, ...] = ()
    """With no activity: addresses, of which each student is taken to the first that they have not done."""
    projection: Projection = "invitation"
    """What the projector shows while there is no activity."""
    projected: str = ""
    """The id of the misconception or the reflection that it shows. With none, the class's present one."""
    hides_names: bool = False
    plan: str = ""
    """The name of the plan that is being run."""
    plan_at: int = 0
    """The stage that the teacher is looking at."""
    begun: tuple[int, int] | None = None
    """The stage that was begun last, and the number of its activity."""


def state_settings(state: ClassState) -> dict[str, object]:
    """Return the settings that keep a state. There its `phase` is called "stage"."""
    rest = {field.name: getattr(state, field.name) for field in fields(state)}
    orders = {name: rest.pop(name) for name in _ORDERS}
    orders["stage"] = orders.pop("phase")
    orders["assigned"] = [*map(packing.to_json, state.assigned)]
    orders["lesson"] = state.lesson and packing.to_json(state.lesson)
    return {"orders": orders, "teaching": rest}


def read_state(database: Database) -> ClassState:
    saved = database.setting("orders", {}) | database.setting("teaching", {})
    saved["phase"] = saved.pop("stage", ASKING)
    lesson = saved.pop("address", None) or saved.get("lesson")
    state = ClassState(**saved)
    return replace(
        state,
        assigned=tuple(map(_read_edition, state.assigned)),
        lesson=_read_edition(lesson) if lesson else None,
        sent_to=tuple(state.sent_to),
        begun=state.begun and (state.begun[0], state.begun[1]),
    )


def _read_edition(saved: object) -> Edition:
    if isinstance(saved, str):  # Version 1 kept an address.
        return version1.released(saved) or Edition(key="", address=saved)
    if not isinstance(edition := packing.from_json(saved), Edition):
        raise TypeError("the class's state names no lesson")
    return edition
