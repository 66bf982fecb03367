"""What a brain can do, with validated arguments, and the state of the screen."""
