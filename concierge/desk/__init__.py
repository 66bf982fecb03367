"""What the owner does: edit, import and review questions."""
