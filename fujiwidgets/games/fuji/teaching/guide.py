"""The guide of a first game of Fuji: the moment at which each rule of the basic game first matters."""

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.speech import players
from fujiwidgets.games.fuji.model.gear import Phase
from fujiwidgets.games.fuji.model.terrain import Ground
from fujiwidgets.games.fuji.model.view import FujiView
from fujiwidgets.games.fuji.rules.events import Erupted, LostStamina, Rolled, RoundBegan, Signalled
from fujiwidgets.games.fuji.rules.rulebook import neighbours
from fujiwidgets.games.fuji.text import guide_wording as say
from fujiwidgets.spec.guide import Moment, Note

Now = Moment[FujiView]


def _is_choosing(now: Now) -> bool:
    """Whether the learner must choose a tile. Confirming it afterwards may be done for them."""
    return bool(now.moves) and now.view.phase is Phase.PLAN and not now.view.team[now.you].destination


def _is_rounds_end(now: Now) -> bool:
    return isinstance(now.event, Erupted) and not now.event.marker


def _compare(now: Now) -> str | None:
    if not _is_choosing(now) and not (isinstance(now.event, Rolled) and now.event.seat == now.you):
        return None
    rivals = neighbours(now.you, now.view.players)
    return say.BEAT_THEM.format(rivals=players(rivals, now.you)) if rivals[1:] else say.COMPARE.in_general


def _plan(now: Now) -> str | None:
    return say.PLAN.in_general if _is_choosing(now) else None


def _signals(now: Now) -> str | None:
    is_heard = isinstance(now.event, Signalled) or (_is_choosing(now) and now.view.signals)
    return say.SIGNALS.in_general if is_heard else None


def _ready(now: Now) -> str | None:
    """A neighbour's warning about the learner's tile is what makes the table ask for Ready."""
    event, view = now.event, now.view
    if not isinstance(event, Signalled) or event.seat not in neighbours(now.you, view.players):
        return None
    warns = view.phase is Phase.PLAN and (event.at, event.grade) == (view.team[now.you].destination, "good")
    return say.WARNED.format(name=NAMES[event.seat]) if warns else None


def _rerolls(now: Now) -> str | None:
    if now.moves and now.view.phase is Phase.REROLL and now.view.rerolls:
        return say.YOUR_REROLLS
    return say.REROLLS.in_general if _is_choosing(now) else None


def _stamina(now: Now) -> str | None:
    if not _is_rounds_end(now):
        return None
    losses = (it for it in now.view.events if isinstance(it, LostStamina) and it.loss)
    tired = min(losses, key=lambda it: it.seat != now.you, default=None)
    return say.TIRED.about(tired.seat, now.you, loss=tired.loss) if tired else say.STAMINA.in_general


def _lava(now: Now) -> str | None:
    return say.LAVA.in_general if isinstance(now.event, RoundBegan) and now.event.number > 1 else None


def _marker(now: Now) -> str | None:
    view = now.view
    routes = (*(option.route for option in view.options), *(player.route for player in view.team))
    is_near = _is_choosing(now) and any({*route} & {*view.markers} for route in routes)
    return say.MARKER.in_general if is_near else None


def _village(now: Now) -> str | None:
    view = now.view
    houses = {tile.at for tile in view.tiles if tile.ground is Ground.VILLAGE}
    is_near = _is_choosing(now) and any(option.route[-1] in houses for option in view.options)
    has_arrived = _is_rounds_end(now) and not houses.isdisjoint(view.positions)
    return say.VILLAGE.in_general if is_near or has_arrived else None


GUIDE: dict[str, Note[FujiView]] = {
    "compare": Note(("fuji.compare", "fuji.total"), say.COMPARE, _compare),
    "plan": Note(("fuji.plan", "fuji.distinct"), say.PLAN, _plan),
    "marker": Note(("fuji.marker",), say.MARKER, _marker),
    "rerolls": Note(("fuji.rerolls",), say.REROLLS, _rerolls),
    "signals": Note(("fuji.talk",), say.SIGNALS, _signals),
    "ready": Note(("fuji.plan",), say.READY, _ready),
    "stamina": Note(("fuji.stamina", "fuji.lose"), say.STAMINA, _stamina),
    "lava": Note(("fuji.lava", "fuji.lose"), say.LAVA, _lava),
    "village": Note(("fuji.win",), say.VILLAGE, _village),
    "neighbours": Note(("fuji.neighbours", "fuji.order", "fuji.setup"), say.NEIGHBOURS),
}
