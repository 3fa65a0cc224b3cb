"""Measurements of quizgen, each run with `python -m benchmarks.NAME`."""
