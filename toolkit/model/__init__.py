"""Values and stored formats. Nothing here reaches the network or an engine."""
