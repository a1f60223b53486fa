"""A case's files on this machine."""
