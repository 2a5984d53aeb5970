"""The data of Dai Fugō: the full state, and the view that one seat has of it."""
