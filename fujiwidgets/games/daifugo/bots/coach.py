"""Dai Fugō's coach: what it says of a move, and which lesson covers a poor choice."""

from fujiwidgets.engine.events import Event
from fujiwidgets.engine.seats import NAMES, Seat
from fujiwidgets.games.daifugo.bots.playout import Playout
from fujiwidgets.games.daifugo.bots.search import weigh
from fujiwidgets.games.daifugo.bots.simple import hand_of, runs_kept, turns_to_go
from fujiwidgets.games.daifugo.bots.worlds import unseen
from fujiwidgets.games.daifugo.model.cards import codes_in
from fujiwidgets.games.daifugo.model.moves import PASS, Move, plays_in
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.events import Fell, Scored, WentOut
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.spec.coaching import Coach

_FEW_CARDS = 3


def _explain(view: DaifugoView, move: Move) -> str:
    hand = hand_of(view)
    left = hand ^ move.mask
    turns = wording.turns(turns_to_go(left))
    if move == PASS:
        owner, top = view.trick[-1]
        why = wording.WHY_KEEPS if _answers(view, hand) else wording.WHY_CANNOT
        return why.format(name=NAMES[owner], top=wording.play(top), turns=turns)
    if move.kind == "give":
        return wording.WHY_GIVES.format(turns=turns)
    table = Playout(view)
    if not left:
        is_foul = table.rules.is_foul(table.rules.is_trump(table.trick, move))
        return wording.WHY_FOULS if is_foul else wording.WHY_OUT
    revolution = table.trick.revolution != table.rules.starts_revolution(move)
    after = table.trick._replace(plays=(*table.trick.plays, move), revolution=revolution)
    beating = [play for play in plays_in(unseen(view)) if table.rules.objection(after, play) is None]
    if table.rules.cut_by(table.trick, move, False):
        first = wording.WHY_CUTS
    elif not beating:
        first = wording.WHY_UNBEATABLE
    elif move.kind == "single":
        first = wording.WHY_BEATEN.format(count=len(beating), hidden=unseen(view).bit_count())
    else:
        first = wording.WHY_BEATABLE.format(shape=wording.shape(move))
    splits = turns_to_go(left) >= turns_to_go(hand) and not move.has_joker
    if left.bit_count() <= _FEW_CARDS:
        rest = wording.WHY_HOLDS
    else:
        rest = wording.WHY_SPLITS if splits else wording.WHY_LEAVES
    return f"{first} {rest.format(turns=turns, cards=wording.cards(codes_in(left)))}"


def _answers(view: DaifugoView, hand: int) -> bool:
    """Whether a hand holds any play that can follow the last one."""
    table = Playout(view)
    return any(table.rules.objection(table.trick, play) is None for play in plays_in(hand))


def _lesson(view: DaifugoView, made: Move, better: Move) -> str:
    hand = hand_of(view)
    if made.kind == "give":
        return "daifugo/rich-and-poor"
    if PASS in (made, better):
        return "daifugo/passing"
    runs_left = [len(runs_kept(hand ^ move.mask)[0]) + (move.kind == "run") for move in (made, better)]
    if made.has_joker != better.has_joker or runs_left[0] < runs_left[1]:
        return "daifugo/runs-and-joker"
    if turns_to_go(hand ^ made.mask) > turns_to_go(hand ^ better.mask):
        return "daifugo/following"
    return "daifugo/planning-an-exit"


def _settles(event: Event, seat: Seat) -> bool | None:
    """Whether an event makes a seat the next one out, or None if that is still open."""
    if isinstance(event, WentOut):
        return event.seat == seat if event.place else False if event.seat == seat else None
    return False if isinstance(event, Scored) or (isinstance(event, Fell) and event.seat == seat) else None


COACH: Coach[Move, DaifugoView] = Coach(
    weigh=weigh,
    name=lambda view, move: wording.instruct(move),
    explain=_explain,
    aim=lambda view: wording.AIM.format(place=wording.PLACES[len(view.out)]),
    assumes=wording.ASSUMES,
    lesson=_lesson,
    settles=_settles,
)
