"""`Results` and `Comparison`: what `simulate` and `compare` return."""

import csv
import io
import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.inputs.errors import InputError, quoted, unknown
from fujiwidgets.lab import intervals, plots, wording
from fujiwidgets.lab.differences import Difference, differences
from fujiwidgets.lab.playing import FINGERPRINT
from fujiwidgets.lab.run import Run
from fujiwidgets.spec.lab import DECISIONS, FIRST, UNFINISHED, WINNERS

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray

_ROWS_AT_A_TIME = 10_000


class Results:
    """The games of one run. Each array has a row a game, and is read-only."""

    def __init__(self, run: Run) -> None:
        self._run = run

    def __len__(self) -> int:
        return len(self._run)

    def __repr__(self) -> str:
        run = self._run
        shares = (f"{sum(run.measured(share)) / max(1, len(run)):.1%}" for share in run.shares)
        summary = f"<Results: {wording.games(len(run))} of {run.plan.spec.title}, wins {' '.join(shares)}>"
        return "\n".join([summary, *run.findings])

    def _column(self, name: str) -> "NDArray[Any]":
        import numpy as np

        column = self._run.columns[name]
        return np.frombuffer(memoryview(column).toreadonly(), column.typecode)[: len(self)]

    @cached_property
    def wins(self) -> "NDArray[np.bool_]":
        """Games by seats: whether that seat won."""
        import numpy as np

        winners = self._column(WINNERS)
        wins = np.stack([winners >> seat & 1 == 1 for seat in range(self._run.players)], axis=1)
        wins.flags.writeable = False
        return wins

    @property
    def decisions(self) -> "NDArray[np.int32]":
        """How many moves each game took."""
        return self._column(DECISIONS)

    @property
    def first(self) -> "NDArray[np.int32]":
        """The seat that moved first."""
        return self._column(FIRST)

    @property
    def unfinished(self) -> "NDArray[np.bool_]":
        """Whether each game was stopped because it seemed endless."""
        return self._column(UNFINISHED).astype(bool)

    @property
    def findings(self) -> list[str]:
        """A sentence for each way in which the design broke down: it did not end, or the cards ran out."""
        return self._run.findings

    @property
    def events(self) -> "dict[str, NDArray[np.int32]]":
        """For each kind of event, how often it happened in each game."""
        return {kind: self._column(kind) for kind in self._run.plan.spec.events}

    @property
    def measures(self) -> "dict[str, NDArray[np.float64]]":
        """For each measure that was asked for, its value in each game."""
        return {measure.name: self._column(measure.name) for measure in self._run.plan.measures}

    @property
    def intervals(self) -> "NDArray[np.float64]":
        """For each seat, the two ends of the 95% interval of its share of wins."""
        import numpy as np

        return np.array([intervals.of_a_share(int(won), len(self)) for won in self.wins.sum(axis=0)])

    def game(self, number: int) -> AnyGame:
        """That very game, played to its end. Games count from 0."""
        return self._run.game(number)

    def _table(self) -> "dict[str, NDArray[Any]]":
        import numpy as np

        seeds = self._run.plan.seeds(range(len(self))).astype(np.int64)
        head: dict[str, NDArray[Any]] = {
            "game": np.arange(len(self)),
            "seed": seeds,
            FIRST: self.first,
            DECISIONS: self.decisions,
        }
        head |= {UNFINISHED: self.unfinished} if self.unfinished.any() else {}
        return head | {f"won_{seat}": won for seat, won in enumerate(self.wins.T)} | self.events

    def to_frame(self) -> "pd.DataFrame":
        """A pandas frame with a row a game."""
        try:
            import pandas as pd
        except ImportError:
            raise ImportError("to_frame needs pandas: pip install pandas. to_csv works without it.") from None
        return pd.DataFrame(self._table()).set_index("game")

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str | None:
        """Write the same table as CSV, with wins as 1 and 0. Without a path, give its text."""
        table = self._table()
        with io.StringIO() if path is None else Path(path).open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(table)
            for start in range(0, len(self), _ROWS_AT_A_TIME):
                part = (
                    column[start : start + _ROWS_AT_A_TIME].astype("q").tolist() for column in table.values()
                )
                writer.writerows(zip(*part, strict=True))
            return file.getvalue() if isinstance(file, io.StringIO) else None

    def _repr_svg_(self) -> str:
        runs = [self._run]
        return plots.drawn([plots.wins(runs), plots.lengths(runs), plots.events(runs, self._run.events)])


class Comparison(Mapping[str, Difference]):
    """A `Difference` for each seat ("seat 0") or the "team", for "decisions", and for each event's kind."""

    def __init__(self, first: Run, second: Run) -> None:
        self._runs = first, second
        found = differences(first, second, {*first.events, *second.events})
        self._found = {difference.name: difference for difference in found.values()}

    def __getitem__(self, name: str) -> Difference:
        if name not in self._found:
            raise KeyError(unknown("figure", name, self._found))
        return self._found[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def __repr__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> list[str]:
        paired = wording.PAIRED.format(
            games=wording.games(min(map(len, self._runs))), game=self._runs[0].plan.spec.title
        )
        first, second = (run.first(min(map(len, self._runs))).columns for run in self._runs)
        if all(first[name] == second[name] for name in first.keys() - {FINGERPRINT}):
            paired = f"{paired} {wording.IDENTICAL}"
        findings = (
            wording.IN_VERSION.format(version=version.capitalize(), finding=finding)
            for version, run in zip(wording.VERSIONS, self._runs, strict=True)
            for finding in run.findings
        )
        return [paired, *findings, *map(str, self._worth_telling()), wording.BY_LUCK]

    def _worth_telling(self) -> list[Difference]:
        """Return the differences, without the kinds of event whose average has not changed at all."""
        kinds = self._runs[0].plan.spec.events
        return [found for name, found in self.items() if found.change or name not in kinds]

    def _repr_html_(self) -> str:
        panels = [
            plots.changes(self._worth_telling(), self._runs[0].shares),
            plots.wins(self._runs),
            plots.lengths(self._runs),
        ]
        head, *sentences, foot = (escape(line, quote=False) for line in self._lines())
        items = "".join(f"<li>{sentence}</li>" for sentence in sentences)
        return f"<div><p>{head}</p>{plots.drawn(panels, wording.VERSIONS)}<ul>{items}</ul><p>{foot}</p></div>"


def compare(first: Results, second: Results) -> Comparison:
    """How the second run differs from the first. They need the same seed, and are paired game by game."""
    for results in (first, second):
        if not isinstance(results, Results):
            raise InputError(f"compare takes the results of two calls of fw.simulate, not {quoted(results)}.")
    return Comparison(first._run, second._run)
