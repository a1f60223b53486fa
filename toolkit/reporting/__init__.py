"""The status page: one HTML file about a workspace and its runs."""
