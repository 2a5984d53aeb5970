"""Finding, reading and checking lesson files. Puzzles are stored as lesson files too."""
