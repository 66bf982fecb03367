"""The owner's desk: one small view model for each of its pages."""
