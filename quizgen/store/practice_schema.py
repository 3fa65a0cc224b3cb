"""The tables for practice. Nothing in them counts towards a mark."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Index, Integer, Table, Text

from quizgen.store.columns import Moment, PackedText, RowId, UserText
from quizgen.store.schema import metadata

# A question in hand, or lately finished. Each is a student's or a guest's.
practice_rounds = Table(
    "practice_rounds",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("student_id", ForeignKey("students.id")),
    Column("guest_hash", Text),
    # What was chosen, such as "skill:slope", so that the next question can keep to it.
    Column("choice", UserText, nullable=False),
    Column("frozen", PackedText, nullable=False),
    Column("progress", PackedText, nullable=False),
    # Goes up at each check, hint or move, so that a form sent twice counts once.
    Column("turn", Integer, nullable=False),
    Column("expires_at", Moment, nullable=False),
    Index("ix_practice_rounds_student", "student_id"),
    Index("ix_practice_rounds_guest", "guest_hash"),
    Index("ix_practice_rounds_expiry", "expires_at"),
)

# A row for each question that a student finished. Mastery is rebuilt from these alone.
practice_reviews = Table(
    "practice_reviews",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("student_id", ForeignKey("students.id"), nullable=False),
    Column("at", Moment, nullable=False),
    Column("template", Text, nullable=False),
    Column("skills", JSON, nullable=False),
    Column("share", Double, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("extra_tries", Integer, nullable=False),
    Index("ix_practice_reviews_student", "student_id"),
)
