"""Passages, ranking and sound-alike names."""
