"""Stones: take one, two or three in turn. Whoever takes the last one wins."""
