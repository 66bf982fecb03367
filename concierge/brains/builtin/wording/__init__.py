"""From facts and passages to spoken sentences."""
