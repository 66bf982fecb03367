"""A talking portfolio."""

__version__ = "0.1.0"
