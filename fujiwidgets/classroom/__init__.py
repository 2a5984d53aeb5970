"""A class on one laptop: its data, its students' and teacher's screens, and its papers."""
