"""Least squares on real data."""
