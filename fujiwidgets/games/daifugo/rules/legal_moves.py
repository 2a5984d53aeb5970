"""The moves that are open to the player whose turn it is."""

from fujiwidgets.engine.effects.state import Owed
from fujiwidgets.games.daifugo.model.cards import JOKER_RANK, Mask
from fujiwidgets.games.daifugo.model.moves import PASS, Move, plays_beyond, plays_in, plays_like, sheds
from fujiwidgets.games.daifugo.model.state import Gift, Trick, first_owed
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules


def moves_from(
    rules: DaifugoRules, hand: Mask, trick: Trick, gifts: tuple[Gift, ...], owed: Owed | None
) -> list[Move]:
    """Return the ways to shed the cards that a hand owes, or else to lead, or to follow and to pass."""
    if owed:
        return sheds(owed.verb, hand, owed.at_once)
    if not (played := trick.plays):
        return sheds("give", hand, gift.size) if gifts and (gift := first_owed(gifts)) else plays_in(hand)
    top = played[-1]
    if rules.unusual_following or top.kind == "run" or top.rank == JOKER_RANK:
        is_any_shape = rules.unusual_following and rules.any_shape_follows
        plays = _that_follow(rules, trick, plays_in(hand) if is_any_shape else plays_like(top, hand))
    else:
        # Singles and sets beyond a real rank usually need no second look.
        plays = plays_beyond(top, hand, rules.reversed(trick))
        if rules.suits_lock and plays and rules.locked_suits(trick):
            plays = _that_follow(rules, trick, plays)
    plays.append(PASS)
    return plays


def _that_follow(rules: DaifugoRules, trick: Trick, plays: list[Move]) -> list[Move]:
    return [play for play in plays if rules.objection(trick, play) is None]
