"""What went well in a finished game of Fuji, and what to try next."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import times
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.events import Compared, Lost
from fujiwidgets.games.fuji.text import ending_wording as wording
from fujiwidgets.inputs.values import Json
from fujiwidgets.odds.contest import LEVELS
from fujiwidgets.spec.endings import Debrief, Suggestion


def debrief(view: FujiView, options: Json, seat: Seat, you: Seat | None) -> Debrief:
    own = [event.comparison for event in view.events if isinstance(event, Compared) and event.seat == seat]
    leads = [comparison.lead for comparison in own if comparison.succeeds]
    best = max(leads, default=0)
    feats = (
        (leads, wording.BEAT.about(seat, you, times=times(len(leads)))),
        (best > 0, wording.BEST_LEAD.about(seat, you, lead=best)),
        (view.round > 1, wording.LASTED.format(rounds=view.round)),
    )
    went_well = tuple(sentence for holds, sentence in feats if holds)
    loss = next((event for event in view.events if isinstance(event, Lost)), None)
    if loss is None:
        return Debrief(went_well, _harder(view), wording.ESCAPED)
    if loss.in_lava:
        return Debrief(went_well, Suggestion(wording.OUTRUN, "fuji/lava"), wording.CAUGHT)
    return Debrief(went_well, Suggestion(wording.SAVE_STAMINA, "fuji/stamina"), wording.EXHAUSTED)


def _harder(view: FujiView) -> Suggestion | None:
    if view.basic:
        return Suggestion(wording.FULL_GAME, choices={"basic": "false"})
    if view.level + 1 in LEVELS:
        return Suggestion(
            wording.NEXT_LEVEL.format(level=view.level + 1), choices={"level": f"{view.level + 1}"}
        )
    return None
