"""`fujiwidgets.tournament`, and the `Tournament` that it returns."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from itertools import pairwise
from math import comb
from typing import Any

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.lab import driver, intervals, tables
from fujiwidgets.lab import wording as lab_wording
from fujiwidgets.lab.playing import RunPlan
from fujiwidgets.lab.plots import charts
from fujiwidgets.lab.plots.drawing import Panel
from fujiwidgets.lab.plots.showing import Plotted
from fujiwidgets.lab.run import read_number
from fujiwidgets.lab.simulation import SimulationError, read_kind
from fujiwidgets.lab.tournaments import wording
from fujiwidgets.lab.tournaments.referee import Foul, play_games
from fujiwidgets.lab.tournaments.schedule import Schedule, read_bots
from fujiwidgets.lab.tournaments.scores import Games, Score
from fujiwidgets.spec.bots import Bot, bot_move
from fujiwidgets.spec.game_spec import AnySpec

_PERCENT = lab_wording.Numbers(1, is_share=True)
_MOST_PAIRS_TOLD = 10


class Forfeit:
    """One game that a bot lost by raising, or by playing illegally.

    `bot` is its name, `number` the game's, and `cause` a sentence. `traceback` is "" for an illegal move.
    """

    def __init__(self, games: Games, foul: Foul) -> None:
        self._games, self._foul = games, foul
        self.bot, self.number, self.seat = games.schedule.names[foul.bot], foul.number, foul.seat
        self.cause, self.traceback = foul.cause, foul.trace

    def __repr__(self) -> str:
        move = self._foul.moves_before + 1
        return wording.FORFEIT.format(bot=self.bot, number=self.number, move=move, cause=self.cause)

    @property
    def game(self) -> AnyGame:
        """The position in which the bot failed."""
        game = self._games.game(self.number)
        history_of(game).rewind(self._foul.moves_before)
        return game

    def retry(self, bot: Bot | None = None) -> object:
        """Play that move again, with the same view, moves and chance. It raises as it did, or is returned.

        bot: a mended bot, to ask in place of the one that failed.
        """
        game, schedule = self.game, self._games.schedule
        move = bot_move(game, self.seat, schedule.deals.spec.find_bot(bot or schedule.bots[self._foul.bot]))
        game.play(move)
        return move


class Tournament(Plotted, tables.Tabled):
    """The games of a tournament. A bot's share is of the seats that it played: how many of them won."""

    _index = "bot"

    def __init__(self, games: Games) -> None:
        self._games = games

    def __len__(self) -> int:
        return len(self._games)

    def __repr__(self) -> str:
        rows = [wording.HEADS] + [
            (str(place), lab_wording.printable(it.name), _PERCENT.with_interval(it.average), str(it.forfeits))
            for place, it in enumerate(self._scores, start=1)
        ]
        table = tables.as_text([row if self.forfeits else row[:-1] for row in rows])
        return "\n".join([f"<Tournament: {self._summary()}>", *table, *self._footing()])

    @property
    def _spec(self) -> AnySpec:
        return self._games.schedule.deals.spec

    @cached_property
    def _scores(self) -> list[Score]:
        return self._games.scores()

    @property
    def ranking(self) -> list[str]:
        """The bots' names, best first."""
        return [score.name for score in self._scores]

    @property
    def shares(self) -> dict[str, float]:
        """Each bot's share of wins."""
        return {score.name: score.share for score in self._scores}

    @property
    def intervals(self) -> dict[str, tuple[float, float]]:
        """For each bot, the two ends of the 95% interval of its share of wins."""
        return {score.name: score.average[1:] for score in self._scores}

    @cached_property
    def forfeits(self) -> list[Forfeit]:
        """Every forfeit, in the order of the games."""
        return [Forfeit(self._games, foul) for foul in self._games.fouls]

    @property
    def findings(self) -> list[str]:
        """A sentence for each bot that forfeited, and one if any game did not end."""
        found = [self._forfeits_of(score) for score in self._scores if score.forfeits]
        if endless := self._games.endless:
            found.append(wording.ENDLESS.format(count=endless, games=lab_wording.games(len(self))))
        return found

    def game(self, number: int) -> AnyGame:
        """That very game, as far as it was played. Games count from 0."""
        return self._games.game(read_number(number, len(self)))

    def seating(self, number: int) -> list[str]:
        """The name of the bot in each seat of that game."""
        schedule = self._games.schedule
        return [schedule.names[bot] for bot in schedule.seating(read_number(number, len(self)))]

    def _forfeits_of(self, score: Score) -> str:
        place, first = next((place, it) for place, it in enumerate(self.forfeits) if it.bot == score.name)
        schedule = self._games.schedule
        return wording.FORFEITED.format(
            bot=score.name,
            count=score.forfeits,
            games=lab_wording.games(score.games),
            number=first.number,
            seed=schedule.deals.seed_of(schedule.deal_of(first.number)),
            move=first._foul.moves_before + 1,
            cause=first.cause.removesuffix("."),
            place=place,
        )

    def _table(self) -> tables.Table:
        heads = ("bot", "share", "low", "high", "wins", "tries", "games", "forfeits")
        rows = (
            (it.name, *it.average, sum(it.wins), sum(it.tries), it.games, it.forfeits) for it in self._scores
        )
        return dict(zip(heads, map(list, zip(*rows, strict=True)), strict=True))

    def _summary(self) -> str:
        count = len(self._scores)
        bots = wording.BOTS.format(count=count) if count > 1 else wording.ONE_BOT
        return wording.SUMMARY.format(games=lab_wording.games(len(self)), game=self._spec.title, bots=bots)

    def _heading(self) -> list[str]:
        return [f"{self._summary()}. {wording.IN_TEAMS if self._spec.is_cooperative else wording.ROTATED}"]

    def _footing(self) -> list[str]:
        # Any two bots could have come out next to each other, so all pairs share the risk of a false lead.
        pairs = comb(len(self._scores), 2)
        close = [
            wording.PAIR.format(ahead=ahead.name, behind=behind.name)
            for ahead, behind in pairwise(self._scores)
            if not ahead.is_clearly_ahead_of(behind, intervals.RISK / pairs)
        ]
        if (untold := len(close) - _MOST_PAIRS_TOLD) > 1:
            close[_MOST_PAIRS_TOLD:] = [wording.MORE_PAIRS.format(count=untold)]
        verdict = wording.TOO_CLOSE.format(pairs="; ".join(close)) if close else wording.ALL_CLEAR
        return [verdict] * bool(pairs) + self.findings

    def _panels(self) -> list[Panel]:
        panel, scores = Panel(lab_wording.WINS_TITLE, wording.NOTE), self._scores
        rows = [charts.Row(it.name, [charts.Mark(it.average, _PERCENT.one(it.share))]) for it in scores]
        wins, tries = sum(sum(it.wins) for it in scores), sum(sum(it.tries) for it in scores)
        charts.bars(panel, rows, reference=wins / max(1, tries))
        return [panel]


def tournament(
    game: type[AnyGame] | str,
    bots: Mapping[str, str | Bot] | Sequence[str | Bot],
    games: int = 1000,
    *,
    seed: int | None = 0,
    workers: int = 1,
    progress: bool = True,
    **options: Any,
) -> Tournament:
    """Rank some bots, such as `fw.tournament(fw.Flush, {"mine": my_bot, "simple": "simple"})`.

    bots: by name, each a function or a built-in bot's name. There may be more or fewer than seats.
    games: how many to play in all. Each deal is played once for each bot, with the seats rotated.
    The rest is as in `simulate`.
    """
    spec, games = read_kind(game, "tournament"), driver.read_games(games)
    named = read_bots(spec, bots)
    if games < len(named):
        raise InputError(wording.TOO_FEW_GAMES.format(count=len(named), games=games))
    schedule = Schedule(RunPlan.read(spec, options, "random", seed), (*named,), (*named.values(),))
    store = Games(schedule)
    failed = driver.play([driver.Job(store, partial(play_games, schedule))], games, workers, progress)
    found = Tournament(store)
    if failed:
        number, moves = failed.failure.number, failed.failure.moves
        raise SimulationError(failed.failure, schedule.deals.replay(schedule.deal_of(number), moves), found)
    driver.warn(len(found), games, found.findings)
    return found
