"""The end of a game at a table: its result, what went well, and one thing to try next."""

from typing import TYPE_CHECKING

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.engine.speech import capital, players
from fujiwidgets.games import spec_of
from fujiwidgets.lessons.files.library import open_library
from fujiwidgets.screens import wording
from fujiwidgets.screens.table.seating import Seating
from fujiwidgets.spec.endings import Debrief, Suggestion

if TYPE_CHECKING:
    from fujiwidgets.wire.table import Ending, NextStep

_MOST_PRAISE = 2
_STRONGEST_BOT = "strong"


def result_of(game: AnyGame, you: Seat | None) -> str:
    winners = game.winners
    if not winners:
        return wording.NOBODY_WINS
    if winners == (you,):
        return wording.YOU_WIN
    sentence = wording.ONE_WINS if len(winners) == 1 else wording.SEVERAL_WIN
    return capital(sentence.format(winners=players(winners, you)))


def ending_view(game: AnyGame, seating: Seating, you: Seat | None, can_deal: bool) -> "Ending":
    """Of several people, it is about one who won. With `can_deal` it may offer another game."""
    spec, people = spec_of(game), seating.humans
    seat = next((seat for seat in people if seat in game.winners), people[0])
    is_win, tell = seat in game.winners, spec.teaching.debrief
    debrief = tell(game.view(seat), history_of(game).options, seat, you) if tell else Debrief(())
    suggestion = debrief.try_next or _after_a_win(game, seating) if is_win else debrief.try_next
    won = wording.YOU_WIN if you is not None else result_of(game, you)
    return {
        "isWin": is_win,
        "headline": debrief.headline or (won if is_win else wording.GOOD_GAME),
        "wentWell": debrief.went_well[:_MOST_PRAISE] or (wording.PLAYED_ON.about(seat, you),),
        "tryNext": _next_step(suggestion, seating, can_deal) if suggestion else None,
    }


def _after_a_win(game: AnyGame, seating: Seating) -> Suggestion | None:
    spec = spec_of(game)
    has_weak_rivals = any(seating.bots) and seating.bot_name != _STRONGEST_BOT and not spec.is_cooperative
    if has_weak_rivals and not seating.has_own_bots and _STRONGEST_BOT in spec.bots:
        return Suggestion(wording.STRONGER_BOTS, choices={"bots": _STRONGEST_BOT})
    return Suggestion(wording.INVENT_A_RULE) if spec.recipe else None


def _next_step(suggestion: Suggestion, seating: Seating, can_deal: bool) -> "NextStep":
    step: NextStep = {"text": suggestion.text}
    if suggestion.lesson and (lesson := open_library().lessons.get(suggestion.lesson)):
        step["lesson"] = {"address": lesson.address, "title": lesson.title}
    if suggestion.choices and can_deal:
        step["choices"] = {**suggestion.choices, "humans": ",".join(map(str, seating.humans))}
    return step
