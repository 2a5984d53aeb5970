"""The rules of Fuji: what is legal, and what each move, skill and card does."""
