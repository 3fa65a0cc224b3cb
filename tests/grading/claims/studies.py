"""The course's worked example, whose statistics come from the textbook."""

# b 1, a −3, β .853, R² .727, F(1, 4) = 10.667, t 3.266, p .031, SE .306, the intercept's t −1.363.
SLEEP = {
    "predictor": {"name": "hours of sleep", "aliases": ["sleep"], "unit": "hour"},
    "criterion": {"name": "mood"},
    "x": [5, 7, 8, 6, 6, 10],
    "y": [2, 4, 7, 2, 3, 6],
}
