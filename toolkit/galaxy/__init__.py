"""The Galaxy engine: a real Galaxy runs the workflow, and every tool job runs in the task's image."""
