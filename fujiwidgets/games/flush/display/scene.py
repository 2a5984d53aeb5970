"""What the Fuji Flush board draws: the cards, and the cause of the latest event."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.events import Event
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.events import Flushed, Pushed, PushedAlong
from fujiwidgets.games.flush.text import wording

if TYPE_CHECKING:
    from fujiwidgets.games.flush.display.wire import Cause, Place, Scene


def scene(view: FlushView) -> "Scene":
    return {
        "seats": [_place(view, seat) for seat in range(view.players)],
        "hand": view.hand,
        "groups": [{"seats": group, "sum": _sum(view, group[0])} for group in view.groups],
        "draw": view.draw_size,
        "cause": _cause(view.events[-1]) if view.events else None,
    }


def concealed(scene: "Scene") -> "Scene":
    seats: list[Place] = [{**place, "worth": place["card"] or 0} for place in scene["seats"]]
    return {**scene, "seats": seats, "groups": []}


def _place(view: FlushView, seat: Seat) -> "Place":
    place: Place = {"holds": view.hand_sizes[seat], "card": view.table[seat], "worth": view.worths[seat]}
    own = [event for event in view.events if event.seat == seat]
    for event in own:
        if isinstance(event, Flushed | Pushed):
            place["gone"] = {
                "card": event.card,
                "how": "flush" if isinstance(event, Flushed) else "push",
                "by": _by(event),
                "drew": any(other.kind == "draw" for other in own),
            }
    return place


def _sum(view: FlushView, seat: Seat) -> str:
    card = view.table[seat] or 0
    count, worth = view.table.count(card), view.worths[seat]
    if worth != card * count:
        return wording.GROUP_WORTH.format(cards=wording.several(card, count), worth=worth)
    return wording.added(card, count, worth)


def _by(event: Flushed | Pushed) -> Seat | None:
    """The seat whose card made this one leave."""
    if isinstance(event, Flushed):
        return event.by
    return event.leader if isinstance(event, PushedAlong) else None


def _cause(event: Event) -> "Cause":
    flushed = isinstance(event, Flushed) and wording.BEATS.format(high=event.by_worth, low=event.worth)
    return {"seat": event.seat, "label": flushed or None}
