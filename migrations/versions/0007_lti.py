"""LTI: platforms, the courses and people that they have sent, and the marks owed to them."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _table("lti_keys", _id(), *_texts("secret"), key=["id"])
    _table(
        "lti_platforms",
        _id(),
        *_texts("name", "kind", "sites", "deployments", "client_id", "issuer"),
        *_texts("auth_url", "token_url", "keys_url", "audience"),
        sa.Column("enabled", sa.Boolean, nullable=False),
        sa.Column("courier", sa.Text),
        sa.Column("courier_until", sa.DateTime),
        sa.Column("paused_until", sa.DateTime),
        key=["id"],
        unique=["issuer", "client_id"],
    )
    _table(
        "lti_logins",
        *_texts("state", "nonce"),
        _reference("lti_logins", "platform_id", "lti_platforms.id"),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.Column("used_at", sa.DateTime),
        sa.Column("launch", sa.JSON),
        key=["state"],
    )
    _table(
        "lti_contexts",
        _reference("lti_contexts", "course_id", "courses.id"),
        _reference("lti_contexts", "platform_id", "lti_platforms.id"),
        *_texts("deployment_id", "context_id", "title"),
        sa.Column("members_url", sa.Text),
        sa.Column("columns_url", sa.Text),
        sa.Column("columns_scope", sa.Text),
        sa.Column("staff_seen_at", sa.DateTime),
        key=["course_id"],
        unique=["platform_id", "deployment_id", "context_id"],
    )
    _table(
        "lti_students",
        _reference("lti_students", "student_id", "students.id"),
        _reference("lti_students", "course_id", "courses.id"),
        _reference("lti_students", "platform_id", "lti_platforms.id"),
        *_texts("subject"),
        sa.Column("matched_at", sa.DateTime, nullable=False),
        key=["student_id"],
        unique=["course_id", "platform_id", "subject"],
    )
    _table(
        "lti_staff",
        _reference("lti_staff", "platform_id", "lti_platforms.id"),
        *_texts("subject"),
        _reference("lti_staff", "account_id", "accounts.id"),
        key=["platform_id", "subject"],
    )
    _table(
        "lti_sessions",
        *_texts("token_hash"),
        _reference("lti_sessions", "course_id", "lti_contexts.course_id"),
        *_texts("role"),
        _reference("lti_sessions", "student_id", "students.id", nullable=True),
        _reference("lti_sessions", "account_id", "accounts.id", nullable=True),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        key=["token_hash"],
    )
    _table(
        "lti_links",
        _id(),
        _reference("lti_links", "course_id", "lti_contexts.course_id"),
        *_texts("resource_link_id", "title"),
        sa.Column("asked_for", sa.Text),
        sa.Column("tagged", sa.Text),
        _reference("lti_links", "quiz_id", "quizzes.id", nullable=True),
        sa.Column("line_item", sa.Text),
        sa.Column("compared", sa.Text),
        key=["id"],
        unique=["course_id", "resource_link_id"],
    )
    _table(
        "lti_scores",
        _reference("lti_scores", "link_id", "lti_links.id"),
        _reference("lti_scores", "student_id", "students.id"),
        *_texts("state"),
        sa.Column("score", sa.Double),
        sa.Column("out_of", sa.Double),
        sa.Column("stamp", sa.DateTime),
        sa.Column("tries", sa.Integer, nullable=False),
        *_texts("problem"),
        sa.Column("due_at", sa.DateTime),
        key=["link_id", "student_id"],
    )
    op.create_index("ix_lti_scores_due", "lti_scores", ["due_at"])


def _table(
    name: str, *columns: sa.schema.SchemaItem, key: list[str], unique: list[str] | None = None
) -> None:
    rules = [sa.UniqueConstraint(*unique, name=f"uq_{name}_{'_'.join(unique)}")] if unique else []
    op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"), *rules)


def _id() -> sa.Column[int]:
    return sa.Column("id", ROW_ID, nullable=False)


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def _reference(table: str, name: str, target: str, *, nullable: bool = False) -> sa.Column[int]:
    return sa.Column(name, ROW_ID, sa.ForeignKey(target, name=f"fk_{table}_{name}"), nullable=nullable)
