"""Looking after the machine, and comparing images."""
