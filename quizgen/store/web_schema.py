"""The tables for signing in and for quizzes taken online. Secrets are stored as hashes alone."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from quizgen.store.columns import Moment, RowId, UserText
from quizgen.store.schema import metadata

accounts = Table(
    "accounts",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("email", UserText, nullable=False, unique=True),
    Column("name", UserText, nullable=False),
    # None for an account that no password opens.
    Column("password_hash", Text),
    Column("created_at", Moment, nullable=False),
)

course_roles = Table(
    "course_roles",
    metadata,
    Column("course_id", ForeignKey("courses.id"), primary_key=True),
    Column("account_id", ForeignKey("accounts.id"), primary_key=True),
    Column("role", Text, nullable=False),
)

# To create the first account, to reset an account's password, or to join a course in a role.
one_time_links = Table(
    "one_time_links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("purpose", Text, nullable=False),
    Column("account_id", ForeignKey("accounts.id")),
    Column("course_id", ForeignKey("courses.id")),
    Column("role", Text),
    Column("expires_at", Moment, nullable=False),
    Column("used_at", Moment),
)

# Each is a student's or an account's.
sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("student_id", ForeignKey("students.id")),
    Column("account_id", ForeignKey("accounts.id")),
    Column("expires_at", Moment, nullable=False),
    Index("ix_sessions_student", "student_id"),
)

sign_in_codes = Table(
    "sign_in_codes",
    metadata,
    Column("student_id", ForeignKey("students.id"), primary_key=True),
    Column("code_hash", Text, nullable=False, unique=True),
    Column("created_at", Moment, nullable=False),
)

assignments = Table(
    "assignments",
    metadata,
    Column("quiz_id", ForeignKey("quizzes.id"), primary_key=True),
    Column("opens_at", Moment, nullable=False),
    Column("closes_at", Moment),
    Column("minutes", Integer),
    Column("attempts", Integer, nullable=False),
    Column("counts", Text, nullable=False),
    Column("show_marks", Text, nullable=False),
    Column("show_solutions", Text, nullable=False),
)

accommodations = Table(
    "accommodations",
    metadata,
    Column("quiz_id", ForeignKey("quizzes.id"), primary_key=True),
    Column("student_id", ForeignKey("students.id"), primary_key=True),
    Column("extra_minutes", Integer, nullable=False),
    Column("extra_attempts", Integer, nullable=False),
    Column("opens_at", Moment),
    Column("closes_at", Moment),
)

# A paper that its student has started online.
attempts = Table(
    "attempts",
    metadata,
    Column("paper_id", ForeignKey("papers.id"), primary_key=True),
    Column("started_at", Moment, nullable=False),
    Column("deadline", Moment),
    Column("ended_at", Moment),
    # "student" or "clock".
    Column("ended_by", Text),
    Column("marked_at", Moment),
    Index("ix_attempts_unmarked", "marked_at"),
)

# What is in each box of an attempt, as last typed.
drafts = Table(
    "drafts",
    metadata,
    Column("paper_id", ForeignKey("attempts.paper_id"), primary_key=True),
    Column("item", Text, primary_key=True),
    Column("answer", Text, primary_key=True),
    Column("typed", UserText, nullable=False),
    # When it was typed, in milliseconds by the server's clock. A save with a lower stamp is stale.
    Column("stamp", BigInteger, nullable=False),
    Column("saved_at", Moment, nullable=False),
)
