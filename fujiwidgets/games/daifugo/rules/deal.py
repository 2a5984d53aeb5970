"""The start of a deal: hands that are shuffled from the seed or given, and who exchanges cards."""

from fujiwidgets.engine.chance import Chance, Stream
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games.daifugo.model.cards import CODES, WHOLE_DECK, Mask
from fujiwidgets.games.daifugo.model.state import DaifugoState, Exits, Match, Trick
from fujiwidgets.games.daifugo.rules.rulebook import PLAYERS_FOR_FOUR_TITLES

_BITS = [1 << card for card in range(len(CODES))]


def fresh_deal(match: Match, players: int) -> DaifugoState:
    """Return the state after shuffling and dealing, before the exchange."""
    if match.previous:
        dealer = leader = match.previous[-1]
    else:
        chance = Chance(match.seed, Stream.FIRST_PLAYER)
        dealer, leader = chance.below(players), chance.below(players)
    cards = _BITS.copy()
    Chance(match.seed, Stream.DEAL, match.number - 1).shuffle(cards)
    hands = [sum(cards[(seat - dealer - 1) % players :: players]) for seat in range(players)]
    return deal_from_hands(match, hands, leader)


def deal_from_hands(match: Match, hands: list[Mask], leader: Seat) -> DaifugoState:
    """Return the start of a deal with these hands. The cards that are in no hand count as played."""
    return DaifugoState(tuple(hands), Trick(), (leader,), WHOLE_DECK ^ sum(hands), Exits(), (), match)


def exchanges(match: Match) -> list[tuple[Seat, Seat, int, bool]]:
    """Return each rich seat, its poor partner, how many cards they swap, and if they are the top pair."""
    ranking, (top, second) = match.previous, match.exchange
    if len(ranking) < PLAYERS_FOR_FOUR_TITLES:
        pairs = [(ranking[0], ranking[-1], second, False)]
    else:
        pairs = [(ranking[0], ranking[-1], top, True), (ranking[1], ranking[-2], second, False)]
    return [pair for pair in pairs if pair[2]]
