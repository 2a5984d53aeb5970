"""Fuji Flush as numbers, for `fw.env`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import card_count
from fujiwidgets.games.flush.model.moves import Move, Shed
from fujiwidgets.games.flush.model.state import Card
from fujiwidgets.games.flush.model.view import FlushView
from fujiwidgets.games.flush.rules.tracking import track
from fujiwidgets.games.flush.text import wording
from fujiwidgets.games.flush.text.notation import read_move
from fujiwidgets.spec.encoding import Encoding, Feature, by_seat, seats_from_viewer, turn_features


class FlushEncoding(Encoding[Move, FlushView]):
    """Each value in the deck has three actions: to play, to give and to discard one such card."""

    def __init__(self, view: FlushView) -> None:
        deck = dict(view.deck)
        self._values = sorted(deck)
        self._most_copies, self._deck_size = max(deck.values()), sum(deck.values())
        self.actions = (
            *self._values,
            *(Shed("give", (card,)) for card in self._values),
            *(Shed("discard", (card,)) for card in self._values),
        )

    def read(self, move: object) -> Move:
        return read_move(move)

    def parts(self, move: Move) -> Sequence[Move]:
        return [Shed(move.verb, (card,)) for card in move.cards] if isinstance(move, Shed) else [move]

    def features(self, view: FlushView, picked: Sequence[Move]) -> dict[str, Feature]:
        known, seats = track(view), seats_from_viewer(view)
        return {
            "hand": self._counts(view.hand),
            "picked": self._counts(part.cards[0] for part in picked if isinstance(part, Shed)),
            "unseen": self._counts(known.unseen),
            "given": self._counts(chain(*(known.held[seat] for seat in seats[1:]))),
            "table": Feature([view.table[seat] == card for seat in seats for card in self._values]),
            "worths": by_seat(view, view.worths, view.players * self._values[-1]),
            "hand_sizes": by_seat(view, view.hand_sizes, self._deck_size),
            "piles": Feature([view.draw_size, view.discard_size], self._deck_size),
            **turn_features(view, view.owed),
        }

    def describe(self, view: FlushView, seat: Seat) -> list[str]:
        facts = [card_count(view.hand_sizes[seat])]
        if seat == view.seat and view.hand:
            facts = [wording.HOLDS_CARDS.format(cards=" ".join(map(str, view.hand)))]
        if card := view.table[seat]:
            facts.append(wording.GROUP_WORTH.format(cards=f"[{card}]", worth=view.worths[seat]))
        return facts

    def _counts(self, cards: Iterable[Card]) -> Feature:
        counts = Counter(cards)
        return Feature([counts[card] for card in self._values], self._most_copies)
