"""Says whether two screens are the same, and where they differ."""
