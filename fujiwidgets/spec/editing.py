"""What a game provides for the lesson editor: a way to set up a position, and plain words for its lists."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.settings import Setting, SettingValue


class Placement(NamedTuple):
    """One press on a position that is being set up. Each game has its own verbs."""

    verb: str
    seat: int = 0
    value: str = ""
    at: str = ""


class Position(NamedTuple):
    """A game's options as a lesson has them. They may be unfinished, so that no game starts from them."""

    options: Json
    folder: Path | None = None
    """Where any file that they name is."""


class Pieces:
    """Sets up one game's positions. This base class has none to place, so its games are always dealt.

    A method that changes a position returns only the options that change, with None for one that goes.
    """

    def players(self, position: Position) -> int | None:
        """Return how many seats the placed pieces are for, or None if they do not tell."""
        return None

    def layout(self, position: Position) -> Mapping[str, object] | None:
        """Return what the game's set-up in the front end draws."""
        return None

    def place(self, position: Position, placement: Placement) -> Json:
        return {}

    def choose(self, position: Position, name: str, value: object) -> Json:
        """Change the players or a setting, along with whatever would no longer fit."""
        return {name: value}

    def settings(self, position: Position, usual: Sequence[Setting]) -> Sequence[Setting]:
        """Return the settings that apply to this position, given those of the set-up screen."""
        return usual

    def problems(self, position: Position) -> list[str]:
        """Return what is wrong with the pieces, in words for a teacher. The engine finds all the rest."""
        return []

    def is_dealt(self, position: Position) -> bool:
        """Whether chance decides the pieces, and `take_over` must come before any is placed."""
        return False

    def take_over(self, position: Position, is_played: bool) -> tuple[Json, Seat]:
        """Turn a deal into placed pieces. Return the seat that becomes seat 0 too.

        If it `is_played` on by a script, whatever is drawn later must stay the same.
        """
        return {}, 0

    def deal(self, position: Position) -> Json:
        """Leave the pieces to chance again. The caller changes the seed."""
        return {}

    def from_record(self, options: Json) -> Json:
        """Return a record's options as a lesson can hold them, which is without None."""
        return options


@dataclass(frozen=True, slots=True)
class MeasureOption:
    """One option of an experiment. A choice whose value is empty leaves the option out."""

    setting: Setting
    control: Literal["menu", "chips", "dice", "rules"] = "menu"


@dataclass(frozen=True, slots=True)
class MeasureForm:
    """A kind of experiment in plain words, with the settings that a new one starts from."""

    label: str
    options: tuple[MeasureOption, ...]
    examples: tuple[Json, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class EditingSpec:
    """Where a label is missing, the editor shows the name that a lesson file has."""

    pieces: Pieces = field(default_factory=Pieces)
    first_position: Json = field(default_factory=dict)
    """What a new step starts from."""
    questions: Mapping[str, str] = field(default_factory=dict)
    question_notes: Mapping[str, str] = field(default_factory=dict)
    """What a question needs of the position and the move."""
    goals: Mapping[str, str] = field(default_factory=dict)
    """Each is said of a player: "has a card flushed"."""
    measures: Mapping[str, MeasureForm] = field(default_factory=dict)
    more_settings: tuple[Setting, ...] = ()
    """Options for positions and experiments that the set-up screen does not offer."""
    offers: tuple[SettingValue, ...] = ()
    """The moves that can get a button in a `do` step."""
    closing_moves: Mapping[str, str] = field(default_factory=dict)
    """By goal: the `then` that plays on until it is settled."""


def plain_choices(*found: object) -> tuple[SettingValue, ...]:
    """Return choices that are their own labels."""
    return tuple(SettingValue(str(value), str(value)) for value in found)
