"""A bounded, grounded agent loop on an OpenAI-compatible server."""
