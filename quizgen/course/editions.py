"""A stored quiz as something to draw from and mark by, with the corrections that regrades have made."""

from dataclasses import replace

from sqlalchemy import Connection

from quizgen.questions.quiz import Quiz, restore_quiz
from quizgen.store.quizzes import StoredQuiz, issued_source
from quizgen.store.regrades import corrections_of


def quiz_in_force(connection: Connection, stored: StoredQuiz, likely: Quiz | None = None) -> Quiz:
    """`likely` itself is returned if it is the same, which saves compiling the templates twice."""
    source, snapshots = issued_source(connection, stored)
    corrections = corrections_of(connection, stored.edition_id)
    if (
        likely
        and not corrections
        and (likely.source, {template.snapshot for template in likely.templates.values()})
        == (source, snapshots)
    ):
        return likely
    quiz = restore_quiz(stored.name, source, snapshots)
    others = {one: edition(connection, stored, one) for one in set(corrections.values())}
    corrected = {
        item.id: item
        for edition_id, other in others.items()
        for item in other.items
        if corrections.get(item.id) == edition_id
    }
    return replace(quiz, items=tuple(corrected.get(item.id, item) for item in quiz.items))


def edition(connection: Connection, stored: StoredQuiz, edition_id: int) -> Quiz:
    return quiz_in_force(connection, replace(stored, edition_id=edition_id))
