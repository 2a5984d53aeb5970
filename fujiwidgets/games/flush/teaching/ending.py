"""What went well in a finished game of Fuji Flush, and what to try next."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import card_count, times
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import Flushed, Joined, Pushed
from fujiwidgets.games.flush.text import ending_wording as wording
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.endings import Debrief, Suggestion


def debrief(view: FlushView, options: Json, seat: Seat, you: Seat | None) -> Debrief:
    pushed = sum(isinstance(event, Pushed) and event.seat == seat for event in view.events)
    joined = sum(isinstance(event, Joined) and seat in event.group for event in view.events)
    flushed = sum(isinstance(event, Flushed) and event.by == seat for event in view.events)
    feats = (
        (pushed, wording.PUSHED.about(seat, you, cards=card_count(pushed))),
        (joined, wording.JOINED.about(seat, you, times=times(joined))),
        (flushed, wording.FLUSHED.about(seat, you, cards=card_count(flushed))),
    )
    went_well = tuple(sentence for count, sentence in feats if count)
    if seat in view.winners:
        return Debrief(went_well)
    if not joined:
        return Debrief(went_well, Suggestion(wording.JOIN, "flush/joining-forces"))
    return Debrief(went_well, Suggestion(wording.CHOOSE_ALLIES, "flush/choosing-allies"))
