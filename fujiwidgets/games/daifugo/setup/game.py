"""`fujiwidgets.Daifugo`, the public class."""

from collections.abc import Iterable
from functools import partial

from fujiwidgets.engine.chance import read_seed
from fujiwidgets.engine.game import Game
from fujiwidgets.engine.house_rules import RuleEntry
from fujiwidgets.engine.seats import Seats, read_players
from fujiwidgets.games.daifugo.model.cards import Mask, codes_in
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.model.state import DaifugoState, Match
from fujiwidgets.games.daifugo.model.view import DaifugoView
from fujiwidgets.games.daifugo.rules.deal import deal_from_hands, fresh_deal
from fujiwidgets.games.daifugo.rules.engine import DaifugoEngine
from fujiwidgets.games.daifugo.rules.house_rules import PrintedRanks, printed_ranks
from fujiwidgets.games.daifugo.setup import options
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import UnknownOption, unknown
from fujiwidgets.inputs.values import Json

OPTIONS = ("players", "seed", "deals", "rules", "exchange", "hands", "previous")


class Daifugo(Game[DaifugoState, Move, DaifugoView]):
    """A match of Dai Fugō. A move is text such as "9H 9S", "5H 6H JK=7H", "pass" or "give 4C 5D".

    players: 3 to 6; four by default.
    seed: fixes all chance. Without one the deal is random, or with `hands` the seed is 0.
    deals: the number of deals in the match. With None it never ends.
    rules: house rules, by name, as recipes or as subclasses of `Rule`.
    exchange: how many cards the Dai Fugō and the Fugō swap.
    hands: each seat's cards, in place of a deal. Seat 0 leads, unless `previous` is given.
    previous: the last deal's ranking, best first. The exchange then comes first, and the loser leads.
    """

    _name = "daifugo"

    def __init__(
        self,
        players: int | None = None,
        *,
        seed: int | None = None,
        deals: int | None = 1,
        rules: Iterable[RuleEntry] | RuleEntry = (),
        exchange: tuple[int, int] = (2, 1),
        hands: Iterable[str | Iterable[str]] | None = None,
        previous: Iterable[int] | None = None,
        **mistyped: object,
    ) -> None:
        if mistyped:
            raise UnknownOption(unknown("option", next(iter(mistyped)), OPTIONS))
        held = None if hands is None else options.read_hands(hands)
        ranked = None if previous is None else values.items(previous, "previous", 100)
        if players is None and held is None and ranked:
            players = len(ranked)
        count = read_players(players, options.PLAYER_COUNTS, held)
        seed = read_seed(0 if seed is None and held else seed)
        chosen = options.read_rules(rules, count)
        ranking = () if ranked is None else options.read_previous(ranked, count)
        match = Match(seed, options.read_deals(deals), options.read_exchange(exchange), 1, ranking, ())
        engine = DaifugoEngine(chosen.all)

        saved: Json
        if held is None:
            saved = {"players": count}
        else:
            options.check_exchange(engine.rules, match, held)
            saved = {"hands": [" ".join(codes_in(hand)) for hand in held]}
        saved |= {"deals": match.deals, "rules": chosen.for_record(), "exchange": match.exchange}
        if ranking:
            saved["previous"] = ranking
        self._deal = partial(_first_deal, match, count, held)
        super().__init__(engine, self._deal(seed), count, seed, saved)
        follows_strength = engine.rules.adjusts("strength") and not engine.rules.has(PrintedRanks)
        self._game_history.record_version += chosen.has_recipes or follows_strength

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points so far."""
        return self._game_history.state.scores

    @property
    def ranking(self) -> Seats:
        """The last finished deal's order, best first. It is empty until there is one."""
        return self._game_history.state.match.previous


def _first_deal(match: Match, players: int, hands: list[Mask] | None, seed: int) -> DaifugoState:
    match = match._replace(seed=seed)
    if hands is None:
        return fresh_deal(match, players)
    return deal_from_hands(match, hands, match.previous[-1] if match.previous else 0)


def as_in_version_1(options: Json) -> Json | None:
    """Return the options that play as a version 1 record's did, or None if they still mean the same."""
    rules = options.get("rules")
    if not isinstance(rules, list) or not any(hasattr(rule, "strength") for rule in rules):
        return None
    return options | {"rules": [printed_ranks("jack_back" in rules), *rules]}
