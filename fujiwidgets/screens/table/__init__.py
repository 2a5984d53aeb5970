"""A game at the table, and its review."""
