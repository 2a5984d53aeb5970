"""Whole games in words, so that a change of rule, chance, bot or wording shows as a diff.

After a change that is meant, run `python -m tests.games.test_playthroughs` and read the diff.
"""

from pathlib import Path

import pytest

from fujiwidgets.games import specs
from fujiwidgets.spec.bots import bot_move


def playthrough(name):
    spec = specs()[name]
    game, lines = spec.game(players=4, seed=7), []
    while not game.is_over:
        move = bot_move(game, game.to_move, spec.bots["random" if game.to_move % 2 else "simple"])
        lines += [f"{event.rule:22}{event.text}\n" for event in game.play(move)]
    return "".join(lines)


def golden(name):
    return Path(__file__).parent / name / "playthrough.txt"


@pytest.mark.parametrize("name", specs())
def test_seed_7_plays_as_it_always_has(name):
    assert playthrough(name) == golden(name).read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in specs():
        golden(name).write_text(playthrough(name), encoding="utf-8")
