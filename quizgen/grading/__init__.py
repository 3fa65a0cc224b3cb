"""Read what was typed, mark it, and give the reason."""
