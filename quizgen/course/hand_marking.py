"""Marking by a person: the order of the queue, the figures to judge by, and the score from the ticks."""

from collections.abc import Collection, Sequence

from quizgen.course.criteria import worth
from quizgen.course.reviewing import needing_a_person, read_score
from quizgen.errors import QuizgenError
from quizgen.figures import fixed, p_statement, places_for, trimmed, without_leading_zero
from quizgen.grading.marks import Mark
from quizgen.grading.writing import ConclusionRule, InterpretationRule
from quizgen.questions.question import Answer, Question
from quizgen.stats.least_squares import solve
from quizgen.store.database import Database
from quizgen.store.hand_marks import HandMark, hand_marks
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.scores import Doubt
from quizgen.store.work import Box, Override

MAX_COMMENT = 5_000


def marking_queue(database: Database, quiz: StoredQuiz) -> list[Doubt]:
    """Unsure paragraphs first, and a question at a time, so that like is marked after like."""
    return sorted(needing_a_person(database, quiz), key=lambda one: _place(quiz, one.box, one.status))


def neighbours(
    queue: Sequence[Doubt], quiz: StoredQuiz, box: Box, mark: Mark
) -> tuple[Doubt | None, Doubt | None]:
    """The others that wait just before and after this answer, whether or not it still does. The ends meet."""
    here = _place(quiz, box, mark.status)
    others = [one for one in queue if one.box != box]
    earlier = sum(_place(quiz, one.box, one.status) < here for one in others)
    return (others[earlier - 1], others[earlier % len(others)]) if others else (None, None)


def _place(quiz: StoredQuiz, box: Box, status: str) -> tuple[bool, int, str, int]:
    return status != "needs_review", quiz.item_order.index(box.item), box.answer, box.paper_id


def marked_by_hand(database: Database, quiz: StoredQuiz) -> list[HandMark]:
    with database.reading() as connection:
        return hand_marks(connection, quiz)


def ruling_from(mark: Mark, score: str, ticked: Collection[str], comment: str, author: str) -> Override:
    """With no score, the ticked criteria give it. They are kept only if they add up to it."""
    comment = comment.replace("\r\n", "\n").strip()
    if len(comment) > MAX_COMMENT:
        raise QuizgenError(f"A comment can have up to {MAX_COMMENT:,} characters.")
    if not (comment or mark.needs_person):
        raise QuizgenError("Give a comment that says why you are changing this mark.")
    has_rubric = len(mark.criteria) > 1
    if not (score.strip() or has_rubric):
        raise QuizgenError(f"Give a score from 0 to {trimmed(mark.max_score)}.")
    met = [one.id for one in mark.criteria if one.id in ticked]
    points = read_score(score) if score.strip() else worth(mark, met)
    # Thirds of a point are shown rounded, and come back that way.
    if has_rubric and trimmed(points) == trimmed(worth(mark, met)):
        return Override(worth(mark, met), comment, author, met)
    return Override(mark.score if trimmed(points) == trimmed(mark.score) else points, comment, author)


def true_figures(question: Question, answer: Answer) -> dict[str, str]:
    """What a written answer is checked against, from this student's own data."""
    if not isinstance(answer.rule, ConclusionRule | InterpretationRule):
        return {}
    fit, alpha, reader = solve(question.x, question.y), question.scheme.conventions.alpha, answer.rule.reader
    figures = {
        "Predictor": reader.predictor["name"],
        "Outcome": reader.criterion["name"],
        "Slope b": fixed(fit.b, places_for(fit.b, 3, at_least=3)),
        "Intercept a": fixed(fit.a, 3),
        "β": without_leading_zero(fixed(fit.beta, 3)),
        "R²": without_leading_zero(fixed(fit.r_squared, 3)),
    }
    if levels := reader.predictor.get("levels"):
        figures["Predictor"] += f" (0 = {levels[0]}, 1 = {levels[1]})"
    if isinstance(answer.rule, ConclusionRule):
        verdict = "significant" if fit.p < alpha else "not significant"
        figures["Test"] = (
            f"F(1, {fit.df_residual}) = {fixed(fit.f)}, t = {fixed(fit.t_b)}, {p_statement(fit.p)}: "
            f"{verdict} at α = {without_leading_zero(trimmed(alpha, 4))}"
        )
    return figures
