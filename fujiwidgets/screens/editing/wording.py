"""The labels of the editor's forms, and what it says when it refuses something."""

EDITOR = "Lesson editor"
UNTITLED = "Untitled lesson"

MISCONCEPTIONS = "Misconceptions"
THE_POSITION = "The position"
THE_BOARD = "The board"
THE_RULES = "Rules and options"
THE_MOVES = "The moves"
THE_QUESTION = "The question"
THE_GOAL = "The goal"
THE_OTHERS = "The other players"
THE_GAME = "The game"
THE_EXPERIMENT = "The experiment"
THE_WORDS = "The words"
HELP = "Hints and closing words"
COPY_TITLE = "{title} (my copy)"
ANSWERS_GIVEN = "Answers that learners have given"
IN_THE_FILE = "Also in the file"

FIELDS = {
    "title": ("Title", ""),
    "objective": ("Objective", "Such as: Work out what a group of equal cards is worth."),
    "misconceptions": (
        "What the lesson aims at",
        "These are suspected first after a wrong answer, and practice leans toward them.",
    ),
    "game": ("Game", ""),
    "kind": ("Kind of step", ""),
    "say": ("What the learner reads", "The last sentence is shown large, so put the question there."),
    "players": ("Players", ""),
    "you": ("The learner is", ""),
    "script": ("Moves that come first", ""),
    "watched": ("Moves to watch", ""),
    "ask": ("What to ask", "The answer is worked out for you."),
    "about": ("About whom", ""),
    "goal": ("What the learner must bring about", "Every way of playing that does is accepted."),
    "turns": ("Moves that the learner makes", ""),
    "others": ("How they play", ""),
    "replies": ("Set replies", "These come first, and the learner is told of them."),
    "then": (
        "Then play the round out",
        "Everybody confirms after the learner's last move, so the position must have the others' plans.",
    ),
    "offer": ("Extra buttons", "The learner can then try the move even where it is not allowed."),
    "bot": ("How the others play", ""),
    "guide": ("What the guide explains", "Each rule is explained the first time that it matters."),
    "model": ("Model answer", "It is shown once the learner has written theirs."),
    "starters": ("Sentence starters", "For a learner who does not know how to begin."),
    "choices": ("Choices, with the right one marked", ""),
    "answer": ("The right number", ""),
    "within": ("How far off an answer may be", "Leave this empty if it must be exact."),
    "feedback": ("Wrong numbers that you expect", ""),
    "board": ("Show a board", "Its sums stay hidden until the learner has answered."),
    "own_board": ("Show a board of its own", "Otherwise the board stays as the step before left it."),
    "measure": (
        "What to measure",
        "The learner guesses which setting comes out highest, and then runs them.",
    ),
    "watch": ("The figure to compare", ""),
    "alone": ("No hints", "A good way to end a lesson."),
    "hints": ("Hints", ""),
    "after": ("Closing words", "They are shown with the result."),
    "answers": ("You have changed what this step asks. Is it still the same question?", ""),
}
"""By field: its label, and a note under it."""

GAME, GAME_NOTE = "Game", "If you change it, the steps keep their words and get new positions."
SEVERAL_GAMES = "Several games"
AS_IF = "As if {supposition}"
IN_GAME = "{game}: {truth}"
GOAL, WHO = "A player {goal}", "Who {goal}?"
ASKED_MOVE = "The move that is asked about"
THE_MOVER = "Whoever moves"
UNPLAYED_MOVE = "A move that cannot be played now"
UNPLAYED_REPLY = "A reply"
HINTS_REPLACE = "Without yours, the learner gets the rule, then where to look, then the answer."
HOUSE_RULES = "House rules"
ITS_OWN = "Its own"
SET_UP = "Set up a position"
AFRESH = "Start the position afresh"
REMOVE_KEY = "Remove “{key}”"
KINDS = {
    "watch": "Watch",
    "predict": "Predict",
    "do": "Puzzle",
    "experiment": "Experiment",
    "reflect": "Reflect",
    "play": "Whole game",
    "choice": "Choice",
    "number": "Number",
}
OPPONENTS = {
    "": "They wait",
    "simple": "Sensibly",
    "random": "At random",
    "strong": "Strongly",
    "best": "To stop the learner",
    "one": "The first sensibly, the rest at random",
}
EARLIER_ANSWERS = {"same": "Yes, keep its answers", "new": "No, start afresh"}

WHOLE_GAMES = "A figure from whole games between bots"
PLAYERS, BOTS = "Players", "The bots play"
SETTING, SETTING_NAME = "Setting {number}", "Its name"
ADD_SETTING, REMOVE_SETTING = "Add a setting", "Remove this setting"

FIGURE = "{label}: {figure}"
NO_EXACT_ANSWER = "The learner's own runs decide"
RUN_IT = "This has no exact odds. Run it in the preview, to see how it comes out."
NO_WORDS_YET = "Your words will be here."
NAME_TAKEN = "A lesson of the course has this file's name, so a class will not see yours. Save it as a copy."

NOT_OFFERED = "That cannot be chosen here any more."
STEP_GONE = "That step has been deleted."
FILE_GONE = "That file is no longer in the lessons folder."
FAR_TOO_LONG = "That is far more text than a lesson can hold."
FULL = "A lesson can have {most} steps at most."
POSITION_FIRST = "Mend the position first, so that it can be played."
SCRIPT_FIRST = "Mend the moves that come first."
MEND_FIRST = "This step has a problem, so it cannot be tried yet."
NOTHING_MORE = "There is no more to play. Take a move back to play another."
SCRIPT_FULL = "A step can have {most} moves at most."
NOT_A_LINK = "That is not a link to a game. At a table, choose “Share a link”, and copy all of it."
CODE_IN_A_LESSON = "This game has a rule that is written in Python, and a lesson cannot hold code."


def ways(solving: int, all_ways: int) -> str:
    return f"{solving:,} of {all_ways:,} {'way' if all_ways == 1 else 'ways'} to play will do"
