"""Generate puzzles of Dai Fugō: short endings with every hand open."""

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.speech import COUNTS
from fujiwidgets.games.daifugo.model.cards import JOKER, RANKS, codes_in, mask_of, rank_of
from fujiwidgets.games.daifugo.setup.game import Daifugo
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.spec.teaching import PuzzleDraft


def _go_out_first(chance: Chance) -> PuzzleDraft | None:
    """Draft a random puzzle, or return None if the draw is unusable."""
    players, turns = chance.choice((3, 3, 4)), chance.choice((2, 3, 3, 3, 4))
    # Few ranks make for sets, and ranks side by side for runs.
    low = chance.below(len(RANKS) - 2)
    ranks = {low, low + 1, low + 2, *(chance.below(len(RANKS)) for _ in range(6))}
    stock = [card for card in range(JOKER) if rank_of(card) in ranks] + [JOKER]
    chance.shuffle(stock)
    you = chance.below(2)
    sizes = [turns + 1 + chance.below(2) if seat == you else 2 + chance.below(3) for seat in range(players)]
    if sum(sizes) > len(stock):
        return None
    hands = [" ".join(codes_in(mask_of(stock.pop() for _ in range(size)))) for size in sizes]
    game = Daifugo(hands=hands)
    if you:
        game.play(game.legal_moves()[0])
    if len(game.legal_moves()) < 3:
        return None
    return {
        "say": wording.PUZZLE.format(count=COUNTS[turns]),
        "position": {"hands": hands},
        "you": you,
        "script": [*map(str, game.moves)],
        "turns": turns,
        "bot": "best",
        "goal": {"first": "you"},
    }


PUZZLES = {"first": _go_out_first}
