"""Tools and their packages, and what a task asks of a lock."""
