"""The labels and notes that are shown beside odds."""

ASSUMES = "These odds assume that both neighbours roll six dice once, and never reroll."
YOU = "You"
NEIGHBOURS = ("Left", "Right")
TOTAL_AXIS = "Total on {symbol}"
SUM_AXIS = "Total, where any die counts"
RIVAL_AXIS = "The higher neighbour's total. You beat anything under {total}."
RESULT_AXIS = "How the comparison ends"
RESULTS = ("You fail", "You move")
