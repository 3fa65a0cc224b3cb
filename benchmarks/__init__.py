"""Measurements of quizgen. `python -m benchmarks` times it; `fairness` and `paragraphs` score its marking."""
