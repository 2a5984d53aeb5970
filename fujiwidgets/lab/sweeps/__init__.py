"""Sweeps: one run for each combination of some options, all on the same deals."""
