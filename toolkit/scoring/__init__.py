"""Scoring an answer and its trace."""
