"""What a task is: its rubric, its settings and its files."""
