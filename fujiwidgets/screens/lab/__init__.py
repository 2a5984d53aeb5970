"""The lab and the dice lab."""
