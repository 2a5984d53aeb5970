"""A class as it is being taught: what the teacher has asked of everybody."""

import threading
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from fujiwidgets.classroom.database import Database
from fujiwidgets.classroom.roster import Roster
from fujiwidgets.classroom.tables import Tables
from fujiwidgets.core.errors import InputError
from fujiwidgets.lessons.lesson import Lesson, Step
from fujiwidgets.lessons.library import open_library

HOLD, ASK, PLAY = "hold", "ask", "play"
ASKING, SPREAD, PLAYED = "asking", "spread", "played"


@dataclass(frozen=True, slots=True)
class Orders:
    assigned: tuple[str, ...] = ()
    paused: bool = False
    activity: str | None = None
    """What is on every screen: HOLD, ASK or PLAY. With None, each student goes their own way."""
    number: int = 0
    """Counts the activities."""
    address: str = ""
    step: int = 0
    stage: str = ASKING


class Room:
    def __init__(self, database: Database, seats: int, folder: Path | None) -> None:
        self.database, self.folder = database, folder
        self.library = open_library(folder)
        self.changed: Callable[[Collection[int] | None], None] = lambda students: None
        """Told which students' screens are out of date, or None for all. The teacher's always is."""
        self.unsaved: dict[int, str] = {}
        """For each student with something still to save, why it could not be."""
        self.is_deleted = False
        self._lock = threading.Lock()
        try:
            self.name, self.id, self.secret = (database.setting(key)[:] for key in ("name", "id", "secret"))
            saved = database.setting("orders", {})
            self.orders = Orders(**saved | {"assigned": tuple(saved.get("assigned", ()))})
            self.roster = Roster(database, seats)
            self.tables = Tables(database, self.roster, lambda students: self.changed(students))
        except (TypeError, LookupError, AttributeError, ValueError) as error:
            raise error if str(database.path) in str(error) else database.damage(error) from None

    def order(self, **changes: Any) -> None:
        with self._lock:
            orders = replace(self.orders, **changes)
            if "activity" in changes:
                orders = replace(orders, number=orders.number + 1, stage=ASKING, paused=False)
            self.database.put({"orders": asdict(orders)})
            self.orders = orders
        self.changed(None)

    def focus(self, orders: Orders) -> tuple[Lesson, Step] | None:
        """The step that is held or asked, unless its lesson has since been edited away."""
        lesson = self.library.lessons.get(orders.address)
        if orders.activity not in (HOLD, ASK) or not lesson or orders.step >= len(lesson.steps):
            return None
        step = lesson.steps[orders.step]
        return (lesson, step) if orders.activity == HOLD or step.kind == "predict" else None

    def lesson(self, address: object) -> Lesson:
        if not isinstance(address, str):
            raise InputError("Name a lesson by its address.")
        return self.library.find(address[:200])

    def reread_lessons(self) -> None:
        self.library = open_library(self.folder)

    def delete(self) -> None:
        self.database.delete()
        self.is_deleted = True
        self.changed(None)
