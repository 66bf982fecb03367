"""Trains the three small models of the built-in brain. See docs/training.md."""
