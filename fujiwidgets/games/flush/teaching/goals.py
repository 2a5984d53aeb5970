"""The goals that a `do` step can set in Fuji Flush. Each returns why it was missed, or None."""

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import capital, card_count
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import PushedAlong
from fujiwidgets.games.flush.teaching.questions import NEXT_TURN, FlushOutcome, name_with_groups
from fujiwidgets.games.flush.text import wording
from fujiwidgets.spec.teaching import Goal


def _narration(outcome: FlushOutcome, seat: Seat, kind: str) -> str | None:
    """Return the sentence for a seat's latest event of this kind, or None if it had none."""
    events = (event for event in reversed(outcome.events) if (event.seat, event.kind) == (seat, kind))
    return next((event.tell(outcome.after.seat) for event in events), None)


def _not_flushed(outcome: FlushOutcome, seat: Seat) -> str | None:
    if seat in outcome.seats("flush"):
        return None
    view = outcome.during
    mover = view.events[0].seat
    assert mover is not None, "a move begins with its player's card"
    card, new = view.table[seat], view.table[mover]
    if card is None or new is None or card == new or mover != view.seat:
        return wording.NOT_FLUSHED.about(seat, view.seat)
    attacker = wording.owned_with_worth(mover, view.seat, new, view.worths[mover])
    target = name_with_groups(view, [seat])
    return capital(wording.TOO_WEAK.format(new=attacker, target=target))


def _not_spared(outcome: FlushOutcome, seat: Seat) -> str | None:
    return _narration(outcome, seat, "flush")


def _not_pushed(outcome: FlushOutcome, seat: Seat) -> str | None:
    if seat in outcome.seats("push"):
        return None
    return _narration(outcome, seat, "flush") or wording.NOT_PUSHED.about(seat, outcome.after.seat)


def _not_won(outcome: FlushOutcome, seat: Seat) -> str | None:
    if seat in outcome.seats("win"):
        return None
    left = outcome.after.hand_sizes[seat] + (outcome.after.table[seat] is not None)
    missed = wording.NOT_WON.about(seat, outcome.after.seat, count=card_count(left))
    return " ".join(filter(None, (_narration(outcome, seat, "flush"), missed)))


def _not_out_of_turn(outcome: FlushOutcome, seat: Seat) -> str | None:
    pushes = [event for event in outcome.events if (event.seat, event.kind) == (seat, "push")]
    in_turn = wording.IN_TURN.about(seat, outcome.after.seat)
    return _not_won(outcome, seat) or (None if isinstance(pushes[-1], PushedAlong) else in_turn)


def _not_stopped(outcome: FlushOutcome, seat: Seat) -> str | None:
    won = _narration(outcome, seat, "win")
    return won and " ".join(filter(None, (_not_flushed(outcome, seat), won)))


GOALS: dict[str, Goal[FlushView]] = {
    "flush": Goal("flush.beat", _not_flushed, wording.ADVICE["flush"], NEXT_TURN),
    "spare": Goal(
        "flush.beat",
        _not_spared,
        wording.ADVICE["spare"],
        NEXT_TURN,
    ),
    "push": Goal("flush.push", _not_pushed, wording.ADVICE["push"]),
    "win": Goal("flush.win", _not_won, wording.ADVICE["win"]),
    "win-out-of-turn": Goal("flush.push-together", _not_out_of_turn, wording.ADVICE["win-out-of-turn"]),
    "stop": Goal("flush.win", _not_stopped, wording.ADVICE["stop"]),
}
