"""What is said when a game of Fuji Flush is over."""

from fujiwidgets.engine.speech import Phrase

PUSHED = Phrase("You pushed {cards} through.", "{name} pushed {cards} through.")
JOINED = Phrase("You joined forces {times}.", "{name} joined forces {times}.")
FLUSHED = Phrase("You flushed {cards}.", "{name} flushed {cards}.")
JOIN = "Play the same number as another player. Your cards add up."
CHOOSE_ALLIES = "Join players who still hold many cards. Do not help the leader."
