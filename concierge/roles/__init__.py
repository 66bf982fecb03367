"""Matching a vacancy to the evidence, one requirement at a time."""
