"""Accept a move of Fuji, or refuse it with a reason."""

from dataclasses import replace
from itertools import pairwise

from fujiwidgets.engine.seats import NAMES, Seat, seat_to_move
from fujiwidgets.engine.speech import listed
from fujiwidgets.games.fuji.model.gear import CARDS, KNIFE, SKILLS, Phase
from fujiwidgets.games.fuji.model.moves import READY, STAY, Move
from fujiwidgets.games.fuji.model.state import FujiState, PendingChoice
from fujiwidgets.games.fuji.model.terrain import Location, distances
from fujiwidgets.games.fuji.rules import legal_moves
from fujiwidgets.games.fuji.text import refusals, rule_text, wording
from fujiwidgets.games.fuji.text.notation import parse
from fujiwidgets.inputs.errors import IllegalMove, InputError
from fujiwidgets.odds.faces import VALUE

PHASE_RULES = {
    Phase.SETUP: "fuji.setup",
    Phase.PLAN: "fuji.plan",
    Phase.REROLL: "fuji.rerolls",
    Phase.EQUIPMENT: "fuji.equipment",
    Phase.MOVE: "fuji.order",
}
"""The id of the rule that governs each phase."""
_CARD_TIMES = (Phase.PLAN, Phase.EQUIPMENT)
# The rule that a verb falls under, and its phases. One with none only answers a pending choice.
_VERBS: dict[str, tuple[str, tuple[Phase, ...]]] = {
    "keep": ("fuji.setup", (Phase.SETUP,)),
    "leave": ("fuji.setup", (Phase.SETUP,)),
    "go": ("fuji.plan", (Phase.PLAN,)),
    "stay": ("fuji.plan", (Phase.PLAN,)),
    "signal": ("fuji.talk", _CARD_TIMES),
    "reroll": ("fuji.rerolls", (Phase.REROLL, Phase.EQUIPMENT)),
    "aside": ("fuji.rerolls", (Phase.REROLL,)),
    "use": ("fuji.equipment", _CARD_TIMES),
    "give": ("fuji.equipment", _CARD_TIMES),
    "lend": ("fuji.equipment", ()),
    "refuse": ("fuji.equipment", ()),
    "bar": ("fuji.order", (Phase.MOVE,)),
    "order": ("fuji.order", (Phase.MOVE,)),
    "injury": ("fuji.injury", ()),
}


def read_move(state: FujiState, seat: Seat | None, typed: object) -> tuple[Seat, Move]:
    """Return who moves and the legal move that was meant, or raise IllegalMove."""
    rule = PHASE_RULES[state.phase]
    first = seat_to_move(state.waiting, None, rule, "fuji.win" if state.won else "fuji.lose")
    seat = first if seat is None else seat
    try:
        move = typed if isinstance(typed, Move) else parse(typed)
    except InputError as error:
        raise IllegalMove(str(error), rule) from None
    if state.demand:
        return seat, _answer(state, state.demand, seat, move)
    if move == READY:
        _check_ready(state, seat)
        return seat, move
    rule, phases = _VERBS[move.verb]
    if state.settings.basic and move.verb in ("use", "give", "aside", "bar", "keep", "leave", "injury"):
        raise IllegalMove(refusals.BASIC, rule)
    if state.phase not in phases:
        raise IllegalMove(refusals.out_of_phase(move.verb, state.phase), rule)
    if move.verb in ("go", "stay"):
        return seat, _destination(state, seat, move)
    if reason := _unknown_die_or_player(state, seat, move) or _CHECKS[move.verb](state, seat, move):
        raise IllegalMove(reason, rule)
    return seat, move


def _answer(state: FujiState, demand: PendingChoice, seat: Seat, move: Move) -> Move:
    """Check a move that answers a pending choice. "ready" stands for the first legal answer."""
    rule = "fuji.injury" if demand.verb == "injury" else "fuji.equipment"
    legal = legal_moves.legal_moves(state, seat)
    if not legal:
        names = listed(NAMES[other] for other in demand.seats)
        raise IllegalMove(refusals.WAITING_FOR[demand.verb].format(names=names), rule)
    if move == READY:
        return legal[0]
    if move in legal:
        return move
    if move.verb == demand.verb == "injury" and move.words[0] in state.team[seat].injuries:
        raise IllegalMove(refusals.HURT_ALREADY.format(injury=rule_text.INJURIES[move.words[0]].title), rule)
    raise IllegalMove(refusals.ANSWER_FIRST[demand.verb].format(moves=", ".join(map(str, legal))), rule)


def _check_ready(state: FujiState, seat: Seat) -> None:
    if seat not in state.unconfirmed:
        names = listed(NAMES[other] for other in state.unconfirmed)
        raise IllegalMove(refusals.READY_ALREADY.format(names=names), PHASE_RULES[state.phase])
    if not legal_moves.may_confirm(state, seat):
        at = state.team[seat].position
        holder = NAMES[legal_moves.held_by_neighbours(state, seat)[at]]
        raise IllegalMove(refusals.CANNOT_STAY.format(name=holder, at=at), "fuji.distinct")


def _destination(state: FujiState, seat: Seat, move: Move) -> Move:
    player, ways = state.team[seat], legal_moves.routes_in_range(state, seat)
    at, *via = move.places or (player.position,)
    route = (player.position, *via, at)
    if reason := _no_route(state, seat, at, route if via else ()):
        raise IllegalMove(reason, "fuji.plan")
    if at not in legal_moves.destinations(state, seat):
        holder = NAMES[legal_moves.held_by_neighbours(state, seat)[at]]
        raise IllegalMove(refusals.HELD.format(name=holder, at=at), "fuji.distinct")
    if at == player.position:
        return STAY
    return replace(move, places=(at,)) if route == ways[at][0] else move


def _no_route(state: FujiState, seat: Seat, at: Location, named: tuple[Location, ...]) -> str | None:
    """Return why a seat cannot get to a location, by the `named` route or any, or None if it can."""
    player, land = state.team[seat], state.land
    for step in named or (at,):
        if step not in land.open:
            ground = "lava" if step in land.lava else land.terrain.grounds.get(step, "gap")
            return refusals.IMPASSABLE[ground].format(at=step)
    for start, end in pairwise(named):
        if end not in land.terrain.adjacent[start]:
            return refusals.NOT_A_STEP.format(start=start, end=end)
    if len({*named}) < len(named):
        return refusals.LOOP
    steps = (
        len(named) - 1 if named else distances(land.terrain, frozenset([player.position]), land.open).get(at)
    )
    if steps is None:
        return refusals.CUT_OFF.format(at=at)
    return refusals.TOO_FAR.format(at=at, steps=steps, most=player.range) if steps > player.range else None


def _unknown_die_or_player(state: FujiState, seat: Seat, move: Move) -> str | None:
    """Return a refusal if a move names a die or a player that it cannot, or else None."""
    count = len(state.team[seat].dice)
    for position in move.dice:
        if not 1 <= position <= count:
            return refusals.NO_SUCH_DIE.format(position=position, count=count)
    if any(other not in state.seats for other in move.seats):
        return refusals.NO_SUCH_PLAYER.format(names=listed(NAMES[: len(state.team)]))
    return refusals.NOT_YOURSELF if seat in move.seats and move.verb in ("use", "give") else None


def _lacks_skill(state: FujiState, seat: Seat, skill: str) -> str | None:
    player = state.team[seat]
    if player.skill != skill:
        return refusals.NEEDS_SKILL.format(skill=rule_text.SKILLS[skill].title.lower())
    if not player.has_skill(skill):
        raise IllegalMove(refusals.AMNESIA, "fuji.injury")
    return None


def _keep(state: FujiState, seat: Seat, move: Move) -> str | None:
    player = state.team[seat]
    if not player.drawn or not player.skill:
        return refusals.NOTHING_TO_KEEP
    count = SKILLS[player.skill].kept
    fits = len(move.words) == count and {*move.words} <= {*player.drawn}
    return None if fits else refusals.KEEP.format(count=count, cards=wording.cards(player.drawn))


def _leave(state: FujiState, seat: Seat, move: Move) -> str | None:
    return None if legal_moves.has_spare_die(state.team[seat]) else refusals.NOTHING_TO_LEAVE


def _signal(state: FujiState, seat: Seat, move: Move) -> str | None:
    if not state.settings.talk:
        return refusals.NO_TALK
    if move.places[0] not in legal_moves.signal_targets(state):
        return refusals.OFF_TOPIC.format(at=move.places[0])
    said = {signal.at for signal in state.signals if (signal.seat, signal.phase) == (seat, state.phase)}
    return refusals.SAID_ALREADY.format(at=move.places[0]) if move.places[0] in said else None


def _reroll(state: FujiState, seat: Seat, move: Move) -> str | None:
    player = state.team[seat]
    if state.phase is Phase.EQUIPMENT:
        return None if player.rerolls else refusals.out_of_phase(move.verb, state.phase)
    if seat not in state.unconfirmed:
        return refusals.STOPPED
    if not player.rerolls and "eye" in player.injuries:
        raise IllegalMove(refusals.EYE, "fuji.injury")
    return None if player.rerolls else refusals.NO_REROLLS


def _aside(state: FujiState, seat: Seat, move: Move) -> str | None:
    if seat not in state.unconfirmed:
        return refusals.STOPPED
    return _lacks_skill(state, seat, "buddy") or (refusals.ONE_ASIDE if state.team[seat].aside else None)


def _use(state: FujiState, seat: Seat, move: Move) -> str | None:
    player, gear = state.team[seat], CARDS[move.card]
    if "arm" in player.injuries:
        raise IllegalMove(refusals.ARM, "fuji.injury")
    theirs = [card for other in state.seats if other != seat for card in state.team[other].cards]
    for name, held in zip(move.words, (player.cards, theirs), strict=False):
        card = next((card for card in held if card.name == name), None)
        if card is None:
            missing = refusals.NOBODY_HOLDS if move.words[0] == KNIFE != name else refusals.NOT_HELD
            return missing.format(card=wording.cards([name]))
        if card.fresh:
            return refusals.TOO_FRESH.format(card=wording.cards([name]))
    if state.phase not in gear.phases:
        return refusals.NOT_ITS_TIME[gear.phases[0]].format(card=wording.cards([move.card]))
    if gear.turns and (wrong := [at for at in move.dice if VALUE[player.dice[at - 1]] != gear.turns[0]]):
        return refusals.WRONG_VALUE.format(
            position=wrong[0], card=wording.cards([move.card]), value=gear.turns[0]
        )
    allowed = legal_moves.swappable(state) if gear.places == 2 else legal_moves.rope_targets(state, seat)
    if barred := [at for at in move.places if at not in allowed]:
        return refusals.BAD_PLACE[move.card].format(at=barred[0])
    return None


def _give(state: FujiState, seat: Seat, move: Move) -> str | None:
    held = any(card.name == move.card for card in state.team[seat].cards)
    missing = None if held else refusals.NOT_HELD.format(card=wording.cards([move.card]))
    return _lacks_skill(state, seat, "manager") or missing


def _bar(state: FujiState, seat: Seat, move: Move) -> str | None:
    return _lacks_skill(state, seat, "gatherer") or (None if state.team[seat].bars else refusals.NO_BARS)


def _order(state: FujiState, seat: Seat, move: Move) -> str | None:
    if len(move.seats) != len(state.team):
        return refusals.ORDER_EVERYONE.format(names=" ".join(NAMES[: len(state.team)]))
    if move.seats == state.order:
        return refusals.SAME_ORDER
    return refusals.ORDERED_ALREADY if state.team[seat].ordered else None


# For each verb: returns why a move breaks the verb's own rule, or None. It raises if an injury is the cause.
_CHECKS = {
    "keep": _keep,
    "leave": _leave,
    "signal": _signal,
    "reroll": _reroll,
    "aside": _aside,
    "use": _use,
    "give": _give,
    "bar": _bar,
    "order": _order,
}
