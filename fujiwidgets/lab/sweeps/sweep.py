"""`fujiwidgets.sweep`, and the `Sweep` that it returns."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from math import nan
from typing import Any, overload

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.engine.game import AnyGame
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, within
from fujiwidgets.lab import driver, tables
from fujiwidgets.lab import wording as lab_wording
from fujiwidgets.lab.intervals import Average
from fujiwidgets.lab.measures import Measures, read_measures
from fujiwidgets.lab.playing import RunPlan
from fujiwidgets.lab.plots.drawing import Panel
from fujiwidgets.lab.plots.showing import Plotted
from fujiwidgets.lab.results import Results
from fujiwidgets.lab.run import Run
from fujiwidgets.lab.simulation import Bots, error_in, read_kind
from fujiwidgets.lab.sweeps import panels, wording
from fujiwidgets.lab.sweeps.settings import BOTS, Setting, Value, described, read_swept, reusable
from fujiwidgets.spec.lab import DECISIONS, UNFINISHED, Figure, WinShare

_GAMES = "games"
_MOST_FINDINGS = 5
_ENDINGS = ("", "_low", "_high")
"""Of the columns for a figure's average and the ends of its interval."""


class Sweep(Plotted, tables.Tabled):
    """The runs of a sweep, one for each setting. From one to the next, the last option changes fastest."""

    def __init__(self, swept: Mapping[str, Sequence[Value]], runs: Sequence[Run]) -> None:
        self._swept, self._settings, self._runs = swept, _settings_of(swept), runs

    def __len__(self) -> int:
        return len(self._runs)

    def __iter__(self) -> Iterator[Results]:
        return map(Results, self._runs)

    @overload
    def __getitem__(self, place: int) -> Results: ...
    @overload
    def __getitem__(self, place: slice) -> list[Results]: ...
    def __getitem__(self, place: int | slice) -> Results | list[Results]:
        return self.results[place]

    def __repr__(self) -> str:
        columns = [[option, *(str(it[option].label) for it in self._settings)] for option in self._swept]
        for figure in self._shown:
            averages = self._averages[figure]
            numbers = lab_wording.Numbers.suiting(averages, self._runs[0].is_share(figure))
            columns.append([self._names[figure], *map(numbers.with_interval, averages)])
        rows = [[*map(lab_wording.printable, row)] for row in zip(*columns, strict=True)]
        return "\n".join([f"<Sweep: {self._summary()}>", *tables.as_text(rows), *self.findings])

    @property
    def settings(self) -> list[dict[str, Any]]:
        """Each setting's values, as keywords for `simulate`."""
        return [{option: value.given for option, value in setting.items()} for setting in self._settings]

    @property
    def results(self) -> list[Results]:
        """Each setting's games, as `simulate` would return them."""
        return [*self]

    @property
    def findings(self) -> list[str]:
        """A sentence for each of the first few ways in which a setting broke down."""
        found = [
            f"{_place(setting)}: {finding}"
            for setting, run in zip(self._settings, self._runs, strict=True)
            for finding in run.findings
        ]
        rest = len(found) - _MOST_FINDINGS
        return found[:_MOST_FINDINGS] + [wording.MORE_FINDINGS.format(count=rest)] * (rest > 0)

    @property
    def _figures(self) -> list[Figure]:
        return [*self._runs[0].measures, DECISIONS, *max((run.shares for run in self._runs), key=len)]

    @property
    def _shown(self) -> list[Figure]:
        """The measures, or without any, the length and the first share of wins."""
        return [*self._runs[0].measures] or self._figures[:2]

    @cached_property
    def _averages(self) -> dict[Figure, list[Average]]:
        def average(run: Run, figure: Figure) -> Average:
            is_empty_seat = isinstance(figure, WinShare) and figure not in run.shares
            return Average(nan, nan, nan) if is_empty_seat else run.estimate(figure)

        return {figure: [average(run, figure) for run in self._runs] for figure in self._figures}

    def _table(self) -> tables.Table:
        table: dict[str, list[Any]] = {
            option: [setting[option].label for setting in self._settings] for option in self._swept
        }
        table[_GAMES] = [*map(len, self._runs)]
        if any(unfinished := [sum(run.measured(UNFINISHED)) for run in self._runs]):
            table[UNFINISHED] = unfinished
        for figure, averages in self._averages.items():
            names = (self._names[figure] + ending for ending in _ENDINGS)
            table |= zip(names, map(list, zip(*averages, strict=True)), strict=True)
        return table

    @cached_property
    def _names(self) -> dict[Figure, str]:
        """What each figure is called in a table."""
        measures = self._runs[0].measures
        names = {figure: _column_name(figure) for figure in self._figures if figure not in measures}
        taken = [
            *self._swept,
            _GAMES,
            UNFINISHED,
            *(name + end for name in names.values() for end in _ENDINGS),
        ]
        return names | lab_wording.headings(measures.values(), taken, _ENDINGS)

    def _summary(self) -> str:
        fewest, most = min(map(len, self._runs)), max(map(len, self._runs))
        games = lab_wording.games(most)
        return wording.HEADING.format(
            settings=wording.SETTINGS.format(count=len(self)) if len(self) > 1 else wording.ONE_SETTING,
            game=self._runs[0].plan.spec.title,
            games=games if fewest == most else wording.UNEVEN_GAMES.format(fewest=fewest, most=games),
        )

    def _heading(self) -> list[str]:
        return [f"{self._summary()}.", *self.findings]

    def _panels(self) -> list[Panel]:
        run, drawn = self._runs[0], []
        for figure in self._shown:
            if measure := run.measures.get(figure):
                panel = Panel(measure.shown_name, lab_wording.explained(measure))
            elif figure == DECISIONS:
                panel = Panel(lab_wording.LENGTH_TITLE)
            else:
                panel = Panel(lab_wording.label(run.plan.spec, figure))
            panels.draw(panel, self._swept, self._averages[figure], run.is_share(figure))
            drawn.append(panel)
        return drawn


def sweep(
    game: type[AnyGame] | str,
    over: Mapping[str, Any],
    games: int = 1000,
    *,
    bots: Bots | None = None,
    measures: Measures = (),
    seed: int | None = 0,
    workers: int = 1,
    progress: bool = True,
    **options: Any,
) -> Sweep:
    """Simulate every combination of some values, such as `fw.sweep(fw.Flush, {"hand": [4, 5, 6]})`.

    over: for any option, `rules` and `bots` too: the values to try, or a dictionary that names them.
    games: how many to play with each setting. Every setting gets the same deals.
    The rest is as in `simulate`, and holds for every setting. The bots are "random" by default.
    Rules that are swept are added to any that are given as `rules=`.
    """
    spec, games, seed = read_kind(game, "sweep"), driver.read_games(games), read_seed(seed)
    fixed = values.keyed(options, "option", spec.options) | ({} if bots is None else {BOTS: bots})
    fixed = {name: reusable(value, name) for name, value in fixed.items()}
    swept = read_swept(spec, over, fixed)
    settings, runs = _settings_of(swept), []
    if (total := len(settings) * games) > driver.MOST_GAMES:
        sizes = {"settings": len(settings), "games": games, "total": total, "most": driver.MOST_GAMES}
        raise InputError(wording.TOO_MANY_GAMES.format(**sizes))
    asked = reusable(measures, "measures")
    # A mistake in the measures is no one setting's.
    read_measures(spec, asked)
    for setting in settings:
        keywords = fixed | {option: value.given for option, value in setting.items()}
        seated = keywords.pop(BOTS, "random")
        with within(_place(setting)):
            runs.append(Run(RunPlan.read(spec, keywords, seated, seed, asked)))
    found = Sweep(swept, runs)
    if failed := driver.play([*map(driver.Job.of, runs)], games, workers, progress):
        raise error_in(runs[failed.job], failed.failure, _place(settings[failed.job]))
    driver.warn(sum(map(len, runs)), total, found.findings)
    return found


def _settings_of(swept: Mapping[str, Sequence[Value]]) -> list[Setting]:
    return [dict(zip(swept, chosen, strict=True)) for chosen in product(*swept.values())]


def _place(setting: Setting) -> str:
    return wording.AT_SETTING.format(setting=described(setting))


def _column_name(figure: Figure) -> str:
    if isinstance(figure, WinShare):
        return "won" if figure.seat is None else f"won_{figure.seat}"
    return figure
