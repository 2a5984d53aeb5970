"""What a designer measures in Fuji, where the team wins or loses together."""

from fujiwidgets.games.fuji.model.gear import INJURY_THRESHOLDS
from fujiwidgets.games.fuji.model.state import FujiState
from fujiwidgets.spec.measures import CHOICES, LENGTH, Measure, PlayedGame


def stamina_in(state: FujiState) -> tuple[int, ...]:
    return tuple(player.stamina for player in state.team)


def _escape(played: PlayedGame) -> bool:
    return bool(played.game.winners)


def _margin(played: PlayedGame) -> int:
    return min(stamina_in(played.history.state)) if played.game.winners else 0


def _close_call(played: PlayedGame) -> bool:
    return 0 < _margin(played) <= min(INJURY_THRESHOLDS)


def _stamina_gap(played: PlayedGame) -> int:
    stamina = stamina_in(played.history.state)
    return max(stamina) - min(stamina)


ESCAPE = Measure(
    "escape",
    _escape,
    "The share of games that end in an escape",
    "Escapes",
    "Can the team get away?",
    "more escapes",
    "fewer escapes",
    is_share=True,
)
CLOSE_CALL = Measure(
    "close_call",
    _close_call,
    "The share of games that end in a close call",
    "Close calls",
    "Is it tense?",
    "more close calls",
    "fewer close calls",
    is_share=True,
)
MARGIN = Measure(
    "margin",
    _margin,
    "The stamina that the weakest player has to spare",
    "Stamina to spare",
    "How close was the escape?",
    "more stamina to spare",
    "less stamina to spare",
)
STAMINA_GAP = Measure(
    "stamina_gap",
    _stamina_gap,
    "The gap in stamina between the strongest and the weakest",
    "Stamina gap",
    "Does one player suffer most?",
    "a wider stamina gap",
    "a narrower stamina gap",
)

TEAM_MEASURES = (ESCAPE, CLOSE_CALL, MARGIN, STAMINA_GAP, LENGTH, CHOICES)
