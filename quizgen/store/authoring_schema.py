"""The tables that stand in for an instructor's files: quizzes being written, and their own templates."""

from sqlalchemy import Column, ForeignKey, LargeBinary, Table, Text, UniqueConstraint

from quizgen.store.columns import Moment, PackedText, RowId, UserText
from quizgen.store.schema import metadata

quiz_drafts = Table(
    "quiz_drafts",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("course_id", ForeignKey("courses.id"), nullable=False),
    Column("name", UserText, nullable=False),
    Column("source", PackedText, nullable=False),
    # For a change to an issued quiz, the hash of the issued source that it was made from.
    Column("based_on", Text),
    UniqueConstraint("course_id", "name"),
    # A page left open on a draft that has gone must not reach the next one.
    sqlite_autoincrement=True,
)

bank_files = Table(
    "bank_files",
    metadata,
    Column("course_id", ForeignKey("courses.id"), primary_key=True),
    Column("path", UserText, primary_key=True),
    Column("content", LargeBinary, nullable=False),
    Column("digest", Text, nullable=False),
    Column("uploaded_at", Moment, nullable=False),
)
