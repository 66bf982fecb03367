"""Decides whether the portfolio says what a sentence says. `checker.Checker` is the way in."""
