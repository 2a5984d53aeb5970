"""The words of a sweep."""

HEADING = "{settings} of {game}, {games} each, on the same deals"
ONE_SETTING, SETTINGS = "1 setting", "{count:,} settings"
UNEVEN_GAMES = "{fewest:,} to {most}"
GRID_NOTE = "Darker is higher. Under each average is its 95% interval."
NO_RULES, NO_MORE_RULES = "usual rules", "nothing added"
AT_SETTING = "With {setting}"
MORE_FINDINGS = "There are {count:,} more such findings. Each setting's are in the .findings of its results."

NOT_A_TABLE = (
    "sweep takes a dictionary from each option to the values to try, "
    'such as {{"hand": [4, 5, 6]}}, not {value}.'
)
VALUES_OF = "What is tried for {option}"
ONE_VALUE = (
    "A dictionary names the values to try, but this one looks like a single value of {option}. "
    'Put it in a list, as in {{"{option}": [{value}]}}.'
)
NO_VALUES = "{option} has no values to try."
SWEPT_SEED = "The seed cannot be swept, since every setting is played on the same deals. Raise games instead."
SWEPT_AND_FIXED = "{option} is both swept and given as a keyword. Leave one out."
TOO_MANY_SETTINGS = "This sweep has {count:,} settings. The limit is {most:,}."
TOO_MANY_GAMES = "{settings:,} settings of {games:,} games make {total:,} games. The limit is {most:,}."
