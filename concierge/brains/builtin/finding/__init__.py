"""Which passage answers a question, if any does."""
