"""Models as agents and as judges. Inspect AI runs them, each time in a process of its own."""
