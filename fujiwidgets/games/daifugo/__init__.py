"""Dai Fugō, a traditional Japanese climbing game."""
