"""A task or its image for another tool."""
