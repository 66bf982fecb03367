"""Understand a question and compose the answer, with no language model."""
