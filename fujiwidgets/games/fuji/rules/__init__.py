"""The rules of Fuji: what is legal, and what each move does."""
