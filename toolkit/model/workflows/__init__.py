"""Galaxy workflows: reading them, their tests and their tools' wrappers."""
