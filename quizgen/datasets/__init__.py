"""Draw believable data for a scenario."""
