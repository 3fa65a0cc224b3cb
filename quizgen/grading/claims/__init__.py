"""Read the claims in a written answer about a regression, and mark them against the data."""

from quizgen.grading.claims.conclusion import Verdict, grade_conclusion
from quizgen.grading.claims.feedback import CRITERIA, MISCONCEPTIONS, RUBRIC
from quizgen.grading.claims.findings import Judgement
from quizgen.grading.claims.interpretation import Interpretation, grade_interpretation
from quizgen.grading.claims.model_answers import model_conclusion, model_interpretation
from quizgen.grading.claims.passage import MAX_LENGTH
from quizgen.grading.claims.vocabulary import check_vocabulary

__all__ = [
    "CRITERIA",
    "MAX_LENGTH",
    "MISCONCEPTIONS",
    "RUBRIC",
    "Interpretation",
    "Judgement",
    "Verdict",
    "check_vocabulary",
    "grade_conclusion",
    "grade_interpretation",
    "model_conclusion",
    "model_interpretation",
]
