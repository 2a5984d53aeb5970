"""The lab's questions about Fuji Flush."""

from fujiwidgets.spec.lab import DECISIONS, LabQuestion

LAB_QUESTIONS = (
    LabQuestion("What if ties flushed?", ("Ties stay", "Ties flush"), DECISIONS, {"rules": ["ties_flush"]}),
    LabQuestion(
        "What if equal cards did not join forces?",
        ("Cards join", "Cards stand alone"),
        DECISIONS,
        {"rules": ["no_joining"]},
    ),
    LabQuestion("What if six played, and not four?", ("4 players", "6 players"), "push", {"players": 6}),
    LabQuestion(
        "What if the deck had more high cards?", ("Gapped deck", "Boxed deck"), "join", {"deck": "boxed"}
    ),
)
