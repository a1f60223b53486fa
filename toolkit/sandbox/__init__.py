"""A command in a task's container."""
