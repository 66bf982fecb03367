"""From what was said to what is asked for."""
