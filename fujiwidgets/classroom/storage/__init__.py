"""A class's file on the disk, and the students and handed-in work that it holds."""
