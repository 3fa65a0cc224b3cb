"""The tables for LTI: platforms, the courses and people that they have sent, and the marks owed to them."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    UniqueConstraint,
)

from quizgen.store.columns import Moment, RowId, UserText
from quizgen.store.schema import metadata

# One row: the key with which this site signs what it sends to platforms.
lti_keys = Table(
    "lti_keys",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("secret", Text, nullable=False),
)

lti_platforms = Table(
    "lti_platforms",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("name", UserText, nullable=False),
    Column("kind", Text, nullable=False),
    # These two are lists, parted by spaces.
    Column("sites", Text, nullable=False),
    Column("deployments", UserText, nullable=False),
    Column("client_id", UserText, nullable=False),
    Column("issuer", UserText, nullable=False),
    Column("auth_url", Text, nullable=False),
    Column("token_url", Text, nullable=False),
    Column("keys_url", Text, nullable=False),
    Column("audience", UserText, nullable=False),
    Column("enabled", Boolean, nullable=False),
    # The one process that may send it marks, and until when.
    Column("courier", Text),
    Column("courier_until", Moment),
    # It was out of order, or asked to be left alone.
    Column("paused_until", Moment),
    UniqueConstraint("issuer", "client_id"),
)

# A launch that has begun.
lti_logins = Table(
    "lti_logins",
    metadata,
    Column("state", Text, primary_key=True),
    Column("nonce", Text, nullable=False),
    Column("platform_id", ForeignKey("lti_platforms.id"), nullable=False),
    Column("expires_at", Moment, nullable=False),
    Column("used_at", Moment),
    # Its checked claims, kept only while the person has a question to answer.
    Column("launch", JSON(none_as_null=True)),
)

# A platform's course, and the course here that it opens.
lti_contexts = Table(
    "lti_contexts",
    metadata,
    Column("course_id", ForeignKey("courses.id"), primary_key=True),
    Column("platform_id", ForeignKey("lti_platforms.id"), nullable=False),
    Column("deployment_id", UserText, nullable=False),
    Column("context_id", UserText, nullable=False),
    Column("title", UserText, nullable=False),
    Column("members_url", UserText),
    # Where its gradebook's columns are listed, and the most that quizgen may do there.
    Column("columns_url", UserText),
    Column("columns_scope", Text),
    # An instructor's last launch. New links are most likely soon after.
    Column("staff_seen_at", Moment),
    UniqueConstraint("platform_id", "deployment_id", "context_id"),
)

lti_students = Table(
    "lti_students",
    metadata,
    Column("student_id", ForeignKey("students.id"), primary_key=True),
    Column("course_id", ForeignKey("courses.id"), nullable=False),
    Column("platform_id", ForeignKey("lti_platforms.id"), nullable=False),
    Column("subject", UserText, nullable=False),
    Column("matched_at", Moment, nullable=False),
    UniqueConstraint("course_id", "platform_id", "subject"),
)

lti_staff = Table(
    "lti_staff",
    metadata,
    Column("platform_id", ForeignKey("lti_platforms.id"), primary_key=True),
    Column("subject", UserText, primary_key=True),
    Column("account_id", ForeignKey("accounts.id"), nullable=False),
)

# Apart from the other sessions, so that its token can never be taken for one that opens more.
lti_sessions = Table(
    "lti_sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("course_id", ForeignKey("lti_contexts.course_id"), nullable=False),
    Column("role", Text, nullable=False),
    Column("student_id", ForeignKey("students.id")),
    Column("account_id", ForeignKey("accounts.id")),
    Column("expires_at", Moment, nullable=False),
)

# A link on the course page, or a column with no link, whose address then stands for the link's id.
lti_links = Table(
    "lti_links",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("course_id", ForeignKey("lti_contexts.course_id"), nullable=False),
    Column("resource_link_id", UserText, nullable=False),
    Column("title", UserText, nullable=False),
    # The quiz that the platform last asked for by name. An instructor may since have chosen another.
    Column("asked_for", UserText),
    # The quiz that its column was last seen to be tagged with.
    Column("tagged", UserText),
    Column("quiz_id", ForeignKey("quizzes.id")),
    Column("line_item", UserText),
    # A digest of all that the marks depend on, as it was when they were last compared with `lti_scores`.
    Column("compared", Text),
    UniqueConstraint("course_id", "resource_link_id"),
)

# The outbox: the newest mark sent to each cell of a platform's gradebook, and whether another is due.
lti_scores = Table(
    "lti_scores",
    metadata,
    Column("link_id", ForeignKey("lti_links.id"), primary_key=True),
    Column("student_id", ForeignKey("students.id"), primary_key=True),
    Column("state", Text, nullable=False),
    Column("score", Double),
    Column("out_of", Double),
    Column("stamp", Moment),
    Column("tries", Integer, nullable=False),
    Column("problem", UserText, nullable=False),
    Column("due_at", Moment),
    Index("ix_lti_scores_due", "due_at"),
)
