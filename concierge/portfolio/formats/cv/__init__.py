"""A CV made for people to read: rows of styled text, split into sections and dated entries."""
