"""Generate small positions for practice, each likely to expose one misconception."""

from fujiwidgets.engine.chance import Chance
from fujiwidgets.games.daifugo.model.cards import CODES, JOKER, RANKS, Card, card_at, rank_of
from fujiwidgets.games.daifugo.model.moves import PASS
from fujiwidgets.games.daifugo.setup.game import Daifugo
from fujiwidgets.spec.teaching import Drill

_HOUSE_RULES = {"revolution-ends": ["revolution"], "no-revolution": ["revolution"], "no-cut": ["eight_cut"]}


def drill(chance: Chance, misconception: str) -> Drill | None:
    """Draft a random position for this misconception, or return None if the deal ends too soon."""
    players = chance.choice((3, 4, 4, 5))
    hands = [[CODES[card] for card in hand] for hand in _hands(chance, players, misconception)]
    rules = [*_HOUSE_RULES.get(misconception, ())]
    position = {"hands": hands, "rules": rules}
    if misconception == "poor-choose":
        previous = list(range(players))
        chance.shuffle(previous)
        return Drill(position | {"previous": previous}, (), None, previous[-1])
    game = Daifugo(hands=hands, rules=rules)
    if "revolution" in rules:
        game.play(" ".join(hands[0][:4]))
    for _ in range(0 if misconception == "no-revolution" else 1 + chance.below(players + 2)):
        moves = game.legal_moves()
        if not moves:
            return None
        # Left to chance alone, nearly every play would be a single card.
        largest = max(moves, key=lambda move: len(move.cards))
        game.play(chance.choice((chance.choice(moves), largest, PASS if PASS in moves else largest)))
    if game.to_move is None:
        return None
    *script, move = map(str, game.moves)
    return Drill(position, tuple(script), move, game.to_move)


def _hands(chance: Chance, players: int, misconception: str) -> list[list[Card]]:
    ranks = list(range(len(RANKS)))
    chance.shuffle(ranks)
    # Few ranks make for sets and ties, and a revolution needs a four to start it and one to answer it.
    fours = {"revolution-ends": 1, "no-revolution": 2}.get(misconception, 0)
    hands = [
        [card_at(ranks[seat], suit) for suit in range(4)] if seat < fours else [] for seat in range(players)
    ]
    stock = [card for card in range(JOKER) if rank_of(card) in ranks[fours : fours + 8]]
    chance.shuffle(stock)
    stock.insert(chance.below(8 if misconception == "joker-ranks-top" else len(stock)), JOKER)
    for hand in hands:
        size = chance.choice((1, 2, 5)) if misconception == "out-ends-trick" else 3 + chance.below(4)
        hand += [stock.pop(0) for _ in range(size)]
    return hands
