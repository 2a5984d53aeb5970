"""The moves that are open to the player whose turn it is."""

from functools import lru_cache

from fujiwidgets.engine.effects.state import Owed, ShedVerb
from fujiwidgets.engine.moves import LegalMoves
from fujiwidgets.games.flush.model.moves import Move, sheds
from fujiwidgets.games.flush.text.notation import read_move


class FlushMoves(LegalMoves[Move]):
    __slots__ = ()

    @staticmethod
    def _readings(text: str) -> list[Move]:
        return [read_move(text)]


def moves_from(hand: bytes, owed: Owed | None) -> FlushMoves:
    """Return each value that a hand can play, or each way to shed the cards that it owes."""
    if not owed:
        return _cards_to_play(frozenset(hand))
    if owed.at_once == 1:
        return _cards_to_shed(owed.verb, frozenset(hand))
    return FlushMoves(sheds(owed.verb, hand, owed.at_once))


# A deck makes only some thousands of these, and looking one up is faster than sorting it.
@lru_cache(maxsize=8192)
def _cards_to_play(cards: frozenset[int]) -> FlushMoves:
    return FlushMoves(sorted(cards))


@lru_cache(maxsize=8192)
def _cards_to_shed(verb: ShedVerb, cards: frozenset[int]) -> FlushMoves:
    return FlushMoves(sheds(verb, bytes(cards), 1))
