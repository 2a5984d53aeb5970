"""The batch kernel: thousands of games of Dai Fugō at once, with the ordinary engine's exact moves."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from itertools import combinations, product
from typing import Any

import numpy as np

from fujiwidgets.engine.batch_chance import NEXT_MOVE, STEP, Indices, U, Words, below, cursors, signed
from fujiwidgets.engine.chance import Stream
from fujiwidgets.engine.seats import around
from fujiwidgets.games.daifugo.bots import batch_bots
from fujiwidgets.games.daifugo.bots.batch_moves import LegalPlays, card_counts
from fujiwidgets.games.daifugo.model.cards import CODES
from fujiwidgets.games.daifugo.model.state import Match
from fujiwidgets.games.daifugo.rules.deal import exchanges
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules, titles
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.batch_measures import Cards, Races
from fujiwidgets.spec.lab import DECISIONS, FIRST, WINNERS, Kernel

Trace = list[tuple[Any, Any]] | None

# The simple bot weighs every possible gift, and there are thousands of three cards.
_LARGEST_GIFT = 2
# It lists every play of a hand, which for a whole batch would take hundreds of megabytes.
_WEIGHED_AT_ONCE = 4000
# Measures keep the standings after every move, which is some hundreds of bytes a deal.
_DEALS_MEASURED_AT_ONCE = 200_000
# A turn is one number: the seat to move, then the last seat to play, then a bit for each seat with cards.
_LAST, _HOLDERS, _TRICK_OVER = 3, 6, 12


def kernel(options: Json, bots: Sequence[str]) -> Kernel | None:
    """Return a kernel for these options and bots, or None if they need the ordinary engine."""
    if "hands" in options or options["rules"] or max(options["exchange"]) > _LARGEST_GIFT:
        return None
    return partial(_play, options, bots)


def _play(
    options: Json, bots: Sequence[str], seeds: Words, trace: Trace, is_measured: bool = False
) -> Mapping[str, Any]:
    if not is_measured or len(seeds) * options["deals"] <= _DEALS_MEASURED_AT_ONCE:
        return _Matches(options, bots, seeds, trace, is_measured).play()
    first, second = (_play(options, bots, half, None, is_measured) for half in np.array_split(seeds, 2))
    return {name: np.concatenate([column, second[name]]) for name, column in first.items()}


@cache
def _next_turns(players: int) -> Indices:
    """Return a table from each packed turn to the next, with a bit that is set when the trick ends."""
    turns = np.zeros(1 << _TRICK_OVER, np.intp)
    for holders, last, seat in product(range(1, 1 << players), range(players), range(players)):
        order = around(seat + 1, players)
        answering = order[: order.index(last)]
        following = next(other for other in (*answering, *around(last, players)) if holders >> other & 1)
        over = not any(holders >> other & 1 for other in answering)
        rest = holders << _HOLDERS | last << _LAST
        turns[rest | seat] = over << _TRICK_OVER | rest | following
    return turns


class _Matches:
    def __init__(
        self, options: Json, bots: Sequence[str], seeds: Words, trace: Trace, is_measured: bool
    ) -> None:
        self.players, self.deals, self.seeds, self.trace = len(bots), options["deals"], seeds, trace
        self.games, self.simple = np.arange(len(seeds)), np.array([bot == "simple" for bot in bots])
        places = tuple(range(self.players))
        self.pairs = exchanges(Match(0, None, options["exchange"], 1, places, ()))
        self.points = np.array([*map(DaifugoRules().points, titles(places))])
        self.ranking = np.tile(np.array(options.get("previous", ()), np.intp), (len(seeds), 1))
        self.hands = np.zeros((len(seeds), self.players), U)
        self.decisions, self.plays, self.tricks, self.gifts = np.zeros((4, len(seeds)), np.int32)
        self.bot_cursor = cursors(seeds, Stream.BOT)
        self.races = Races(len(seeds), self.players) if is_measured else None

    def play(self) -> Mapping[str, Any]:
        scores, firsts = np.zeros(self.hands.shape, np.intp), []
        for number in range(self.deals):
            leaders = self._deal(number)
            firsts.append(self.ranking[:, self.pairs[0][0]] if self.ranking.size and self.pairs else leaders)
            if self.ranking.size:
                self._collect_tributes()
            if self.races:
                self.races.begin_deal(self._standings(), self.decisions)
            if self.ranking.size:
                self._give_back()
            self.ranking = _Deal(self, leaders).play()
            scores[self.games[:, None], self.ranking] += self.points
        won = scores == scores.max(axis=1, keepdims=True)
        each_deal = {"out": (self.players - 1) * self.deals, "score": self.deals, "deal": self.deals - 1}
        winners, places = won @ (1 << np.arange(self.players)), self.ranking.argsort(axis=1) + 1
        return {
            WINNERS: winners,
            DECISIONS: self.decisions,
            FIRST: firsts[0],
            "play": self.plays,
            "pass": self.decisions - self.plays - self.gifts,
            "trick": self.tricks,
            "exchange": 2 * self.gifts,
            "win": won.sum(axis=1),
            **{kind: np.full(len(won), count) for kind, count in each_deal.items()},
            **{f"score_{seat}": column for seat, column in enumerate(scores.T)},
            **{f"place_{seat}": column for seat, column in enumerate(places.T)},
            **(self.races.columns(self.decisions, winners, firsts[0]) if self.races else {}),
        }

    def cursor(self) -> Words:
        return self.bot_cursor + self.decisions.astype(U) * NEXT_MOVE

    def _deal(self, number: int) -> Indices:
        if self.ranking.size:
            dealers = leaders = self.ranking[:, -1]
        else:
            first = cursors(self.seeds, Stream.FIRST_PLAYER)
            dealers, leaders = (signed(below(at, U(self.players))) for at in (first, first + STEP))
        count, cursor = len(self.games), cursors(self.seeds, Stream.DEAL, number)
        deck = np.repeat(np.arange(len(CODES), dtype=np.uint8), count)
        dealt = np.zeros((self.players, count), U)
        for place in range(len(CODES)):
            rest = deck[place * count :]
            chosen = signed(below(cursor, U(len(CODES) - place))) * count + self.games
            dealt[place % self.players] |= U(1) << rest.take(chosen).astype(U)
            rest[chosen] = rest[:count].copy()
            cursor += STEP
        self.hands[self.games, (dealers + 1 + np.arange(self.players)[:, None]) % self.players] = dealt
        return leaders

    def _standings(self) -> Cards:
        return card_counts(self.hands).T.astype(np.uint8, order="C")

    def _collect_tributes(self) -> None:
        for rich, poor, size, _ in self.pairs:
            cards = self._cards(poor)
            highest = (cards > 0).sum(axis=1, keepdims=True) - 1 - np.arange(size)
            self._give(poor, rich, np.take_along_axis(cards, highest, axis=1).sum(axis=1))

    def _give_back(self) -> None:
        for rich, poor, size, _ in self.pairs:
            gift = self._gift(rich, size)
            self._give(rich, poor, gift)
            self.decisions += 1
            self.gifts += 1
            if self.races:
                self.races.cards = self._standings()
                self.races.note_move(had_a_choice=True)
            if self.trace is not None:
                self.trace.append((self.games, gift))

    def _cards(self, place: int) -> Words:
        """The hand of whoever came in that place, a card to a column from the lowest, and then zeros."""
        rest, cards = self.hands[self.games, self.ranking[:, place]], []
        while rest.any():
            cards.append(rest & ~(rest - U(1)))
            rest = rest ^ cards[-1]
        return np.stack(cards, axis=1)

    def _give(self, giver: int, taker: int, cards: Words) -> None:
        for place in (giver, taker):
            self.hands[self.games, self.ranking[:, place]] ^= cards

    def _gift(self, place: int, size: int) -> Words:
        cards = self._cards(place)
        hands, held = cards.sum(axis=1), (cards > 0).sum(axis=1)
        gifts = np.zeros(len(hands), U)
        simple, cursor = self.simple[self.ranking[:, place]], self.cursor()
        for count in np.unique(held):
            picks = np.array([*combinations(range(count), size)])
            rows = np.flatnonzero(held == count)
            chosen = signed(below(cursor[rows], U(len(picks))))
            if (weighing := simple[rows]).any():
                chosen[weighing] = _cheapest_gift(hands[rows[weighing]], cards[rows[weighing], :count], picks)
            gifts[rows] = cards[rows[:, None], picks[chosen]].sum(axis=1)
        return gifts


def _cheapest_gift(hands: Words, cards: Words, picks: Indices) -> Indices:
    ranks = card_counts((cards - U(1)).ravel()).reshape(cards.shape) // 4
    costs = np.zeros((len(picks), len(hands)), np.int16)
    for number, pick in enumerate(picks):
        gift = cards[:, pick].sum(axis=1)
        costs[number] = batch_bots.cost(
            batch_bots.turns_to_go(hands ^ gift), ranks[:, pick].sum(axis=1), gift
        )
    return np.asarray(costs.argmin(axis=0))


class _Deal:
    """One deal of every match, with an entry in each array for each that is still being played."""

    _ARRAYS = ("games", "row", "turn", "floor", "shape", "cursor", "plays", "tricks")

    def __init__(self, matches: _Matches, leaders: Indices) -> None:
        count, players = matches.hands.shape
        self.matches, self.hands = matches, matches.hands.ravel()
        self.ranking, self.placed = np.zeros((count, players), np.intp), np.zeros(count, np.intp)
        self.games, self.row = matches.games, matches.games * players
        self.turn = leaders | ((1 << players) - 1) << _HOLDERS
        self.floor, self.shape, self.plays, self.tricks = np.zeros((4, count), np.uint8)
        self.cursor = matches.cursor()
        self.moves = 0

    def play(self) -> Indices:
        next_turns, left = _next_turns(self.matches.players), len(self.games)
        while left:
            left -= self._move()
            self.turn = next_turns.take(self.turn)
            goes_on = self.turn < 1 << _TRICK_OVER
            self.turn &= (1 << _TRICK_OVER) - 1
            self.tricks += ~goes_on
            self.floor *= goes_on
            self.shape *= goes_on
            if left < 0.85 * len(self.games):
                kept = np.flatnonzero(self.turn)
                for name in self._ARRAYS:
                    setattr(self, name, getattr(self, name).take(kept))
                if self.matches.races:
                    self.matches.races.keep(kept)
        return self.ranking

    def _move(self) -> int:
        """Make one move in every deal, and return how many deals that ends."""
        seats = self.turn & (1 << _LAST) - 1
        places = self.row + seats
        hands = self.hands.take(places)
        options = LegalPlays(hands, self.floor, self.shape)
        rows, numbers = self._choose(options, hands, seats)
        self.cursor += NEXT_MOVE
        self.moves += 1
        cards, rank, shape = options.nth(rows, numbers)
        if self.matches.trace is not None:
            made = np.zeros(len(hands), U)
            made[rows] = cards
            self.matches.trace.append((self.games[self.turn != 0], made[self.turn != 0]))
        self.hands[places.take(rows)] = rest = hands.take(rows) ^ cards
        if races := self.matches.races:
            races.cards.ravel()[seats.take(rows) * len(hands) + rows] = card_counts(rest)
            # Whoever follows may also pass.
            races.note_move(options.count > (self.shape == 0))
        self.floor[rows], self.shape[rows] = rank + 1, shape
        self.plays[rows] += 1
        self.turn[rows] = self.turn.take(rows) & ~(7 << _LAST) | seats.take(rows) << _LAST
        out = rows[rest == 0]
        return self._go_out(out, seats[out]) if len(out) else 0

    def _choose(self, options: LegalPlays, hands: Words, seats: Indices) -> tuple[Indices, Indices]:
        able = np.flatnonzero(options.count)
        counts, shapes = options.count.take(able), self.shape.take(able)
        numbers = signed(below(self.cursor.take(able), (counts + (shapes != 0)).astype(U)))
        weighing = np.flatnonzero(self.matches.simple[seats[able]]) if self.matches.simple.any() else able[:0]
        for start in range(0, len(weighing), _WEIGHED_AT_ONCE):
            rows = able[simple := weighing[start : start + _WEIGHED_AT_ONCE]]
            sizes = card_counts(self.matches.hands[self.games[rows]])
            sizes[np.arange(len(rows)), seats[rows]] = 0
            fewest = np.where(sizes, sizes, len(CODES)).min(axis=1)
            numbers[simple] = batch_bots.choose(options, rows, hands[rows], shapes[simple], fewest)
        playing = np.flatnonzero(numbers < counts)
        return able.take(playing), numbers.take(playing)

    def _go_out(self, rows: Indices, seats: Indices) -> int:
        matches, games = self.matches, self.games[rows]
        self.ranking[games, self.placed[games]] = seats
        self.placed[games] += 1
        self.turn[rows] ^= 1 << seats + _HOLDERS
        last = self.placed[games] == matches.players - 1
        rows, games = rows[last], games[last]
        self.ranking[games, -1] = matches.hands[games].argmax(axis=1)
        matches.decisions[games] += self.moves
        matches.plays[games] += self.plays[rows]
        matches.tricks[games] += self.tricks[rows]
        # With no cards and no turn, a finished deal idles until it is worth dropping.
        matches.hands[games], self.turn[rows] = 0, 0
        return len(rows)
