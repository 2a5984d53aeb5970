"""What lessons, practice, puzzles and the lab can ask about Dai Fugō."""
