"""The numbers by which a lesson picks or lights up cards. The lowest ones are seats."""

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.games.daifugo.model.cards import CARD_OF


def card_id(code: str) -> int:
    return len(NAMES) + CARD_OF[code]
