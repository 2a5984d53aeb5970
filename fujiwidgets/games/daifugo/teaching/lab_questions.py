"""The lab's questions about Dai Fugō. Seat 0 won the last deal wherever there was one."""

from fujiwidgets.spec.lab import DECISIONS, LabQuestion, WinShare

_RICH = {"players": 5, "previous": [0, 1, 2, 3, 4]}

LAB_QUESTIONS = (
    LabQuestion(
        "Does the exchange keep the rich rich? Seat 0 won the last deal.",
        ("No exchange", "The usual exchange"),
        WinShare(seat=0),
        {"exchange": (2, 1)},
        _RICH | {"exchange": (0, 0)},
    ),
    LabQuestion(
        "What if the last winner, seat 0, got one card and gave back two?",
        ("The usual exchange", "One for two"),
        WinShare(seat=0),
        {"rules": ["one_for_two"]},
        _RICH,
    ),
    LabQuestion(
        "Do revolutions topple the last winner, seat 0?",
        ("No revolutions", "Revolutions"),
        WinShare(seat=0),
        {"rules": ["revolution"]},
        _RICH,
    ),
    LabQuestion(
        "What if every 8 ended the trick?", ("Base rules", "The 8-cut"), DECISIONS, {"rules": ["eight_cut"]}
    ),
    LabQuestion(
        "What if a pass lasted for the whole trick?",
        ("You may come back", "A pass locks you out"),
        "trick",
        {"rules": ["pass_locks_out"]},
    ),
    LabQuestion("What if six played, and not four?", ("4 players", "6 players"), "trick", {"players": 6}),
)
