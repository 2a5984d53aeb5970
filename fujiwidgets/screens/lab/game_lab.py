"""The lab: two versions of a game, a guess, and what many games of each show.

The page asks for the games a moment's worth at a time. So it needs no thread, and can always be stopped.
"""

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.games import find_spec
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError
from fujiwidgets.inputs.values import Json
from fujiwidgets.lab import plots
from fujiwidgets.lab import wording as lab_wording
from fujiwidgets.lab.differences import differences
from fujiwidgets.lab.playing import Job, has_kernel
from fujiwidgets.lab.run import Run
from fujiwidgets.screens import wording
from fujiwidgets.screens.screen import Screen
from fujiwidgets.screens.table.seating import read_seating
from fujiwidgets.screens.table.table import TableScreen
from fujiwidgets.spec.game_spec import AnySpec

MOST_GAMES = 100_000
_SECONDS_AT_A_TIME = 0.15
# A game between strong bots takes seconds.
_BOTS = ("simple", "random")
_GUESSES = ("higher", "same", "lower")


class LabComparison:
    """One change, being tried."""

    def __init__(self, spec: AnySpec, message: Json, seed: int) -> None:
        self.number = values.whole(message.get("change"), "The change", 0, len(spec.lab.questions) - 1)
        self.change = spec.lab.questions[self.number]
        self.guess = values.one_of(message.get("guess"), "guess", _GUESSES)
        self.bots = values.one_of(message.get("bots"), "bot", _BOTS)
        self.games = values.whole(message.get("games"), "The number of games", 1, MOST_GAMES)
        versions = self.change.before, self.change.before | self.change.after
        self.runs = [Run(Job.read(spec, options, self.bots, seed)) for options in versions]

    @property
    def done(self) -> int:
        return min(map(len, self.runs))

    @property
    def is_running(self) -> bool:
        return self.done < self.games

    def work(self) -> None:
        if failure := min(self.runs, key=len).play_more(self.games, _SECONDS_AT_A_TIME).failure:
            self.games = self.done
            raise InputError(f"Game {failure.number}: {failure.cause}")

    def findings(self) -> Json:
        runs, labels = [run.first(self.done) for run in self.runs], self.change.labels
        kinds = runs[0].job.spec.lab.notable_events
        found = differences(runs[0], runs[1], [*kinds, self.change.watch])
        panels = [
            plots.changes([*found.values()], runs[0].shares),
            plots.wins(runs),
            plots.lengths(runs),
            plots.events(runs, kinds),
        ]
        watched = found.pop(self.change.watch)
        return {
            "verdict": watched.verdict,
            "sentence": watched.sentence,
            "others": [{"sentence": other.sentence, "verdict": other.verdict} for other in found.values()],
            "plots": [
                {"title": panel.title, "svg": plots.drawn([panel], labels if place else ())}
                for place, panel in enumerate(panels)
            ],
            "note": f"{lab_wording.BY_LUCK} {lab_wording.SHARED_WINS}",
        }


class LabScreen(Screen):
    def __init__(self, spec: AnySpec, seed: object = None) -> None:
        self.spec = spec
        self.trial: LabComparison | None = None
        self.table: TableScreen | None = None
        self._seed = None if seed is None else read_seed(seed)

    @property
    def address(self) -> str:
        return f"lab/{self.spec.name}" + (f"/table{self.table.address}" if self.table else "")

    def inner(self) -> Screen | None:
        return self.table

    def on_game(self, message: Json) -> None:
        self.spec, self.trial = find_spec(message.get("game")), None

    def on_run(self, message: Json) -> None:
        self.trial = LabComparison(self.spec, message, read_seed(self._seed))

    def on_work(self, message: Json) -> None:
        if self.trial and self.trial.is_running:
            self.trial.work()

    def on_stop(self, message: Json) -> None:
        trial = self._begun()
        trial.games = trial.done
        self.trial = trial if trial.done else None

    def on_more(self, message: Json) -> None:
        trial = self._begun()
        trial.games = min(MOST_GAMES, 4 * trial.games)

    def on_again(self, message: Json) -> None:
        self.trial = None

    def on_watch(self, message: Json) -> None:
        trial = self._begun()
        run = trial.runs[values.whole(message.get("version"), "The version", 0, 1)]
        number = values.whole(message.get("number"), "The game number", 1, max(1, trial.done))
        game, label = run.game(number - 1), trial.change.labels[trial.runs.index(run)]
        self._title = wording.LAB_GAME.format(number=number, version=label)
        self.table = TableScreen(game, read_seating(self.spec, game.players, bots=trial.bots))
        self.table.on_replay({})

    def on_leave(self, message: Json) -> None:
        self.table = None

    def view(self) -> Json:
        if self.table:
            return self.table.view() | {"canLeave": True, "title": self._title}
        view: Json = {
            "screen": "lab",
            "game": self.spec.name,
            "changes": [
                {
                    "question": change.question,
                    "labels": change.labels,
                    "watch": lab_wording.label(self.spec, change.watch),
                }
                for change in self.spec.lab.questions
            ],
            # A game with no kernel is a hundred times as slow.
            "sizes": (20, 1000, 10_000, MOST_GAMES) if has_kernel(self.spec) else (10, 50, 200, 1000),
            "bots": _BOTS,
        }
        if trial := self.trial:
            asked = {"change": trial.number, "guess": trial.guess, "bots": trial.bots, "games": trial.games}
            view["run"] = asked | {
                "done": trial.done,
                "running": trial.is_running,
                "canGrow": trial.games < MOST_GAMES,
            }
            if trial.done and not trial.is_running:
                view["found"] = trial.findings()
        return view

    def _begun(self) -> LabComparison:
        if self.trial is None:
            raise InputError(wording.NOT_RUN)
        return self.trial
