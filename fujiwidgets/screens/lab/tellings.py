"""The games of a test that are worth watching, each with its story and a line for every seat."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.speech import capital, card_count, players
from fujiwidgets.lab.playing import RunPlan
from fujiwidgets.lab.studio.design import studio_of
from fujiwidgets.lab.studio.findings import Findings, Telling
from fujiwidgets.lab.studio.testing import plan_of, played
from fujiwidgets.screens.lab import wording
from fujiwidgets.spec.measures import PlayedGame

if TYPE_CHECKING:
    from fujiwidgets.wire.lab import TellingView

_MOST_POINTS = 80


def tellings_of(found: Findings) -> "list[TellingView]":
    plan = plan_of(found.design, found.design.own, found.seed)
    # With endless games among them, none is typical.
    kinds = [kind for kind in found.tellings if kind != "typical" or not found.unfinished[1]]
    return [_telling(plan, kind, found.tellings[kind]) for kind in kinds]


def result_of(game: AnyGame) -> str:
    moves = history_of(game).move_count
    if not game.is_over:
        return wording.ENDLESS_GAME.format(moves=moves)
    winners = capital(players(game.winners, None)) if game.winners else ""
    result = wording.WON.format(winners=winners) if winners else wording.NOBODY_WON
    return wording.LONG_GAME.format(moves=moves, result=result)


def _telling(plan: RunPlan, kind: Telling, number: int) -> "TellingView":
    studio, game = studio_of(plan.spec), played(plan, number)
    record = PlayedGame(game, number, plan.spec.lab.standings)
    standings, highlight = record.standings, studio.highlight
    moves, points = len(standings) - 1, min(len(standings), _MOST_POINTS)
    drawn = [standings[round(point * moves / max(1, points - 1))] for point in range(points)]
    star = game.winners[0] if len(game.winners) == 1 else None
    tab, title, sentence = wording.TABS.get(kind, ""), wording.TITLES.get(kind, ""), result_of(game)
    if kind == "highlight":
        if highlight.is_told_halfway:
            star = max(game.winners or range(game.players), key=standings[moves // 2].__getitem__)
        else:
            star = min(range(game.players), key=standings[-1].__getitem__)
        value, tab, title = int(highlight.measure.of(record)), highlight.tab, highlight.title
        sentence = highlight.sentence.format(name=NAMES[star], value=value, cards=card_count(value))
    return {
        "kind": kind,
        "tab": tab,
        "title": title,
        "sentence": sentence,
        "number": number + 1,
        "standing": studio.standing,
        "names": NAMES[: game.players],
        "lines": [*zip(*drawn, strict=True)],
        "star": star,
    }
