"""Practice questions in hand, and the log of those finished."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "practice_rounds",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("student_id", ROW_ID, sa.ForeignKey("students.id", name="fk_practice_rounds_student_id")),
        sa.Column("guest_hash", sa.Text),
        sa.Column("choice", sa.Text, nullable=False),
        sa.Column("frozen", sa.LargeBinary, nullable=False),
        sa.Column("progress", sa.LargeBinary, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_practice_rounds"),
    )
    op.create_index("ix_practice_rounds_student", "practice_rounds", ["student_id"])
    op.create_index("ix_practice_rounds_guest", "practice_rounds", ["guest_hash"])
    op.create_index("ix_practice_rounds_expiry", "practice_rounds", ["expires_at"])
    student = sa.ForeignKey("students.id", name="fk_practice_reviews_student_id")
    op.create_table(
        "practice_reviews",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("student_id", ROW_ID, student, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("template", sa.Text, nullable=False),
        sa.Column("skills", sa.JSON, nullable=False),
        sa.Column("share", sa.Double, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("extra_tries", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_practice_reviews"),
    )
    op.create_index("ix_practice_reviews_student", "practice_reviews", ["student_id"])
