"""The goals that a `do` step can set in Dai Fugō. Each returns why it was missed, or None."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import card_count
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.events import TrickEnded, WentOut
from fujiwidgets.games.daifugo.teaching.questions import DaifugoOutcome
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.spec.teaching import Goal


def _did_not_play(outcome: DaifugoOutcome, seat: Seat) -> str | None:
    return None if seat in outcome.seats("play") else wording.DID_NOT_PLAY.about(seat, outcome.after.seat)


def _with_last_rival_play(outcome: DaifugoOutcome, seat: Seat, verdict: str) -> str:
    plays = [event for event in outcome.events if event.kind == "play" and event.seat != seat]
    return " ".join([*(play.tell(outcome.after.seat) for play in plays[-1:]), verdict])


def _not_leading(outcome: DaifugoOutcome, seat: Seat) -> str | None:
    leaders = [event.leader for event in outcome.events if isinstance(event, TrickEnded)]
    if leaders[:1] == [seat]:
        return None
    return _with_last_rival_play(outcome, seat, wording.NOT_LEADING.about(seat, outcome.after.seat))


def _not_first(outcome: DaifugoOutcome, seat: Seat) -> str | None:
    you, first = (
        outcome.after.seat,
        next((event for event in outcome.events if isinstance(event, WentOut)), None),
    )
    if first is None:
        return wording.STILL_HOLDS.about(seat, you, count=card_count(outcome.after.hand_sizes[seat]))
    if first.seat != seat:
        return _with_last_rival_play(outcome, seat, wording.OUT_BEFORE.about(first.seat, you))
    return None if first.place else first.tell(you)


GOALS: dict[str, Goal[DaifugoView]] = {
    "follow": Goal("daifugo.follow", _did_not_play, wording.ADVICE["follow"]),
    "lead": Goal("daifugo.trick", _not_leading, wording.ADVICE["lead"], settled_by="trick"),
    "first": Goal("daifugo.trick", _not_first, wording.ADVICE["first"], ("score",), settled_by="out"),
}
