"""What the toolkit stores of builds, runs and results."""
