"""The lock, and whether it still fits its task."""
