"""Play some of a run's games, on a batch kernel where there is one and on the ordinary engine otherwise."""

import importlib.util
import traceback
import zlib
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter, itemgetter
from typing import Any

from fujiwidgets.engine.chance import Stream, read_seed, splitmix
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.house_rules import has_own_rules, with_fresh_rules
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import IllegalMove, InputError, quoted
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab import wording
from fujiwidgets.lab.measures import read_measures
from fujiwidgets.lab.own_code import cause_of
from fujiwidgets.spec.bots import Bot, bot_move, playouts_of
from fujiwidgets.spec.game_spec import AnySpec
from fujiwidgets.spec.lab import DECISIONS, FIRST, UNFINISHED, WINNERS, Kernel
from fujiwidgets.spec.measures import Measure, PlayedGame, PlayedOut

Columns = dict[str, "array[Any]"]
"""For each name in `empty_columns`, an array with an entry for each game. A measure's holds floats."""

FINGERPRINT = "fingerprint"
"""A checksum of a game's events, under a user's own rules. Those can change after the run."""

# A seed of 53 bits survives a spreadsheet and JavaScript.
_SPARE_BITS = 11

_kind = attrgetter("kind")


@dataclass(frozen=True)
class RunPlan:
    """The game, options, bots and seed of a run: all that a worker needs to play any of its games."""

    name: str
    options: Json
    bots: tuple[str | Bot, ...]
    seed: int
    measures: tuple[Measure, ...] = ()

    @classmethod
    def read(
        cls, spec: AnySpec, options: Json, bots: object, seed: object, measures: object = ()
    ) -> "RunPlan":
        """Check a user's options, bots, seed and measures, and return them as a plan."""
        seed = read_seed(seed)
        trial = spec.game(**values.keyed(options, "option", spec.options), seed=seed)
        options = history_of(trial).keywords
        if endless := [name for name, value in options.items() if value is None]:
            raise InputError(f"With {endless[0]}=None a game never ends, so it cannot be simulated.")
        each = (
            [bots] * trial.players
            if isinstance(bots, str) or callable(bots)
            else values.items(bots, "bots", 100)
        )
        if len(each) != trial.players:
            raise InputError(
                f"bots must be one bot, or one for each of the {trial.players} seats, not {len(each)}."
            )
        named = (bot if callable(bot) else values.one_of(bot, "bot", spec.bots) for bot in each)
        return cls(spec.name, options, tuple(named), seed, read_measures(spec, measures))

    @property
    def spec(self) -> AnySpec:
        return find_spec(self.name)

    @property
    def detail_columns(self) -> list[str]:
        return [name for detail in self.spec.lab.details for name in detail.columns(len(self.bots))]

    @property
    def is_repeatable(self) -> bool:
        """Whether playing a game again surely gives the same moves. A user's code may do anything."""
        return all(isinstance(bot, str) for bot in self.bots) and not has_own_rules(self.options)

    @cached_property
    def _key(self) -> int:
        return splitmix(self.seed, Stream.GAMES)

    def seed_of(self, number: int) -> int:
        """Return the seed of the run's game with this number."""
        return splitmix(self._key, number) >> _SPARE_BITS

    def seeds(self, numbers: range) -> Any:
        """Return the seeds of these games as a NumPy array."""
        import numpy as np

        from fujiwidgets.engine import batch_chance

        indices = np.arange(numbers.start, numbers.stop, dtype=np.uint64)
        return batch_chance.splitmix(np.array([self._key], np.uint64), indices) >> np.uint64(_SPARE_BITS)

    def kernel(self) -> Kernel | None:
        """Return a batch kernel that can play these games, or None."""
        names = [bot for bot in self.bots if bot in ("random", "simple") and isinstance(bot, str)]
        lab = self.spec.lab
        is_covered = len(names) == len(self.bots) and all(it in lab.measures for it in self.measures)
        if lab.kernel and is_covered and has_kernel(self.spec):
            return lab.kernel(self.options, names)
        return None

    def start(self, number: int) -> AnyGame:
        """Return the game with this number, before its first move."""
        return self.spec.game(**with_fresh_rules(self.options), seed=self.seed_of(number))

    def replay(self, number: int, moves: str) -> AnyGame:
        """Return the game with this number, after some moves that are separated by semicolons."""
        game = self.start(number)
        for move in filter(None, moves.split(";")):
            game.play(move)
        return game


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a game could not be finished, with its number, its moves so far and any traceback."""

    number: int
    moves: str
    cause: str
    trace: str = ""


@dataclass
class BatchResult:
    """The results of some consecutive games. After a failure or an interrupt, it has those that finished."""

    columns: Columns
    scripts: bytes = b""
    """A line of moves for each game, compressed. It is kept only if the plan is not repeatable."""
    failure: Failure | None = None
    interrupted: bool = False

    def __len__(self) -> int:
        return len(self.columns[DECISIONS])

    def script(self, place: int) -> str:
        """Return the moves of one of these games, counted from the first of the batch."""
        return zlib.decompress(self.scripts).decode().split("\n")[place]


def empty_columns(plan: RunPlan) -> Columns:
    """Return a plan's columns, with no game in them yet."""
    counts = (WINNERS, DECISIONS, FIRST, UNFINISHED, FINGERPRINT, *plan.spec.events, *plan.detail_columns)
    return {name: array("i") for name in counts} | {measure.name: array("d") for measure in plan.measures}


def play_batch(plan: RunPlan, numbers: range, on_kernel: bool = True) -> BatchResult:
    """Play the games with these numbers. `on_kernel=False` forces the ordinary engine."""
    kernel = plan.kernel() if on_kernel else None
    return (kernel and _on_kernel(plan, kernel, numbers)) or _on_engine(plan, numbers)


def _on_kernel(plan: RunPlan, kernel: Kernel, numbers: range) -> BatchResult | None:
    """Play games on a kernel. Return None if one does not end, so that the ordinary engine reports it."""
    played, columns = kernel(plan.seeds(numbers), None, bool(plan.measures)), empty_columns(plan)
    for name, column in columns.items():
        zeros = bytes(column.itemsize * len(numbers))
        column.frombytes(played[name].astype(column.typecode).tobytes() if name in played else zeros)
    return BatchResult(columns) if played[WINNERS].all() else None


def _on_engine(plan: RunPlan, numbers: range) -> BatchResult:
    batch, rows, scripts = BatchResult(empty_columns(plan)), [], []
    zeros, in_order = dict.fromkeys(batch.columns, 0), itemgetter(*batch.columns)
    details = [(detail.columns(len(plan.bots)), detail.of) for detail in plan.spec.lab.details]
    is_repeatable, has_own = plan.is_repeatable, has_own_rules(plan.options)
    try:
        for played in _played_games(plan, numbers):
            if isinstance(played, Failure):
                batch.failure = played
                break
            row: dict[str, Any] = {**zeros, **Counter(map(_kind, played.events()))}
            state = played.state
            row[WINNERS], row[UNFINISHED] = sum([1 << seat for seat in state.winners]), bool(state.waiting)
            row[DECISIONS], row[FIRST] = len(played.moves), played.first or 0
            row[FINGERPRINT] = fingerprint(plan, played.game) if has_own else 0
            for names, of in details:
                row.update(zip(names, of(state), strict=True))
            if plan.measures and (failure := _measure(plan, played, row)):
                batch.failure = failure
                break
            scripts.append("" if is_repeatable else _script(played.moves))
            rows.append(in_order(row))
    except KeyboardInterrupt:
        batch.interrupted = True
    for column, entries in zip(batch.columns.values(), zip(*rows, strict=True), strict=False):
        column.extend(entries)
    if not is_repeatable:
        batch.scripts = zlib.compress("\n".join(scripts[: len(rows)]).encode())
    return batch


def _played_games(plan: RunPlan, numbers: range) -> Iterator[PlayedGame | Failure]:
    """Play games one at a time: as playouts if the bots and rules are all built in, or else move by move."""
    spec, bots = plan.spec, [*map(plan.spec.find_bot, plan.bots)]
    if playouts := playouts_of(plan.start(numbers.start), bots, spec.lab.most_moves):
        is_measured = bool(plan.measures)
        for number in numbers:
            yield PlayedOut(playouts.play(plan.seed_of(number), is_measured), number, plan.start)
        return
    for number in numbers:
        game = plan.start(number)
        yield play_to_end(plan, number, game) or PlayedGame(game, number, spec.lab.standings)


def _measure(plan: RunPlan, played: PlayedGame, row: dict[str, Any]) -> Failure | None:
    """Add the plan's measures of a finished game to its row. Return any failure."""
    for measure in plan.measures:
        try:
            row[measure.name] = measure.of(played)
        except Exception as error:  # A measure may be a user's own code.
            cause = wording.MEASURE_FAILED.format(name=measure.shown_name, error=wording.raised(error))
            return Failure(played.number, _script(played.moves), cause, traceback.format_exc())
    return None


def fingerprint(plan: RunPlan, game: AnyGame) -> int:
    """Return a number that tells this game from any other, or 0 if its rules cannot change."""
    if not has_own_rules(plan.options):
        return 0
    facts = [(event.kind, event.__getstate__()) for event in history_of(game).events()]
    return zlib.crc32(repr(facts).encode()) >> 1


def _script(moves: Iterable[object]) -> str:
    return ";".join(map(str, moves))


def play_to_end(plan: RunPlan, number: int, game: AnyGame) -> Failure | None:
    """Let the plan's bots finish a game, unless it seems endless. Return any failure."""
    spec, history = plan.spec, history_of(game)
    bots = [spec.find_bot(bot) for bot in plan.bots]
    for _ in range(spec.lab.most_moves(history.origin) - history.move_count):
        if (seat := game.to_move) is None or spec.lab.has_gone_on_too_long(history):
            return None
        move, has_chosen = None, False
        try:
            move, has_chosen = bot_move(game, seat, bots[seat]), True
            game.play(move)  # type: ignore[arg-type, unused-ignore]
        except Exception as error:  # Bots and rules are users' own code, and may raise anything.
            if has_chosen and isinstance(error, IllegalMove):
                cause = wording.BOT_ILLEGAL.format(seat=seat, move=quoted(move), error=error)
                return Failure(number, _script(game.moves), cause)
            sentence = wording.RULE_RAISED if has_chosen else wording.BOT_RAISED
            cause = sentence.format(seat=seat, move=quoted(move), error=cause_of(error))
            return Failure(number, _script(game.moves), cause, traceback.format_exc())
    return None


def has_kernel(spec: AnySpec) -> bool:
    """Whether a game has a batch kernel that can run here. An exported site has no NumPy."""
    return bool(spec.lab.kernel and importlib.util.find_spec("numpy"))
