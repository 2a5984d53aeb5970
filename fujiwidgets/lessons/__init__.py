"""Lesson files, how their steps run, diagnosis and practice."""
