"""The engine against a second, naive reading of the rules that shares no code with it."""

import itertools
import random

import pytest

import fujiwidgets as fw


class Naive:
    def __init__(self, hands, turn):
        self.hands, self.front, self.turn = [list(hand) for hand in hands], {}, turn

    def worth(self, seat):
        return sum(card for card in self.front.values() if card == self.front[seat])

    def play(self, card, drawn):
        me, count = self.turn, len(self.hands)
        self.hands[me].remove(card)
        self.front[me] = card
        order = [seat % count for seat in range(me + 1, me + 1 + count)]
        losers = [seat for seat in order if seat in self.front and self.worth(seat) < self.worth(me)]
        for seat in losers:
            del self.front[seat]
            self.hands[seat].append(drawn.pop(0))
        self.turn = order[0]
        pushers = [seat for seat in order if self.front.get(seat, "none") == self.front.get(self.turn)]
        for seat in pushers:
            del self.front[seat]
        return (
            losers,
            pushers,
            [seat for seat in range(count) if not self.hands[seat] and seat not in self.front],
        )


def agree(game, choose):
    naive = Naive([game.view(seat).hand for seat in range(game.players)], game.to_move)
    while not game.is_over and (card := choose(game)):
        assert game.to_move == naive.turn
        assert list(game.legal_moves()) == sorted(set(naive.hands[naive.turn]))
        events = game.play(card)
        drawn = [event.card for event in events if event.kind == "draw"]
        seats = tuple(
            [event.seat for event in events if event.kind == kind] for kind in ("flush", "push", "win")
        )
        assert naive.play(card, drawn) == seats
        assert not drawn
        assert list(game.winners) == seats[2]
        for seat in range(game.players):
            view = game.view(seat)
            assert (list(view.hand), view.table[seat]) == (sorted(naive.hands[seat]), naive.front.get(seat))


@pytest.mark.parametrize("players", range(3, 9))
def test_random_games(players):
    rng = random.Random(players)
    for seed in range(8):
        game = fw.Flush(players=players, seed=seed, deck=("gapped", "boxed")[seed % 2])
        agree(game, lambda game: rng.choice(game.legal_moves()))
        assert game.winners


def test_every_five_plays_of_a_few_awkward_values():
    for cards in itertools.product((2, 4, 6, 8), repeat=5):
        game = fw.Flush(hands=[cards[seat::4] for seat in range(4)], deck=dict.fromkeys((2, 4, 6, 8), 9))
        script = iter(cards)
        agree(game, lambda game, script=script: next(script, None))
        assert len(game.moves) == 5 or game.is_over
