"""What runs in Galaxy's process and environment, as the package `inside`. It imports nothing else of the toolkit."""
