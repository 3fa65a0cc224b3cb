"""The questions and answers that are timed, and the peer's time for them."""

from random import Random

CORE = (
    "compute-b",
    "find-intercept",
    "interpret-beta",
    "anova-table",
    "write-conclusion",
    "dichotomous-predictor",
)
# R/exams 2.4 on the same six questions, in seconds of wall time for each. It is stated, not run here.
R_EXAMS = 0.048


def with_slips(key: dict[str, str], random: Random) -> dict[str, str]:
    """One number in five is wrong, which is the slow case: it is followed through and diagnosed."""

    def slipped(text: str) -> str:
        is_number = text.lstrip("-").replace(".", "", 1).isdigit() and "." in text
        return f"{float(text) * 1.3:.2f}" if is_number and random.random() < 0.2 else text

    return {name: slipped(text) for name, text in key.items()}
