"""What the built-in brain knows of English, as tables. Nothing here is about any one portfolio."""
