"""What is said about a draft's problems and its file. It is for a teacher who sees only a form."""

from fujiwidgets.lessons.files.checker import Habit

MISSING = {
    "title": "Give the lesson a title.",
    "objective": "Say in one sentence what the learner will be able to do.",
    "say": "Write what the learner reads.",
    "model": "Write a model answer.",
    "choices": "Write this choice.",
    "feedback": "Write what to say to this number.",
}
BLANK = "Write something here."
TOO_LONG = "This is too long: take out {over} of its characters, to leave {longest}."
NOT_TEXT = "This is not stored as words. Type it again."
TOO_MANY = "There can be {most} of these at most."
HOW_MANY = "There must be {fewest} to {most} of these."
CHOOSE = "Choose one of these."
CHOOSE_A_PLAYER = "Choose a player who is in the game."
CHOOSE_A_QUESTION = "Choose a question."
CHOOSE_A_GOAL = "Choose a goal."
CHOOSE_NOTES = "Choose the notes to give. Under house rules, choose only those that still hold."
UNKNOWN_NAME = "The file names one that this game does not have."
STRAY_KEY = "The file has this entry, which has no meaning here."
OTHER_GAME = "This step is not about the lesson's game. Choose its game."
NO_STEPS = "Add a step."
TOO_MANY_STEPS = "A lesson can have {most} steps at most."
NEEDS_A_BOARD = "This step needs a board of its own."

SAME_CHOICE = "This is the same as an earlier choice."
SAME_NUMBER = "This is the same as an earlier number."
SAME_LABEL = "Another setting has this name, so the learner could not tell them apart."
MARK_THE_ANSWER = "Mark the choice that is right."
NOT_A_NUMBER = "Write a number, such as 12, 0.5, 1/6 or 25%."
NOT_A_MARGIN = "Write a number that is not below 0, or leave this empty."
PERCENT_MARGIN = "The answer has no percent sign, so give this as a plain number too."
IS_RIGHT = "{number} counts as right, so this would never be said."

MADE = "{name}: {move}"
BAD_SCRIPT = "Move {number} cannot be played in this position. {reason}"
BAD_MOVE = "The move cannot be played here. {reason}"
NO_MOVE = "Play the move that the question is about."
NOTHING_TO_WATCH = "Play the moves that the learner will watch."
ABOUT_NOBODY = "This question is about the whole table, and not about one player."
ABOUT_OTHERS = "Here this question can only be about {names}."
GAME_OVER = "The game is over after these moves, so the learner has nothing to play."
NOT_THEIR_TURN = "It is {mover}'s turn, but the learner is {learner}. Change the learner, or play more moves."
UNSOLVABLE = "No way of playing meets the goal. In one try: {why}"
NOBODY_MOVES = "The other players do not move, unless you choose below how they play."
NEEDS_OPPONENTS = "The other players must move before the learner's next turn. Choose how they play."
BAD_REPLIES = "These replies do not fit every move that the learner could make. {reason}"
BAD_THEN = "The round cannot be played out after every move that the learner could make. {reason}"
TOO_LARGE = "There are too many ways to play this to check them all. Use fewer moves, or fewer cards."
CANNOT_FAIL = "Every way of playing meets the goal, so the learner cannot go wrong."
UNEXPOSED = "No step would catch a learner who plays as if {supposition}."

WORDY = "Three sentences at most are easiest to follow."
TIPS: dict[Habit, str] = {
    "length": "Five to eight steps make a good length.",
    "start": "Let the learner act by the second step.",
    "watching": "Keep the steps that are only watched to a third of the lesson.",
    "ending": "End on a question or a puzzle that has no hints.",
}

SO_MANY_PLAYERS = "{count} players"
GIVEN_TWICE = "The key {key} is given twice, in different letter case. Remove one in a text editor."
NOT_STEPS = "Its steps are not written as steps. In a text editor, start each one with [[step]]."
CANNOT_WRITE = "This change cannot be fitted into the way that the file is laid out. Undo it, and save again."
OUTSIDE = "{name} is not in the lessons folder."
NOT_A_LESSON = "{name} is not a lesson file. The name of one ends in .toml."
SHIPPED = "The lessons of the course cannot be changed. Start from a copy, in a folder of your own."
CANNOT_READ = "The file cannot be read ({reason})."
CANNOT_DELETE = "The lesson could not be deleted: {reason}."
CANNOT_SAVE = "The lesson could not be saved ({reason}). Your work is still here."
BACKUP_LOST = "That unsaved work is no longer there, or cannot be read."
