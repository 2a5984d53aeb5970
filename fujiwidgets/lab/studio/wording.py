"""The sentences of designs and their tests."""

NO_LAB = "{game} has no questions for the lab."
PLAYERS_SETTING, PLAYERS = "Players", "{count} players"
USUAL = "The usual game"
TOO_MANY_RECIPES = "A design can have up to {limit} rules of your own."
RULE_TWICE = "The design has that rule already."
NOT_A_GOAL = "{goal} is not part of an aim."
