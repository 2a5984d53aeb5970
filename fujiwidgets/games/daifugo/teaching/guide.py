"""The guide of a first game of Dai Fugō: the moment at which each basic rule first matters."""

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.speech import COUNTS, card_count
from fujiwidgets.games.daifugo.model.cards import JOKER_BIT
from fujiwidgets.games.daifugo.model.moves import PASS, SHORTEST_RUN, Move, runs_in
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.events import Dealt, Gave, Played, Scored, TrickEnded, WentOut
from fujiwidgets.games.daifugo.rules.rulebook import PLAYERS_FOR_FOUR_TITLES
from fujiwidgets.games.daifugo.rules.tracking import hand_of
from fujiwidgets.games.daifugo.text import guide_wording as say
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.spec.guide import Moment, Note

Now = Moment[DaifugoView]


def _to_beat(now: Now) -> Move | None:
    """The play that the learner must answer now, if any."""
    return now.view.trick[-1][1] if now.moves and now.view.trick else None


def _is_playing(now: Now) -> bool:
    return bool(now.moves) and now.view.phase == "play"


def _follow(now: Now) -> str | None:
    top = _to_beat(now)
    can_climb = top and top.kind == "single" and len(now.moves) > 1
    return say.BEAT_IT.format(top=wording.play(top)) if top and can_climb else None


def _set(now: Now) -> str | None:
    if not (top := _to_beat(now)) or top.kind != "set":
        return None
    return say.BEAT_THE_SET.format(count=COUNTS[len(top.cards)], top=wording.play(top))


def _lead(now: Now) -> str | None:
    return say.LEAD.in_general if _is_playing(now) and not now.view.trick else None


def _pass(now: Now) -> str | None:
    if not (top := _to_beat(now)):
        return None
    is_forced = [*now.moves] == [PASS] and top.kind != "run"
    return say.MUST_PASS.format(top=wording.play(top)) if is_forced else say.PASS.in_general


def _run(now: Now) -> str | None:
    """A run matters once one is played, or the learner holds one and has cards to choose."""
    held = runs_in(hand_of(now.view) & ~JOKER_BIT) if _is_playing(now) and [*now.moves] != [PASS] else []
    if short := [run for run in held if len(run.cards) == SHORTEST_RUN]:
        return say.YOUR_RUN.format(cards=wording.cards(short[0].cards))
    seen = now.event.move if isinstance(now.event, Played) else _to_beat(now)
    return say.RUN.in_general if seen and seen.kind == "run" else None


def _joker(now: Now) -> str | None:
    is_played = isinstance(now.event, Played) and now.event.move.has_joker
    can_be_played = _is_playing(now) and any(move.has_joker for move in now.moves)
    return say.JOKER.in_general if is_played or can_be_played else None


def _trick(now: Now) -> str | None:
    event = now.event
    is_won = isinstance(event, TrickEnded) and event.leader == event.seat
    return say.TRICK_WON.about(event.leader, now.you) if isinstance(event, TrickEnded) and is_won else None


def _out(now: Now) -> str | None:
    event, others = now.event, sum(map(bool, now.view.hand_sizes))
    if not isinstance(event, WentOut) or not event.place or others < 2:
        return None
    return say.WENT_OUT.about(event.seat, now.you, place=wording.PLACES[event.place - 1])


def _titles(now: Now) -> str | None:
    if not isinstance(now.event, Scored):
        return None
    return say.FOUR_TITLES if now.view.players >= PLAYERS_FOR_FOUR_TITLES else say.TWO_TITLES


def _exchange(now: Now) -> str | None:
    view, event = now.view, now.event
    for giver, taker, count, cards in view.gifts:
        if now.moves and giver == now.you and cards == ():
            return say.GIVE_BACK.format(name=NAMES[taker], cards=card_count(count))
    if not isinstance(event, Gave):
        return None
    if event.upward and event.seat == now.you:
        return say.PAID.format(name=NAMES[event.to])
    return None if event.upward or view.titles[now.you] else say.EXCHANGE.in_general


def _deal(now: Now) -> str | None:
    return say.DEAL.in_general if isinstance(now.event, Dealt) else None


GUIDE: dict[str, Note[DaifugoView]] = {
    "lead": Note(("daifugo.lead",), say.LEAD, _lead),
    "follow": Note(("daifugo.rank", "daifugo.follow"), say.FOLLOW, _follow),
    "set": Note(("daifugo.follow",), say.SET, _set),
    "joker": Note(("daifugo.joker",), say.JOKER, _joker),
    "pass": Note(("daifugo.pass",), say.PASS, _pass),
    "run": Note(("daifugo.run",), say.RUN, _run),
    "trick": Note(("daifugo.trick",), say.TRICK, _trick),
    "out": Note(("daifugo.out",), say.OUT, _out),
    "titles": Note(("daifugo.titles", "daifugo.score"), say.TITLES, _titles),
    "exchange": Note(("daifugo.exchange",), say.EXCHANGE, _exchange),
    "deal": Note(("daifugo.deal",), say.DEAL, _deal),
    "small-table": Note(("daifugo.titles",), say.SMALL_TABLE),
}
