"""A coach's advice as a page gets it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from fujiwidgets.coach import wording
from fujiwidgets.coach.advice import Advice, RatedMove
from fujiwidgets.engine.game import AnyGame
from fujiwidgets.engine.seats import Seat

if TYPE_CHECKING:
    from fujiwidgets.wire import table as wire


def hint_view(game: AnyGame, seat: Seat) -> "wire.TableHint":
    advice = Advice(game, seat)
    options = advice.best_few
    return {
        "tone": "hint",
        "headline": options[0].name,
        "body": advice.verdict,
        "move": options[0].move,
        "options": rated_move_views(options),
        "aim": wording.CHANCE.format(aim=advice.aim) if advice.has_figures else wording.IN_ORDER,
        "assumes": advice.coach.assumes if advice.has_figures else wording.NO_FIGURE,
    }


def rated_move_views(moves: Iterable[RatedMove]) -> "list[wire.RatedMove]":
    return [{"move": it.move, "name": it.name, "chance": it.chance, "reason": it.reason} for it in moves]
