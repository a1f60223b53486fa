"""Which steps a trace shows."""
