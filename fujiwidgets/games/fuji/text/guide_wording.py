"""What the guide says in a first game of Fuji. A note is two short sentences at most."""

from fujiwidgets.engine.speech import Phrase
from fujiwidgets.spec.guide import NoteWords

COMPARE = NoteWords(
    "Beat your neighbours",
    "On a tile, you add up your dice that match it. You get there only if both neighbours score less on it.",
)
BEAT_THEM = "Add up your dice that match a tile. You get there only if {rivals} each score less on that tile."
PLAN = NoteWords(
    "Choose a tile",
    "Pick a tile up to three steps away that suits your dice. It cannot be one that a neighbour has picked.",
)
SIGNALS = NoteWords(
    "Signals",
    "Nobody may tell their dice, only call a tile good (+), fair (=) or poor (\N{MINUS SIGN}) for them. "
    "On your turn, the Signal button does that.",
)
READY = NoteWords(
    "Ready",
    "You may change your tile until you are ready. The table asks only after news, such as a warning.",
)
WARNED = "{name} may beat you on your tile, so you get to think again. Pick another, or keep it with Ready."
REROLLS = NoteWords(
    "Rerolls",
    "Staying earns two rerolls, one or two steps earn one, and three earn none. A round arrow adds one.",
)
YOUR_REROLLS = (
    "Roll any dice again, or keep them. One or two steps earn a reroll, staying earns two, "
    "and a round arrow adds one."
)
STAMINA = NoteWords(
    "Stamina",
    "Everyone who fails, or wins by only a little, loses stamina. If anyone runs out, you all lose.",
)
TIRED = Phrase(
    "You lost {loss} stamina, because only a big win is free. If anyone runs out, you all lose.",
    "{name} lost {loss} stamina, because only a big win is free. If anyone runs out, you all lose.",
)
LAVA = NoteWords("The lava", "Lava spreads one step after every round. If it reaches anyone, you all lose.")
MARKER = NoteWords(
    "An eruption marker",
    "Whoever first steps on or over a marker sets off an extra eruption. Then it is gone.",
)
VILLAGE = NoteWords(
    "The village", "You win as soon as everyone stands on a house. Until then, all keep playing."
)
NEIGHBOURS = NoteWords(
    "At a real table",
    "Your neighbours sit on each side of you. Here the dice were compared for you, "
    "but with friends you agree whose move to settle first.",
)
