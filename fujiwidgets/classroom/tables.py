"""The class dealt into tables, each a game that several devices share."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from statistics import mean

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.dealing import Version, fresh_deal, rules_key, seat_at_random
from fujiwidgets.classroom.storage.database import Database, setting_statements
from fujiwidgets.classroom.storage.roster import Roster
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games import load, spec_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.wording import counted
from fujiwidgets.screens.table.bot_turns import let_bots_move, make_formality
from fujiwidgets.screens.table.seating import DEFAULT_BOT, read_seating
from fujiwidgets.spec.bots import bot_move
from fujiwidgets.wire.classroom import VersionResults

SECONDS_TO_RETURN = 20
"""A seat whose devices have been gone this long is played by a bot, until one is back."""
SECONDS_A_MOVE = 2
"""The pace of the bots at a table that everybody has left, so that there is a game to come back to."""


@dataclass(eq=False)
class SharedTable:
    number: int
    version: str
    """What its rules are called."""
    seated: Sequence[int | None]
    """Each seat's student, or None for a bot."""
    game: AnyGame
    """A move makes a copy, which takes this one's place once it is saved. So reading it needs no lock."""
    present: Seats | None = None
    moved_at: float = 0.0
    lock: threading.Lock = field(default_factory=threading.Lock)

    def saved(self, game: AnyGame) -> dict[str, object]:
        return {
            f"table/{self.number}": {"version": self.version, "seated": self.seated, "record": game.to_json()}
        }


class Tables:
    def __init__(
        self, database: Database, roster: Roster, changed: Callable[[Collection[int]], None]
    ) -> None:
        self._database, self._roster, self._changed = database, roster, changed
        self._lock = threading.Lock()
        saved = (database.setting(f"table/{number}") for number in range(database.setting("tables", 0)))
        self.all = [
            SharedTable(number, table["version"], table["seated"], load(table["record"].encode()))
            for number, table in enumerate(saved)
        ]

    def deal(self, versions: Sequence[Version]) -> None:
        """Seat those who are here at new tables, in place of the old ones. The versions take turns."""
        here = [student.id for student in self._roster.students.values() if student.devices]
        with self._lock:
            self._set_tables([], seat_at_random(here, versions))

    def deal_for_latecomers(self) -> None:
        """Add tables for those who are here with no seat, under the rules that have the fewest tables."""
        with self._lock:
            if not self.all or not (waiting := self.without_a_seat()):
                raise InputError(wording.NOBODY_WAITING)
            least = min(self._by_rules(), key=len)[0]
            self._set_tables(self.all, seat_at_random(waiting, [Version(least.version, least.game)]))
        self._changed(waiting)

    def numbered(self, number: int) -> SharedTable:
        """Return a table by the number that the screens show."""
        tables = self.all
        return tables[values.whole(number, "The table", 1, len(tables)) - 1]

    def without_a_seat(self) -> list[int]:
        return [it.id for it in self._roster.students.values() if it.devices and not self.seat_of(it.id)]

    def seat_of(self, student: int) -> tuple[SharedTable, Seat] | None:
        return next(
            ((table, table.seated.index(student)) for table in self.all if student in table.seated), None
        )

    def take_seat(self, student: int) -> tuple[SharedTable, Seat] | None:
        """A latecomer takes over from a bot, or from a student who has been removed, if a game has one."""
        with self._lock:
            for table in self.all if not self.seat_of(student) else ():
                with table.lock:
                    free = [seat for seat, id in enumerate(table.seated) if id not in self._roster.students]
                    if free and not table.game.is_over:
                        table.seated = [
                            student if seat == free[0] else id for seat, id in enumerate(table.seated)
                        ]
                        self._database.write_or_queue(setting_statements(table.saved(table.game)))
                        break
        return self.seat_of(student)

    def play(self, table: SharedTable, seat: Seat, move: str | None, onward: bool = False) -> None:
        """Make a seat's move, or with None have a bot make it. Then the bots answer."""
        with table.lock:
            game = table.game.copy()
            if move is not None:
                game.play(move, seat)
            elif seat in history_of(game).waiting:
                game.play(bot_move(game, seat, spec_of(game).bots[DEFAULT_BOT]), seat)
            self._go_on(table, game, onward)

    def mind_seats(self) -> None:
        """Let the bots move wherever somebody has left or come back."""
        # After a restart, the games wait until the class is there.
        has_come = any(student.has_come for student in self._roster.students.values())
        for table in self.all:
            with table.lock:
                if table.present != self._present(table):
                    self._go_on(table, table.game.copy())
            history, is_due = history_of(table.game), time.monotonic() >= table.moved_at + SECONDS_A_MOVE
            is_open = history.waiting and not spec_of(table.game).lab.is_given_up(history)
            if has_come and is_due and is_open and not table.present:
                self.play(table, history.waiting[0], None)

    def who(self, table: SharedTable) -> list[str]:
        """The name to show for each seat."""
        names = {student.id: student.name for student in self._roster.students.values()}
        return [
            (names[id] if seat in self._present(table) else wording.STOOD_IN.format(name=names[id]))
            if id in names
            else wording.BOT
            for seat, id in enumerate(table.seated)
        ]

    def compared(self) -> list[VersionResults]:
        """For each version of the rules, the averages of its finished games."""
        return [*map(_results, self._by_rules())]

    def _by_rules(self) -> list[list[SharedTable]]:
        found: dict[str, list[SharedTable]] = {}
        for table in self.all:
            found.setdefault(rules_key(table.game), []).append(table)
        return [*found.values()]

    def _set_tables(self, kept: list[SharedTable], new: Sequence[tuple[Version, list[int]]]) -> None:
        added = [
            SharedTable(
                number, it.name, [*seated, *[None] * (it.game.players - len(seated))], fresh_deal(it.game)
            )
            for number, (it, seated) in enumerate(new, start=len(kept))
        ]
        stale = dict.fromkeys(f"table/{table.number}" for table in self.all[len(kept) :])
        saved = {key: value for table in added for key, value in table.saved(table.game).items()}
        self._database.write(setting_statements(stale | {"tables": len(kept) + len(added)} | saved))
        self.all = [*kept, *added]
        self.mind_seats()

    def _present(self, table: SharedTable) -> Seats:
        students = (self._roster.students.get(id or 0) for id in table.seated)
        recently = time.monotonic() - SECONDS_TO_RETURN
        return tuple(seat for seat, it in enumerate(students) if it and (it.devices or it.left_at > recently))

    def _go_on(self, table: SharedTable, game: AnyGame, onward: bool = False) -> None:
        """Let the bots answer, save the game, and put it on the table."""
        if table not in self.all:
            return
        if present := self._present(table):
            seating = read_seating(game, present)
            let_bots_move(game, seating)
            while onward and make_formality(game, seating):
                let_bots_move(game, seating)
        self._database.write(setting_statements(table.saved(game)))
        table.game, table.present, table.moved_at = game, present, time.monotonic()
        self._changed([id for id in table.seated if id])


def _results(tables: Sequence[SharedTable]) -> VersionResults:
    spec, games = spec_of(tables[0].game), [table.game for table in tables if table.game.is_over]
    counts = [Counter(event.kind for event in history_of(game).events()) for game in games]
    figures = [(wording.MOVES, [history_of(game).move_count for game in games])]
    figures += [(counted(spec, kind), [count[kind] for count in counts]) for kind in spec.lab.notable_events]
    if spec.is_cooperative:
        figures.append((wording.WINS, [bool(game.winners) for game in games]))
    return {
        "version": tables[0].version,
        "finished": len(games),
        "averages": [
            {"label": label, "value": round(mean(each), 1) if each else None} for label, each in figures
        ],
    }
