"""Microphone, speaker, resampling and echo."""
