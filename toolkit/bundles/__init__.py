"""Scoring bundles: one case, with all that scoring it needs."""
