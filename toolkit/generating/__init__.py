"""The files that are generated from a task and its lock."""
