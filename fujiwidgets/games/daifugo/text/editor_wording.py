"""What the lesson editor calls Dai Fugō's questions, goals and options."""

from fujiwidgets.spec.settings import SettingValue

QUESTIONS = {
    "playable": "Which of your cards can you play?",
    "next": "Whose turn is it next?",
    "passes": "How many more passes end the trick?",
    "gives": "Which cards must you give up?",
    "points": "How many points does a player score?",
}
QUESTION_NOTES = {
    "playable": "It must be the learner's turn after the move.",
    "gives": "For a later deal, before any move.",
    "points": "The move must end the deal.",
}
GOALS = {
    "follow": "plays, and does not pass",
    "lead": "leads the next trick",
    "first": "is the next one out",
}
PASS = "Pass"
EXCHANGE = "Cards exchanged"
EXCHANGES = (
    SettingValue("2,1", "Two and one"),
    SettingValue("1,1", "One and one"),
    SettingValue("3,2", "Three and two"),
    SettingValue("0,0", "None"),
)
