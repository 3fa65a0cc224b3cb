"""Regrades and voided questions."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem

revision = "0003"
down_revision = "0002"

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "corrected_items",
        _id_of("editions", "corrected_items", "edition_id"),
        sa.Column("item", sa.Text),
        _id_of("editions", "corrected_items", "from_edition_id"),
        sa.PrimaryKeyConstraint("edition_id", "item", name="pk_corrected_items"),
    )
    op.create_table(
        "regrades",
        sa.Column("id", ROW_ID),
        _id_of("quizzes", "regrades", "quiz_id"),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_regrades"),
    )
    op.create_table(
        "regraded_questions",
        sa.Column("paper_id", ROW_ID),
        sa.Column("item", sa.Text),
        _id_of("regrades", "regraded_questions", "regrade_id"),
        _id_of("editions", "regraded_questions", "edition_id"),
        sa.Column("score_before", sa.Double),
        sa.Column("max_before", sa.Double, nullable=False),
        sa.Column("score_after", sa.Double),
        sa.Column("max_after", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("paper_id", "item", "regrade_id", name="pk_regraded_questions"),
        sa.ForeignKeyConstraint(
            ["paper_id", "item"],
            ["questions.paper_id", "questions.item"],
            name="fk_regraded_questions_paper_id_item",
        ),
    )
    op.create_table(
        "voids",
        sa.Column("id", ROW_ID),
        _id_of("quizzes", "voids", "quiz_id"),
        sa.Column("issue", sa.Integer, nullable=False),
        sa.Column("item", sa.Text, nullable=False),
        sa.Column("comment", sa.Text, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("ended_by", sa.Text),
        sa.Column("ended_at", sa.DateTime),
        sa.PrimaryKeyConstraint("id", name="pk_voids"),
    )


def _id_of(target: str, table: str, column: str) -> SchemaItem:
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{column}")
    return sa.Column(column, ROW_ID, key, nullable=False)
