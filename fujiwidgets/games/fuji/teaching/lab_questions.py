"""The lab's questions about Fuji, on a map that is hard enough for a change to show."""

from fujiwidgets.spec.lab import LabQuestion, WinShare

_HARD = {"players": 3, "map": "ash-valley", "level": 2}

LAB_QUESTIONS = (
    LabQuestion(
        "What if a tie were enough to move?",
        ("Ties fail", "Ties succeed"),
        WinShare(),
        {"rules": ["ties_succeed"]},
        _HARD,
    ),
    LabQuestion("What if nobody could talk?", ("Signals", "Silence"), WinShare(), {"talk": False}, _HARD),
    LabQuestion(
        "What if there were no skills, cards or injuries?",
        ("Full game", "Basic game"),
        WinShare(),
        {"basic": True},
        _HARD,
    ),
    LabQuestion(
        "What if four played, and not three?", ("3 players", "4 players"), WinShare(), {"players": 4}, _HARD
    ),
    LabQuestion(
        "What if the level were 4, and not 2?", ("Level 2", "Level 4"), "injury", {"level": 4}, _HARD
    ),
)
