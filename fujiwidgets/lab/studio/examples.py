"""Find how often each of a design's rules comes into play, and a moment at which it does."""

import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from fujiwidgets.engine.events import Event, HouseRuleApplied
from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import NAMES
from fujiwidgets.heavy_work import do_heavy
from fujiwidgets.lab.playing import RunPlan, play_to_end
from fujiwidgets.lab.studio import wording
from fujiwidgets.lab.studio.design import Design, studio_of
from fujiwidgets.lab.studio.testing import SECONDS_AT_A_TIME, failure_in, plan_of, played

_FEWEST_GAMES = 10
# As parts of a test: enough to say "4 games of 10", and how long to look for a rule that is rare.
_USUAL_PART, _LARGEST_PART = 40, 5
_MOST_MOVES = 30_000
"""Endless games must not keep a survey going."""


class Moment(NamedTuple):
    """A game of a test, and the number of moves made once a rule has come into play in it."""

    game: int
    moves: int
    otherwise: str = ""
    """What would have been different without the rule, if no event tells of it."""


class Survey:
    """The first games of a design's test, read for the moments at which its rules matter."""

    def __init__(self, design: Design, seed: int) -> None:
        self.plan, self._rules = plan_of(design, design.own, seed), design.own.rules
        self._version = design.own
        self._in_force = in_force = history_of(self.plan.start(0)).engine.rules.house_rules
        named = {it.source: it.id for it in in_force if isinstance(it.source, str)}
        named |= {key: it.id for key, it in design.parts.coded.items()}
        recipes = (it.id for it in in_force if isinstance(it.source, dict))
        self.rule_ids = [named[rule] if isinstance(rule, str) else next(recipes) for rule in self._rules]
        """What events call each rule."""
        self._test_games = studio_of(design.spec).games
        self.games = self._moves = 0
        self.moments: list[list[Moment]] = [[] for _ in self._rules]
        """For each rule, its first moment in each game where it has one."""

    @property
    def is_complete(self) -> bool:
        part = _USUAL_PART if all(self.moments) else _LARGEST_PART
        is_enough = self.games >= max(_FEWEST_GAMES, self._test_games // part)
        return is_enough or not self._rules or self._moves > _MOST_MOVES

    def work(self) -> None:
        self.games, self._moves, self.moments = do_heavy(self._read_more)

    def _read_more(self) -> tuple[int, int, list[list[Moment]]]:
        until = time.perf_counter() + SECONDS_AT_A_TIME
        while not self.is_complete and time.perf_counter() < until:
            if failure := play_to_end(self.plan, self.games, game := self.plan.start(self.games)):
                raise failure_in(self._version, failure)
            for rule, rule_id, moments in zip(self._rules, self.rule_ids, self.moments, strict=True):
                if (moves := _first_firing(game, rule_id)) is not None:
                    moments.append(Moment(self.games, moves))
                elif isinstance(rule, str) and (moment := self._first_difference(game, rule_id)):
                    moments.append(moment)
            self.games += 1
            self._moves += history_of(game).move_count
        return self.games, self._moves, self.moments

    def example(self, place: int, turn: int) -> tuple[AnyGame, Moment] | None:
        """Return a game cut just after a rule's effects, and its moment. Each turn has another."""
        while len(self.moments[place]) <= turn and not self.is_complete:
            self.work()
        if not self.moments[place]:
            return None
        moment = self.moments[place][turn % len(self.moments[place])]
        history, end = history_of(game := played(self.plan, moment.game)), moment.moves
        while end < history.move_count and history.states[end].house.owed:
            end += 1
        history.rewind(end)
        return game, moment

    def _first_difference(self, game: AnyGame, rule_id: str) -> Moment | None:
        """Make the same moves without a rule, and return when other things happen or are allowed."""
        others = [other.source for other in self._in_force if other.id != rule_id]
        without: RunPlan = replace(self.plan, options=self.plan.options | {"rules": others})
        history, twin = history_of(game), history_of(without.start(self.games))
        if otherwise := _instead(history.opening, twin.opening):
            return Moment(self.games, 0, otherwise)
        so_far = history.copy()
        so_far.rewind(0)
        for number, (seat, move, events) in enumerate(history.plies):
            if history.states[number].waiting != twin.waiting:
                whose = wording.OTHER_TURN.format(name=NAMES[twin.waiting[0]]) if twin.waiting else ""
                return Moment(self.games, number, whose)
            allowed, usual = so_far.legal_moves(seat), twin.legal_moves(seat)
            so_far.states.append(history.states[number + 1])
            so_far.plies.append(history.plies[number])
            if odd := [it for it in (move, *usual, *allowed) if (it in usual) != (it in allowed)]:
                sentence = wording.FORBIDDEN if odd[0] in usual else wording.ALLOWED
                instruction = self.plan.spec.teaching.instruct(odd[0])
                return Moment(self.games, number + 1, sentence.format(name=NAMES[seat], move=instruction))
            if otherwise := _instead(events, twin.play(move, seat)):
                is_told = any(event.rule == rule_id for event in events)
                return Moment(self.games, number + 1, "" if is_told else otherwise)
        return None


def _first_firing(game: AnyGame, rule_id: str) -> int | None:
    history = history_of(game)
    for moves, events in enumerate((history.opening, *(events for _, _, events in history.plies))):
        if any(isinstance(event, HouseRuleApplied) and event.rule == rule_id for event in events):
            return moves
    return None


def _instead(events: Sequence[Event], usual: Sequence[Event]) -> str:
    """Say how some events differ from those that happen without a rule, or return "" if they do not."""
    with_it, without = (
        [it for it in each if not isinstance(it, HouseRuleApplied)] for each in (events, usual)
    )
    for event, other in zip_longest(with_it, without):
        if event != other:
            sentence, told = (wording.INSTEAD, other) if other else (wording.ONLY_WITH_IT, event)
            return sentence.format(event=told.tell(None))
    return ""
