"""The lab's screen judges many measures at once, and must seldom find a change where there is none."""

import pytest

from fujiwidgets.lab.run import Run
from fujiwidgets.lab.studio.findings import judge
from tests.lab.studio.designs import GUESS, designed, played


def parts(design, version, games, count, seed):
    """Cut one long run into many. Every game has its own deal, so they are independent."""
    whole = played(design, version, games * count, seed)
    for start in range(0, len(whole), games):
        part = Run(whole.plan)
        part.columns = {name: column[start : start + games] for name, column in whole.columns.items()}
        yield part


def changes_found(design, games, pairs):
    """Return, for each pair of runs on different seeds, the measures said to be higher or lower."""
    rivals, owns = parts(design, design.rival, games, pairs, 1), parts(design, design.own, games, pairs, 2)
    findings = (judge(design, GUESS, rival, own, 0) for rival, own in zip(rivals, owns, strict=True))
    return [
        {name: row.verdict for name, row in found.rows.items() if row.verdict in ("higher", "lower")}
        for found in findings
    ]


@pytest.mark.parametrize(
    ("game", "games", "pairs"), [("flush", 2000, 200), ("flush", 100, 1000), ("daifugo", 100, 400)]
)
def test_two_identical_designs_differ_in_at_most_one_test_of_twenty(game, games, pairs):
    false_findings = sum(map(bool, changes_found(designed(game), games, pairs)))
    assert false_findings <= 0.05 * pairs


def test_a_real_change_is_found_every_time():
    found = changes_found(designed("flush", hand="4"), 2000, 20)
    assert all(changes["lead_changes"] == changes["length"] == "lower" for changes in found)
