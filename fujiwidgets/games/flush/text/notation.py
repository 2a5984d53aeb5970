"""Read a move as people type it. Whether it may be made now is decided elsewhere."""

from fujiwidgets.games.flush.model.moves import Move, Shed
from fujiwidgets.games.flush.model.state import Card
from fujiwidgets.games.flush.text import wording
from fujiwidgets.inputs.characters import fold
from fujiwidgets.inputs.errors import IllegalMove, quoted
from fujiwidgets.inputs.values import as_whole, entries


def read_move(move: object) -> Move:
    """Read a card, or text such as "discard 7" or "give 3 4"."""
    if isinstance(move, Shed):
        return move
    typed = entries(move) if isinstance(move, str) else []
    verb = fold(typed[0]).rstrip(":") if typed else ""
    if verb not in ("give", "discard"):
        return read_card(move)
    return Shed("give" if verb == "give" else "discard", tuple(sorted(map(read_card, typed[1:]))))


def read_card(move: object) -> Card:
    """Read the one card of a move, from a number or from text."""
    if isinstance(move, str):
        typed = [*map(fold, entries(move))]
        if typed == ["pass"]:
            raise IllegalMove(wording.NO_PASS, "flush.play")
        if typed == ["draw"]:
            raise IllegalMove(wording.NO_DRAW, "flush.draw")
        # A sign would make the number a change, not a card.
        cards = [10 if word == "t" else as_whole(word) if word.isdecimal() else None for word in typed]
    else:
        cards = [as_whole(move)]
    if len(cards) > 1 and None not in cards:
        raise IllegalMove(wording.ONE_CARD.format(count=len(cards)), "flush.play")
    if len(cards) != 1 or cards[0] is None:
        raise IllegalMove(wording.NOT_A_CARD.format(text=quoted(move)), "flush.play")
    return cards[0]
