"""Play some of a tournament's games. A bot that raises or plays illegally forfeits."""

import sys
import traceback
import zlib
from dataclasses import dataclass, field
from typing import NamedTuple

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.inputs.errors import IllegalMove, quoted
from fujiwidgets.lab import wording
from fujiwidgets.lab.playing import Failure, fingerprint
from fujiwidgets.lab.tournaments.schedule import Schedule
from fujiwidgets.lab.wording import raised
from fujiwidgets.spec.bots import Bot, bot_move, random_bot


class Foul(NamedTuple):
    """Why a bot forfeited a game. `bot` is its place in the schedule."""

    number: int
    bot: int
    seat: Seat
    moves_before: int
    cause: str
    trace: str


class Outcome(NamedTuple):
    """How one game ended."""

    winners: int
    """A bit for each seat that won, unless its bot had forfeited."""
    is_endless: bool
    checksum: int


@dataclass
class Played:
    """Some consecutive games. After a failure or an interrupt, it has those that finished."""

    outcomes: list[Outcome] = field(default_factory=list)
    fouls: list[Foul] = field(default_factory=list)
    scripts: bytes = b""
    """A line of moves for each game, compressed."""
    failure: Failure | None = None
    interrupted: bool = False

    def __len__(self) -> int:
        return len(self.outcomes)

    def script(self, place: int) -> str:
        return zlib.decompress(self.scripts).decode().split("\n")[place]


def play_games(schedule: Schedule, numbers: range) -> Played:
    """Play the games with these numbers."""
    played, scripts, fouls = Played(), [], list[Foul]()
    try:
        for number in numbers:
            referee = _Referee(schedule, number)
            if failure := referee.play():
                played.failure = failure
                break
            scripts.append(_script(referee.game))
            fouls += referee.fouls.values()
            played.outcomes.append(referee.outcome())
    except KeyboardInterrupt:
        played.interrupted = True
    played.fouls = [foul for foul in fouls if foul.number < numbers.start + len(played)]
    played.scripts = zlib.compress("\n".join(scripts).encode())
    return played


class _Referee:
    """Runs one game. A random player takes over from a bot that forfeits, so that the others can finish."""

    def __init__(self, schedule: Schedule, number: int) -> None:
        self._plan, self._number, self._seating = schedule.deals, number, schedule.seating(number)
        self._spec = self._plan.spec
        self._bots = [self._spec.find_bot(schedule.bots[bot]) for bot in self._seating]
        self.game = self._plan.start(schedule.deal_of(number))
        self.fouls: dict[int, Foul] = {}

    def play(self) -> Failure | None:
        """Play to the end. Return the failure of a house rule, which is no bot's fault."""
        game, history = self.game, history_of(self.game)
        while (seat := game.to_move) is not None and not self._is_lost:
            if self._spec.lab.is_given_up(history):
                break
            try:
                self._take_turn(seat, random_bot if self._seating[seat] in self.fouls else self._bots[seat])
            except Exception as error:  # A rule may be a user's own code.
                cause = wording.RULE_RAISED.format(seat=seat, move="a move", error=raised(error))
                return Failure(self._number, _script(game), cause, traceback.format_exc())
        return None

    def outcome(self) -> Outcome:
        winners = sum(1 << seat for seat in self.game.winners if self._seating[seat] not in self.fouls)
        return Outcome(winners, not (self.game.is_over or self._is_lost), fingerprint(self._plan, self.game))

    @property
    def _is_lost(self) -> bool:
        """Whether a team has forfeited, which leaves nobody to play on for."""
        return bool(self.fouls) and self._spec.is_cooperative

    def _take_turn(self, seat: Seat, bot: Bot) -> None:
        try:
            move = bot_move(self.game, seat, bot)
        except (Exception, SystemExit) as error:  # A bot may raise anything, or call exit().
            trace = traceback.format_exc()
            # If this raises too, a rule did, before the bot was asked.
            self.game.legal_moves(seat)
            self._forfeit(seat, wording.BOT_RAISED.format(seat=seat, error=raised(error)), trace, error)
            return
        try:
            self.game.play(move)
        except IllegalMove as error:
            self._forfeit(
                seat, wording.BOT_ILLEGAL.format(seat=seat, move=quoted(move), error=error), "", error
            )

    def _forfeit(self, seat: Seat, cause: str, trace: str, error: BaseException) -> None:
        bot, moves = self._seating[seat], history_of(self.game).move_count
        # The stand-in cannot be at fault, and would be asked for ever.
        if bot in self.fouls:
            raise RuntimeError(cause) from error
        # A broken bot fails in the same way in every game, so one copy of the words will do.
        self.fouls[bot] = Foul(self._number, bot, seat, moves, sys.intern(cause), sys.intern(trace))


def _script(game: AnyGame) -> str:
    return ";".join(map(str, game.moves))
