"""Recording a game that the learner has won."""

from collections.abc import Collection

from fujiwidgets.engine.game import AnyGame, history_of
from fujiwidgets.engine.seats import Seat
from fujiwidgets.games import spec_of
from fujiwidgets.inputs.documents import digest
from fujiwidgets.learner.facts import Won
from fujiwidgets.learner.learner import Learner
from fujiwidgets.screens.play.choices import choices_of


def record_win(learner: Learner, game: AnyGame, seats: Collection[Seat]) -> None:
    """Record a win if all the seats played at the learner's device have won. A deal counts only once.

    Where friends share a device and one beats another, nothing says which of them the learner is.
    """
    if not seats or not {*seats} <= {*game.winners}:
        return
    spec, key = spec_of(game), digest(history_of(game).options, game.seed)
    if key not in learner.wins(spec.name):
        beat = choices_of(game)[spec.maps.name] if spec.maps else ""
        is_built_in = spec.maps is not None and spec.maps.offers(beat)
        learner.add(Won(game=spec.name, key=key, beat=beat if is_built_in else ""))
