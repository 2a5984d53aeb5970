"""What lessons say in every game."""

from fujiwidgets.core.speech import Phrase

RIGHT = "Exactly right."
WRONG = "Not quite."
SOLVED = "That works."
MISSED = "That move does not do it."
MISSED_LINE = "Those moves do not do it."
REFUSED = "That is not allowed."
WOULD_HAPPEN = "That is what would happen if {supposition}."
WOULD_WORK = "That would work if {supposition}."
OTHER_LINES = "It is one of {count} ways."
HINT_ANSWER = "The answer: {answer}."
HINT_MOVE = "Play {move}."
HINT_DEAD_END = "No move works from here. Start the step again."
NO_HINTS = "This step has no hints."
PICK_FROM_BOARD = "Pick from the choices on the board."
PLAYS = Phrase("You play {move}.", "{name} plays {move}.")
