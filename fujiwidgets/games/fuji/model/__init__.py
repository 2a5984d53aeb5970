"""The data of Fuji: the full state, and the view that one seat has of it."""
