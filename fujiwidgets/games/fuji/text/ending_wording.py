"""What is said when a game of Fuji is over."""

from fujiwidgets.engine.speech import Phrase

ESCAPED = "You all escaped!"
CAUGHT = "The lava caught up"
EXHAUSTED = "Out of stamina"
BEAT = Phrase("Your dice came out on top {times}.", "{name}'s dice came out on top {times}.")
BEST_LEAD = Phrase("Your best roll won by {lead}.", "{name}'s best roll won by {lead}.")
LASTED = "The team kept going for {rounds} rounds."
OUTRUN = "Watch the tiles next to the lava. Help whoever is closest to it."
SAVE_STAMINA = "Head for tiles where your dice score high. A big lead costs no stamina."
FULL_GAME = "Play the full game. Everybody gets a skill and some equipment."
NEXT_LEVEL = "Play level {level}. Each round costs more stamina."
