"""What the Fuji Flush board draws: the cards, and the cause of the latest event."""

from fujiwidgets.engine.events import Event
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import Flushed, Pushed, PushedAlong
from fujiwidgets.games.flush.text import wording
from fujiwidgets.inputs.values import Json


def scene(view: FlushView) -> Json:
    gone = {event.seat: event for event in view.events if isinstance(event, Flushed | Pushed)}
    drawn = {event.seat for event in view.events if event.kind == "draw"}
    seats = []
    for seat in range(view.players):
        entry: Json = {"holds": view.hand_sizes[seat], "card": view.table[seat], "worth": view.worths[seat]}
        if seat in gone:
            event = gone[seat]
            entry["gone"] = {"card": event.card, "how": event.kind, "by": _by(event), "drew": seat in drawn}
        seats.append(entry)
    return {
        "seats": seats,
        "hand": view.hand,
        "groups": [{"seats": group, "sum": _sum(view, group[0])} for group in view.groups],
        "draw": view.draw_size,
        "cause": _cause(view.events[-1]) if view.events else None,
    }


def _sum(view: FlushView, seat: Seat) -> str:
    card = view.table[seat] or 0
    return wording.added(card, view.table.count(card), view.worths[seat])


def _by(event: Flushed | Pushed) -> Seat | None:
    """The seat whose card made this one leave."""
    if isinstance(event, Flushed):
        return event.by
    return event.leader if isinstance(event, PushedAlong) else None


def _cause(event: Event) -> Json:
    flushed = isinstance(event, Flushed) and wording.BEATS.format(high=event.by_worth, low=event.worth)
    return {"seat": event.seat, "label": flushed or None}
