"""A game's copies share one engine, and nothing that one of them does may show in another's events."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import fujiwidgets as fw
from fujiwidgets.engine.game import history_of


class TwosAreTop(fw.Rule):
    def worth(self, usual, table, seat):
        return 30 if table[seat] == 2 else usual


class Interrupts(fw.Rule):
    """Changes nothing, but runs each of `actions` once in the middle of a move, after `worth` is asked."""

    def __init__(self):
        self.actions = []

    def pushed(self, usual, table, turn):
        while self.actions:
            self.actions.pop()()
        return usual


def flush(*rules):
    return fw.Flush(hands=[[2, 9], [3, 4], [5, 6]], rules=[TwosAreTop, *rules])


def kinds(events):
    return [event.kind for event in events]


def test_a_rule_that_applies_in_a_copys_view_is_not_announced_in_the_move():
    game = flush(interrupts := Interrupts())
    twin = game.copy()
    twin.play(2)
    interrupts.actions.append(lambda: twin.view(0))
    assert kinds(game.play(9)) == ["play"]


def test_a_rule_that_applies_is_announced_though_a_copy_moves_meanwhile():
    game = flush(interrupts := Interrupts())
    twin = game.copy()
    interrupts.actions.append(lambda: twin.play(9))
    assert kinds(game.play(2)) == ["play", "rule"]
    assert kinds(twin.view(0).events) == ["play"]


def test_two_threads_in_the_middle_of_their_moves_each_get_their_own_events():
    barrier = Barrier(2, timeout=60)

    class Waits(fw.Rule):
        def pushed(self, usual, table, turn):
            barrier.wait()
            return usual

    game = flush(Waits)
    with ThreadPoolExecutor(2) as pool:
        played = pool.map(lambda card: kinds(game.copy().play(card)), (2, 9))
    assert [*played] == [["play", "rule"], ["play"]]


def test_a_restart_announces_only_the_rules_that_apply_to_the_opening():
    class BigTribute(fw.Rule):
        def tribute_size(self, usual, size, top):
            return 2

    class AlwaysCuts(fw.Rule):
        def cuts(self, usual, play):
            return True

    hands = ["3C 4C 5C", "6C 7C 8C", "9C 10C JC"]
    game = fw.Daifugo(hands=hands, previous=[0, 1, 2], rules=[BigTribute, AlwaysCuts])
    game.play("give 3C")
    assert "AlwaysCuts" in [event.rule for event in game.play("9C")]
    history_of(game).restart()
    assert [event.rule for event in game.view(0).events] == ["daifugo.exchange", "BigTribute"]
