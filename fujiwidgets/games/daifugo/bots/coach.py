"""Dai Fugō's coach: what it says of a move, and which lesson covers a poor choice."""

from fujiwidgets.engine.effects.wording import must
from fujiwidgets.engine.seats import NAMES
from fujiwidgets.engine.views import rulebook_of
from fujiwidgets.games.daifugo.bots.search import plays_for_points, settles, weigh
from fujiwidgets.games.daifugo.bots.simple import runs_kept, turns_to_go
from fujiwidgets.games.daifugo.model.cards import Mask, codes_in
from fujiwidgets.games.daifugo.model.moves import PASS, Move, plays_like
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.events import WentOut
from fujiwidgets.games.daifugo.rules.tracking import hand_of, track
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.spec.coaching import Coach
from fujiwidgets.spec.search import Outcome, outcome_of

_FEW_CARDS = 3


def _explain(view: DaifugoView, move: Move) -> str:
    hand, outcome = hand_of(view), outcome_of(view, move)
    left, effects = hand ^ move.mask, outcome.effects[view.owed is not None :]
    turns = wording.turns(turns_to_go(left))
    if move == PASS:
        owner, top = view.trick[-1]
        can_play = any(rulebook_of(view).allows(play, view) for play in _answers(view, hand))
        why = wording.WHY_KEEPS if can_play else wording.WHY_CANNOT
        return " ".join([why.format(name=NAMES[owner], top=wording.play(top), turns=turns), *effects])
    if not left:
        is_foul = any(isinstance(event, WentOut) and not event.place for event in outcome.events)
        return wording.WHY_FOULS if is_foul else wording.WHY_OUT
    if any(isinstance(event, WentOut) and event.seat == view.seat for event in outcome.events):
        return " ".join([*effects, wording.WHY_SHEDS_OUT])
    if move.is_shed:
        return wording.WHY_GIVES.format(turns=turns)
    if left.bit_count() <= _FEW_CARDS:
        rest = wording.WHY_HOLDS
    else:
        splits = turns_to_go(left) >= turns_to_go(hand) and not move.has_joker
        rest = wording.WHY_SPLITS if splits else wording.WHY_LEAVES
    changes = [event.tell(view.seat) for event in outcome.events if event.kind in ("reverse", "lock")]
    rest = rest.format(turns=turns, cards=wording.cards(codes_in(left)))
    if (owed := outcome.view.owed) and owed.seat == view.seat:
        rest = must(owed, view.seat)
    return " ".join([*effects, *changes, _prospects(view, move, outcome), rest])


def _prospects(view: DaifugoView, play: Move, outcome: Outcome) -> str:
    after: DaifugoView = outcome.view
    rules = rulebook_of(view)
    if not after.trick:
        leader = after._house.turn if rules.listeners else after.to_move
        return wording.WHY_CUTS if leader == view.seat else wording.WHY_LEADS.format(name=NAMES[leader or 0])
    unseen = track(view).unseen
    if not (beating := _answers(after, unseen)):
        return wording.WHY_NONE_BEATS if rules.listeners else wording.WHY_UNBEATABLE
    if play.kind == "single" and not rules.forbids:
        return wording.WHY_BEATEN.format(count=len(beating), hidden=unseen.bit_count())
    return wording.WHY_BEATABLE.format(shape=wording.shape(play))


def _answers(view: DaifugoView, cards: Mask) -> list[Move]:
    """Return the plays among some cards that can follow the last one."""
    objection, trick = rulebook_of(view).objection, view._trick
    return [play for play in plays_like(trick.plays[-1], cards) if objection(trick, play) is None]


def _aim(view: DaifugoView) -> str:
    if plays_for_points(view):
        return wording.AIM_FOR_POINTS
    return wording.AIM.format(place=wording.PLACES[len(view.out)])


def _lesson(view: DaifugoView, made: Move, better: Move) -> str:
    hand = hand_of(view)
    if view.phase == "exchange":
        return "daifugo/rich-and-poor"
    if PASS in (made, better):
        return "daifugo/passing"
    runs_left = [len(runs_kept(hand ^ move.mask)[0]) + (move.kind == "run") for move in (made, better)]
    if made.has_joker != better.has_joker or runs_left[0] < runs_left[1]:
        return "daifugo/runs-and-joker"
    if turns_to_go(hand ^ made.mask) > turns_to_go(hand ^ better.mask):
        return "daifugo/following"
    return "daifugo/planning-an-exit"


COACH: Coach[Move, DaifugoView] = Coach(
    weigh=weigh,
    name=lambda view, move: wording.instruct(move, view.owed),
    explain=_explain,
    aim=_aim,
    assumes=wording.ASSUMES,
    lesson=_lesson,
    settles=settles,
)
