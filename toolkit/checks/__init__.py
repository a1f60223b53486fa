"""Planemo's checks on files."""
