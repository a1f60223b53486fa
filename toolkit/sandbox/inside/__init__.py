"""Runs in the sandbox, on the image's Python, with the standard library only."""
