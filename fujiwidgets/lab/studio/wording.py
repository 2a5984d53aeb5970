"""The sentences of designs and their tests."""

NO_LAB = "{game} has no lab."
PLAYERS_SETTING, PLAYERS = "Players", "{count} players"
USUAL, NO_HOUSE_RULES = "The usual game", "No house rules"
TOO_MANY_RECIPES = "A design can have up to {limit} rules of your own."
RULE_TWICE = "The design has that rule already."
NOT_A_GOAL = "{goal} is not part of an aim."
FORBIDDEN = "Without it, {name} would have had one more choice: “{move}”"
ALLOWED = "It gave {name} one more choice: “{move}”"
OTHER_TURN = "Without it, it would be {name}'s turn now."
INSTEAD, ONLY_WITH_IT = "Without it: “{event}”", "Only with it: “{event}”"

# Rules and measures in Python

NO_DOCSTRING = "Give its class a docstring, to say here what it does."
FROM_PYTHON, AVERAGE = "Its average over the games", "The average of “{title}”"
HIGHER, LOWER = "a higher “{title}”", "a lower “{title}”"
UNNAMED, YOURS = "Unnamed measure", "{title} (yours)"
NOT_A_MEASURE = "The measure {name} must take one argument, the finished game."
A_RULE_AS_MEASURE = "{name} is a rule, not a measure. Put it in rules=[...]."
TOO_LARGE = "The measure {name} returned a number beyond {limit:g}. Use a larger unit, or its logarithm."
BUILT_IN = "{name} (built in)"
FAILED = "In game {number:,} of “{name}”, {cause}"
