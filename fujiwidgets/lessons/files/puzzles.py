"""Puzzles: mining them, and reading those that ship. A game's puzzles are a lesson file, easiest first."""

import json
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import count, islice
from math import log2

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.views import View
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons import wording
from fujiwidgets.lessons.files.reader import VERSION
from fujiwidgets.lessons.files.step_reader import Header, read_stage, read_steps
from fujiwidgets.lessons.files.toml_text import parse_toml
from fujiwidgets.lessons.lesson import Concept, Do
from fujiwidgets.lessons.lines import MoveSequence, defence, is_finished, lines, play_line
from fujiwidgets.spec.bots import bot_move
from fujiwidgets.spec.game_spec import AnySpec

GRADES = 3

_LUCKIEST = 0.5
# These keep a puzzle quick to open, since it is proved again each time.
_MOST_LINES = 150
_MOST_POSITIONS = 1500
_FOUND_FOR_EACH_KEPT = 3


@dataclass(frozen=True, eq=False)
class Puzzle:
    """A `do` step, kept as its table in a lesson file until it is first needed."""

    spec: AnySpec
    table: Json

    @cached_property
    def step(self) -> Do:
        (step,) = read_steps([self.table], Header((self.spec,)))
        assert isinstance(step, Do), "a puzzle is a do step"
        return step

    @cached_property
    def view(self) -> View:
        """The learner's view of the position. Unlike `step`, it needs no search."""
        stage = read_stage(self.table, self.spec, Header((self.spec,)))
        view: View = stage.game.view(stage.you)
        return view

    @property
    def concept(self) -> Concept:
        return Concept(self.spec, next(iter(self.table["goal"])))

    @cached_property
    def key(self) -> int:
        """Its id in a learner's record: a hash of the position, which survives a change to the list."""
        return zlib.crc32(json.dumps(self.table["position"], sort_keys=True).encode())

    @cached_property
    def luck(self) -> float:
        """The chance to solve it by moving at random."""
        return _luck(dict(lines(self.step)))

    @cached_property
    def difficulty(self) -> float:
        """A score to sort by: -log2(luck), plus one for each turn, and one if the simple bot fails it."""
        return -log2(self.luck) + self.step.turns + (not self._simple_solves())

    def _simple_solves(self) -> bool:
        step, line = self.step, MoveSequence()
        while not is_finished(step, line, game := play_line(step, line)):
            line += (str(bot_move(game, step.stage.you, self.spec.bots["simple"])),)
        return lines(step)[line]


@cache
def shipped_puzzles(spec: AnySpec) -> tuple[Puzzle, ...]:
    text = (files(f"fujiwidgets.games.{spec.name}") / "teaching" / "puzzles.toml").read_text("utf-8")
    return tuple(Puzzle(spec, table) for table in parse_toml(text)["step"])


def grade(place: int, puzzles: int) -> int:
    """Return the grade, from 0 for easy, of the puzzle at this place in a list of so many."""
    return GRADES * place // puzzles


def mine(spec: AnySpec, wanted: int, seed: int) -> list[Puzzle]:
    """Find `wanted` puzzles, with an equal share for each goal, and return them from easy to hard."""
    kept: list[Puzzle] = []
    for place, goal in enumerate(spec.teaching.puzzles):
        share = len(range(place, wanted, len(spec.teaching.puzzles)))
        found = islice(
            _usable_puzzles(spec, goal, Chance(seed, Stream.PRACTICE, place)), _FOUND_FOR_EACH_KEPT * share
        )
        kept += sorted(found, key=lambda puzzle: -round(puzzle.difficulty, 6))[::_FOUND_FOR_EACH_KEPT]
    return sorted(kept, key=lambda puzzle: round(puzzle.difficulty, 6))


def _usable_puzzles(spec: AnySpec, goal: str, chance: Chance) -> Iterator[Puzzle]:
    """Yield random puzzles that need all their turns, are quick to check, and are hard to guess."""
    for table in filter(None, (spec.teaching.puzzles[goal](chance) for _ in count())):
        puzzle = Puzzle(spec, {"kind": "do", **table})
        try:
            step = puzzle.step
        except InputError:  # Most drafts have no solution.
            continue
        needs_every_turn = all(len(line) == step.turns for line, solves in lines(step).items() if solves)
        is_small = len(lines(step)) <= _MOST_LINES and len(defence(step).searched) <= _MOST_POSITIONS
        if needs_every_turn and is_small and puzzle.luck <= _LUCKIEST:
            yield puzzle


def _luck(found: dict[MoveSequence, bool]) -> float:
    if () in found:
        return found[()]
    firsts = sorted({line[0] for line in found})
    rests = ({line[1:]: solves for line, solves in found.items() if line[0] == first} for first in firsts)
    return sum(map(_luck, rests)) / len(firsts)


def as_lesson(spec: AnySpec, puzzles: list[Puzzle], command: str) -> str:
    """Return puzzles as the text of a lesson file, headed by the command that found them."""
    head = {
        "version": VERSION,
        "title": wording.PUZZLES,
        "game": spec.name,
        "objective": wording.PUZZLES_OBJECTIVE,
    }
    parts = [f"# {command}\n{_as_toml(head)}"]
    for place, puzzle in enumerate(puzzles):
        note = wording.MINED.format(
            grade=wording.GRADES[grade(place, len(puzzles))], tries=round(1 / puzzle.luck)
        )
        parts.append(f"# {note}\n[[step]]\n{_as_toml(puzzle.table)}")
    return "\n".join(parts).rstrip()


def _as_toml(table: Mapping[str, object]) -> str:
    """Return a table as TOML, with one line for each key."""
    # Imported here, since the static site reads puzzles with no third-party package.
    import tomlkit

    def inline(value: object) -> object:
        if not isinstance(value, dict):
            return value
        nested = tomlkit.inline_table()
        nested.update({key: inline(entry) for key, entry in value.items()})
        return nested

    return tomlkit.dumps({key: inline(value) for key, value in table.items()})
