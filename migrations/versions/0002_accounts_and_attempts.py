"""Accounts, sessions, and quizzes taken online."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("courses", sa.Column("time_zone", sa.Text))
    op.add_column("courses", sa.Column("practice_open", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("students", sa.Column("withdrawn_at", sa.DateTime))
    _table(
        "accounts",
        key={"id": ROW_ID},
        required={"email": sa.Text, "name": sa.Text, "created_at": sa.DateTime},
        optional={"password_hash": sa.Text},
        unique="email",
    )
    _table(
        "course_roles",
        key={"course_id": "courses.id", "account_id": "accounts.id"},
        required={"role": sa.Text},
    )
    _table(
        "one_time_links",
        key={"token_hash": sa.Text},
        required={"purpose": sa.Text, "expires_at": sa.DateTime},
        optional={
            "account_id": "accounts.id",
            "course_id": "courses.id",
            "role": sa.Text,
            "used_at": sa.DateTime,
        },
    )
    _table(
        "sessions",
        key={"token_hash": sa.Text},
        required={"expires_at": sa.DateTime},
        optional={"student_id": "students.id", "account_id": "accounts.id"},
    )
    op.create_index("ix_sessions_student", "sessions", ["student_id"])
    _table(
        "sign_in_codes",
        key={"student_id": "students.id"},
        required={"code_hash": sa.Text, "created_at": sa.DateTime},
        unique="code_hash",
    )
    _table(
        "assignments",
        key={"quiz_id": "quizzes.id"},
        required={
            "opens_at": sa.DateTime,
            "attempts": sa.Integer,
            "counts": sa.Text,
            "show_marks": sa.Text,
            "show_solutions": sa.Text,
        },
        optional={"closes_at": sa.DateTime, "minutes": sa.Integer},
    )
    _table(
        "accommodations",
        key={"quiz_id": "quizzes.id", "student_id": "students.id"},
        required={"extra_minutes": sa.Integer, "extra_attempts": sa.Integer},
        optional={"opens_at": sa.DateTime, "closes_at": sa.DateTime},
    )
    _table(
        "attempts",
        key={"paper_id": "papers.id"},
        required={"started_at": sa.DateTime},
        optional={
            "deadline": sa.DateTime,
            "ended_at": sa.DateTime,
            "ended_by": sa.Text,
            "marked_at": sa.DateTime,
        },
    )
    op.create_index("ix_attempts_unmarked", "attempts", ["marked_at"])
    _table(
        "drafts",
        key={"paper_id": "attempts.paper_id", "item": sa.Text, "answer": sa.Text},
        required={"typed": sa.Text, "stamp": sa.BigInteger, "saved_at": sa.DateTime},
    )


def _table(
    name: str,
    key: dict[str, Any],
    required: dict[str, Any],
    optional: dict[str, Any] | None = None,
    unique: str | None = None,
) -> None:
    """Each column is given as its type, or as the column that it refers to."""
    columns = [
        sa.Column(
            column,
            *(
                (ROW_ID, sa.ForeignKey(kind, name=f"fk_{name}_{column}"))
                if isinstance(kind, str)
                else (kind,)
            ),
            nullable=column in (optional or {}),
        )
        for column, kind in {**key, **required, **(optional or {})}.items()
    ]
    uniques = [sa.UniqueConstraint(unique, name=f"uq_{name}_{unique}")] if unique else []
    op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"), *uniques)
