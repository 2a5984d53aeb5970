"""The bots and the coach of Fuji."""
