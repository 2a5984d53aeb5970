"""One move of Dai Fugō, and all that follows from it up to the next choice."""

from fujiwidgets.engine.effects.state import HouseState
from fujiwidgets.engine.events import Event, shared
from fujiwidgets.engine.seats import NAMES, Seat, Seats, around
from fujiwidgets.games.daifugo.model.cards import Mask, cards_in, codes_in, mask_of
from fujiwidgets.games.daifugo.model.moves import Move
from fujiwidgets.games.daifugo.model.state import DaifugoState, Exits, Gift, Trick, first_owed
from fujiwidgets.games.daifugo.rules import events
from fujiwidgets.games.daifugo.rules.deal import exchanges, fresh_deal
from fujiwidgets.games.daifugo.rules.legal_moves import moves_from
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules, titles
from fujiwidgets.games.daifugo.text import wording

_PASSES = [events.Passed(seat) for seat in range(len(NAMES))]
_EMPTY_TRICKS = Trick(), Trick(revolution=True)
_played, _trick_ended, _went_out = shared(events.Played), shared(events.TrickEnded), shared(events.WentOut)
_reversed = shared(events.Reversed)

# It makes a named tuple without the constructor that is written in Python.
_new = tuple.__new__


def first_to_answer(hands: tuple[Mask, ...], last: Seat, sitting_out: Seats, order: Seats) -> Seats:
    """Return the first of some seats that may still beat the play of the seat `last`, if any may."""
    for seat in order:
        if seat != last and hands[seat] and seat not in sitting_out:
            return (seat,)
    return ()


class Turn:
    """Works out moves, one after another, on a working copy of a state's fields.

    If it is given a `trace`, it adds to that the state just after each event.
    """

    trick: Trick

    def __init__(self, rules: DaifugoRules, state: DaifugoState, trace: list[DaifugoState] | None) -> None:
        self.rules, self.trace = rules, trace
        self.events: list[Event] = []
        self._load(state)

    def begin(self) -> None:
        """Do what comes before the first move of a game."""
        self._collect_tributes()

    def legal_moves(self) -> list[Move]:
        return moves_from(self.rules, self.hands[self.waiting[0]], self.trick, self.gifts, None)

    def make(self, seat: Seat, move: Move) -> None:
        """Make a legal move, and go on to the next choice."""
        if move.kind == "pass":
            plays, players, passed, ever_passed, revolution = self.trick
            self.trick = _new(Trick, (plays, players, (*passed, seat), (*ever_passed, seat), revolution))
            self._emit(_PASSES[seat])
            self._end_turn(seat, None)
        elif move.kind == "give":
            self._give_back(move.mask)
        else:
            self._play(seat, move)

    def standings(self) -> list[int]:
        return [*map(int.bit_count, self.hands)]

    def state_now(self) -> DaifugoState:
        return _new(
            DaifugoState,
            (
                self.hands,
                self.trick,
                self.waiting,
                self.spent,
                self.exits,
                self.gifts,
                self.match,
                self.winners,
                self.house_now(),
            ),
        )

    def house_now(self) -> HouseState:
        return self._house

    def load_house(self, house: HouseState) -> None:
        self._house, self.direction = house, house.direction

    def record(self, event: Event) -> None:
        """Add an event. Call it after the change that it reports."""
        self.events.append(event)
        if self.trace is not None:
            self.trace.append(self.state_now())

    _emit = record
    """The same, for an event that house rules may hear."""

    def _load(self, state: DaifugoState) -> None:
        self.hands, self.trick, self.waiting, self.spent, self.exits, self.gifts, self.match = state[:7]
        self.winners = state.winners
        self._count_players()
        self.load_house(state.house)

    def _collect_tributes(self) -> None:
        """Take the poor players' best cards. Every deal but the first begins with this."""
        if not self.match.previous:
            return
        pairs = exchanges(self.match)
        for rich, poor, size, top in pairs:
            count = self.rules.tribute_size(size, top)
            cards = mask_of(self.rules.tribute(cards_in(self.hands[poor]), count))
            tribute = Gift(poor, rich, count, cards)
            self._hand_over(tribute, (*self.gifts, tribute), True)
        self.gifts += tuple(Gift(rich, poor, size) for rich, poor, size, _ in pairs)
        self._await_gift_or_lead()

    def _give_back(self, cards: Mask) -> None:
        owed = first_owed(self.gifts)
        assert owed is not None, "a gift is legal only when it is owed"
        given = owed._replace(cards=cards)
        self._hand_over(given, tuple(given if gift is owed else gift for gift in self.gifts), False)
        self._await_gift_or_lead()

    def _hand_over(self, gift: Gift, gifts: tuple[Gift, ...], upward: bool) -> None:
        hands = [*self.hands]
        hands[gift.giver] ^= gift.cards
        hands[gift.taker] |= gift.cards
        self.hands, self.gifts = tuple(hands), gifts
        self._emit(events.Gave(gift.giver, gift.taker, gift.size, codes_in(gift.cards), upward))

    def _await_gift_or_lead(self) -> None:
        owed = first_owed(self.gifts)
        self.waiting = (owed.giver if owed else self.match.previous[-1],)

    def _play(self, seat: Seat, play: Move) -> None:
        rules, before, hands = self.rules, self.trick, [*self.hands]
        plays, players, _, ever_passed, revolution = before
        hands[seat] ^= play.mask
        self.hands, self.gifts = tuple(hands), ()
        if not hands[seat]:
            self._count_players()
        self.trick = trick = _new(Trick, ((*plays, play), (*players, seat), (), ever_passed, revolution))
        self._emit(_played(seat, play, not plays))
        if rules.tricks_reverse and (low_wins := rules.reversed(trick)) != rules.reversed(before):
            self._emit(_reversed(seat, "daifugo.jack_back", low_wins))
        if rules.starts_revolution(play):
            self._emit(self._revolt(seat, "daifugo.revolution"))
        cut = rules.cut_by(before, play, not hands[seat])
        may_lock = rules.suits_lock and not cut
        if may_lock and (suits := rules.locked_suits(trick)) and not rules.locked_suits(before):
            self._emit(events.Locked(seat, suits))
        if not hands[seat]:
            self._go_out(seat, rules.adjusts("is_foul") and rules.is_foul(rules.is_trump(before, play)))
            if len(self.in_play) <= 1:
                self._end_deal()
                return
        self._end_turn(seat, cut)

    def _revolt(self, seat: Seat, cause: str) -> Event:
        """Start a revolution or end one, and return its event."""
        plays, players, passed, ever_passed, revolution = self.trick
        self.trick = _new(Trick, (plays, players, passed, ever_passed, not revolution))
        low_wins = self.rules.reversed(self.trick)
        return _reversed(seat, cause, low_wins, low_wins == revolution)

    def _go_out(self, seat: Seat, foul: bool) -> None:
        clean, fallen, fouled = self.exits
        if foul:
            self.exits = Exits(clean, fallen, (*fouled, seat))
            self._emit(_went_out(seat, None))
            return
        self.exits = Exits((*clean, seat), fallen, fouled)
        self._emit(_went_out(seat, len(clean) + 1))
        for champion in self.match.previous[:1]:
            if not clean and self.hands[champion] and self.rules.capital_falls():
                self._fall(champion)

    def _fall(self, seat: Seat) -> None:
        self.spent |= self.hands[seat]
        self.hands = tuple(0 if other == seat else hand for other, hand in enumerate(self.hands))
        self.exits = self.exits._replace(fallen=(seat,))
        self._count_players()
        self._emit(events.Fell(seat))

    def _move_on(self, seat: Seat, cut: str | None) -> None:
        """Pass the turn on from a seat, or end the trick."""
        hands, trick, step = self.hands, self.trick, self.direction
        last = trick.players[-1]
        if not cut:
            order = around(seat + step, len(hands), step)
            if answering := first_to_answer(hands, last, self.rules.sitting_out(trick), order):
                self.waiting = answering
                return
        order = around(last, len(hands), step)
        leader = self.rules.leader(trick, order if all(hands) else tuple(filter(hands.__getitem__, order)))
        for play in trick.plays:
            self.spent |= play.mask
        self.trick, self.waiting = _EMPTY_TRICKS[trick.revolution], (leader,)
        self._emit(_trick_ended(last, cut or "daifugo.trick", leader))

    _end_turn = _move_on
    """The same, where a house rule's effects may come first."""

    def _end_deal(self) -> None:
        match, exits = self.match, self.exits
        ranking = (*exits.clean, *self.in_play, *exits.fallen, *reversed(exits.fouled))
        earned = titles(ranking)
        points = tuple(map(self.rules.points, earned))
        self.match = match = match._replace(previous=ranking, sheet=(*match.sheet, points))
        self.waiting = ()
        self._emit(events.Scored(ranking[0], ranking, wording.titles(earned), points))
        if match.number == match.deals:
            self._end_match()
            return
        house, dealt = self.house_now(), fresh_deal(match._replace(number=match.number + 1), len(ranking))
        self._load(dealt._replace(house=HouseState(house.memories, house.draws)))
        self._emit(events.Dealt(ranking[-1], match.number + 1))
        self._collect_tributes()

    def _end_match(self) -> None:
        totals = self.state_now().scores
        for seat, total in enumerate(totals):
            if total == max(totals):
                self.winners += (seat,)
                self._emit(
                    events.Won(seat, None if self.match.deals == 1 else total, totals.count(total) > 1)
                )

    def _count_players(self) -> None:
        """Note the seats that still have cards."""
        seats = around(0, len(self.hands))
        self.in_play = seats if all(self.hands) else tuple(filter(self.hands.__getitem__, seats))
