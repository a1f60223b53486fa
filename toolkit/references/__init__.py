"""The three ways to run a task's solution, and the targets that it makes."""
