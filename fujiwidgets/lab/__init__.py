"""The lab: run many games, and compare two runs."""
