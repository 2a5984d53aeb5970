"""Fuji: symbol dice, and a shared escape from the lava."""
