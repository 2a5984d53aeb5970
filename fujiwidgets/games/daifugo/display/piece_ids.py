"""The ids by which a lesson picks or lights up cards. They follow the seats' ids, which start at 0."""

from fujiwidgets.engine.seats import NAMES
from fujiwidgets.games.daifugo.model.cards import CARD_OF


def card_id(code: str) -> int:
    return len(NAMES) + CARD_OF[code]
