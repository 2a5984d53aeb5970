"""Tournaments: named bots take every seat in turn on the same deals, and are ranked."""
