"""What the teacher sees."""
