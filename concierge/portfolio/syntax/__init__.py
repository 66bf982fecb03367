"""From bytes to text, data and plain blocks, knowing nothing of careers."""
