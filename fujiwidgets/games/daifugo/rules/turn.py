"""One move of Dai Fugō, and all that follows from it up to the next choice."""

from fujiwidgets.engine.effects.state import HouseState
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.seats import NAMES, Seat, Seats, around
from fujiwidgets.games.daifugo.model.cards import Mask, cards_in, codes_in, mask_of
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.model.state import DaifugoState, Gift, Trick
from fujiwidgets.games.daifugo.rules import events
from fujiwidgets.games.daifugo.rules.deal import exchanges, fresh_deal
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules, titles
from fujiwidgets.games.daifugo.text import wording

_PASSES = [events.Passed(seat) for seat in range(len(NAMES))]


def yet_to_answer(rules: DaifugoRules, state: DaifugoState, after: Seat) -> Seats:
    """Return the seats that may still beat the last play, in turn order after a seat."""
    done = (state.trick.players[-1], *rules.sitting_out(state.trick))
    step = state.house.direction
    order = around(after + step, len(state.hands), step)
    return tuple([seat for seat in order if state.hands[seat] and seat not in done])


class Turn:
    """Works out one move. `state` is the result, and `trace` has the state just after each of `events`."""

    def __init__(self, rules: DaifugoRules, state: DaifugoState) -> None:
        self.rules = rules
        self.state = state
        self.events: list[Event] = []
        self.trace: list[DaifugoState] = []

    def begin(self) -> None:
        """Do what comes before the first move of a game."""
        self.collect_tributes()

    def make(self, seat: Seat, move: Move) -> None:
        """Make a legal move."""
        if move.kind == "pass":
            self._pass(seat)
        elif move.kind == "give":
            self._give_back(move.mask)
        else:
            self._play(seat, move)

    def collect_tributes(self) -> None:
        """Take the poor players' best cards. Every deal but the first begins with this."""
        if not self.state.match.previous:
            return
        pairs = exchanges(self.state.match)
        for rich, poor, size, top in pairs:
            count = self.rules.tribute_size(size, top)
            cards = mask_of(self.rules.tribute(cards_in(self.state.hands[poor]), count))
            tribute = Gift(poor, rich, count, cards)
            self._hand_over(tribute, (*self.state.gifts, tribute), True)
        owed = tuple(Gift(rich, poor, size) for rich, poor, size, _ in pairs)
        self.state = self.state._replace(gifts=self.state.gifts + owed)
        self._await_gift_or_lead()

    def _give_back(self, cards: Mask) -> None:
        owed = self.state.owed
        assert owed is not None, "a gift is legal only when it is owed"
        given = owed._replace(cards=cards)
        self._hand_over(given, tuple(given if gift is owed else gift for gift in self.state.gifts), False)
        self._await_gift_or_lead()

    def _hand_over(self, gift: Gift, gifts: tuple[Gift, ...], upward: bool) -> None:
        hands = [*self.state.hands]
        hands[gift.giver] ^= gift.cards
        hands[gift.taker] |= gift.cards
        self.state = self.state._replace(hands=tuple(hands), gifts=gifts)
        self._emit(events.Gave(gift.giver, gift.taker, gift.size, codes_in(gift.cards), upward))

    def _await_gift_or_lead(self) -> None:
        owed = self.state.owed
        self.state = self.state._replace(waiting=(owed.giver if owed else self.state.match.previous[-1],))

    def _pass(self, seat: Seat) -> None:
        plays, players, passed, ever_passed, revolution = self.state.trick
        trick = Trick(plays, players, (*passed, seat), (*ever_passed, seat), revolution)
        self.state = self.state.moved(self.state.hands, trick, self.state.waiting)
        self._emit(_PASSES[seat])
        self._move_on(seat, None)

    def _play(self, seat: Seat, play: Move) -> None:
        rules, before, hands = self.rules, self.state.trick, [*self.state.hands]
        hands[seat] ^= play.mask
        trick = Trick(
            (*before.plays, play), (*before.players, seat), (), before.ever_passed, before.revolution
        )
        self.state = self.state.moved(tuple(hands), trick, self.state.waiting)
        if self.state.gifts:
            self.state = self.state._replace(gifts=())
        self._emit(events.Played(seat, play, not before.plays))
        if rules.reversed(trick) != rules.reversed(before):
            self._emit(events.Reversed(seat, "daifugo.jack_back", rules.reversed(trick)))
        if rules.starts_revolution(play):
            self.state = self.state._replace(trick=trick._replace(revolution=not trick.revolution))
            low_wins = rules.reversed(self.state.trick)
            self._emit(events.Reversed(seat, "daifugo.revolution", low_wins, low_wins == trick.revolution))
        cut = rules.cut_by(before, play, not hands[seat])
        if not cut and (suits := rules.locked_suits(trick)) and not rules.locked_suits(before):
            self._emit(events.Locked(seat, suits))
        if not hands[seat]:
            self._go_out(seat, rules.adjusts("is_foul") and rules.is_foul(rules.is_trump(before, play)))
            if len(self._holders()) <= 1:
                self._end_deal()
                return
        self._move_on(seat, cut)

    def _go_out(self, seat: Seat, foul: bool) -> None:
        exits = self.state.exits
        if foul:
            self.state = self.state._replace(exits=exits._replace(fouled=(*exits.fouled, seat)))
            self._emit(events.WentOut(seat, None))
            return
        self.state = self.state._replace(exits=exits._replace(clean=(*exits.clean, seat)))
        self._emit(events.WentOut(seat, len(exits.clean) + 1))
        for champion in self.state.match.previous[:1]:
            if not exits.clean and self.state.hands[champion] and self.rules.capital_falls():
                self._fall(champion)

    def _fall(self, seat: Seat) -> None:
        state = self.state
        hands = tuple(0 if other == seat else hand for other, hand in enumerate(state.hands))
        exits = state.exits._replace(fallen=(seat,))
        self.state = state._replace(hands=hands, exits=exits, spent=state.spent | state.hands[seat])
        self._emit(events.Fell(seat))

    def _move_on(self, seat: Seat, cut: str | None) -> None:
        state = self.state
        if not cut and (answering := yet_to_answer(self.rules, state, seat)):
            self.state = state.moved(state.hands, state.trick, answering[:1])
            return
        trick = state.trick
        order = around(trick.players[-1], len(state.hands), state.house.direction)
        leader = self.rules.leader(trick, tuple([other for other in order if state.hands[other]]))
        spent = state.spent | sum(play.mask for play in trick.plays)
        self.state = state._replace(trick=Trick(revolution=trick.revolution), spent=spent, waiting=(leader,))
        self._emit(events.TrickEnded(trick.players[-1], cut or "daifugo.trick", leader))

    def _end_deal(self) -> None:
        match, exits = self.state.match, self.state.exits
        ranking = (*exits.clean, *self._holders(), *exits.fallen, *reversed(exits.fouled))
        points = tuple(map(self.rules.points, titles(ranking)))
        match = match._replace(previous=ranking, sheet=(*match.sheet, points))
        self.state = self.state._replace(match=match, waiting=())
        self._emit(events.Scored(ranking[0], ranking, wording.titles(titles(ranking)), points))
        if match.number == match.deals:
            self._end_match()
            return
        kept = HouseState(self.state.house.memories, self.state.house.draws)
        self.state = fresh_deal(match._replace(number=match.number + 1), len(ranking)).with_house(kept)
        self._emit(events.Dealt(ranking[-1], match.number + 1))
        self.collect_tributes()

    def _end_match(self) -> None:
        match, totals = self.state.match, self.state.scores
        for seat, total in enumerate(totals):
            if total == max(totals):
                self.state = self.state._replace(winners=(*self.state.winners, seat))
                self._emit(events.Won(seat, None if match.deals == 1 else total))

    def _holders(self) -> Seats:
        return tuple([seat for seat, hand in enumerate(self.state.hands) if hand])

    def _emit(self, event: Event) -> None:
        self.events.append(event)
        self.trace.append(self.state)
