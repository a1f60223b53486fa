"""Level 2: running a task's reference in its image, and checking what it wrote."""
