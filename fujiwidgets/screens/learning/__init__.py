"""Lessons, practice, puzzles and mixed review, and the step that they all show."""
