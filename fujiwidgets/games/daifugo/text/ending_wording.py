"""What is said when a game of Dai Fugō is over."""

from fujiwidgets.engine.speech import Phrase

CAME_FIRST = Phrase("You came first {times}.", "{name} came first {times}.")
CLIMBED = Phrase("You climbed up from the first deal.", "{name} climbed up from the first deal.")
WON_TRICKS = Phrase("You won a trick {times}.", "{name} won a trick {times}.")
COMBINED = Phrase("You played a set or a run {times}.", "{name} played a set or a run {times}.")
PLAN = "Keep a strong card to win the lead. Then lead your weakest cards."
MATCH = "Play a match. Between deals, the rich and the poor swap cards."
