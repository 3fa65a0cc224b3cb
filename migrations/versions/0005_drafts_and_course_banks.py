"""Quizzes being put together on the web, each course's own templates, and its notation."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("courses", sa.Column("notation", sa.Text))
    op.create_table(
        "quiz_drafts",
        sa.Column("id", ROW_ID, nullable=False),
        _course_id("quiz_drafts"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
        sa.Column("based_on", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_quiz_drafts"),
        sa.UniqueConstraint("course_id", "name", name="uq_quiz_drafts_course_id_name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "bank_files",
        _course_id("bank_files"),
        sa.Column("path", sa.Text, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("uploaded_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("course_id", "path", name="pk_bank_files"),
    )


def _course_id(table: str) -> sa.Column[int]:
    return sa.Column(
        "course_id", ROW_ID, sa.ForeignKey("courses.id", name=f"fk_{table}_course_id"), nullable=False
    )
