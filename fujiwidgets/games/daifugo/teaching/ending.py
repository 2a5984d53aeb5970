"""What went well in a finished game of Dai Fugō, and what to try next."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import times
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.events import Played, Scored, TrickEnded
from fujiwidgets.games.daifugo.text import ending_wording as wording
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.endings import Debrief, Suggestion

_SHORT_MATCH = "3"


def debrief(view: DaifugoView, options: Json, seat: Seat, you: Seat | None) -> Debrief:
    places = [event.ranking.index(seat) for event in view.events if isinstance(event, Scored)]
    own = [event for event in view.events if event.seat == seat]
    tricks = sum(isinstance(event, TrickEnded) for event in own)
    combined = sum(isinstance(event, Played) and len(event.move.cards) > 1 for event in own)
    firsts = places.count(0)
    feats = (
        (firsts and len(places) > 1, wording.CAME_FIRST.about(seat, you, times=times(firsts))),
        (places[1:] and places[-1] < places[0], wording.CLIMBED.about(seat, you)),
        (tricks, wording.WON_TRICKS.about(seat, you, times=times(tricks))),
        (combined, wording.COMBINED.about(seat, you, times=times(combined))),
    )
    went_well = tuple(sentence for holds, sentence in feats if holds)
    if seat not in view.winners:
        return Debrief(went_well, Suggestion(wording.PLAN, "daifugo/planning-an-exit"))
    if options["deals"] == 1:
        return Debrief(went_well, Suggestion(wording.MATCH, choices={"deals": _SHORT_MATCH}))
    return Debrief(went_well)
