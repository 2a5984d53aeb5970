"""A game as text, for an environment's `render`."""

from collections.abc import Sequence
from typing import Any

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import NAMES
from fujiwidgets.rl import wording
from fujiwidgets.spec.encoding import Encoding


def as_text(
    game: AnyGame, encoding: Encoding[Any, Any], agents: Sequence[str], picked: Sequence[object]
) -> str:
    """Return what the last move caused and a line for each seat, as the player to move sees them."""
    history, view = history_of(game), game.view(game.to_move)
    latest = history.events_since(history.move_count - 1) if history.move_count else history.opening
    lines = [event.seen_by(view.seat).text for event in latest]
    for seat, agent in enumerate(agents):
        marker = ">" if seat == view.to_move else " "
        lines.append(f"{marker} {agent} {NAMES[seat]:<4}  {', '.join(encoding.describe(view, seat))}")
    if picked:
        lines.append(wording.PICKED.format(parts=", ".join(map(str, picked))))
    return "\n".join(lines)
