"""Where the guide's notes fall in a game. Only its history decides, so undo and reload are right."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.lessons.lesson import Play
from fujiwidgets.spec.guide import Moment, Note


class Told(NamedTuple):
    """A note, in the words that it had on the board."""

    note: Note[Any]
    text: str


def notes_by_event(step: Play, game: AnyGame) -> list[Told | None]:
    """Return the note, if any, for the deal and for each event since.

    Of several that matter at once the first is given, and the others wait until they matter again. The deal
    has none, since the step's own words are shown with it.
    """
    waiting, found = [*step.guide], list[Told | None]()
    for moment in _moments(game, step.stage.you):
        is_free = bool(found) and not moment.view.winners
        texts = ((note, note.tell(moment)) for note in waiting if is_free)
        told = next((Told(note, text) for note, text in texts if text), None)
        if told:
            waiting.remove(told.note)
        found.append(told)
    return found


def never_told(step: Play, game: AnyGame) -> list[Note[Any]]:
    """Return the notes that this game gave no occasion for."""
    told = [it.note for it in notes_by_event(step, game) if it]
    return [note for note in step.guide if note not in told]


def _moments(game: AnyGame, you: Seat) -> Iterator[Moment[Any]]:
    history = history_of(game)
    # By the number of events before it, each position in which the learner chose, or must choose now.
    turns, count = {}, len(history.opening)
    for state, (mover, _, events) in zip(history.states, history.plies, strict=False):
        if mover == you:
            turns[count] = state
        count += len(events)
    if you in history.waiting:
        turns[count] = history.state
    for count, view in enumerate(history.views_by_event(you)):
        yield Moment(view, you, history.engine.legal_moves(turns[count], you) if count in turns else ())
