"""A task for the harnesses that people use: Harbor and Inspect AI."""
