"""Serving the course with Voila."""
