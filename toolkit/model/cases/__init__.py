"""Test cases, in Planemo's format, read strictly."""
