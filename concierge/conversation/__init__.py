"""One visit, one turn at a time, interruption and the choice of brain."""
