"""Voice detection, the end of a turn, and Whisper."""
