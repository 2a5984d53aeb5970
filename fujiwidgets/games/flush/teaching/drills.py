"""Generate small positions for practice, with many equal cards and ties."""

from fujiwidgets.engine.chance import Chance
from fujiwidgets.games.flush.setup.deal import DECKS
from fujiwidgets.games.flush.setup.game import Flush
from fujiwidgets.spec.teaching import Drill

# Only cards that both decks hold, so that what is practised is true of either.
COMMON_CARDS = [
    card for card, count in DECKS["gapped"].items() for _ in range(min(count, DECKS["boxed"][card]))
]
_HALVES = (2, 3, 4, 6, 7)


def drill(chance: Chance, misconception: str) -> Drill | None:
    """Draft a random position, or return None if the game ends too soon. It suits any misconception."""
    players = chance.choice((3, 4, 4, 5, 5, 6))
    half = chance.choice(_HALVES)
    favoured = (half, half, half, 2 * half)
    stock = COMMON_CARDS.copy()
    hands: list[list[int]] = [[] for _ in range(players)]
    for hand in hands:
        for _ in range(chance.choice((1, 2, 2, 3, 3, 4))):
            card = chance.choice(favoured)
            if card not in stock or chance.below(5) < 3:
                card = chance.choice(stock)
            stock.remove(card)
            hand.append(card)
    chance.shuffle(stock)
    position = {"hands": hands, "draw": stock}
    game = Flush(hands=hands, draw=stock)
    for _ in range(players - 1 + chance.below(3)):
        if game.is_over:
            return None
        game.play(chance.choice(game.legal_moves()))
    *script, move = map(str, game.moves)
    mover = len(script) % players
    return Drill(position, tuple(script), move, chance.choice((mover, chance.below(players))))
