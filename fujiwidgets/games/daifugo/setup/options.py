"""Read the options of a game of Dai Fugō, or say what is wrong with them."""

from fujiwidgets.engine import house_rules
from fujiwidgets.engine.house_rules import ChosenRules
from fujiwidgets.engine.seats import Seats, read_seat
from fujiwidgets.games.daifugo.model.cards import CODES, Mask, codes_in, mask_of
from fujiwidgets.games.daifugo.model.state import Match
from fujiwidgets.games.daifugo.rules.deal import exchanges
from fujiwidgets.games.daifugo.rules.house_rules import HOUSE_RULES
from fujiwidgets.games.daifugo.rules.recipes import DaifugoRecipe
from fujiwidgets.games.daifugo.rules.rulebook import PLAYERS_FOR_FOUR_TITLES, DaifugoRules
from fujiwidgets.games.daifugo.text.notation import read_cards
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted, within

PLAYER_COUNTS = range(3, 7)
MOST_DEALS = 500
LARGEST_EXCHANGE = 4
OPEN_ENDED = "open"
"""What stands for None in an address or a lesson file."""


def read_hands(hands: object) -> list[Mask]:
    """Read each seat's cards, which are given as text or as a list."""
    masks: list[Mask] = []
    for seat, hand in enumerate(values.hands(hands, PLAYER_COUNTS)):
        with within(f"seat {seat}'s hand"):
            text = hand if isinstance(hand, str) else " ".join(map(str, values.items(hand, "It", len(CODES))))
            typed = read_cards(text)
            mask = mask_of(typed.cards)
            if not mask:
                raise InputError("It is empty, so that player would be out already.")
            if typed.joker_rank is not None:
                raise InputError("The joker stands for a card only once it is played. Write JK.")
            for other, held in enumerate(masks):
                if shared := codes_in(held & mask):
                    raise InputError(f"{shared[0]} is in seat {other}'s hand too, and the deck has only one.")
            masks.append(mask)
    return masks


def read_deals(deals: object) -> int | None:
    """Read the length of a match, which is None if it is open-ended."""
    if deals is None or values.spelled(deals, (OPEN_ENDED, "none")):
        return None
    return values.whole(deals, "The number of deals", 1, MOST_DEALS)


def read_rules(rules: object, players: int) -> ChosenRules:
    chosen = house_rules.read_rules(rules, HOUSE_RULES, DaifugoRecipe)
    if HOUSE_RULES["one_for_two"] in chosen.named and players < PLAYERS_FOR_FOUR_TITLES:
        raise InputError(f"The rule “One for two” needs 5 or 6 players, and this game has {players}.")
    return chosen


def read_exchange(exchange: object) -> tuple[int, int]:
    sizes = values.one_or_more(exchange, "exchange", 100)
    if len(sizes) != 2:
        raise InputError(f"exchange must be two sizes, such as (2, 1) or (0, 0), not {quoted(exchange)}.")
    top, second = (values.whole(size, "Each size of the exchange", 0, LARGEST_EXCHANGE) for size in sizes)
    return top, second


def read_previous(previous: list[object], players: int) -> Seats:
    ranking = tuple(read_seat(seat, players, "Each seat in previous") for seat in previous)
    if sorted(ranking) != list(range(players)):
        raise InputError(
            f"previous must name each of the {players} seats once, best first, not {list(ranking)}."
        )
    return ranking


def check_exchange(rules: DaifugoRules, match: Match, hands: list[Mask]) -> None:
    """Refuse hands that are too small to make the exchange and still hold a card afterwards."""
    for rich, poor, size, top in exchanges(match) if match.previous else ():
        tribute = rules.tribute_size(size, top)
        for seat, needed in ((poor, tribute), (rich, size - tribute + 1)):
            if hands[seat].bit_count() < needed:
                raise InputError(f"Seat {seat}'s hand needs at least {needed} cards for the exchange.")
