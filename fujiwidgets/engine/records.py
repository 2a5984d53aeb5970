"""The saved form of a game: its name, options, seed and moves, as versioned JSON."""

import json
from dataclasses import dataclass

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.engine.seats import NAMES, Seat, read_seat
from fujiwidgets.inputs import values
from fujiwidgets.inputs.documents import GAME, read_document
from fujiwidgets.inputs.errors import InputError, quoted, within
from fujiwidgets.inputs.values import Json

VERSION = 2
"""The newest. A game is saved as version 1 unless it needs more, so that older releases can open it."""
MOST_MOVES = 100_000
LARGEST_RECORD = 10_000_000
"""In bytes. It is above the limit for other files, to leave room for that many moves of any game."""

_KEYS = ("format", "version", "game", "options", "seed", "moves")
_TOO_LONG = (
    "This game is too long to save: it has {size:,} {unit}, and the limit is {limit:,}. "
    "Undo some moves to save it."
)


@dataclass(frozen=True, slots=True)
class GameRecord:
    """All that is needed to replay a game. The game checks the options and moves when it is replayed."""

    game: str
    options: Json
    seed: int
    moves: tuple[tuple[Seat | None, str], ...]
    """A move names its seat only where that was not the first seat waiting."""
    seating: Json | None = None
    """Who played at the table that saved it. The game itself does not depend on this."""
    version: int = 1

    def to_json(self) -> str:
        """Return the record as text, or raise InputError if it would be too large to open again."""
        if len(self.moves) > MOST_MOVES:
            raise InputError(_TOO_LONG.format(size=len(self.moves), unit="moves", limit=MOST_MOVES))
        moves = [move if seat is None else {"seat": seat, "move": move} for seat, move in self.moves]
        fields = (GAME, self.version, self.game, self.options, self.seed, moves)
        seating = {} if self.seating is None else {"seating": self.seating}
        text = json.dumps(dict(zip(_KEYS, fields, strict=True)) | seating)
        if len(text) > LARGEST_RECORD:
            raise InputError(_TOO_LONG.format(size=len(text), unit="bytes", limit=LARGEST_RECORD))
        return text


def read_record(text: str) -> GameRecord:
    """Read the text of a saved game, without replaying it."""
    data = read_document(text, GAME, VERSION)
    record = values.keyed(data, "key", (*_KEYS, "seating"), required=_KEYS)
    if record["seed"] is None:
        raise InputError("The seed is missing.")
    for key, kind, wanted in (("options", dict, "a table"), ("moves", list, "a list")):
        if not isinstance(record[key], kind):
            raise InputError(f"{key!r} must be {wanted}, not {quoted(record[key])}.")
    moves = values.items(record["moves"], "'moves'", MOST_MOVES)
    return GameRecord(
        values.text(record["game"], "The game", 40),
        record["options"],
        read_seed(record["seed"]),
        tuple(_read_move(number, move) for number, move in enumerate(moves, start=1)),
        values.keyed(record["seating"], "seating key", ("humans", "bots")) if "seating" in record else None,
        values.whole(record["version"], "The version", 1, VERSION),
    )


def _read_move(number: int, move: object) -> tuple[Seat | None, str]:
    if not isinstance(move, dict):
        return None, str(move)
    with within(f"move {number}"):
        entry = values.keyed(move, "key", ("seat", "move"), required=("seat", "move"))
        return read_seat(entry["seat"], len(NAMES)), str(entry["move"])
