"""The batch kernel: thousands of games of Fuji Flush at once, with the ordinary engine's exact moves.

Each game's seats are renumbered from its first player, so that the same seat moves in all of them. A hand is
one 64-bit word, with a field of three bits for the count of each value. A pile is shuffled a card at a time,
as it is drawn.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fujiwidgets.engine.batch_chance import NEXT_MOVE, STEP, Indices, U, Words, below, cursors, signed
from fujiwidgets.engine.chance import Stream
from fujiwidgets.engine.records import MOST_MOVES
from fujiwidgets.engine.seats import around
from fujiwidgets.games.flush.bots.simple import STRONG_CARD
from fujiwidgets.games.flush.setup.deal import DECKS, Deck, hand_size
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.batch_measures import Races
from fujiwidgets.spec.lab import DECISIONS, FIRST, WINNERS, Kernel

_FIELDS = 21
_MOST_IN_A_FIELD = 7
_ONES = U(sum(1 << 3 * field for field in range(_FIELDS)))
_EVEN_FIELDS = U(sum(7 << 3 * field for field in range(0, _FIELDS, 2)))
_BITS = np.array([1 << 3 * field for field in range(_FIELDS)], U)
# Multiplying by a de Bruijn sequence gives each single bit its own top six bits.
_DE_BRUIJN = U(0x03F79D71B4CB0A89)
_COUNTED = ("join", "flush", "push")


def kernel(options: Json, bots: Sequence[str]) -> Kernel | None:
    """Return a kernel for these options and bots, or None if they need the ordinary engine."""
    deck = DECKS[options["deck"]] if isinstance(options["deck"], str) else options["deck"]
    size = options.get("hand", hand_size(len(bots)))
    if options.keys() - {"hand"} != {"players", "deck"} or len(deck) > _FIELDS or size > _MOST_IN_A_FIELD:
        return None
    return lambda seeds, trace, is_measured=False: _Games(deck, size, bots, seeds, is_measured).play(trace)


def _held(counts: Words) -> Words:
    """The lowest bit of each field that is not zero."""
    held: Words = counts >> U(1)
    held |= counts
    held |= counts >> U(2)
    held &= _ONES
    return held


class _Piles:
    """Each game's draw pile. A card is the number of its field."""

    def __init__(self, deck: Deck, seeds: Words) -> None:
        self.counts = np.array([*deck.values()])
        cards = np.repeat(np.arange(len(deck), dtype=np.uint8), self.counts)
        self.size, self.seeds = len(cards), seeds
        self.cards = np.tile(cards, len(seeds))
        self.top = np.arange(len(seeds)) * self.size
        self.left = np.full(len(seeds), self.size, U)
        self.cursor = cursors(seeds, Stream.DEAL)
        self.reshuffles = np.zeros(len(seeds), U)

    def draw(self, games: Indices | slice) -> Words:
        top, left, cursor = self.top[games], self.left[games], self.cursor[games]
        chosen = top + signed(below(cursor, left))
        drawn = self.cards.take(chosen)
        self.cards[chosen] = self.cards.take(top)
        self.top[games], self.left[games], self.cursor[games] = top + 1, left - U(1), cursor + STEP
        return _BITS.take(drawn)

    def refill(self, games: Indices, in_play: NDArray[Any]) -> None:
        """Rebuild these games' piles from every card that is not in a hand or on the table, in order."""
        counts = self.counts - in_play
        sizes, starts = counts.sum(axis=1), games * self.size
        cards = np.repeat(np.tile(np.arange(len(self.counts), dtype=np.uint8), len(games)), counts.ravel())
        self.cards[np.arange(len(cards)) + np.repeat(starts - (sizes.cumsum() - sizes), sizes)] = cards
        self.top[games], self.left[games] = starts, sizes
        self.cursor[games] = cursors(self.seeds[games], Stream.RESHUFFLE, self.reshuffles[games])
        self.reshuffles[games] += U(1)


class _Games:
    def __init__(self, deck: Deck, size: int, bots: Sequence[str], seeds: Words, is_measured: bool) -> None:
        self.players, count = len(bots), len(seeds)
        self.values = np.array([*deck], np.int16)
        self.value_of_hash = np.zeros(64, np.int16)
        self.value_of_hash[signed(_BITS[: len(deck)] * _DE_BRUIJN >> U(58))] = self.values
        self.bit_of_value = np.zeros(max(deck) + 1, U)
        self.bit_of_value[self.values] = _BITS[: len(deck)]
        self.strong = _BITS[: len(deck)][self.values >= STRONG_CARD].sum(dtype=U)

        self.piles = _Piles(deck, seeds)
        dealt = np.zeros((self.players, count), U)
        for hand in dealt:
            for _ in range(size):
                hand += self.piles.draw(slice(None))
        self.first = signed(below(cursors(seeds, Stream.FIRST_PLAYER), U(self.players)))
        seats = (np.arange(self.players)[:, None] + self.first) % self.players
        self.simple_seats = np.array([bot == "simple" for bot in bots])

        # These have a column for each game that is still being played.
        self.games = np.arange(count)
        self.hands = np.take_along_axis(dealt, seats, axis=0)
        self.table = np.zeros((self.players, count), np.int16)
        self.simple = self.simple_seats[seats]
        self.cursor = cursors(seeds, Stream.BOT)
        self.counts = np.zeros((len(_COUNTED), count), np.int32)
        self.running = np.ones(count, bool)
        self.races = Races(count, self.players) if is_measured else None
        if self.races:
            self.races.begin_deal(np.full(self.table.shape, size, np.uint8), np.zeros(count, np.int32))

    def play(self, trace: list[tuple[Any, Any]] | None) -> Mapping[str, Any]:
        count = left = len(self.games)
        counts, (winners, decisions) = np.zeros_like(self.counts), np.zeros((2, count), np.int32)
        for number in range(MOST_MOVES):
            card = self._take_turn(number % self.players)
            if trace is not None:
                trace.append((self.games[self.running], card[self.running]))
            out = (self.hands == 0) & (self.table == 0)
            if len(ended := np.flatnonzero(out.any(axis=0) & self.running)):
                games = self.games[ended]
                seats = (np.arange(self.players)[:, None] + self.first[games]) % self.players
                winners[games], decisions[games] = (out[:, ended] << seats).sum(axis=0), number + 1
                counts[:, games] = self.counts[:, ended]
                # With no cards, a finished game idles until it is worth dropping.
                self.running[ended], self.hands[:, ended], self.table[:, ended] = False, 0, 0
                if not (left := left - len(ended)):
                    break
                if left < 0.85 * len(self.games):
                    self._drop_finished()
        events = dict(zip(_COUNTED, counts, strict=True))
        wins = sum(winners >> seat & 1 for seat in range(self.players))
        others = {"play": decisions, "draw": events["flush"], "reshuffle": self.piles.reshuffles, "win": wins}
        if self.races:
            renumbered = (winners | winners << self.players) >> self.first
            others |= self.races.columns(decisions, renumbered, 0)
        return {WINNERS: winners, DECISIONS: decisions, FIRST: self.first, **events, **others}

    def _drop_finished(self) -> None:
        kept = np.flatnonzero(self.running)
        for name in ("games", "hands", "table", "simple", "cursor", "counts", "running"):
            setattr(self, name, getattr(self, name).take(kept, axis=-1))
        if self.races:
            self.races.keep(kept)

    def _take_turn(self, seat: int) -> NDArray[np.int16]:
        table, (joins, flushes, pushes) = self.table, self.counts
        held = _held(self.hands[seat])
        bit = self._choose(seat, held)
        self.hands[seat] -= bit
        table[seat] = card = self.value_of_hash.take(signed(bit * _DE_BRUIJN >> U(58))) * self.running
        worths = table * (table[:, None] == table).sum(axis=0, dtype=np.int8)
        flushed = (worths < worths[seat]) & (table != 0)
        joins += worths[seat] != card
        flushes += flushed.sum(axis=0, dtype=np.int8)
        table *= ~flushed
        for other in around(seat, self.players)[1:]:
            if len(columns := flushed[other].nonzero()[0]):
                self._draw(other, columns)
        pushed = (table == table[(seat + 1) % self.players]) & (table != 0)
        pushes += pushed.sum(axis=0, dtype=np.int8)
        table *= ~pushed
        if self.races:
            # A flushed card is replaced, so only one that goes through changes a standing.
            self.races.cards -= pushed.view(np.uint8)
            self.races.note_move(held != bit)
        return card

    def _draw(self, seat: int, columns: Indices) -> None:
        games = self.games.take(columns)
        if len(empty := columns[self.piles.left.take(games) == 0]):
            self.piles.refill(self.games[empty], self._in_play(empty))
        self.hands[seat][columns] += self.piles.draw(games)

    def _in_play(self, columns: Indices) -> Indices:
        """The count of each value in the hands and on the table."""
        words = self.hands.take(columns, axis=1) + self.bit_of_value.take(self.table.take(columns, axis=1))
        # Every other field at a time, so that each has room to add up the seats.
        halves = np.stack([(words >> U(shift) & _EVEN_FIELDS).sum(axis=0) for shift in (0, 3)], axis=1)
        fields = np.arange(len(self.values))
        return signed(halves.take(fields % 2, axis=1) >> (fields // 2 * 6).astype(U) & U(63))

    def _choose(self, seat: int, held: Words) -> Words:
        if self.simple_seats.all():
            return self._simple(held)
        # Each field of this product counts the different values up to its own.
        running_count = held * _ONES
        nth = below(self.cursor, running_count >> U(3 * _FIELDS - 3) & U(7)) + U(1)
        self.cursor += NEXT_MOVE
        chosen = held & ~_held(running_count ^ nth * _ONES)
        return np.where(self.simple[seat], self._simple(held), chosen) if self.simple_seats.any() else chosen

    def _simple(self, held: Words) -> Words:
        table = self.table
        alike = (table[:, None] == table).sum(axis=0, dtype=np.int8)
        can_join = self.bit_of_value.take(table) & held != 0
        best = ((table.astype(np.int32) * (alike + 1) << 8 | table) * can_join).max(axis=0)
        highest = held
        for shift in (3, 6, 12, 24, 48):
            highest = highest | highest >> U(shift)
        alone = np.where(held & self.strong, highest ^ highest >> U(3), held & ~(held - U(1)))
        return np.where(best, self.bit_of_value.take(best & 255), alone)
