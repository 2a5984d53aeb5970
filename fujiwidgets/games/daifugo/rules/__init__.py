"""The rules of Dai Fugō: what is legal, and what each move does."""
