"""Courses, issued papers, and the history of answers and marks."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem

revision = "0001"
down_revision = None

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _numbered_table(
        "courses",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("secret", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        _unique("courses", "name"),
    )
    _numbered_table(
        "students",
        _reference("students", "course_id", "courses"),
        sa.Column("roster_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("email", sa.Text, nullable=False),
        sa.Column("identities", sa.JSON),
        _unique("students", "course_id", "roster_id"),
    )
    op.create_table(
        "templates",
        sa.Column("version", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("version", name="pk_templates"),
    )
    _numbered_table(
        "quizzes",
        _reference("quizzes", "course_id", "courses"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("issue", sa.Integer, nullable=False),
        sa.Column("output_folder", sa.Text),
        sa.Column("feedback_folder", sa.Text),
        _unique("quizzes", "course_id", "name"),
    )
    _numbered_table(
        "editions",
        _reference("editions", "quiz_id", "quizzes"),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("instructions", sa.Text, nullable=False),
        sa.Column("item_order", sa.JSON, nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "edition_templates",
        _reference("edition_templates", "edition_id", "editions"),
        _template_version("edition_templates", "version"),
        sa.PrimaryKeyConstraint("edition_id", "version", name="pk_edition_templates"),
    )
    _numbered_table(
        "papers",
        _reference("papers", "quiz_id", "quizzes"),
        sa.Column("issue", sa.Integer, nullable=False),
        _reference("papers", "student_id", "students"),
        sa.Column("attempt", sa.Integer, nullable=False),
        _reference("papers", "edition_id", "editions"),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        _unique("papers", "code"),
        _unique("papers", "quiz_id", "issue", "student_id", "attempt"),
    )
    op.create_table(
        "questions",
        _reference("questions", "paper_id", "papers"),
        sa.Column("item", sa.Text),
        _template_version("questions", "asked_version"),
        _template_version("questions", "marking_version"),
        sa.Column("answer_ids", sa.Text, nullable=False),
        sa.Column("max_score", sa.Double, nullable=False),
        sa.Column("frozen", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("paper_id", "item", name="pk_questions"),
    )
    _history_table(
        "answers",
        sa.Column("typed", sa.Text, nullable=False),
        sa.Column("reading", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
    )
    _history_table(
        "marks",
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("max_score", sa.Double, nullable=False),
        sa.Column("misconception", sa.Text),
        sa.Column("feedback", sa.Text, nullable=False),
        sa.Column("hint", sa.Text, nullable=False),
        sa.Column("detail", sa.JSON),
    )
    _history_table(
        "overrides",
        sa.Column("score", sa.Double, nullable=False),
        sa.Column("comment", sa.Text, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
    )


def _numbered_table(name: str, *columns: SchemaItem, never_reused: bool = True) -> None:
    key = sa.PrimaryKeyConstraint("id", name=f"pk_{name}")
    op.create_table(name, sa.Column("id", ROW_ID), *columns, key, sqlite_autoincrement=never_reused)


def _reference(table: str, column: str, target: str) -> SchemaItem:
    return sa.Column(
        column, ROW_ID, sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}"), nullable=False
    )


def _template_version(table: str, column: str) -> SchemaItem:
    key = sa.ForeignKey("templates.version", name=f"fk_{table}_{column}")
    return sa.Column(column, sa.Text, key, nullable=False)


def _unique(table: str, *columns: str) -> SchemaItem:
    return sa.UniqueConstraint(*columns, name="_".join(["uq", table, *columns]))


def _history_table(name: str, *columns: SchemaItem) -> None:
    _numbered_table(
        name,
        sa.Column("paper_id", ROW_ID, nullable=False),
        sa.Column("item", sa.Text, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        *columns,
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("superseded_at", sa.DateTime),
        sa.ForeignKeyConstraint(
            ["paper_id", "item"], ["questions.paper_id", "questions.item"], name=f"fk_{name}_paper_id_item"
        ),
        never_reused=False,
    )
    op.create_index(f"ix_{name}_paper", name, ["paper_id"])
    current = sa.text("superseded_at IS NULL")
    box = ["paper_id", "item", "answer"]
    op.create_index(
        f"ix_{name}_current", name, box, unique=True, sqlite_where=current, postgresql_where=current
    )
