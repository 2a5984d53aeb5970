"""Find how often each of a design's rules comes into play, and a moment at which it does."""

import time
from dataclasses import replace
from typing import NamedTuple

from fujiwidgets.engine.events import Event, HouseRuleApplied
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.lab.playing import RunPlan, play_to_end
from fujiwidgets.lab.studio.design import Design, studio_of
from fujiwidgets.lab.studio.testing import SECONDS_AT_A_TIME, plan_of

_FEWEST_GAMES = 10
# As parts of a test: enough to say "4 games of 10", and how long to look for a rule that is rare.
_USUAL_PART, _LARGEST_PART = 40, 5
_MOST_MOVES = 30_000
"""Endless games must not keep a survey going."""


class Moment(NamedTuple):
    """A game of a test, and the number of moves made once a rule has come into play in it."""

    game: int
    moves: int


class Survey:
    """The first games of a design's test, read for the moments at which its rules matter."""

    def __init__(self, design: Design, seed: int) -> None:
        self.plan, self._rules = plan_of(design, design.own, seed), design.own.rules
        self._rule_ids, self._test_games = design.own.rule_ids, studio_of(design.spec).games
        self.games = self._moves = 0
        self.moments: list[list[Moment]] = [[] for _ in self._rules]
        """For each rule, its first moment in each game where it has one."""

    @property
    def is_complete(self) -> bool:
        part = _USUAL_PART if all(self.moments) else _LARGEST_PART
        is_enough = self.games >= max(_FEWEST_GAMES, self._test_games // part)
        return is_enough or not self._rules or self._moves > _MOST_MOVES

    def work(self) -> None:
        until = time.perf_counter() + SECONDS_AT_A_TIME
        while not self.is_complete and time.perf_counter() < until:
            game = self._played(self.games)
            for rule, rule_id, moments in zip(self._rules, self._rule_ids, self.moments, strict=True):
                moves = _first_firing(game, rule_id)
                if moves is None and isinstance(rule, str):
                    moves = self._first_difference(game, rule)
                if moves is not None:
                    moments.append(Moment(self.games, moves))
            self.games += 1
            self._moves += history_of(game).move_count

    def example(self, place: int, turn: int) -> tuple[AnyGame, int] | None:
        """Return a game cut just after a rule's effects, and the move behind them. Each turn has another."""
        while len(self.moments[place]) <= turn and not self.is_complete:
            self.work()
        if not self.moments[place]:
            return None
        number, moves = self.moments[place][turn % len(self.moments[place])]
        history, end = history_of(game := self._played(number)), moves
        while end < history.move_count and history.states[end].house.owed:
            end += 1
        history.rewind(end)
        return game, moves

    def _played(self, number: int) -> AnyGame:
        play_to_end(self.plan, number, game := self.plan.start(number))
        return game

    def _first_difference(self, game: AnyGame, rule: str) -> int | None:
        """Make the same moves without a rule, and return when other things happen or are allowed."""
        others = [other for other in self.plan.options["rules"] if other != rule]
        without: RunPlan = replace(self.plan, options=self.plan.options | {"rules": others})
        history, twin = history_of(game), history_of(without.start(self.games))
        if _facts(history.opening) != _facts(twin.opening):
            return 0
        for number, (seat, move, events) in enumerate(history.plies):
            if history.states[number].waiting != twin.waiting:
                return number
            allowed = history.engine.legal_moves(history.states[number], seat)
            if {*allowed} != {*twin.legal_moves(seat)} or _facts(events) != _facts(twin.play(move, seat)):
                return number + 1
        return None


def _first_firing(game: AnyGame, rule_id: str) -> int | None:
    history = history_of(game)
    for moves, events in enumerate((history.opening, *(events for _, _, events in history.plies))):
        if any(isinstance(event, HouseRuleApplied) and event.rule == rule_id for event in events):
            return moves
    return None


def _facts(events: tuple[Event, ...]) -> list[Event]:
    return [event for event in events if not isinstance(event, HouseRuleApplied)]
