"""Play a draft step's position and script as far as they go, and say where they stop."""

from dataclasses import dataclass

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lessons.drafts import wording
from fujiwidgets.lessons.drafts.problems import Problem, refusal
from fujiwidgets.lessons.files.step_reader import Header, read_player, read_script
from fujiwidgets.spec.editing import Position
from fujiwidgets.spec.game_spec import AnySpec


@dataclass(frozen=True, slots=True)
class Staged:
    game: AnyGame | None
    """After as much of the script as can be played. It is shared, so play only on a copy."""
    players: int
    you: Seat
    problems: tuple[Problem, ...]
    unplayed: int = 0
    """How many moves of the script are left."""


def stage(table: Json, spec: AnySpec, header: Header) -> Staged:
    own = table.get("position")
    position = Position(header.position | (own if isinstance(own, dict) else {}), header.folder)
    problems, game = list[Problem](), None
    try:
        game = header.start(spec, own)
    except InputError as error:
        problems += (Problem("position", it) for it in spec.editing.pieces.problems(position) or [str(error)])
    players = game.players if game else spec.editing.pieces.players(position) or spec.player_counts[0]
    lost = [*refusal("you", lambda: read_player(table.get("you", 0), players, ""), wording.CHOOSE_A_PLAYER)]
    you = 0 if lost else read_player(table.get("you", 0), players, "")
    unreadable = [*refusal("script", lambda: read_script(table))]
    script = [] if unreadable else read_script(table)
    for row, (seat, move) in enumerate(script):
        try:
            if game:
                game.play(move, seat)
        except InputError as error:
            problems.append(Problem("script", wording.BAD_SCRIPT.format(number=row + 1, reason=error)))
            break
    unplayed = len(script) - (len(game.moves) if game else 0)
    return Staged(game, players, you, (*problems, *lost, *unreadable), unplayed)


def script_of(game: AnyGame) -> list[object]:
    """Return a game's moves as a step's script."""
    moves = history_of(game).record().moves
    return [move if seat is None else {"seat": seat, "move": move} for seat, move in moves]


def told(spec: AnySpec, game: AnyGame, since: int = 0) -> list[str]:
    """Return a sentence for each of a game's moves, from this one on."""
    return [
        events[0].tell(None)
        if events
        else wording.MADE.format(name=NAMES[seat], move=spec.teaching.instruct(move))
        for seat, move, events in history_of(game).plies[since:]
    ]
