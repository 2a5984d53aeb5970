"""`fujiwidgets.env`: a game as a PettingZoo environment. Only `environment` loads NumPy and PettingZoo."""

from typing import TYPE_CHECKING, Any

from fujiwidgets.engine.game import AnyGame
from fujiwidgets.engine.speech import either
from fujiwidgets.games import find_spec, specs
from fujiwidgets.inputs import values
from fujiwidgets.inputs.errors import InputError, quoted
from fujiwidgets.rl import wording

if TYPE_CHECKING:
    from fujiwidgets.rl.environment import Environment


def env(game: type[AnyGame] | str, *, render_mode: str | None = None, **options: Any) -> "Environment":
    """Return a PettingZoo AEC environment, such as `fw.env(fw.Flush, players=4)`. It needs the extra `rl`.

    render_mode: "ansi" makes `render()` return the table as text, and "human" prints it at every step.
    options: those of the game, `rules` included. A `seed` serves until `reset` is given one.
    """
    if not isinstance(game, str | type):
        raise InputError(wording.NOT_A_KIND_OF_GAME.format(given=quoted(game)))
    spec = find_spec(game)
    if spec.encoding is None:
        others = either(other.title for other in specs().values() if other.encoding)
        raise InputError(wording.NO_ENCODING.format(title=spec.title, others=others))
    first = spec.game(**values.keyed(options, "option", spec.options))
    try:
        from fujiwidgets.rl.environment import Environment
    except ImportError as error:
        raise ImportError(wording.NOT_INSTALLED.format(error=error), name=error.name) from error
    return Environment(first, spec.encoding(first.view(None)), render_mode)
