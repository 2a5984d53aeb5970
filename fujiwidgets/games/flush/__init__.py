"""Fuji Flush, a shedding game by Friedemann Friese."""
