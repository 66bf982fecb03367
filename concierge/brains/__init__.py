"""The two ways to answer a question."""
