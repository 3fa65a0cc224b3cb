"""The tables. Only the migrations create them; a test holds the two together."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
    true,
)
from sqlalchemy.schema import SchemaItem

from quizgen.store.columns import Moment, PackedText, RowId, UserText

# The newest migration. Knowing it here saves importing Alembic when the database is current.
REVISION = "0007"
VERSION_TABLE = "quizgen_version"

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)

courses = Table(
    "courses",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("name", UserText, nullable=False, unique=True),
    Column("secret", LargeBinary, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("time_zone", Text),
    Column("practice_open", Boolean, nullable=False, server_default=true()),
    Column("notation", Text),
    # Caches and open pages hold ids, so here and below SQLite must not give a deleted row's id again.
    sqlite_autoincrement=True,
)

students = Table(
    "students",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("course_id", ForeignKey("courses.id"), nullable=False),
    # The id on the roster.
    Column("roster_id", UserText, nullable=False),
    Column("name", UserText, nullable=False),
    Column("email", UserText, nullable=False),
    # What rosters have called the student besides, which a platform's gradebook needs.
    Column("identities", JSON),
    Column("withdrawn_at", Moment),
    UniqueConstraint("course_id", "roster_id"),
    sqlite_autoincrement=True,
)

templates = Table(
    "templates",
    metadata,
    Column("version", Text, primary_key=True),
    Column("name", UserText, nullable=False),
    Column("snapshot", PackedText, nullable=False),
)

quizzes = Table(
    "quizzes",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("course_id", ForeignKey("courses.id"), nullable=False),
    Column("name", UserText, nullable=False),
    # Goes up at each reissue, which withdraws the papers of earlier issues.
    Column("issue", Integer, nullable=False),
    Column("output_folder", UserText),
    Column("feedback_folder", UserText),
    UniqueConstraint("course_id", "name"),
    sqlite_autoincrement=True,
)

# The quiz file each time it differed. The newest is the one in force.
editions = Table(
    "editions",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("quiz_id", ForeignKey("quizzes.id"), nullable=False),
    Column("title", UserText, nullable=False),
    Column("instructions", UserText, nullable=False),
    Column("item_order", JSON, nullable=False),
    Column("source", PackedText, nullable=False),
    Column("created_at", Moment, nullable=False),
    sqlite_autoincrement=True,
)

edition_templates = Table(
    "edition_templates",
    metadata,
    Column("edition_id", ForeignKey("editions.id"), primary_key=True),
    Column("version", ForeignKey("templates.version"), primary_key=True),
)

papers = Table(
    "papers",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("quiz_id", ForeignKey("quizzes.id"), nullable=False),
    Column("issue", Integer, nullable=False),
    Column("student_id", ForeignKey("students.id"), nullable=False),
    Column("attempt", Integer, nullable=False),
    Column("edition_id", ForeignKey("editions.id"), nullable=False),
    Column("code", Text, nullable=False, unique=True),
    Column("created_at", Moment, nullable=False),
    UniqueConstraint("quiz_id", "issue", "student_id", "attempt"),
    sqlite_autoincrement=True,
)

questions = Table(
    "questions",
    metadata,
    Column("paper_id", ForeignKey("papers.id"), primary_key=True),
    Column("item", Text, primary_key=True),
    # What was asked never moves. How it is marked starts at the same version.
    Column("asked_version", ForeignKey("templates.version"), nullable=False),
    Column("marking_version", ForeignKey("templates.version"), nullable=False),
    # A JSON list, kept as text because PostgreSQL cannot group by JSON.
    Column("answer_ids", Text, nullable=False),
    Column("max_score", Double, nullable=False),
    Column("frozen", PackedText, nullable=False),
)


def _history(name: str, *columns: SchemaItem) -> Table:
    """Rows about one answer box. A row is never changed, except to record when a newer one took over."""
    current = text("superseded_at IS NULL")
    return Table(
        name,
        metadata,
        Column("id", RowId, primary_key=True),
        Column("paper_id", RowId, nullable=False),
        Column("item", Text, nullable=False),
        Column("answer", Text, nullable=False),
        *columns,
        Column("created_at", Moment, nullable=False),
        Column("superseded_at", Moment),
        ForeignKeyConstraint(["paper_id", "item"], ["questions.paper_id", "questions.item"]),
        Index(f"ix_{name}_paper", "paper_id"),
        Index(
            f"ix_{name}_current",
            "paper_id",
            "item",
            "answer",
            unique=True,
            sqlite_where=current,
            postgresql_where=current,
        ),
    )


answers = _history(
    "answers",
    Column("typed", UserText, nullable=False),
    Column("reading", Text, nullable=False),
    # The file and row that it came from.
    Column("source", UserText, nullable=False),
)

marks = _history(
    "marks",
    Column("status", Text, nullable=False),
    Column("score", Double, nullable=False),
    Column("max_score", Double, nullable=False),
    Column("misconception", Text),
    Column("feedback", UserText, nullable=False),
    Column("hint", UserText, nullable=False),
    # A written answer's rubric and any points of style.
    Column("detail", JSON(none_as_null=True)),
)

overrides = _history(
    "overrides",
    Column("score", Double, nullable=False),
    Column("comment", UserText, nullable=False),
    Column("author", UserText, nullable=False),
    # The ids of the criteria that were ticked, if the score was built from them.
    Column("met", JSON(none_as_null=True)),
    Column("cleared_by", UserText),
)
