"""What a task is: its files, the catalogue, and the tools that it asks for."""
