"""Accept a move of Dai Fugō, or refuse it with a reason about the actual cards."""

from fujiwidgets.engine.effects.wording import NOTHING_OWED, owed_first
from fujiwidgets.engine.seats import NAMES, Seat, seat_to_move
from fujiwidgets.engine.speech import card_count
from fujiwidgets.games.daifugo.model.cards import JOKER_RANK, Mask, cards_in, codes_in, mask_of
from fujiwidgets.games.daifugo.model.moves import PASS, Move, Objection, shed
from fujiwidgets.games.daifugo.model.state import DaifugoState, Trick
from fujiwidgets.games.daifugo.rules.rulebook import DaifugoRules
from fujiwidgets.games.daifugo.text import wording
from fujiwidgets.games.daifugo.text.notation import is_pass, read_cards, read_shed, readings
from fujiwidgets.inputs.errors import IllegalMove, quoted

_RULES = {Objection.LOCK: "daifugo.suit_lock", Objection.OVERLAP: "daifugo.no_overlap"}


def read_move(rules: DaifugoRules, state: DaifugoState, seat: Seat | None, move: object) -> tuple[Seat, Move]:
    """Return who moves and the legal move that was meant, or raise IllegalMove."""
    trick, asked = state.trick, state.house.owed
    # Most moves are passes, and a run makes millions of them.
    if move is PASS and seat is None and state.waiting and trick.plays and not asked:
        return state.waiting[0], PASS
    owed = state.owed
    rule = (
        "daifugo.exchange"
        if owed
        else asked.rule
        if asked
        else "daifugo.follow"
        if trick.plays
        else "daifugo.lead"
    )
    seat = seat_to_move(state.waiting, seat, rule, "daifugo.score")
    if isinstance(move, Move):
        meant = [move]
        _check_held(move.mask, state.hands[seat], seat, rule)
    else:
        meant = _read_text(move, state.hands[seat], seat, rule, can_play=not (owed or asked))
    if asked:
        if (meant[0].kind, len(meant[0].cards)) != (asked.verb, asked.at_once):
            example = shed(asked.verb, cards_in(state.hands[seat])[: asked.at_once])
            raise IllegalMove(owed_first(asked, example), rule)
    elif owed or meant[0].kind in ("give", "discard"):
        if not owed:
            is_a_gift = meant[0].kind == "give"
            raise IllegalMove(
                *((wording.NOTHING_OWED, "daifugo.exchange") if is_a_gift else (NOTHING_OWED, rule))
            )
        if meant[0].kind != "give" or len(meant[0].cards) != owed.size:
            count = card_count(owed.size)
            raise IllegalMove(wording.MUST_GIVE.format(taker=NAMES[owed.taker], count=count), rule)
    elif meant[0].kind == "pass":
        if not trick.plays:
            raise IllegalMove(wording.LEADER_MUST_PLAY, rule)
    elif trick.plays:
        meant = _that_follow(rules, trick, meant)
    if len(meant) > 1:
        raise IllegalMove(wording.ambiguous(*meant), "daifugo.joker")
    return seat, meant[0]


def _read_text(text: object, hand: Mask, seat: Seat, rule: str, can_play: bool) -> list[Move]:
    if isinstance(text, list | tuple) and all(isinstance(part, str) for part in text):
        text = " ".join(text)
    if not isinstance(text, str):
        raise IllegalMove(wording.NOT_A_MOVE.format(text=quoted(text)), rule)
    if is_pass(text):
        return [PASS]
    if given := read_shed(text):
        _check_held(given.mask, hand, seat, rule)
        return [given]
    typed = read_cards(text)
    _check_held(mask_of(typed.cards), hand, seat, rule)
    if not typed.cards:
        raise IllegalMove(wording.NOT_A_MOVE.format(text=quoted(text)), rule)
    # While cards are owed it does not matter what they would make: they cannot be played yet.
    return readings(typed) if can_play else [PASS]


def _check_held(cards: Mask, hand: Mask, seat: Seat, rule: str) -> None:
    if missing := cards & ~hand:
        raise IllegalMove(
            wording.NOT_IN_HAND.format(name=NAMES[seat], cards=wording.cards(codes_in(missing))), rule
        )


def _that_follow(rules: DaifugoRules, trick: Trick, plays: list[Move]) -> list[Move]:
    """Return those of the plays that can follow the last one. Raise IllegalMove if none can."""
    if legal := [play for play in plays if rules.objection(trick, play) is None]:
        return legal
    # Of a joker's two readings, the stronger is the one that was meant to win.
    play, top, low_wins = plays[0 if rules.reversed(trick) else -1], trick.plays[-1], rules.reversed(trick)
    objection = rules.objection(trick, play)
    assert objection is not None
    reason = wording.LONE_JOKER if top.rank == JOKER_RANK and objection is Objection.WEAK else None
    if objection in (Objection.WEAK, Objection.TIE) and rules.adjusting("strength"):
        reason = wording.too_weak_here(play, top, low_wins)
    message = reason or wording.objection(objection, play, top, low_wins, rules.locked_suits(trick))
    raise IllegalMove(message, _RULES.get(objection, "daifugo.follow"))
