"""Helpers that know nothing of tasks: errors, files, text, threads and progress."""
