"""From a lock to an image."""
