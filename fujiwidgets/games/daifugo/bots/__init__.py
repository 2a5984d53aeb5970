"""The bots and the coach of Dai Fugō."""
