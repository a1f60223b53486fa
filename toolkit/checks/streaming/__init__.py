"""Checks of large outputs. This is a second copy of Galaxy's rules, held to them by differential tests."""
