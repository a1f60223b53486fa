"""From what a task asks for to a lock: every file by sha256, and no host."""
