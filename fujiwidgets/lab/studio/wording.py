"""The sentences of designs and their tests."""

NO_LAB = "{game} has no lab."
PLAYERS_SETTING, PLAYERS = "Players", "{count} players"
USUAL, NO_HOUSE_RULES = "The usual game", "No house rules"
TOO_MANY_RECIPES = "A design can have up to {limit} rules of your own."
RULE_TWICE = "The design has that rule already."
NOT_A_GOAL = "{goal} is not part of an aim."
