"""What an `experiment` step can measure in Fuji Flush."""

from collections.abc import Iterable

from fujiwidgets.engine.chance import Chance
from fujiwidgets.engine.events import Event
from fujiwidgets.engine.game import history_of
from fujiwidgets.engine.seats import read_players
from fujiwidgets.games.flush.bots.simple import simple_bot
from fujiwidgets.games.flush.model.state import HIGHEST_CARD
from fujiwidgets.games.flush.setup.deal import DECKS, PLAYER_COUNTS, hand_size
from fujiwidgets.games.flush.setup.game import Flush
from fujiwidgets.games.flush.text import wording
from fujiwidgets.inputs import values
from fujiwidgets.inputs.values import Json
from fujiwidgets.spec.sampling import Trial, TrialResult
from fujiwidgets.spec.teaching import ExperimentKind

_PATIENCE = 200
"""A house rule can keep a player's turn from ever coming."""


def _fate(events: Iterable[Event]) -> Event | None:
    return next((event for event in events if event.seat == 0 and event.kind in ("flush", "push")), None)


def _survival(label: str, setup: Json) -> Trial:
    """The first card of a game, against `simple` bots with fresh hands."""
    card = values.whole(setup["card"], "The card", 1, HIGHEST_CARD)
    players, rules = read_players(setup.get("players"), PLAYER_COUNTS), setup.get("rules", ())
    Flush(hands=[[card], *[[2]] * (players - 1)], rules=rules)  # It refuses a card that the deck lacks.
    rest = [other for other, count in DECKS["gapped"].items() for _ in range(count - (other == card))]
    size = hand_size(players)

    def run(chance: Chance) -> TrialResult:
        cards = rest.copy()
        chance.shuffle(cards)
        cards.insert(0, card)
        game = Flush(hands=[cards[size * seat :][:size] for seat in range(players)], rules=rules)
        game.play(card)
        history = history_of(game)
        while not (fate := _fate(history.events())) and not game.is_over and history.move_count < _PATIENCE:
            game.play(simple_bot(game.view(game.to_move), game.legal_moves(), chance))
        if fate is None:
            return TrialResult(False, story=wording.NEVER_SETTLED)
        return TrialResult(fate.kind == "push", story=fate.tell(0))

    return Trial(label, wording.SURVIVAL, run, hits={1})


MEASURES = {"survival": ExperimentKind(("card",), ("players", "rules"), _survival)}
