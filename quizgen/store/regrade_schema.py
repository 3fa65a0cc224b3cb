"""The tables for regrades and voided questions."""

from sqlalchemy import Column, Double, ForeignKey, ForeignKeyConstraint, Integer, Table, Text

from quizgen.store.columns import Moment, RowId, UserText
from quizgen.store.schema import metadata

# A question that an edition takes from another, because it was regraded without the rest of its quiz.
corrected_items = Table(
    "corrected_items",
    metadata,
    Column("edition_id", ForeignKey("editions.id"), primary_key=True),
    Column("item", Text, primary_key=True),
    Column("from_edition_id", ForeignKey("editions.id"), nullable=False),
)

regrades = Table(
    "regrades",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("quiz_id", ForeignKey("quizzes.id"), nullable=False),
    Column("author", UserText, nullable=False),
    Column("created_at", Moment, nullable=False),
)

# What a regrade did to one student's question. The scores are None if nothing was handed in.
regraded_questions = Table(
    "regraded_questions",
    metadata,
    Column("paper_id", RowId, primary_key=True),
    Column("item", Text, primary_key=True),
    Column("regrade_id", ForeignKey("regrades.id"), primary_key=True),
    # The edition that marks it from then on.
    Column("edition_id", ForeignKey("editions.id"), nullable=False),
    Column("score_before", Double),
    Column("max_before", Double, nullable=False),
    Column("score_after", Double),
    Column("max_after", Double, nullable=False),
    ForeignKeyConstraint(["paper_id", "item"], ["questions.paper_id", "questions.item"]),
)

voids = Table(
    "voids",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("quiz_id", ForeignKey("quizzes.id"), nullable=False),
    Column("issue", Integer, nullable=False),
    Column("item", Text, nullable=False),
    Column("comment", UserText, nullable=False),
    Column("author", UserText, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("ended_by", UserText),
    Column("ended_at", Moment),
)
