"""What screens say in every game."""

from fujiwidgets.engine.speech import Phrase

BROKEN = "Something went wrong ({error}). Try again, or reload the page: your progress is saved."
NO_SUCH_ACTION = "This screen cannot {action} now."
BAD_FIELD = "The action {action!r} cannot take {value} for {field!r}."
ANSWER_FIRST = "Give an answer first."
ALREADY_ANSWERED = "This try is over. Start the step again for another."
NOT_YOUR_TURN = "It is not your turn."
NOTHING_TO_UNDO = "There is no move of yours to undo."
BOT_FAILED = "{name}'s bot failed at move {number}: {error}"
GAME_NOT_HERE = "That game was opened from a file, and this browser no longer has it. Open the file again."
OTHER_GAME = "That is a saved game of {found}, and this table is for {wanted}."
PLAYERS, SO_MANY_PLAYERS = "Players", "{count} players"
YOUR_OWN, AS_BEFORE = "Your own", "As in your last game."
RECIPE_MENUS = {
    "when": "When a player",
    "standing": "Which players",
    "once": "How often",
    "then": "Then",
    "who": "Who it is for",
    "count": "How many",
}
ANY, ANYBODY, AS_USUAL, EVERY_TIME = "any", "anybody", "as usual", "every time"
ONCE_EACH, FOR_EACH_CARD = "once each in a {span}", "one for each card played"
GOES_FIRST = Phrase("You go first.", "{name} goes first.")
YOU_WIN = "You win!"
GOOD_GAME = "Good game"
PLAYED_ON = Phrase("You played to the end.", "{name} played to the end.")
STRONGER_BOTS = "Take on the strong bots. They think ahead."
INVENT_A_RULE = "Add a house rule, and see how it changes the game."
ONE_WINS = "{winners} wins."
SEVERAL_WIN = "{winners} win together."
NOBODY_WINS = "Nobody wins."
NO_PUZZLES = "{game} has no puzzles."
UPLOAD_CUT_SHORT = "The file did not arrive whole. Open it again."
NO_REVIEW = "A review is for a person's seat, once the game is over."
NOT_REVIEWED = "There is no decision to look at yet."
SHARE = "Share a link"
TOO_LONG_TO_SHARE = "This game is too long for a link. Save it as a file."
CODE_IN_A_LINK = "A link cannot hold a rule that is written in Python. Save the game as a file."
BROKEN_LINK = "That link has been cut short or changed. Ask for it again, and copy all of it."
SHARED = {"position": "A shared position", "game": "A shared game"}
YOURS_FROM_A_LINK = "Your game, from a link"
THE_AIM = "How to win"
GAME_WON = "Won"
GAME_LOST = "Lost"
WENT_ON = "This game has gone on in another tab. Here is where it stands now."
NOTHING_TO_CHOOSE = "There is no game to choose between."
PROGRESS_LEFT_OUT = "That file was left out, and your progress is as it was."
NO_FILE_OPEN = "Open a progress file first."
NO_HOMEWORK = "This link names no lessons. Ask your teacher for it again, and copy all of it."
PRACTICE_LEFT_OUT = (
    "The file was full, so your {count:,} oldest practice answers are not in it. They are still kept here."
)


def progress_opened(name: str, answers: int, designs: int, wins: int) -> str:
    file = f"{name}'s file" if name else "That file"
    if not (answers or designs or wins):
        return f"{file} has no answers that were not here already. Nothing was lost."
    counts = {"answer": answers, "design": designs, "win": wins}
    added = " and ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count)
    return f"{file} added {added} to what you had here."
