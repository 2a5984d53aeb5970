"""The class dealt into tables, each a game that several devices share."""

import secrets
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from statistics import mean

from fujiwidgets.classroom import wording
from fujiwidgets.classroom.storage.database import Database, setting_statements
from fujiwidgets.classroom.storage.roster import Roster, shown_names
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat, Seats
from fujiwidgets.games import load, spec_of
from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import digest
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab.wording import counted
from fujiwidgets.screens.play.choices import choices_of
from fujiwidgets.screens.table.bot_turns import let_bots_move, make_formality
from fujiwidgets.screens.table.seating import DEFAULT_BOT, read_seating
from fujiwidgets.spec.bots import bot_move
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.wire.classroom import VersionResults

SECONDS_TO_RETURN = 20
"""A seat whose devices have been gone this long is played by a bot, until one is back."""
MOST_VERSIONS = 2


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
        saved = (database.setting(f"table/{number}") for number in range(database.setting("tables", 0)))
        self.all = [
            SharedTable(number, table["version"], table["seated"], load(table["record"].encode()))
            for number, table in enumerate(saved)
        ]

    def deal(self, spec: AnySpec, players: object, versions: object) -> None:
        """Seat those who are here at random, at as few tables as hold them. The versions alternate."""
        size = values.whole(players, "The number of players", spec.player_counts[0], spec.player_counts[-1])
        known = [setting.name for setting in spec.settings]
        chosen = [
            values.keyed(version, "option", known)
            for version in values.items(versions, "versions", MOST_VERSIONS)
        ]
        chosen = [{name: value for name, value in version.items() if value != ""} for version in chosen] or [
            {}
        ]
        here = [student.id for student in self._roster.students.values() if student.devices]
        if not here:
            raise InputError(wording.NOBODY_HERE)
        secrets.SystemRandom().shuffle(here)
        count, tables = -(-len(here) // size), []
        for number in range(count):
            options = chosen[number % len(chosen)]
            # A seed short enough to read out could be found from one's own hand, and gives away the others.
            game = spec.start(options | {"players": size, "seed": secrets.randbits(64)})
            seated = [*here[number::count], *[None] * size][:size]
            tables.append(SharedTable(number, _version_name(game), seated, game))
        first, *others = tables[: len(chosen)]
        if any(it.version == first.version and _rules_key(it) != _rules_key(first) for it in others):
            for table in tables:
                table.version = f"{table.version} ({table.number % len(chosen) + 1})"
        stale = dict.fromkeys(f"table/{table.number}" for table in self.all)
        saved = {key: value for table in tables for key, value in table.saved(table.game).items()}
        self._database.write(setting_statements(stale | {"tables": count} | saved))
        self.all = tables
        self.mind_seats()

    def seat_of(self, student: int) -> tuple[SharedTable, Seat] | None:
        return next(
            ((table, table.seated.index(student)) for table in self.all if student in table.seated), None
        )

    def take_seat(self, student: int) -> tuple[SharedTable, Seat] | None:
        """A latecomer takes over from a bot, if a game still has one."""
        for table in self.all if not self.seat_of(student) else ():
            with table.lock:
                if None in table.seated and not table.game.is_over:
                    free = table.seated.index(None)
                    table.seated = [
                        student if seat == free else held for seat, held in enumerate(table.seated)
                    ]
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
        for table in self.all:
            with table.lock:
                if table.present != self._present(table):
                    self._go_on(table, table.game.copy())

    def who(self, table: SharedTable) -> list[str]:
        """The name to show for each seat."""
        names = shown_names(self._roster.students.values())
        return [
            (names[id] if seat in self._present(table) else wording.STOOD_IN.format(name=names[id]))
            if id in names
            else wording.BOT
            for seat, id in enumerate(table.seated)
        ]

    def compared(self) -> list[VersionResults]:
        """For each version of the rules, the averages of its finished games."""
        by_options: dict[str, list[SharedTable]] = {}
        for table in self.all:
            by_options.setdefault(_rules_key(table), []).append(table)
        return [*map(_results, by_options.values())]

    def _present(self, table: SharedTable) -> Seats:
        students = (self._roster.students.get(id or 0) for id in table.seated)
        recently = time.monotonic() - SECONDS_TO_RETURN
        return tuple(seat for seat, it in enumerate(students) if it and (it.devices or it.left_at > recently))

    def _go_on(self, table: SharedTable, game: AnyGame, onward: bool = False) -> None:
        """Let the bots answer, save the game, and put it on the table."""
        if table not in self.all:
            return
        # With nobody left, the game waits for them.
        if present := self._present(table):
            seating = read_seating(game, present)
            let_bots_move(game, seating)
            while onward and make_formality(game, seating):
                let_bots_move(game, seating)
        self._database.write(setting_statements(table.saved(game)))
        table.game, table.present = game, present
        self._changed([id for id in table.seated if id])


def _rules_key(table: SharedTable) -> str:
    return digest(history_of(table.game).options)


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


def _version_name(game: AnyGame) -> str:
    chosen = choices_of(game)
    labels = [
        wording.SETTING_IS.format(setting=setting.label.partition(":")[0], value=choice.label)
        if choice.label.isdecimal()
        else choice.label
        for setting in spec_of(game).settings
        for choice in setting.choices[1:]
        if not setting.many and choice.value == chosen.get(setting.name)
    ]
    labels += [house.label.removesuffix(".") for house in history_of(game).engine.rules.house_rules]
    return ", ".join(labels) or wording.USUAL_RULES
